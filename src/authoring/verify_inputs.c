/* The part of verifying that shows the description of the inputs to be true: the stored cases fit
 * it, and the solutions can answer whatever it allows. */

#include "authoring/verify.h"
#include "base/text.h"
#include "content/inputs.h"
#include "grade/describe.h"
#include "grade/judge.h"
#include "grade/large.h"

enum {
    MAX_TRIES = 2000,
    SEED = 1,
    MAX_QUOTE_BYTES = 300,
    BRUTE_FORCE = LANGUAGE_COUNT,
    SOLVER_COUNT,
};

typedef struct {
    Case *(*generate)(const Exercise *, GRand *, guint size, GError **);
    guint wanted;
    guint largest_size;
} Round;

static const Round for_solutions = {inputs_generate, 40, 24};
static const Round for_brute_force = {inputs_generate_modest, 80, 8};

typedef struct {
    Proof *proof;
    Runner *runner;
    const Cancel *cancel;
    Judge *judge;
    /* The solutions by language, and then brute force. NULL where there is none. */
    Trials *trials[SOLVER_COUNT];
} Testing;

static const Source *solver(const Exercise *exercise, int index)
{
    return index == BRUTE_FORCE ? &exercise->brute_force : &exercise->solutions[index];
}

static gboolean fail(const Testing *testing, const char *file, const Case *test, const char *what)
{
    const Exercise *exercise = testing->proof->exercise;
    g_autofree char *input = describe_input(exercise, test);
    g_autofree char *quote = text_shorten(input, MAX_QUOTE_BYTES);
    proof_add(testing->proof->faults, exercise, file,
              "On an input that `inputs` allows, it %s. Mend it, or narrow `inputs`. The input: %s",
              what, g_strchomp(quote));
    return FALSE;
}

/* What the first solution gives is expected of them all. FALSE with no `error` after a fault. */
static gboolean try_solutions(const Testing *testing, Case *test, GError **error)
{
    const Exercise *exercise = testing->proof->exercise;
    for (int i = 0; i < SOLVER_COUNT; i++) {
        const char *file = solver(exercise, i)->file;
        if (!testing->trials[i])
            continue;
        g_autoptr(Answer) answer = trials_run(testing->trials[i], test, 0, error);
        if (!answer)
            return FALSE;
        if (answer->verdict != VERDICT_PASSED)
            return fail(testing, file, test, verdict_title(answer->verdict));
        if (!test->output.text)
            judge_expect(test, answer);
        if (!judge_answer(testing->judge, test, answer, error))
            return FALSE;
        if (answer->verdict != VERDICT_PASSED)
            return fail(testing, file, test,
                        exercise->has_check ? "gave an answer that `check` refuses"
                                            : "did not agree with the other solutions");
    }
    return TRUE;
}

static gboolean try_generated(const Testing *testing, const Round *round, GError **error)
{
    const Proof *proof = testing->proof;
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(GError) refusal = NULL;
    guint found = 0;
    for (guint tries = 0; tries < MAX_TRIES && found < round->wanted; tries++) {
        g_clear_error(&refusal);
        g_autoptr(Case) test =
            round->generate(proof->exercise, random, tries % (round->largest_size + 1), &refusal);
        gboolean valid = FALSE;
        if (test && !judge_input(testing->judge, test, &valid, error))
            return FALSE;
        if (valid && !try_solutions(testing, test, error))
            return FALSE;
        found += valid;
    }
    if (found < round->wanted)
        proof_add(proof->faults, proof->exercise, NULL,
                  "Only %u of %d generated inputs were valid. %s", found, MAX_TRIES,
                  refusal ? refusal->message : "Narrow `inputs`, so that `valid` accepts more.");
    return TRUE;
}

static gboolean admit(const Testing *testing, const Case *test, GError **error)
{
    const Proof *proof = testing->proof;
    const Exercise *exercise = proof->exercise;
    g_autoptr(GError) misfit = NULL;
    gboolean valid = TRUE;
    if (exercise->inputs && !inputs_admit(exercise, test, &misfit))
        proof_add(proof->faults, exercise, test->place, "%s", misfit->message);
    else if (!judge_input(testing->judge, test, &valid, error))
        return FALSE;
    if (!valid)
        proof_add(proof->faults, exercise, test->place, "`valid` refuses this case.");
    return TRUE;
}

static gboolean admit_cases(const Testing *testing, GError **error)
{
    const Exercise *exercise = testing->proof->exercise;
    for (guint i = 0; i < exercise_case_count(exercise); i++) {
        const Case *test = exercise_case(exercise, i);
        g_autoptr(Case) made = NULL;
        if (test->maker)
            test = made = large_make(testing->runner, exercise, test, testing->cancel, error);
        if (!test || !admit(testing, test, error))
            return FALSE;
    }
    return TRUE;
}

static void add_solver(Testing *testing, int index)
{
    const Source *source = solver(testing->proof->exercise, index);
    const Submission submission = {source->language, source->code, .cancel = testing->cancel};
    if (source->code)
        testing->trials[index] = trials_new(testing->runner, testing->proof->exercise, &submission);
}

static gboolean try_brute_force(Testing *testing, GError **error)
{
    const Proof *proof = testing->proof;
    const Exercise *exercise = proof->exercise;
    if (!exercise->inputs || !exercise_solution(exercise, LANGUAGE_PYTHON)) {
        proof_add(proof->faults, exercise, exercise->brute_force.file,
                  "It can be compared only if there are `inputs` and a solution.");
        return TRUE;
    }
    add_solver(testing, BRUTE_FORCE);
    return try_generated(testing, &for_brute_force, error);
}

void verify_inputs(Proof *proof, Runner *runner, const Cancel *cancel)
{
    const Exercise *exercise = proof->exercise;
    g_autoptr(Judge) judge = judge_new(runner, exercise, cancel);
    Testing testing = {proof, runner, cancel, judge};
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        add_solver(&testing, i);

    g_autoptr(GError) error = NULL;
    if (admit_cases(&testing, &error) &&
        (!exercise->inputs || try_generated(&testing, &for_solutions, &error)) &&
        exercise->brute_force.code)
        try_brute_force(&testing, &error);
    if (error)
        proof_add(proof->faults, exercise, NULL, "%s", error->message);
    for (int i = 0; i < SOLVER_COUNT; i++)
        g_clear_pointer(&testing.trials[i], trials_free);
}
