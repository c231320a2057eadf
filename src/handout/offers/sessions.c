/* Sessions at Python's `>>>` prompt. */

#include "base/text.h"
#include "handout/offers/examples.h"
#include "handout/offers/literals.h"

#include <string.h>

enum {
    MOST_SETUP_BYTES = 4000
};

typedef struct {
    Harvest *harvest;
    GString *setup;
    GHashTable *variables; /* each with the learner's function that made it, or "" */
    char *module;          /* the learner's own, once it is imported */
    gboolean is_broken;    /* the variables are no longer as the sheet has them */
} Session;

/* What a statement depends on. */
typedef struct {
    char *function; /* the learner's; NULL if there is none */
    gboolean uses_variables, is_unknown;
} Needs;

static char *text_of(const Line *line)
{
    return line->kind == BLOCK_CODE ? g_strchomp(g_strdup(line->text)) : lines_strip(line->text);
}

static gboolean is_prompt(const Line *line)
{
    return g_str_has_prefix(line->text + strspn(line->text, " `"), ">>>");
}

static gboolean is_called(const char *code, const char *name)
{
    g_autofree char *call = g_strconcat(name, "(", NULL);
    return strstr(code, call) != NULL;
}

static Needs find_needs(const Session *session, const char *code)
{
    const Harvest *harvest = session->harvest;
    g_autoptr(Words) names = literals_names(code);
    Needs needs = {0};
    for (const char *const *name = words_list(names); *name; name++) {
        const char *maker = g_hash_table_lookup(session->variables, *name);
        gboolean is_asked = g_hash_table_contains(harvest->asks, *name);
        if (!maker && examples_can_test(harvest, *name) && (is_asked || is_called(code, *name)))
            maker = *name;
        else if (maker)
            needs.uses_variables = TRUE;
        else
            needs.is_unknown |= is_asked || !harvest_is_library(*name) ||
                                text_is_among(*name, "input open id type help dir");
        if (maker && *maker && !needs.function)
            needs.function = g_strdup(maker);
    }
    return needs;
}

static void add_setup(Session *session, const char *code)
{
    session->is_broken |= session->setup->len > MOST_SETUP_BYTES;
    if (!session->is_broken)
        g_string_append_printf(session->setup, "%s\n", code);
}

static void add_variables(Session *session, const char *targets, const char *maker)
{
    g_autoptr(Words) names = literals_names(targets);
    for (const char *const *name = words_list(names); *name; name++)
        g_hash_table_insert(session->variables, g_strdup(*name), g_strdup(maker ? maker : ""));
}

/* The learner's code is not imported: the check runs within it. */
static gboolean read_import(Session *session, const char *code)
{
    static Pattern import = {"^(from|import) (\\w+)"};
    g_auto(GStrv) parts = pattern_groups(&import, code);
    if (parts && literals_is_module(parts[1]) && !g_str_equal(parts[1], "random")) {
        add_setup(session, code);
        add_variables(session, code, NULL);
    } else if (parts && g_str_equal(parts[0], "import") && !literals_is_module(parts[1])) {
        g_free(session->module);
        session->module = g_strconcat(parts[1], ".", NULL);
    }
    return parts != NULL;
}

static gboolean read_assignment(Session *session, const char *code)
{
    static Pattern assignment = {"^([\\w, ]+?) *=(?!=)((?s).*)"};
    g_auto(GStrv) parts = pattern_groups(&assignment, code);
    if (!parts)
        return FALSE;
    Needs needs = find_needs(session, parts[1]);
    g_autofree char *maker = needs.function;
    session->is_broken |= needs.is_unknown;
    add_setup(session, code);
    add_variables(session, parts[0], maker);
    return TRUE;
}

static Check *make_check(const Session *session, const char *code, const char *function,
                         const char *output)
{
    static Pattern print = {"^print(?: ?\\((.*)\\)| (.*))$"};
    static Pattern failure = {"^Traceback|^\\w*Error\\b"};
    if (pattern_matches(&failure, output))
        return NULL;
    g_auto(GStrv) parts = pattern_groups(&print, code);
    if (!parts) {
        const Check check = {CHECK_CALL,
                             .expected = literals_read(output, strlen(output), LANGUAGE_PYTHON)};
        Check *made = check.expected ? g_memdup2(&check, sizeof check) : NULL;
        if (made)
            made->call = g_strdup(code);
        return made;
    }
    const char *shown = *parts[0] ? parts[0] : parts[1];
    for (const char *at = shown, *end; *at; at = end ? end : at + 1) {
        if (*at == ',')
            return NULL;
        end = literals_skip(at);
    }
    return examples_from_print(session->harvest, shown, function, output);
}

static void read_statement(Session *session, const char *code, const char *output, Span span,
                           const Line *line)
{
    if (read_import(session, code) || read_assignment(session, code))
        return;
    Needs needs = find_needs(session, code);
    g_autofree char *function = needs.function;
    gboolean is_sound = function && !needs.is_unknown &&
                        !(needs.uses_variables && session->is_broken) &&
                        (g_hash_table_contains(session->harvest->asks, function) ||
                         !harvest_is_aside(session->harvest, line));
    const Ask *ask = function ? g_hash_table_lookup(session->harvest->asks, function) : NULL;
    /* A session may show what the stub gives, before the work is done. */
    gboolean is_stubs = ask && g_strcmp0(ask->placeholder, output) == 0;
    Check *check =
        is_sound && *output && !is_stubs ? make_check(session, code, function, output) : NULL;
    if (check) {
        check->setup = needs.uses_variables ? g_strdup(session->setup->str) : NULL;
        examples_offer_call(session->harvest, check, span, line, function);
    }
    if (!needs.uses_variables || strstr(output, "Error"))
        return;
    /* It may have changed a variable, so later examples need it too. */
    session->is_broken |= needs.is_unknown || g_str_has_prefix(code, "print ");
    if (strpbrk(code, "(="))
        add_setup(session, code);
    /* What the learner's function does to a list shows in the list. */
    g_autoptr(Words) names = literals_names(code);
    for (const char *const *name = words_list(names); function && *name; name++)
        if (g_strcmp0(g_hash_table_lookup(session->variables, *name), "") == 0 && !*output)
            add_variables(session, *name, function);
}

/* Where lines were run together, the result stands after the call. */
static void part_result(GString *code, GString *output)
{
    static Pattern comment = {"^ +#.*"};
    static Pattern result = {"^ +[-\\w'\"\\[({]"};
    static Pattern goes_on = {"^ +(?:- |(?:i[nsf]|and|or|not) )"};
    const char *opening =
        code->str + strspn(code->str, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.");
    const char *end = *opening == '(' ? literals_skip(opening) : NULL;
    if (!end || (!pattern_matches(&comment, end) &&
                 (!pattern_matches(&result, end) || pattern_matches(&goes_on, end))))
        return;
    if (!pattern_matches(&comment, end))
        g_string_append(output, end + strspn(end, " "));
    g_string_truncate(code, (gsize)(end - code->str));
}

/* Reads one prompt with its `...` lines and its output. Returns the line after them. */
static const Line *read_exchange(Session *session, const Line *line)
{
    static Pattern closes = {"^\\s*(?:\"\"\"|''')?\\s*$"};
    g_autofree char *first = text_of(line);
    gsize indent = strspn(first, " ");
    g_autoptr(GString) code = g_string_new(g_strchug(first + indent + strlen(">>>")));
    g_autoptr(GString) output = g_string_new(NULL);
    part_result(code, output);
    Span span = line->span;
    const Line *next = line + 1;
    for (; next < session->harvest->end && !is_prompt(next) && !line_says(next, &closes); next++) {
        g_autofree char *text = text_of(next);
        const char *rest = text + MIN(indent, strspn(text, " "));
        g_autofree char *value =
            next->is_first ? literals_read(rest, strlen(rest), LANGUAGE_PYTHON) : NULL;
        if (next->is_first ? output->len || !value : next->kind != BLOCK_CODE)
            break;
        if (!output->len && strncmp(rest, "... ", strlen("... ")) == 0)
            g_string_append_printf(code, "\n%s", rest + strlen("... "));
        else
            g_string_append_printf(output, "%s%s", output->len ? "\n" : "", rest);
        span.end = next->span.block == span.block ? next->span.end : span.end;
    }
    if (session->module)
        g_string_replace(code, session->module, "", 0);
    if (code->len <= LINE_MAX_BYTES)
        read_statement(session, code->str, output->str, span, line);
    return next;
}

const Line *sessions_read(Harvest *harvest, const Line *line)
{
    g_autoptr(GString) setup = g_string_new(NULL);
    g_autoptr(GHashTable) variables =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Session session = {harvest, setup, variables};
    while (line < harvest->end && (is_prompt(line) || text_is_blank(line->text)))
        line = is_prompt(line) ? read_exchange(&session, line) : line + 1;
    g_free(session.module);
    return line;
}
