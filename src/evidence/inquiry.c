#include "evidence/inquiry.h"

#include "base/error.h"
#include "evidence/inputs/moves.h"
#include "grade/describe.h"

#include <string.h>

enum {
    USUAL_SIZES = 13,
    DRAWS_BEFORE_LARGE = 100, /* after which one in LARGE_SHARE is large */
    LARGE_SHARE = 5,
    LARGE_SIZE = 50,
    DRAWS_FOR_EACH_PROBE = 4,
    EXAMPLES_FOR_REFERENCE = 5,
};

static void probe_free(gpointer data)
{
    Probe *probe = data;
    if (probe->is_made)
        case_free((Case *)probe->test);
    g_clear_pointer(&probe->input, value_free);
    g_free(probe);
}

/* A case that cannot be taken apart cannot be shrunk either, so it comes after all that can. */
static double weigh_whole(const Exercise *exercise, const Case *test)
{
    g_autofree char *text = test->input.path ? NULL : describe_input(exercise, test);
    return PROBE_WHOLE_WEIGHT + (double)(text ? strlen(text) : case_text_size(&test->input));
}

static void add_stored(Inquiry *inquiry, guint index)
{
    const Case *test = inquiry->exercise->cases->pdata[index];
    const Value *input = space_example(inquiry->space, index);
    Probe *probe = g_new(Probe, 1);
    *probe = (Probe){test, input ? value_copy(input) : NULL,
                     input ? input_weight(input) : weigh_whole(inquiry->exercise, test),
                     .is_judged = TRUE};
    g_ptr_array_add(inquiry->probes, probe);
    if (input)
        g_hash_table_add(inquiry->drawn, value_to_text(input));
}

Inquiry *inquiry_new(Runner *runner, const Exercise *exercise, const Submission *submission)
{
    Inquiry *inquiry = g_new(Inquiry, 1);
    *inquiry = (Inquiry){
        .runner = runner,
        .exercise = exercise,
        .submission = *submission,
        .space = space_new(exercise, submission->code),
        .judge = judge_new(runner, exercise, submission->cancel),
        .probes = g_ptr_array_new_with_free_func(probe_free),
        .drawn = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .deadline = G_MAXINT64,
    };
    inquiry->submission.in_background = TRUE;
    for (guint i = 0; i < exercise->cases->len; i++)
        add_stored(inquiry, i);
    return inquiry;
}

void inquiry_free(Inquiry *inquiry)
{
    g_clear_pointer(&inquiry->reference, trials_free);
    judge_free(inquiry->judge);
    g_ptr_array_unref(inquiry->probes);
    g_hash_table_unref(inquiry->drawn);
    space_free(inquiry->space);
    g_clear_error(&inquiry->error);
    g_free(inquiry);
}

void inquiry_allow(Inquiry *inquiry, double share)
{
    double seconds = share * runner_settings(inquiry->runner)->search_seconds;
    inquiry->deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
}

gboolean inquiry_goes_on(Inquiry *inquiry)
{
    if (!inquiry->error && cancel_requested(inquiry->submission.cancel))
        error_set(&inquiry->error, HONE_ERROR_CANCELLED, "The search was stopped.");
    gboolean is_late = g_get_monotonic_time() >= inquiry->deadline;
    inquiry->ran_out_of_time |= is_late;
    return !inquiry->error && !is_late;
}

Answer *inquiry_judge(Inquiry *inquiry, const Probe *probe, Answer *answer)
{
    g_autoptr(Answer) owned = answer;
    if (answer && probe->is_judged &&
        !judge_answer(inquiry->judge, probe->test, answer, &inquiry->error))
        return NULL;
    return g_steal_pointer(&owned);
}

Answer *inquiry_try(Inquiry *inquiry, Trials *trials, const Probe *probe, double seconds)
{
    if (inquiry->error)
        return NULL;
    return inquiry_judge(inquiry, probe, trials_try(trials, probe->test, seconds, &inquiry->error));
}

/* Python is preferred, since it needs no build. */
void inquiry_find_reference(Inquiry *inquiry)
{
    const Source *source = exercise_solution(inquiry->exercise, LANGUAGE_PYTHON);
    if (!source || inquiry->error)
        return;
    const Submission solution = {source->language, source->code,
                                 .cancel = inquiry->submission.cancel, .in_background = TRUE};
    g_autoptr(Trials) trials = trials_new(inquiry->runner, inquiry->exercise, &solution);
    for (guint i = 0; i < MIN(inquiry->exercise->cases->len, EXAMPLES_FOR_REFERENCE); i++) {
        g_autoptr(Answer) answer = inquiry_try(inquiry, trials, inquiry->probes->pdata[i], 0);
        if (!answer && error_code(inquiry->error) == HONE_ERROR_UNAVAILABLE)
            g_clear_error(&inquiry->error);
        if (!answer || answer->verdict != VERDICT_PASSED)
            return;
    }
    inquiry->reference = g_steal_pointer(&trials);
}

/* FALSE if the reference refuses the input, or gives what not even it could match. */
static gboolean consult_reference(Inquiry *inquiry, Case *test)
{
    g_autoptr(Answer) answer = trials_try(inquiry->reference, test, 0, &inquiry->error);
    if (!answer || answer->verdict != VERDICT_PASSED)
        return FALSE;
    judge_expect(test, answer);
    return judge_answer(inquiry->judge, test, answer, &inquiry->error) &&
           answer->verdict == VERDICT_PASSED;
}

const Probe *inquiry_add(Inquiry *inquiry, Value *input)
{
    g_autoptr(Value) owned = input;
    g_autoptr(Case) test = space_case(inquiry->space, input, inquiry->reach);
    gboolean valid = FALSE;
    if (!test || inquiry->error || !g_hash_table_add(inquiry->drawn, value_to_text(input)) ||
        !judge_input(inquiry->judge, test, &valid, &inquiry->error) || !valid ||
        (inquiry->reference && !consult_reference(inquiry, test)))
        return NULL;

    Probe *probe = g_new(Probe, 1);
    *probe = (Probe){g_steal_pointer(&test), g_steal_pointer(&owned), input_weight(input), TRUE,
                     inquiry->reference || inquiry->exercise->has_check};
    g_ptr_array_add(inquiry->probes, probe);
    return probe;
}

void inquiry_generate(Inquiry *inquiry, guint count)
{
    guint wanted = inquiry->probes->len + count;
    for (guint draws = 0; draws < count * DRAWS_FOR_EACH_PROBE && inquiry->probes->len < wanted &&
                          inquiry_goes_on(inquiry);
         draws++) {
        gboolean is_large = draws >= DRAWS_BEFORE_LARGE && draws % LARGE_SHARE == 0;
        Value *input =
            space_draw(inquiry->space, is_large ? LARGE_SIZE : draws % USUAL_SIZES, inquiry->reach);
        if (input)
            inquiry_add(inquiry, input);
    }
}

static int lightest_first(gconstpointer left, gconstpointer right)
{
    const Probe *first = *(const Probe *const *)left, *second = *(const Probe *const *)right;
    return (first->weight > second->weight) - (first->weight < second->weight);
}

GPtrArray *inquiry_by_weight(const Inquiry *inquiry, guint first)
{
    GPtrArray *probes = g_ptr_array_new();
    for (guint i = first; i < inquiry->probes->len; i++)
        g_ptr_array_add(probes, inquiry->probes->pdata[i]);
    g_ptr_array_sort(probes, lightest_first);
    return probes;
}
