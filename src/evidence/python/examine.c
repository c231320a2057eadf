#include "evidence/examine.h"

#include "base/pattern.h"
#include "base/text.h"
#include "evidence/python/causes.h"
#include "evidence/python/mistakes.h"

#include <string.h>

enum {
    MAX_FACTS = 400,
    MAX_FACT_BYTES = 20000,
    MAX_NAME_BYTES = 200,
};

/* The "facts" record that runtime/python/hone_facts/ fills: names and texts in turn. */
static gboolean take_facts(Finding *finding, const RunResult *result)
{
    const Record *record = channel_find(&result->channel, "facts");
    if (!record || record->body->len == 0)
        return FALSE;
    g_auto(GStrv) fields = record_fields(record, 2 * MAX_FACTS);
    for (char **field = fields; *field && **field; field += 2)
        if (strlen(field[1]) <= MAX_FACT_BYTES)
            finding_set(finding, field[0], field[1]);
    return finding->facts != NULL;
}

/* An exception, a limit or Stop. */
static Finding *find_cause(const GPtrArray *findings)
{
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        if (text_is_among(finding->source, "python limit") ||
            g_str_equal(finding->message, "stopped"))
            return finding;
    }
    return NULL;
}

/* An exercise asked for a name that is not there. To the learner that is a NameError. */
static Finding *add_missing_name(GPtrArray *findings, const RunResult *result)
{
    const Record *record = channel_find(&result->channel, "missing");
    if (!record || result->outcome != OUTCOME_OK)
        return NULL;
    g_auto(GStrv) fields = record_fields(record, 1);
    g_autofree char *name = text_shorten(fields[0], MAX_NAME_BYTES);
    Finding *finding = findings_add(findings, "python", SEVERITY_ERROR,
                                    "NameError: name '%s' is not defined", name);
    finding->is_cause = TRUE;
    return finding;
}

static void examine_unreadable(Finding *cause, const RunRequest *request)
{
    const FileEntry *file =
        cause->place.file ? file_set_find(request->files, cause->place.file) : NULL;
    g_autofree char *text = file ? file_set_text(request->files, file) : NULL;
    if (file || !cause->place.file)
        unreadable_examine(cause, file ? text : request->code);
}

/* Python gives no column before 3.11, and after that often a whole statement's. */
static void refine_column(Finding *cause)
{
    gint64 line, column;
    if (facts_read_number(finding_get(cause, "line"), &line) && line == cause->place.line &&
        facts_read_number(finding_get(cause, "column"), &column))
        cause->place.column = (int)column;
}

/* The diagnostic stands at this cell's call, so a second one says where the failure itself was. */
static void add_earlier_cell(GPtrArray *findings, const Finding *cause)
{
    static const char *const facts[] = {"earlier_cell_line", "within", "statement"};
    for (gsize i = 0; i < G_N_ELEMENTS(facts); i++)
        if (!finding_get(cause, facts[i]))
            return;
    Finding *note = findings_add(findings, "run", SEVERITY_NOTE, "earlier_cell");
    for (gsize i = 0; i < G_N_ELEMENTS(facts); i++)
        finding_set(note, facts[i], finding_get(cause, facts[i]));
}

/* A value that was cut short may differ in the part that is not shown. */
static void compare_calls(Finding *cause)
{
    const char *last = finding_get(cause, "last_call");
    if (last && !strstr(last, "…") && g_strcmp0(last, finding_get(cause, "previous_call")) == 0)
        finding_set(cause, "progress", "none");
}

static void examine_exception(Finding *cause, const RunRequest *request, const RunResult *result,
                              GPtrArray *findings)
{
    static Pattern unreadable = {"^(?:Syntax|Indentation|Tab)Error: "};
    if (take_facts(cause, result)) {
        finding_set(cause, "in_cell", request->interpreter && !request->trial ? "yes" : NULL);
        refine_column(cause);
        operands_examine(cause);
        spelling_examine(cause);
        compare_calls(cause);
        add_earlier_cell(findings, cause);
    } else if (pattern_matches(&unreadable, cause->message)) {
        examine_unreadable(cause, request);
    } else if (request->trial == TRIAL_CALL && cause->place.line == 0) {
        g_autoptr(Pieces) pieces = pieces_new(request->code);
        harness_examine(cause, pieces);
    }
}

/* Whether the cause has been traced to the mistake's line, and so will say the same. */
static gboolean repeats_cause(const Finding *mistake, const Finding *cause)
{
    static const char *const traces[] = {"culprit_origin_line", "flaw_line", "removal_line",
                                         "binding_line"};
    for (gsize i = 0; cause && !cause->place.file && i < G_N_ELEMENTS(traces); i++)
        if (g_strcmp0(finding_get(cause, traces[i]), finding_get(mistake, "code_line")) == 0)
            return TRUE;
    return FALSE;
}

static GPtrArray *find_mistakes(const RunRequest *request, const RunResult *result)
{
    gboolean was_compiled =
        result->outcome != OUTCOME_COMPILE_ERROR && channel_find(&result->channel, "started");
    g_autoptr(Pieces) pieces = was_compiled ? pieces_new(request->code) : NULL;
    return pieces ? search_for_mistakes(request, pieces) : findings_new();
}

void python_examine(const RunRequest *request, const RunResult *result, GPtrArray *findings)
{
    Finding *cause = find_cause(findings);
    cause = cause ? cause : add_missing_name(findings, result);
    gboolean was_interrupted = cause && !g_str_equal(cause->source, "python");
    if (cause && !was_interrupted)
        examine_exception(cause, request, result, findings);
    if (result->is_repeat && !was_interrupted)
        return;

    g_autoptr(GPtrArray) mistakes = find_mistakes(request, result);
    if (was_interrupted && take_facts(cause, result))
        stuck_examine(cause, request, mistakes);
    while (!result->is_repeat && mistakes->len > 0) {
        if (repeats_cause(mistakes->pdata[0], cause))
            g_ptr_array_remove_index(mistakes, 0);
        else
            g_ptr_array_add(findings, g_ptr_array_steal_index(mistakes, 0));
    }
}
