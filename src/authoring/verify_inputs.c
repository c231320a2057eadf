/* The part of verifying that shows the description of the inputs to be true: the stored cases fit
 * it, and the solutions can answer whatever it allows. */

#include "authoring/verify.h"
#include "base/text.h"
#include "content/inputs.h"
#include "grade/describe.h"
#include "grade/judge.h"

enum {
    INPUTS_WANTED = 40,
    MAX_TRIES = 2000,
    LARGEST_SIZE = 24,
    SEED = 1,
    MAX_QUOTE_BYTES = 300,
};

typedef struct {
    Proof *proof;
    Judge *judge;
    Trials *trials[LANGUAGE_COUNT]; /* of the solutions; NULL where there is none */
} Testing;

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
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        const char *file = exercise->solutions[language].file;
        if (!testing->trials[language])
            continue;
        g_autoptr(Answer) answer = trials_run(testing->trials[language], test, 0, error);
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

static gboolean try_generated(const Testing *testing, GError **error)
{
    const Proof *proof = testing->proof;
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(GError) refusal = NULL;
    guint found = 0;
    for (guint tries = 0; tries < MAX_TRIES && found < INPUTS_WANTED; tries++) {
        g_clear_error(&refusal);
        g_autoptr(Case) test =
            inputs_generate(proof->exercise, random, tries % (LARGEST_SIZE + 1), &refusal);
        gboolean valid = FALSE;
        if (test && !judge_input(testing->judge, test, &valid, error))
            return FALSE;
        if (valid && !try_solutions(testing, test, error))
            return FALSE;
        found += valid;
    }
    if (found < INPUTS_WANTED)
        proof_add(proof->faults, proof->exercise, NULL,
                  "Only %u of %d generated inputs were valid. %s", found, MAX_TRIES,
                  refusal ? refusal->message : "Narrow `inputs`, so that `valid` accepts more.");
    return TRUE;
}

static gboolean admit_stored(const Testing *testing, GError **error)
{
    const Proof *proof = testing->proof;
    const Exercise *exercise = proof->exercise;
    for (guint i = 0; i < exercise->cases->len; i++) {
        const Case *test = exercise->cases->pdata[i];
        g_autoptr(GError) misfit = NULL;
        gboolean valid = TRUE;
        if (exercise->inputs && !inputs_admit(exercise, test, &misfit))
            proof_add(proof->faults, exercise, test->place, "%s", misfit->message);
        else if (!judge_input(testing->judge, test, &valid, error))
            return FALSE;
        if (!valid)
            proof_add(proof->faults, exercise, test->place, "`valid` refuses this case.");
    }
    return TRUE;
}

void verify_inputs(Proof *proof, Runner *runner, const Cancel *cancel)
{
    const Exercise *exercise = proof->exercise;
    g_autoptr(Judge) judge = judge_new(runner, exercise, cancel);
    Testing testing = {proof, judge};
    Submission solutions[LANGUAGE_COUNT];
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        solutions[i] = (Submission){(Language)i, exercise->solutions[i].code, .cancel = cancel};
        testing.trials[i] = solutions[i].code ? trials_new(runner, exercise, &solutions[i]) : NULL;
    }

    g_autoptr(GError) error = NULL;
    if (admit_stored(&testing, &error) && exercise->inputs)
        try_generated(&testing, &error);
    if (error)
        proof_add(proof->faults, exercise, NULL, "%s", error->message);
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        g_clear_pointer(&testing.trials[i], trials_free);
}
