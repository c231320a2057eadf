/* Runs the examples of a lesson and its recap, and compares them with what the text says. */

#include "authoring/verify.h"
#include "base/text.h"
#include "content/lesson.h"
#include "grade/compare.h"

enum {
    MAX_QUOTE_BYTES = 200
};

/* Each is a whole program in a sandbox of its own, with the exercise's files and flags. */
static RunResult *run_example(Runner *runner, const Exercise *exercise, const LessonPart *example,
                              const Cancel *cancel, GError **error)
{
    g_autoptr(Input) input = input_new();
    if (example->input && !input_add(input, example->input, strlen(example->input), error))
        return NULL;
    input_end(input);
    const RunRequest request = {example->language,        example->text,
                                .files = exercise->data,  .options = exercise->options,
                                .console = CONSOLE_SPLIT, .input = input,
                                .cancel = cancel};
    return runner_run(runner, &request, error);
}

/* All that the learner is told of what went wrong. */
static char *gather_report(const RunResult *result)
{
    GString *report = g_string_new(result->capture.error->str);
    const char *const texts[] = {result->compiler_output, result->sanitizer_report};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_string_append_printf(report, "\n%s", texts[i] ? texts[i] : "");
    for (guint i = 0; i < result->diagnostics->len; i++)
        g_string_append_printf(report, "\n%s",
                               ((const Diagnostic *)result->diagnostics->pdata[i])->title);
    return g_string_free(report, FALSE);
}

static char *describe_end(const RunResult *result)
{
    const Diagnostic *first = result->diagnostics->len > 0 ? result->diagnostics->pdata[0] : NULL;
    return g_strdup_printf("Its outcome is %s%s%s.", outcome_names[result->outcome],
                           first ? ": " : "", first ? first->title : "");
}

static char *judge_ending(const LessonPart *example, const RunResult *result)
{
    g_autofree char *end = describe_end(result);
    if (!example->error)
        return result->outcome == OUTCOME_OK
                   ? NULL
                   : g_strconcat("This example should run by itself. ", end, NULL);
    g_autofree char *report = gather_report(result);
    g_auto(GStrv) lines = g_strsplit(example->error, "\n", -1);
    for (char **line = lines; *line; line++)
        if (!strstr(report, g_strstrip(*line)))
            return g_strdup_printf("This example should report \"%s\". %s", *line, end);
    return NULL;
}

/* What a failing example prints is its own affair, unless the text says. */
static char *judge_output(const LessonPart *example, const RunResult *result)
{
    const GString *printed = result->capture.out;
    if ((example->error && !example->output) ||
        compare_outputs(
            &(Comparison){OUTPUT_LINES, .absolute_tolerance = -1, .relative_tolerance = -1},
            slice_of_text(example->output ? example->output : ""), slice_of_string(printed),
            &(OutputDifference){0}))
        return NULL;
    g_autofree char *valid = g_utf8_make_valid(printed->str, (gssize)printed->len);
    g_autofree char *quote = text_shorten(g_strchomp(valid), MAX_QUOTE_BYTES);
    return g_strdup_printf("This example %s. It printed%s%s",
                           example->output ? "should print its `output` block"
                                           : "needs an `output` block directly below it",
                           *quote ? ": " : " nothing.", quote);
}

static gboolean says_what_happens(const GPtrArray *parts)
{
    for (guint i = 0; i < parts->len; i++) {
        const LessonPart *part = parts->pdata[i];
        if (part->output || part->error)
            return TRUE;
    }
    return FALSE;
}

/* A text that never says what its examples do promises nothing, and they may lean on one another,
 * as cells can. */
static void verify_text(Proof *proof, const char *file, const char *markdown, Runner *runner,
                        const Cancel *cancel)
{
    g_autoptr(GPtrArray) parts = lesson_split(markdown);
    gboolean promises = says_what_happens(parts);
    for (guint i = 0; i < parts->len; i++) {
        const LessonPart *part = parts->pdata[i];
        if (!part->is_example)
            continue;
        g_autoptr(GError) error = NULL;
        g_autoptr(RunResult) result = run_example(runner, proof->exercise, part, cancel, &error);
        g_autofree char *fault = result ? judge_ending(part, result) : g_strdup(error->message);
        if (result && !fault && promises)
            fault = judge_output(part, result);
        g_autofree char *place = g_strdup_printf("%s:%d", file, part->line);
        if (fault)
            proof_add(promises ? proof->faults : proof->notices, proof->exercise, place, "%s",
                      fault);
    }
}

void verify_examples(Proof *proof, Runner *runner, const Cancel *cancel)
{
    verify_text(proof, "lesson.md", proof->exercise->lesson, runner, cancel);
    verify_text(proof, "recap.md", proof->exercise->recap, runner, cancel);
}
