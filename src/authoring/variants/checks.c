#include "authoring/variants/checks.h"

#include "authoring/variants/parcel.h"
#include "authoring/variants/terms.h"
#include "authoring/variants/typing.h"
#include "authoring/verify.h"
#include "base/error.h"
#include "base/folder.h"
#include "base/pattern.h"
#include "base/text.h"
#include "content/catalog.h"
#include "grade/describe.h"

#include <string.h>

/* For a program that prints fractions. */
#define PRINTED_TOLERANCE 0.001

enum {
    MAX_ANSWER_BYTES = 4000,
    MAX_QUOTE_BYTES = 160,
    MAX_FAULT_BYTES = 500,
    MAX_RIVAL_FAILURES = 12,
};

static Trials *trials_of(const VariantRequest *request, const Draft *draft, const char *code)
{
    const Submission submission = {LANGUAGE_PYTHON, code, .cancel = request->cancel,
                                   .in_background = TRUE};
    return trials_new(request->runner, draft->exercise, &submission);
}

/* On one line, to stand between backticks. Takes `text`. */
static char *quote(char *text)
{
    g_autofree char *whole = text;
    g_autofree char *shorter = text_shorten(g_strchomp(whole), MAX_QUOTE_BYTES);
    GString *line = g_string_new(*shorter ? g_strdelimit(shorter, "`", '\'') : "(nothing)");
    g_string_replace(line, "\n", "\\n", 0);
    return g_string_free(line, FALSE);
}

static char *quote_answer(const Answer *answer)
{
    return quote(answer->value ? value_to_text(answer->value)
                               : g_utf8_make_valid(answer->run->capture.out->str, -1));
}

static char *explain_failure(const Draft *draft, const Case *test, const Answer *answer)
{
    const GPtrArray *diagnostics = answer->run->diagnostics;
    const Diagnostic *diagnostic = diagnostics->len ? diagnostics->pdata[0] : NULL;
    g_autofree char *input = quote(describe_input(draft->exercise, test));
    return g_strdup_printf("On `%s` the solution %s.%s%s", input, verdict_title(answer->verdict),
                           diagnostic ? " " : "", diagnostic ? diagnostic->title : "");
}

/* A class's types are the original's, so its answers can be of the wrong ones. */
static gboolean fits_methods(const Exercise *exercise, const Case *test)
{
    const Value *results = test->expected;
    guint count = 0;
    if (!results || results->kind != VALUE_LIST)
        return FALSE;
    for (guint i = 0; i < test->calls->len; i++) {
        const Type *type = call_signature(exercise, &g_array_index(test->calls, Call, i))->result;
        if (type->kind != TYPE_NONE &&
            (count == results->items->len || !compare_type(type, value_item(results, count++))))
            return FALSE;
    }
    return TRUE;
}

/* NULL if the case can be stored with the answer that it now expects. */
static char *fault_of_answer(const Exercise *exercise, const Case *test)
{
    g_autofree char *expected = describe_expected(exercise, test);
    json_auto_t *stored = test->expected ? terms_value_to_json(test->expected) : json_null();
    const char *what = strlen(expected) > MAX_ANSWER_BYTES ? "is too long"
                       : !stored                           ? "is not a finite number"
                       : exercise->kind == EXERCISE_CLASS && !fits_methods(exercise, test)
                           ? "does not have the methods' types"
                           : NULL;
    g_autofree char *input = what ? quote(describe_input(exercise, test)) : NULL;
    return what ? g_strdup_printf("On `%s` the solution's answer %s.", input, what) : NULL;
}

static char *fault_of_sameness(const Exercise *exercise)
{
    g_autofree char *first = describe_expected(exercise, exercise->cases->pdata[0]);
    for (guint i = 1; i < exercise->cases->len; i++) {
        g_autofree char *other = describe_expected(exercise, exercise->cases->pdata[i]);
        if (!g_str_equal(first, other))
            return NULL;
    }
    g_autofree char *answer = quote(g_steal_pointer(&first));
    return g_strdup_printf("The solution gives `%s` whatever the input.", answer);
}

static char *settle_result(Draft *draft)
{
    const GPtrArray *cases = draft->exercise->cases;
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    for (guint i = 0; i < cases->len; i++)
        g_ptr_array_add(values, ((Case *)cases->pdata[i])->expected);
    g_autofree char *type = typing_infer(values);
    if (!type)
        return g_strdup("The solution must return the same plain type for every input, and never "
                        "`None` or a number beyond 64 bits.");
    draft_set_result(draft, type);

    /* A whole number among floats is expected as a float. */
    for (guint i = 0; g_str_equal(type, "float") && i < cases->len; i++) {
        Value *value = values->pdata[i];
        *value = (Value){VALUE_FLOAT, .real = value_to_real(value)};
    }
    return NULL;
}

static void settle_comparison(Exercise *exercise)
{
    static Pattern fraction = {"\\d\\.\\d"};
    exercise->comparison =
        (Comparison){OUTPUT_LINES, .absolute_tolerance = -1, .relative_tolerance = -1};
    for (guint i = 0; i < exercise->cases->len; i++)
        if (pattern_matches(&fraction, ((const Case *)exercise->cases->pdata[i])->output.text))
            exercise->comparison =
                (Comparison){OUTPUT_TOKENS, .absolute_tolerance = PRINTED_TOLERANCE,
                             .relative_tolerance = PRINTED_TOLERANCE};
}

gboolean check_reference(const VariantRequest *request, Draft *draft, const char *code,
                         char **fault, GError **error)
{
    Exercise *exercise = draft->exercise;
    g_free(exercise->solutions[LANGUAGE_PYTHON].code);
    exercise->solutions[LANGUAGE_PYTHON].code = g_strdup(code);
    g_ptr_array_set_size(exercise->cases, 0);

    g_autoptr(Trials) trials = trials_of(request, draft, code);
    for (guint i = 0; !*fault && i < draft->mould->specimens->len; i++) {
        Case *test = mould_case(draft->mould, i);
        g_ptr_array_add(exercise->cases, test);
        g_autoptr(Answer) answer = trials_run(trials, test, 0, error);
        if (!answer)
            return FALSE;
        judge_expect(test, answer);
        *fault = answer->verdict == VERDICT_PASSED ? fault_of_answer(exercise, test)
                                                   : explain_failure(draft, test, answer);
    }
    if (!*fault)
        *fault = fault_of_sameness(exercise);
    if (!*fault && exercise->kind == EXERCISE_FUNCTION)
        *fault = settle_result(draft);
    if (!*fault && exercise->kind == EXERCISE_PROGRAM)
        settle_comparison(exercise);
    return TRUE;
}

/* The same answer in another order, or another of several right ones, is no new problem. So each
 * exercise must refuse the other's answer. */
gboolean check_novelty(const VariantRequest *request, Draft *draft, char **fault, GError **error)
{
    const Exercise *exercise = draft->exercise;
    g_autoptr(Judge) judge = judge_new(request->runner, exercise, request->cancel);
    g_autoptr(Trials) trials = trials_of(request, draft, exercise->solutions[LANGUAGE_PYTHON].code);
    for (guint i = 0; i < exercise->cases->len; i++) {
        const Specimen *specimen = mould_specimen(draft->mould, i);
        Answer old = *specimen->answer;
        if (!judge_answer(judge, exercise->cases->pdata[i], &old, error))
            return FALSE;
        if (old.verdict == VERDICT_PASSED)
            continue;
        g_autoptr(Answer) new = trials_try(trials, exercise->cases->pdata[i], 0, error);
        if (!new || !judge_answer(draft->mould->judge, specimen->source, new, error))
            return FALSE;
        if (new->verdict != VERDICT_PASSED) {
            draft->is_witness[i] = TRUE;
            return TRUE;
        }
    }
    *fault = g_strdup("The earlier problem's solution solves this one too, so it has to ask for "
                      "something else.");
    return TRUE;
}

static char *verify_folder(const VariantRequest *request, const char *folder)
{
    g_autoptr(Catalog) catalog = catalog_load(folder, 0);
    if (catalog->exercises->len == 0)
        return g_strdup(catalog->problems->pdata[0]);
    Proof *proof = proof_new(catalog->exercises->pdata[0]);
    verify_exercise(proof, request->runner, request->grader, request->cancel);
    char *fault = g_strdup(*words_list(proof->faults));
    proof_free(proof);
    return fault;
}

gboolean check_files(const VariantRequest *request, const FileSet *files, char **fault,
                     GError **error)
{
    g_autofree char *folder = g_dir_make_tmp("hone-variant-XXXXXX", error);
    if (!folder)
        return FALSE;
    gboolean written = parcel_unpack(files, folder, error);
    g_autofree char *found = written ? verify_folder(request, folder) : NULL;
    folder_remove(folder);
    if (written && cancel_requested(request->cancel))
        return error_set(error, HONE_ERROR_CANCELLED, "The new problem was stopped.");
    if (found) {
        const char *rest = found + (g_str_has_prefix(found, folder) ? strlen(folder) : 0);
        *fault = text_shorten(rest + strspn(rest, "/: "), MAX_FAULT_BYTES);
    }
    return written;
}

static char *explain_disagreement(const Draft *draft, const Case *test, const Answer *answer)
{
    g_autofree char *input = quote(describe_input(draft->exercise, test));
    g_autofree char *expected = quote(describe_expected(draft->exercise, test));
    g_autofree char *actual = quote_answer(answer);
    return g_strdup_printf("Two solutions read the statement differently: on `%s` one gives `%s` "
                           "and the other `%s`.",
                           input, expected, actual);
}

gboolean check_rival(const VariantRequest *request, Draft *draft, const char *code,
                     Showing *showing, GError **error)
{
    const GPtrArray *cases = draft->exercise->cases;
    g_autoptr(Judge) judge = judge_new(request->runner, draft->exercise, request->cancel);
    g_autoptr(Trials) trials = trials_of(request, draft, code);
    *showing = (Showing){0};
    for (guint i = 0; i < cases->len && i - showing->passed < MAX_RIVAL_FAILURES &&
                      !(showing->fault && showing->passed);
         i++) {
        g_autoptr(Answer) answer = trials_run(trials, cases->pdata[i], 0, error);
        if (!answer || !judge_answer(judge, cases->pdata[i], answer, error)) {
            g_clear_pointer(&showing->fault, g_free);
            return FALSE;
        }
        showing->passed += answer->verdict == VERDICT_PASSED;
        if (answer->verdict == VERDICT_PASSED || showing->fault)
            continue;
        draft->is_witness[i] = TRUE;
        showing->is_broken = answer->verdict != VERDICT_WRONG_ANSWER;
        showing->fault = showing->is_broken ? explain_failure(draft, cases->pdata[i], answer)
                                            : explain_disagreement(draft, cases->pdata[i], answer);
    }
    return TRUE;
}
