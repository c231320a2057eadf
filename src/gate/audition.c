#include "gate/audition.h"

#include "grade/describe.h"
#include "grade/judge.h"
#include "run/scan.h"

#include <string.h>

enum {
    PIECE_SECONDS = 25,
    REPLY_SECONDS = 90,
    MAX_PROGRAMS = 400, /* for a reply; one that has to be compiled counts for several */
    COMPILED_COST = 10,
    MAX_FAILURES = 20, /* by then the program is no solution, nor near one */
    MAX_COMPARED_BYTES = 4096,
};

/* For a case. The first program to run out of time shortens it for the rest. */
#define PATIENT_SECONDS 2.0
#define HASTY_SECONDS 0.25

struct Audition {
    const Task *task;
    Cancel cancel;
    gint64 deadline, spent;
    guint programs;
    gboolean is_hasty;
    guint chance; /* 0 until it is known */
};

static gboolean is_overdue(gpointer audition)
{
    return g_get_monotonic_time() > ((Audition *)audition)->deadline;
}

Audition *audition_new(const Task *task)
{
    Audition *audition = g_new(Audition, 1);
    *audition = (Audition){task, {FALSE, task->context->cancel, is_overdue, audition}};
    return audition;
}

void audition_free(Audition *audition)
{
    g_free(audition);
}

void audition_begin(Audition *audition)
{
    gint64 left = REPLY_SECONDS * G_TIME_SPAN_SECOND - audition->spent;
    audition->deadline = g_get_monotonic_time() + MIN(left, PIECE_SECONDS * G_TIME_SPAN_SECOND);
}

/* An experiment skips the runner's own scan for what the course forbids. */
static gboolean is_forbidden(const Audition *audition, Language language, const char *code)
{
    if (!runner_settings(audition->task->context->runner)->strict_imports)
        return FALSE;
    g_autoptr(GPtrArray) events = scan_source(language, code, TRUE);
    gboolean forbidden = FALSE;
    for (guint i = 0; i < events->len; i++)
        forbidden |= ((const SafetyEvent *)events->pdata[i])->forbidden;
    return forbidden;
}

static gboolean admit(Audition *audition, Language language, const char *code)
{
    audition->programs += language == LANGUAGE_PYTHON ? 1 : COMPILED_COST;
    return audition->programs <= MAX_PROGRAMS && !cancel_requested(&audition->cancel) &&
           !is_forbidden(audition, language, code);
}

static double patience(const Audition *audition, Fit fit)
{
    return audition->is_hasty || fit == FIT_SPLICED ? HASTY_SECONDS : PATIENT_SECONDS;
}

/* Returns whether to go on. */
static gboolean count_case(Score *score, Verdict verdict, guint spare)
{
    score->was_run = TRUE;
    score->tried++;
    score->passed += verdict == VERDICT_PASSED;
    if (score->failure == VERDICT_PASSED)
        score->failure = verdict;
    gboolean is_costly = verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT ||
                         verdict == VERDICT_OUTPUT_LIMIT;
    return !verdict_cannot_run(verdict) && !is_costly &&
           score->tried - score->passed <= MIN(spare, MAX_FAILURES);
}

static Score try_cases(Audition *audition, const Candidate *candidate, guint needed)
{
    const GateContext *context = audition->task->context;
    const Exercise *exercise = context->exercise;
    const Submission submission = {candidate->language, candidate->text, .files = context->files,
                                   .cancel = &audition->cancel, .in_background = TRUE};
    g_autoptr(Trials) trials = trials_new(context->runner, exercise, &submission);
    g_autoptr(Judge) judge = judge_new(context->runner, exercise, &audition->cancel);
    guint total = exercise->cases->len;
    Score score = {0};
    for (gboolean goes_on = TRUE; goes_on && score.tried < total;) {
        const Case *test = exercise->cases->pdata[score.tried];
        /* What has passed every case so far may only be slow. */
        gboolean is_promising =
            score.passed > 0 && score.passed == score.tried && !audition->is_hasty;
        double seconds = is_promising ? PATIENT_SECONDS : patience(audition, candidate->fit);
        g_autoptr(Answer) answer =
            trials_try(trials, test, MIN(seconds, exercise->time_limit), NULL);
        if (!answer || !judge_answer(judge, test, answer, NULL))
            return (Score){.is_unsure = TRUE};
        if (answer->verdict == VERDICT_TIME_LIMIT) {
            audition->is_hasty = TRUE;
            score.is_unsure = seconds < exercise->time_limit && score.passed == score.tried &&
                              candidate->fit != FIT_SPLICED;
        }
        goes_on = count_case(&score, answer->verdict, total - MIN(needed, total));
    }
    return score;
}

Score audition_try(Audition *audition, const Candidate *candidate, guint needed)
{
    if (!admit(audition, candidate->language, candidate->text))
        return (Score){.is_unsure = TRUE};
    gint64 start = g_get_monotonic_time();
    Score score = try_cases(audition, candidate, needed);
    audition->spent += g_get_monotonic_time() - start;
    return score;
}

/* The program could have written the record, so only a plain name is taken from it. */
static void name_exception(Score *score, const RunResult *run)
{
    const Record *record = channel_find(&run->channel, "exception");
    g_auto(GStrv) fields = record ? record_fields(record, EXCEPTION_FIELD_COUNT) : NULL;
    const char *message = fields ? fields[EXCEPTION_MESSAGE] : "";
    gsize length = strspn(message, G_CSET_A_2_Z G_CSET_a_2_z);
    if (length < sizeof score->error && (message[length] == ':' || !message[length]))
        memcpy(score->error, message, length);
}

Score audition_run_alone(Audition *audition, Language language, const char *code)
{
    const GateContext *context = audition->task->context;
    if (!admit(audition, language, code))
        return (Score){.is_unsure = TRUE};
    g_autoptr(Input) input = input_new();
    input_end(input);
    const RunRequest request = {language,
                                code,
                                .files = context->files,
                                .timeout_seconds = patience(audition, FIT_AS_IS),
                                .input = input,
                                .cancel = &audition->cancel,
                                .in_background = TRUE,
                                .is_experiment = TRUE};
    gint64 start = g_get_monotonic_time();
    g_autoptr(RunResult) run = runner_run(context->runner, &request, NULL);
    audition->spent += g_get_monotonic_time() - start;
    if (!run || run->outcome > OUTCOME_OUTPUT_LIMIT)
        return (Score){.is_unsure = TRUE};
    audition->is_hasty |= run->outcome == OUTCOME_TIME_LIMIT;
    Score score = {TRUE, .failure = verdict_of_outcome(run->outcome)};
    name_exception(&score, run);
    return score;
}

static gboolean expects_argument(const Case *test)
{
    const Value *arguments = test->calls->len == 1 && test->expected
                                 ? g_array_index(test->calls, Call, 0).arguments
                                 : NULL;
    for (guint i = 0; arguments && i < arguments->items->len; i++)
        if (value_order(value_item(arguments, i), test->expected) == 0)
            return TRUE;
    return FALSE;
}

guint audition_chance(Audition *audition)
{
    if (audition->chance > 0)
        return audition->chance;
    const Exercise *exercise = audition->task->exercise;
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint echoes = 0;
    audition->chance = 1;
    for (guint i = 0; i < exercise->cases->len; i++) {
        const Case *test = exercise->cases->pdata[i];
        if (case_text_size(&test->output) > MAX_COMPARED_BYTES ||
            (test->statement && !test->expression))
            continue;
        char *expected = describe_expected(exercise, test);
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, expected)) + 1;
        g_hash_table_insert(counts, expected, GUINT_TO_POINTER(count));
        echoes += expects_argument(test);
        audition->chance = MAX(audition->chance, MAX(count, echoes));
    }
    return audition->chance;
}
