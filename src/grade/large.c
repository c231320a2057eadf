#include "grade/large.h"

#include "base/error.h"
#include "grade/judge.h"

static gboolean fail(GError **error, const Exercise *exercise, const Case *large, const char *what,
                     const char *detail)
{
    return error_set(error, HONE_ERROR_INVALID, "%s/%s: %s%s. The exercise needs mending.",
                     exercise->path, large->place, what, detail);
}

static gboolean is_sequence(const Value *value)
{
    return value->kind == VALUE_LIST || value->kind == VALUE_TUPLE;
}

/* As in exercise.yaml, a list may stand for a tuple, a set or nodes, and a whole number for a
 * float.
 */
static void conform(Value *value, const Type *type)
{
    static const ValueKind kinds[] = {
        [TYPE_LINKED] = VALUE_LINKED, [TYPE_TREE] = VALUE_TREE, [TYPE_LIST] = VALUE_LIST,
        [TYPE_SET] = VALUE_SET,       [TYPE_DICT] = VALUE_LIST, [TYPE_TUPLE] = VALUE_TUPLE};
    if (type->kind == TYPE_FLOAT && value->kind == VALUE_INT)
        *value = (Value){VALUE_FLOAT, .real = value_to_real(value)};
    if (type->kind < TYPE_LINKED || !value_has_items(value))
        return;
    for (guint i = 0; type->part_count > 0 && i < value->items->len; i++)
        conform(value_item(value, i), type->parts[i % type->part_count]);
    if (is_sequence(value))
        value->kind = kinds[type->kind];
    value_settle(value);
}

/* Takes the arguments out of `list`, from number `first` on. */
static gboolean add_call(const Exercise *exercise, Case *test, guint index, Value *list,
                         guint first)
{
    const Signature *signature = exercise->signatures->pdata[index];
    if (!is_sequence(list) || list->items->len != first + signature->parameters->len)
        return FALSE;
    Value *arguments = value_new(VALUE_TUPLE);
    case_add_call(test, index, arguments);
    for (guint i = 0; i < signature->parameters->len; i++) {
        const Type *type = signature_parameter(signature, i)->type;
        value_add(arguments, g_ptr_array_steal_index(list->items, first));
        conform(value_item(arguments, i), type);
        if (!compare_type(type, value_item(arguments, i)))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_method_calls(const Exercise *exercise, Case *test, Value *calls)
{
    for (guint i = 0; is_sequence(calls) && i < calls->items->len; i++) {
        Value *call = value_item(calls, i);
        const Value *name = is_sequence(call) && call->items->len > 0 ? value_item(call, 0) : call;
        int index =
            name->kind == VALUE_STRING ? exercise_find_signature(exercise, name->text->str) : -1;
        if (index < 0 || (index == 0) != (i == 0) ||
            !add_call(exercise, test, (guint)index, call, 1))
            return FALSE;
    }
    return test->calls->len > 0;
}

static gboolean take_input(const Exercise *exercise, Case *test, Value *made)
{
    if (exercise->kind == EXERCISE_FUNCTION)
        return add_call(exercise, test, 0, made, 0);
    if (exercise->kind == EXERCISE_CLASS)
        return add_method_calls(exercise, test, made);
    if (made->kind == VALUE_STRING)
        test->input.text =
            g_strconcat(made->text->str, g_str_has_suffix(made->text->str, "\n") ? "" : "\n", NULL);
    return test->input.text != NULL;
}

static gboolean make_input(Runner *runner, const Exercise *exercise, const Case *large, Case *test,
                           const Cancel *cancel, GError **error)
{
    static const char *const forms[] = {
        [EXERCISE_FUNCTION] = "a list of the arguments, with the signature's types",
        [EXERCISE_CLASS] = "a list of calls such as (\"add\", 5), the constructor's first",
        [EXERCISE_PROGRAM] = "the input as one string",
    };
    const Submission checker = {LANGUAGE_PYTHON, exercise->checker, "check.py", .cancel = cancel};
    g_autoptr(Trials) trials = trials_new(runner, exercise, &checker);
    g_autoptr(Value) no_arguments = value_new(VALUE_TUPLE);
    g_autoptr(Answer) made = trials_call(trials, large->maker, no_arguments, error);
    if (!made)
        return FALSE;
    if (!made->value)
        return fail(error, exercise, large, "The function that makes this case ",
                    verdict_title(made->verdict));
    return take_input(exercise, test, made->value) ||
           fail(error, exercise, large, "The function that makes this case must return, in 8 MiB, ",
                forms[exercise->kind]);
}

/* Not held to the exercise's time limit, so that a slow machine does not make the exercise fail. */
static gboolean ask_reference(Runner *runner, const Exercise *exercise, const Case *large,
                              Case *test, const Cancel *cancel, GError **error)
{
    const Source *source = exercise_solution(exercise, LANGUAGE_PYTHON);
    const Submission solution = {source->language, source->code, .cancel = cancel};
    g_autoptr(Trials) trials = trials_new(runner, exercise, &solution);
    g_autoptr(Answer) answer =
        trials_run(trials, test, runner_settings(runner)->run_timeout, error);
    if (!answer)
        return FALSE;
    judge_expect(test, answer);
    return answer->verdict == VERDICT_PASSED ||
           fail(error, exercise, large, "On this case the solution ",
                verdict_title(answer->verdict));
}

Case *large_make(Runner *runner, const Exercise *exercise, const Case *large, const Cancel *cancel,
                 GError **error)
{
    g_autoptr(Case) test = case_new();
    test->place = g_strdup(large->place);
    test->hidden = TRUE;
    test->requirement = large->requirement;
    test->expected = large->expected ? value_copy(large->expected) : NULL;
    test->output.text = g_strdup(large->output.text);
    gboolean is_answered = test->expected || test->output.text;
    return make_input(runner, exercise, large, test, cancel, error) &&
                   (is_answered || ask_reference(runner, exercise, large, test, cancel, error))
               ? g_steal_pointer(&test)
               : NULL;
}

gboolean large_try(Runner *runner, const Exercise *exercise, const Submission *submission,
                   Verdict *verdict, GError **error)
{
    g_autoptr(Trials) trials = trials_new(runner, exercise, submission);
    g_autoptr(Judge) judge = judge_new(runner, exercise, submission->cancel);
    *verdict = VERDICT_PASSED;
    for (guint i = 0; i < exercise->large_cases->len && *verdict == VERDICT_PASSED; i++) {
        g_autoptr(Case) test = large_make(runner, exercise, exercise->large_cases->pdata[i],
                                          submission->cancel, error);
        g_autoptr(Answer) answer = test ? trials_try(trials, test, 0, error) : NULL;
        if (!answer || !judge_answer(judge, test, answer, error))
            return FALSE;
        *verdict = answer->verdict;
    }
    return TRUE;
}
