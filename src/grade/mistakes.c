#include "grade/mistakes.h"

#include "grade/judge.h"
#include "grade/rubric.h"

#define GAVE "gave "

enum {
    MAX_REMEMBERED = 4000,
    MAX_KEPT_BYTES = 1000, /* a longer answer is kept as a hash, and has to be the very same */
};

struct Mistakes {
    Runner *runner;
    GMutex mutex;
    GHashTable *conducts; /* by "exercise mistake case" */
};

Mistakes *mistakes_new(Runner *runner)
{
    Mistakes *mistakes = g_new(Mistakes, 1);
    *mistakes = (Mistakes){
        runner, .conducts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    g_mutex_init(&mistakes->mutex);
    return mistakes;
}

void mistakes_free(Mistakes *mistakes)
{
    g_hash_table_unref(mistakes->conducts);
    g_mutex_clear(&mistakes->mutex);
    g_free(mistakes);
}

/* So that a mistake written in Python is recognised in C. */
static const char *cause_in_any_language(const char *id)
{
    static const char *const kin[][2] = {
        {"sanitizer.index", "python.index-error"},
        {"sanitizer.container-bounds", "python.index-error"},
        {"sanitizer.bounds", "python.index-error"},
        {"sanitizer.zero-division", "python.zero-division"},
        {"sanitizer.stack-overflow", "python.recursion"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(kin); i++)
        if (g_str_equal(id, kin[i][0]))
            return kin[i][1];
    return id;
}

char *mistakes_conduct(const Answer *answer)
{
    Verdict verdict = answer->verdict == VERDICT_SKIPPED ? VERDICT_TIME_LIMIT : answer->verdict;
    const GPtrArray *diagnostics = answer->run->diagnostics;
    if ((verdict == VERDICT_ERROR || verdict == VERDICT_CRASHED) && diagnostics->len > 0) {
        g_autofree char *family = diagnostic_family(diagnostics->pdata[0]);
        return g_strdup(cause_in_any_language(family));
    }
    if (verdict != VERDICT_WRONG_ANSWER)
        return g_strdup(verdict_names[verdict]);

    g_autoptr(GString) conduct = g_string_new(GAVE);
    if (answer->value)
        value_write(conduct, answer->value, NULL, NULL);
    else
        g_string_append(conduct, answer->run->capture.out->str);
    return conduct->len <= MAX_KEPT_BYTES
               ? g_strdup(conduct->str)
               : g_compute_checksum_for_string(G_CHECKSUM_SHA256, g_strchomp(conduct->str), -1);
}

static gboolean same_output(const Comparison *rule, const char *known, const char *given)
{
    return compare_outputs(rule, slice_of_text(known), slice_of_text(given),
                           &(OutputDifference){0});
}

static gboolean same_conduct(const Exercise *exercise, const Case *test, const char *known,
                             const char *given)
{
    if (g_str_equal(known, given))
        return TRUE;
    if (!g_str_has_prefix(known, GAVE) || !g_str_has_prefix(given, GAVE))
        return FALSE;
    known += strlen(GAVE);
    given += strlen(GAVE);
    if (exercise->kind == EXERCISE_PROGRAM)
        return same_output(judge_rule(exercise, test), known, given);

    g_autoptr(Value) wanted = value_parse(known, strlen(known));
    g_autoptr(Value) actual = value_parse(given, strlen(given));
    /* `12` and `12.0` are the same wrong answer only where a fraction is asked for. */
    gboolean strict = test->expected && !value_has_floats(test->expected);
    return wanted && actual &&
           compare_values(judge_rule(exercise, test), strict, wanted, actual,
                          &(ValueDifference){0});
}

/* One known mistake, which is started only if a case has to be run. */
typedef struct {
    Mistakes *mistakes;
    const Exercise *exercise;
    guint index;
    Trials *trials;
    Judge *judge;
} Suspect;

/* NULL if it cannot be run. */
static char *conduct_on(const Suspect *suspect, guint case_index)
{
    Mistakes *mistakes = suspect->mistakes;
    g_autofree char *key =
        g_strdup_printf("%u %u %u", suspect->exercise->serial, suspect->index, case_index);
    g_mutex_lock(&mistakes->mutex);
    char *conduct = g_strdup(g_hash_table_lookup(mistakes->conducts, key));
    g_mutex_unlock(&mistakes->mutex);
    if (conduct)
        return conduct;

    const Case *test = suspect->exercise->cases->pdata[case_index];
    g_autoptr(Answer) answer = trials_run(suspect->trials, test, 0, NULL);
    if (!answer || !judge_answer(suspect->judge, test, answer, NULL))
        return NULL;
    conduct = mistakes_conduct(answer);

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mistakes->mutex);
    if (g_hash_table_size(mistakes->conducts) >= MAX_REMEMBERED)
        g_hash_table_remove_all(mistakes->conducts);
    g_hash_table_insert(mistakes->conducts, g_steal_pointer(&key), g_strdup(conduct));
    return conduct;
}

/* Failed cases first, as they tell mistakes apart soonest. A case that was cut short is passed
 * over: the mistake would take its full time on each. */
static gboolean acts_alike(const Suspect *suspect, const Grade *grade, const GPtrArray *conducts)
{
    for (gboolean passed = FALSE; passed <= TRUE; passed++) {
        for (guint i = 0; i < conducts->len; i++) {
            Verdict verdict = ((const CaseResult *)grade->cases->pdata[i])->verdict;
            if ((verdict == VERDICT_PASSED) != passed || verdict == VERDICT_SKIPPED)
                continue;
            const Exercise *exercise = suspect->exercise;
            g_autofree char *known = conduct_on(suspect, i);
            if (!known ||
                !same_conduct(exercise, exercise->cases->pdata[i], known, conducts->pdata[i]))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean keeps_same_rules(const Exercise *exercise, const Submission *wrong,
                                 const Grade *grade)
{
    g_autoptr(GPtrArray) rules = rubric_check(exercise, wrong);
    for (guint i = 0; i < rules->len; i++)
        if (((const RuleResult *)rules->pdata[i])->passed !=
            ((const RuleResult *)grade->rules->pdata[i])->passed)
            return FALSE;
    return TRUE;
}

static const Mistake *recognise_prediction(const Exercise *exercise, const char *prediction)
{
    for (guint i = 0; i < exercise->mistakes->len; i++) {
        const Mistake *mistake = exercise->mistakes->pdata[i];
        if (same_output(&exercise->comparison, mistake->source.code, prediction))
            return mistake;
    }
    return NULL;
}

const Mistake *mistakes_recognise(Mistakes *mistakes, const Exercise *exercise,
                                  const Submission *submission, const Grade *grade,
                                  const GPtrArray *conducts)
{
    if (exercise->kind == EXERCISE_PREDICT)
        return recognise_prediction(exercise, submission->code);
    if (conducts->len < exercise->cases->len)
        return NULL;

    g_autoptr(Judge) judge = judge_new(mistakes->runner, exercise, submission->cancel);
    for (guint i = 0; i < exercise->mistakes->len; i++) {
        const Mistake *mistake = exercise->mistakes->pdata[i];
        const Source *source = &mistake->source;
        const Submission wrong = {source->language, source->code, .cancel = submission->cancel};
        /* A learner is not kept waiting for a compiler that they do not use. */
        if ((source->language != LANGUAGE_PYTHON && source->language != submission->language) ||
            !keeps_same_rules(exercise, &wrong, grade))
            continue;
        g_autoptr(Trials) trials = trials_new(mistakes->runner, exercise, &wrong);
        if (acts_alike(&(Suspect){mistakes, exercise, i, trials, judge}, grade, conducts))
            return mistake;
    }
    const CaseResult *failure = grade_first_failure(grade);
    guint index = 0;
    gboolean is_only_slow = failure && failure->verdict == VERDICT_TIME_LIMIT &&
                            g_ptr_array_find(grade->cases, failure, &index) &&
                            index >= exercise->cases->len;
    return is_only_slow ? exercise->slowness : NULL;
}
