#include "grade/judge.h"

#include "base/error.h"

#include <string.h>

struct Judge {
    const Exercise *exercise;
    Trials *checker; /* may be NULL */
};

Judge *judge_new(Runner *runner, const Exercise *exercise, const Cancel *cancel)
{
    const Submission checker = {LANGUAGE_PYTHON, exercise->checker, "check.py", .cancel = cancel};
    Judge *judge = g_new(Judge, 1);
    *judge = (Judge){exercise, exercise->checker ? trials_new(runner, exercise, &checker) : NULL};
    return judge;
}

void judge_free(Judge *judge)
{
    g_clear_pointer(&judge->checker, trials_free);
    g_free(judge);
}

static Value *text_value(Slice text)
{
    g_autofree char *valid = g_utf8_make_valid(text.bytes, (gssize)text.length);
    return value_new_text(VALUE_STRING, valid, -1);
}

/* A case's input as check.py's functions take it. */
static Value *checker_arguments(const Exercise *exercise, const Case *test, GError **error)
{
    if (exercise->kind == EXERCISE_FUNCTION)
        return value_copy(g_array_index(test->calls, Call, 0).arguments);

    g_autoptr(GBytes) input = case_text_load(&test->input, error);
    if (!input)
        return NULL;
    Value *only = exercise->kind == EXERCISE_CLASS ? value_new(VALUE_LIST)
                                                   : text_value(slice_of_bytes(input));
    for (guint i = 0; i < test->calls->len; i++) {
        const Call *call = &g_array_index(test->calls, Call, i);
        Value *entry = value_copy(call->arguments);
        g_ptr_array_insert(entry->items, 0,
                           value_new_text(VALUE_STRING, call_signature(exercise, call)->name, -1));
        value_add(only, entry);
    }
    Value *arguments = value_new(VALUE_TUPLE);
    value_add(arguments, only);
    return arguments;
}

/* Takes `last`, which may be NULL. */
static Answer *call_checker(Judge *judge, const char *function, const Case *test, Value *last,
                            GError **error)
{
    g_autoptr(Value) owned = last;
    g_autoptr(Value) arguments = checker_arguments(judge->exercise, test, error);
    if (arguments && last)
        value_add(arguments, g_steal_pointer(&owned));
    return arguments ? trials_call(judge->checker, function, arguments, error) : NULL;
}

static gboolean says_yes(const Answer *reply)
{
    return reply->value && reply->value->kind == VALUE_BOOL && reply->value->integer;
}

/* The same, where an exception is a no. */
static gboolean ask(Judge *judge, const char *function, const Case *test, Value *last,
                    gboolean *yes, GError **error)
{
    g_autoptr(Answer) reply = call_checker(judge, function, test, last, error);
    if (!reply)
        return FALSE;

    *yes = says_yes(reply);
    if (reply->verdict == VERDICT_ERROR || (reply->value && reply->value->kind <= VALUE_BOOL))
        return TRUE;
    return error_set(
        error, HONE_ERROR_INVALID,
        "%s: `%s` in check.py did not return True or False (%s). The exercise needs mending.",
        judge->exercise->path, function,
        reply->value ? value_kind_title(reply->value->kind) : verdict_names[reply->verdict]);
}

gboolean judge_input(Judge *judge, const Case *test, gboolean *valid, GError **error)
{
    *valid = TRUE;
    return !judge->exercise->has_valid || ask(judge, "valid", test, NULL, valid, error);
}

gboolean judge_example(Judge *judge, const Case *test, GError **error)
{
    g_autoptr(GBytes) output = case_text_load(&test->output, error);
    if (!output)
        return FALSE;
    Value *example =
        test->expected ? value_copy(test->expected) : text_value(slice_of_bytes(output));
    g_autoptr(Answer) reply = call_checker(judge, "check", test, example, error);
    if (!reply || says_yes(reply))
        return reply != NULL;
    const GPtrArray *diagnostics = reply->run->diagnostics;
    g_autofree char *result = reply->value ? value_to_text(reply->value) : NULL;
    const char *cause = diagnostics->len ? ((const Diagnostic *)diagnostics->pdata[0])->title
                                         : verdict_title(reply->verdict);
    return error_set(error, HONE_ERROR_INVALID,
                     "`check` does not accept this case's `expect`. %s %s",
                     result ? "It returned" : "It failed:", result ? result : cause);
}

void judge_expect(Case *test, const Answer *answer)
{
    test->expected = answer->value ? value_copy(answer->value) : NULL;
    test->output.text = g_utf8_make_valid(answer->run->capture.out->str, -1);
}

const Comparison *judge_rule(const Exercise *exercise, const Case *test)
{
    return test->comparison ? test->comparison : &exercise->comparison;
}

gboolean judge_value(const Exercise *exercise, const Case *test, const Value *actual,
                     ValueDifference *difference)
{
    /* A statement that was not split sends True once it has held. */
    static const Value held = {VALUE_BOOL, .integer = TRUE};
    gboolean strict = exercise->kind != EXERCISE_STATEMENTS || test->by_identity;
    return compare_values(judge_rule(exercise, test), strict,
                          test->expected ? test->expected : &held, actual, difference);
}

static gboolean has_right_type(const Exercise *exercise, const Value *value)
{
    return exercise->kind != EXERCISE_FUNCTION ||
           compare_type(exercise_answer_type(exercise), value);
}

static gboolean is_right(Judge *judge, const Case *test, const Answer *answer, gboolean *right,
                         GError **error)
{
    const Exercise *exercise = judge->exercise;
    Slice output = slice_of_string(answer->run->capture.out);
    *right = FALSE;
    if (exercise->has_check && answer->value)
        return !has_right_type(exercise, answer->value) ||
               ask(judge, "check", test, value_copy(answer->value), right, error);
    if (exercise->has_check)
        return ask(judge, "check", test, text_value(output), right, error);
    if (answer->value) {
        *right = judge_value(exercise, test, answer->value, &(ValueDifference){0});
        return TRUE;
    }
    g_autoptr(GBytes) expected = case_text_load(&test->output, error);
    *right = expected && compare_outputs(judge_rule(exercise, test), slice_of_bytes(expected),
                                         output, &(OutputDifference){0});
    return expected != NULL;
}

/* Whether the output ends with the text, as a line or as words, after a label or not. */
static gboolean ends_with_words(const GString *output, const char *text)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    g_autofree char *printed = g_strchomp(g_strdelimit(g_strdup(output->str), "\n", ' '));
    if (!*trimmed || !g_str_has_suffix(printed, g_strdelimit(trimmed, "\n", ' ')))
        return FALSE;
    gsize start = strlen(printed) - strlen(trimmed);
    return start == 0 || printed[start - 1] == ' ';
}

/* As `print` shows it, or as a loop over a list's items does. */
static gboolean shows(const GString *output, const Value *value)
{
    g_autoptr(GString) plain = g_string_new(NULL);
    guint count = value->kind == VALUE_LIST ? value->items->len : 1;
    for (guint i = 0; i < count; i++) {
        const Value *item = value->kind == VALUE_LIST ? value_item(value, i) : value;
        if (item->kind == VALUE_STRING)
            g_string_append(plain, item->text->str);
        else
            value_write(plain, item, NULL, NULL);
        g_string_append_c(plain, ' ');
    }
    g_autofree char *literal = value_to_text(value);
    return ends_with_words(output, literal) || ends_with_words(output, plain->str);
}

/* Python then returns None. Compiled code returns its placeholder, or falls off the function's end.
 */
static gboolean printed_instead(const Exercise *exercise, const Case *test, const Answer *answer)
{
    const RunResult *run = answer->run;
    gboolean gave_nothing =
        answer->value ? answer->value->kind == VALUE_NONE || test->by_truth ||
                            answer->language != LANGUAGE_PYTHON
                      : run->sanitizer_report && strstr(run->sanitizer_report, "value-returning");
    return gave_nothing && test->expected && test->expected->kind != VALUE_NONE &&
           exercise->kind != EXERCISE_CLASS && exercise->changed < 0 &&
           shows(run->capture.out, test->expected);
}

/* One of the teacher's, since it is on no line of the learner's. */
static gboolean failed_an_assertion(const Case *test, const RunResult *run)
{
    const Record *record = test->statement ? channel_find(&run->channel, "exception") : NULL;
    g_auto(GStrv) fields = record ? record_fields(record, EXCEPTION_FIELD_COUNT) : NULL;
    return fields && g_str_has_prefix(fields[EXCEPTION_MESSAGE], "AssertionError") &&
           g_str_equal(fields[EXCEPTION_LINE], "0");
}

gboolean judge_answer(Judge *judge, const Case *test, Answer *answer, GError **error)
{
    gboolean right = TRUE;
    if (answer->verdict == VERDICT_PASSED && !is_right(judge, test, answer, &right, error))
        return FALSE;
    if (!right || (answer->verdict == VERDICT_ERROR && failed_an_assertion(test, answer->run)))
        answer->verdict = VERDICT_WRONG_ANSWER;
    if (answer->verdict != VERDICT_PASSED && printed_instead(judge->exercise, test, answer))
        answer->verdict = VERDICT_PRINTED;
    return TRUE;
}
