#include "evidence/repair/jury.h"

#include "evidence/repair/miss.h"
#include "grade/rubric.h"

/* What a line is accused of, beside its coverage of at most 1. */
#define CRASH_WEIGHT 0.8
#define PRINTER_WEIGHT 1.0
#define BUSIEST_WEIGHT 0.5

/* An edit has to bring this much to be an improvement. */
#define LEAST_GAIN 0.01

enum {
    STORED_JURORS = 8,
    GENERATED_JURORS = 6,
    MAX_JURORS = 30,
    MAX_SCREENED_BYTES = 20000, /* of a case; a larger one is left for the real grading */
    WARMER_EDITS = 6,           /* of one load, that go on though they do not pass the target */

    TRACED_STEPS = 20000,
    HEAVY_STEPS = 1000000,
    HEAVY_JURORS = 4,
    LEAST_STEPS = 1500,
    STEPS_FACTOR = 5, /* how much more than the learner's program an edited one may do */
    PATIENT_STEPS = 100000,
};

struct Jury {
    Inquiry *inquiry;
    const ScreenClass *class;
    gpointer screen;
    GPtrArray *jurors; /* of Probe */
    GPtrArray *others; /* likewise: all the rest that are small enough, the lightest first */
    guint most_steps;  /* that a program has needed for a juror */
    guint traced_steps;
    gboolean ends; /* the next traced run is known to, given enough steps */
};

Answer *screen_answer_new(Language language, Verdict verdict)
{
    Answer *answer = g_new(Answer, 1);
    *answer = (Answer){verdict, language, run_result_new(CONSOLE_SPLIT)};
    return answer;
}

static gboolean is_small(const Probe *probe)
{
    return probe->weight < PROBE_WHOLE_WEIGHT + MAX_SCREENED_BYTES &&
           case_text_size(&probe->test->output) < MAX_SCREENED_BYTES;
}

static void swear_in(Jury *jury, const Probe *probe)
{
    if (jury->jurors->len < MAX_JURORS && g_ptr_array_remove(jury->others, (gpointer)probe))
        g_ptr_array_add(jury->jurors, (gpointer)probe);
}

/* Evenly, from light to heavy. */
static void swear_in_some(Jury *jury, gboolean made, guint count)
{
    g_autoptr(GPtrArray) panel = g_ptr_array_new();
    for (guint i = 0; i < jury->others->len; i++)
        if (((const Probe *)jury->others->pdata[i])->is_made == made)
            g_ptr_array_add(panel, jury->others->pdata[i]);
    for (guint i = 0; i < count && panel->len > 0; i++)
        swear_in(jury, panel->pdata[i * panel->len / count]);
}

Jury *jury_new(Inquiry *inquiry, Failure failure)
{
    const ScreenClass *class =
        inquiry->submission.language == LANGUAGE_PYTHON ? &python_screen : &native_screen;
    Jury *jury = g_new(Jury, 1);
    *jury = (Jury){inquiry,
                   class,
                   class->create(inquiry),
                   g_ptr_array_new(),
                   inquiry_by_weight(inquiry, 0),
                   .traced_steps = TRACED_STEPS,
                   .ends = failure.verdict < VERDICT_TIME_LIMIT};
    swear_in(jury, failure.probe);
    for (guint i = jury->others->len; i-- > 0;)
        if (!is_small(jury->others->pdata[i]))
            g_ptr_array_remove_index(jury->others, i);
    swear_in_some(jury, FALSE, STORED_JURORS);
    swear_in_some(jury, TRUE, GENERATED_JURORS);
    return jury;
}

void jury_free(Jury *jury)
{
    jury->class->destroy(jury->screen);
    g_ptr_array_unref(jury->jurors);
    g_ptr_array_unref(jury->others);
    g_free(jury);
}

const ScreenClass *jury_screen(const Jury *jury)
{
    return jury->class;
}

static GPtrArray *run_batch(const Jury *jury, const Batch *batch)
{
    GPtrArray *answers = g_ptr_array_new_with_free_func((GDestroyNotify)answer_free);
    jury->class->run(jury->screen, batch, answers);
    return answers;
}

static double judge_miss(const Jury *jury, const Probe *probe, Answer *answer)
{
    return inquiry_judge(jury->inquiry, probe, answer) ? miss_measure(probe, answer) : MISS_MOST;
}

static int busiest_line(const Trace *trace)
{
    int busiest = 0;
    for (int line = 1; line < (int)trace->visits->len; line++)
        if (trace_visits(trace, line) > trace_visits(trace, busiest))
            busiest = line;
    return busiest;
}

/* The line that crashed, that ran most before a time-out, or that printed the first wrong byte. */
static void accuse(const Jury *jury, Hearing *hearing, const Answer *answer)
{
    const Exercise *exercise = jury->inquiry->exercise;
    const Case *test = hearing->target->test;
    g_autoptr(GBytes) expected = case_text_load(&test->output, NULL);
    OutputDifference difference = {0};
    if (answer->verdict == VERDICT_TIME_LIMIT)
        suspects_accuse(hearing->suspects, busiest_line(hearing->trace), BUSIEST_WEIGHT);
    else if (answer->verdict != VERDICT_WRONG_ANSWER && answer->verdict != VERDICT_PRINTED)
        suspects_accuse(hearing->suspects, hearing->trace->last_line, CRASH_WEIGHT);
    else if (exercise->kind == EXERCISE_PROGRAM && expected &&
             !compare_outputs(judge_rule(exercise, test), slice_of_bytes(expected),
                              slice_of_string(answer->run->capture.out), &difference))
        suspects_accuse(hearing->suspects, trace_printer(hearing->trace, difference.actual),
                        PRINTER_WEIGHT);
}

static void hear_juror(Jury *jury, Hearing *hearing, const Probe *probe, Answer *answer)
{
    g_autoptr(Trace) trace =
        trace_read(answer->run->capture.out, suspects_line_count(hearing->suspects));
    if (answer->verdict != VERDICT_TIME_LIMIT)
        jury->most_steps = MAX(jury->most_steps, trace->steps);
    double miss = judge_miss(jury, probe, answer);
    hearing->jurors++;
    hearing->miss += miss;
    suspects_add_run(hearing->suspects, trace, miss == 0);
    if (miss == 0 || hearing->target)
        return;

    hearing->target = probe;
    hearing->target_miss = miss;
    hearing->trace = g_steal_pointer(&trace);
    hearing->expected = probe->test->hidden ? g_strdup("") : miss_expected(probe);
    hearing->actual = probe->test->hidden ? g_strdup("") : miss_actual(answer);
    accuse(jury, hearing, answer);
}

/* A program that does much work before it answers needs more steps, and so gets fewer jurors. */
static void make_room_for_heavy(Jury *jury)
{
    jury->traced_steps = HEAVY_STEPS;
    jury->most_steps = HEAVY_STEPS / STEPS_FACTOR;
    while (jury->jurors->len > HEAVY_JURORS)
        g_ptr_array_add(jury->others, g_ptr_array_steal_index(jury->jurors, HEAVY_JURORS));
}

Hearing *jury_hear(Jury *jury, const char *code)
{
    Hearing *hearing = g_new0(Hearing, 1);
    hearing->suspects = suspects_new(code);
    g_autoptr(GArray) unedited = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(unedited, (int){SCREEN_UNEDITED});
    jury->class->load(jury->screen, code, NULL, 0);
    while (hearing->jurors < jury->jurors->len) {
        const Batch batch = {jury->jurors->pdata[hearing->jurors], unedited, jury->traced_steps,
                             TRACED_STEPS};
        g_autoptr(GPtrArray) answers = run_batch(jury, &batch);
        if (answers->len == 0)
            break;
        Answer *answer = answers->pdata[0];
        if (jury->ends && answer->verdict == VERDICT_TIME_LIMIT)
            make_room_for_heavy(jury);
        else
            hear_juror(jury, hearing, batch.probe, answer);
        jury->ends = FALSE;
    }
    return hearing;
}

void hearing_free(Hearing *hearing)
{
    suspects_free(hearing->suspects);
    g_clear_pointer(&hearing->trace, trace_free);
    g_free(hearing->expected);
    g_free(hearing->actual);
    g_free(hearing);
}

/* The edits of one load, as they go from input to input. */
typedef struct {
    Jury *jury;
    GArray *alive;        /* of int */
    Improvement *results; /* by index */
} Round;

/* Adds each living edit's miss to its result. */
static void put_to(const Round *round, const Probe *probe, guint steps)
{
    g_autoptr(GPtrArray) answers = run_batch(round->jury, &(Batch){probe, round->alive, steps});
    g_array_set_size(round->alive, answers->len);
    for (guint i = 0; i < answers->len; i++)
        round->results[g_array_index(round->alive, int, i)].miss +=
            judge_miss(round->jury, probe, answers->pdata[i]);
}

static void keep_below(const Round *round, double miss)
{
    for (guint i = round->alive->len; i-- > 0;)
        if (round->results[g_array_index(round->alive, int, i)].miss >= miss)
            g_array_remove_index(round->alive, i);
}

/* Keeps those that pass the target, and the first few that come nearer to it. */
static void try_target(const Round *round, const Hearing *hearing)
{
    guint steps = hearing->target_miss < MISS_MOST ? hearing->trace->steps : 0;
    put_to(round, hearing->target,
           LEAST_STEPS + STEPS_FACTOR * MAX(steps, round->jury->most_steps / 4));
    keep_below(round, hearing->target_miss - LEAST_GAIN);
    for (guint i = 0, warmer = 0; i < round->alive->len; i++)
        if (round->results[g_array_index(round->alive, int, i)].miss > 0 && ++warmer > WARMER_EDITS)
            g_array_remove_index(round->alive, i--);
}

static void try_jurors(const Round *round, const Hearing *hearing)
{
    const Jury *jury = round->jury;
    for (guint i = 0; i < hearing->jurors && round->alive->len > 0; i++) {
        if (jury->jurors->pdata[i] != hearing->target)
            put_to(round, jury->jurors->pdata[i], LEAST_STEPS + STEPS_FACTOR * jury->most_steps);
        keep_below(round, hearing->miss - LEAST_GAIN);
    }
}

static gboolean keeps_rules(const Inquiry *inquiry, const Submission *edited)
{
    g_autoptr(GPtrArray) before = rubric_check(inquiry->exercise, &inquiry->submission);
    g_autoptr(GPtrArray) after = rubric_check(inquiry->exercise, edited);
    for (guint i = 0; i < before->len; i++)
        if (((const RuleResult *)before->pdata[i])->passed &&
            !((const RuleResult *)after->pdata[i])->passed)
            return FALSE;
    return TRUE;
}

/* The miss of an edit on the first of the other inputs that it fails, which then joins the jury.
 * One on which it runs out of steps is added to `undecided`. */
static double try_others(Jury *jury, const Hearing *hearing, int index, GPtrArray *undecided)
{
    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(edits, index);
    g_autoptr(GPtrArray) probes = g_ptr_array_new();
    for (guint i = hearing->jurors; i < jury->jurors->len; i++)
        g_ptr_array_add(probes, jury->jurors->pdata[i]);
    g_ptr_array_extend(probes, jury->others, NULL, NULL);

    for (guint i = 0; i < probes->len; i++) {
        const Probe *probe = probes->pdata[i];
        g_autoptr(GPtrArray) answers =
            run_batch(jury, &(Batch){probe, edits, MAX(PATIENT_STEPS, jury->traced_steps)});
        Answer *answer = answers->len > 0 ? answers->pdata[0] : NULL;
        if (answer && answer->verdict == VERDICT_TIME_LIMIT) {
            g_ptr_array_add(undecided, (gpointer)probe);
            continue;
        }
        double miss = answer ? judge_miss(jury, probe, answer) : MISS_MOST;
        if (miss > 0) {
            swear_in(jury, probe);
            return miss;
        }
    }
    return 0;
}

/* Built and run as the grader would, on the `undecided` probes and every stored case. */
static gboolean confirm(const Jury *jury, const char *code, const Edit *edit, GPtrArray *undecided)
{
    Inquiry *inquiry = jury->inquiry;
    g_autofree char *mended = edit_apply(edit, code);
    Submission edited = inquiry->submission;
    edited.code = mended;
    if (!keeps_rules(inquiry, &edited))
        return FALSE;

    for (guint i = 0; i < inquiry->exercise->cases->len; i++)
        g_ptr_array_add(undecided, inquiry->probes->pdata[i]);
    g_autoptr(Trials) trials = trials_new(inquiry->runner, inquiry->exercise, &edited);
    for (guint i = 0; i < undecided->len; i++) {
        g_autoptr(Answer) answer = inquiry_try(inquiry, trials, undecided->pdata[i], 0);
        if (!answer || answer->verdict != VERDICT_PASSED)
            return FALSE;
    }
    return TRUE;
}

guint jury_try(Jury *jury, const char *code, const Hearing *hearing, Edit *const *edits,
               guint count, GArray *improvements)
{
    count = jury->class->load(jury->screen, code, edits, count);
    g_autoptr(GArray) alive = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree Improvement *results = g_new0(Improvement, count);
    const Round round = {jury, alive, results};
    for (int i = 0; i < (int)count; i++) {
        results[i].edit = edits[i];
        g_array_append_val(alive, i);
    }
    try_target(&round, hearing);
    try_jurors(&round, hearing);

    for (guint i = 0; i < alive->len && inquiry_goes_on(jury->inquiry); i++) {
        int index = g_array_index(alive, int, i);
        Improvement *result = &results[index];
        g_autoptr(GPtrArray) undecided = g_ptr_array_new();
        if (result->miss == 0)
            result->miss = try_others(jury, hearing, index, undecided);
        if (result->miss == 0 && !confirm(jury, code, result->edit, undecided))
            continue;
        g_array_append_val(improvements, *result);
        if (result->miss == 0)
            break;
    }
    return count;
}
