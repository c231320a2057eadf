/* The interpreter lists the loops that were under way, as loop1, loop2 and so on from the innermost
 * outwards. The one that the interrupt hit is seldom the one that matters. */

#include "evidence/python/causes.h"

enum {
    MAX_LOOPS = 8
};

typedef struct {
    char role[sizeof "loop99"];
    int number;
    gboolean is_while;
    const Finding *mistake; /* which keeps it from ending; or NULL */
} Loop;

static gboolean is_in_program(const Finding *finding, const char *role)
{
    return !facts_get(finding, role, "file");
}

static const Finding *find_mistake(const GPtrArray *mistakes, const char *line)
{
    for (guint i = 0; line && i < mistakes->len; i++) {
        const Finding *mistake = mistakes->pdata[i];
        if (g_str_has_prefix(mistake->message, "python endless") &&
            g_strcmp0(finding_get(mistake, "loop_line"), line) == 0)
            return mistake;
    }
    return NULL;
}

/* One that is seen never to end; else the innermost `while`; else the outermost `for`, which shows
 * how far the work had got. */
static gboolean is_likelier(const Loop *outer, const Loop *inner)
{
    return !inner->mistake && (outer->mistake || !inner->is_while);
}

static gboolean choose_loop(const Finding *finding, const GPtrArray *mistakes, Loop *chosen)
{
    *chosen = (Loop){0};
    for (int number = 1; number <= MAX_LOOPS; number++) {
        Loop loop = {.number = number};
        g_snprintf(loop.role, sizeof loop.role, "loop%d", number);
        if (!finding_get(finding, loop.role))
            break;
        loop.is_while = facts_get(finding, loop.role, "condition") != NULL;
        if (is_in_program(finding, loop.role))
            loop.mistake = find_mistake(mistakes, facts_get(finding, loop.role, "line"));
        if (is_likelier(&loop, chosen))
            *chosen = loop;
    }
    return chosen->role[0] != '\0';
}

static void place_at_loop(Finding *finding, const RunRequest *request)
{
    const char *file = finding_get(finding, "loop_file");
    gint64 line, column;
    if ((file && !file_set_find(request->files, file)) ||
        !facts_read_number(finding_get(finding, "loop_line"), &line) ||
        !facts_read_number(finding_get(finding, "loop_column"), &column))
        return;
    g_free(finding->place.file);
    finding->place = (SourcePlace){g_strdup(file), (int)line, (int)column};
}

void stuck_examine(Finding *finding, const RunRequest *request, const GPtrArray *mistakes)
{
    Loop loop;
    if (!choose_loop(finding, mistakes, &loop))
        return;
    facts_copy(finding, loop.role, "loop");
    char outer[sizeof loop.role];
    g_snprintf(outer, sizeof outer, "loop%d", CLAMP(loop.number, 1, MAX_LOOPS) + 1);
    facts_copy(finding, outer, "outer");
    finding_set(finding, "stuck", loop.is_while ? "while" : "for");
    place_at_loop(finding, request);

    /* As a sentence of its own, so that one rule serves whether or not there are any. */
    const char *variables = finding_get(finding, "loop_variables");
    g_autofree char *state = variables ? g_strdup_printf("At that moment %s.", variables)
                                       : g_strdup("The loop had not ended by then.");
    finding_set(finding, "loop_state", state);
    if (!loop.mistake)
        return;
    finding_set(finding, "flaw", loop.mistake->message);
    finding_set(finding, "flaw_code", finding_get(loop.mistake, "code"));
    finding_set(finding, "flaw_line", finding_get(loop.mistake, "code_line"));
    finding_set(finding, "flaw_names", finding_get(loop.mistake, "unchanged"));
}
