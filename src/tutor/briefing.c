#include "tutor/briefing.h"

#include "base/text.h"
#include "learner/clue.h"
#include "tutor/markdown.h"

enum {
    MAX_FAILURES = 2,
    MAX_CLUE_DIAGNOSTICS = 3,
    MAX_VALUE_BYTES = 400,
};

char *briefing_exercise(const Exercise *exercise)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "The student is working on the exercise \"%s\":\n\n%s\n", exercise->title,
                    exercise->statement);
    if (exercise->kind == EXERCISE_PREDICT) {
        g_string_append(text, "Their note is a prediction of what this program prints:\n");
        markdown_append_fenced(text, language_names[exercise->program.language],
                               exercise->program.code);
    }
    if (exercise->is_puzzle)
        g_string_append(text, "They were given the lines, and have to put them in order.\n");
    g_string_append(text, "Its requirements:\n");
    for (guint i = 0; i < exercise->requirements->len; i++)
        g_string_append_printf(text, "- %s\n", (const char *)exercise->requirements->pdata[i]);
    return g_string_free(text, FALSE);
}

static gboolean has_passed(const json_t *result)
{
    return json_is_true(json_object_get(result, "passed"));
}

static void append_value(GString *text, const char *label, const char *value)
{
    if (!value || !*value)
        return;
    g_autofree char *shown = text_shorten(value, MAX_VALUE_BYTES);
    g_string_append_printf(text, "%s:\n", label);
    markdown_append_fenced(text, "", shown);
}

static void append_failure(GString *text, const char *subject, const json_t *result)
{
    const char *note = json_member_text(result, "note");
    g_string_append_printf(text, "%s failed with the verdict %s.%s%s\n", subject,
                           json_member_text(result, "verdict"), note ? " " : "", note ? note : "");
    append_value(text, "Its input", json_member_text(result, "input"));
    append_value(text, "It expects", json_member_text(result, "expected"));
    append_value(text, "I gave", json_member_text(result, "actual"));
}

static void append_failures(GString *text, const json_t *visible)
{
    int shown = 0;
    for (gsize i = 0; i < json_array_size(visible) && shown < MAX_FAILURES; i++) {
        if (has_passed(json_array_get(visible, i)))
            continue;
        shown++;
        append_failure(text, "A case", json_array_get(visible, i));
    }
}

static void append_diagnostic(GString *text, const json_t *diagnostic)
{
    json_int_t line = json_integer_value(json_object_get(diagnostic, "line"));
    if (line > 0)
        g_string_append_printf(text, "Line %d: ", (int)line);
    g_string_append_printf(text, "%s. %s\n", json_member_text(diagnostic, "title"),
                           json_member_text(diagnostic, "explanation"));
}

char *briefing_last_check(const Work *work)
{
    const json_t *grade = json_object_get(work->check, "grade");
    if (!grade)
        return g_strdup("");
    gboolean is_stale =
        json_integer_value(json_object_get(work->check, "revision")) != work->answer->revision;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "The last check of my answer%s said: %s\n",
                    is_stale ? ", before my latest edit," : "", json_member_text(grade, "summary"));

    const json_t *diagnostic = json_array_get(json_object_get(grade, "diagnostics"), 0);
    if (diagnostic)
        append_diagnostic(text, diagnostic);
    append_failures(text, json_object_get(grade, "visible"));
    const json_t *requirements = json_object_get(grade, "requirements");
    for (gsize i = 0; i < json_array_size(requirements); i++)
        if (!has_passed(json_array_get(requirements, i)))
            g_string_append_printf(text, "Not met yet: %s\n",
                                   json_member_text(json_array_get(requirements, i), "text"));
    if (work->mistake)
        g_string_append_printf(text,
                               "It recognised my mistake, for which the teacher's hint is: %s\n",
                               work->mistake->hint);
    return g_string_free(text, FALSE);
}

static void append_lines(GString *text, const json_t *lines, gboolean proved)
{
    g_string_append(text, proved
                              ? "Hone proved where the fault is, by running a change that it "
                                "has not shown me. The lines:"
                              : "Hone could not prove where the fault is. It guessed the lines:");
    for (gsize i = 0; i < json_array_size(lines); i++)
        g_string_append_printf(text, "%s %d", i > 0 ? "," : "",
                               (int)json_integer_value(json_array_get(lines, i)));
    g_string_append(text, ".\n");
}

char *briefing_clue(const Work *work)
{
    const json_t *diagnosis = clue_diagnosis(work);
    const json_t *counterexample = json_object_get(diagnosis, "counterexample");
    const json_t *lines = json_object_get(diagnosis, "lines");
    const json_t *diagnostics = json_object_get(diagnosis, "diagnostics");
    GString *text = g_string_new(NULL);
    if (json_array_size(lines) > 0)
        append_lines(text, lines, json_is_true(json_object_get(diagnosis, "proved")));
    for (gsize i = 0; i < MIN(json_array_size(diagnostics), MAX_CLUE_DIAGNOSTICS); i++)
        append_diagnostic(text, json_array_get(diagnostics, i));
    if (counterexample)
        append_failure(text,
                       json_is_true(json_object_get(counterexample, "inferred"))
                           ? "An input that Hone modelled on the examples, and that the statement "
                             "may not allow,"
                           : "The smallest input that Hone found",
                       counterexample);
    return g_string_free(text, FALSE);
}
