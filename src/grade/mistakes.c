#include "grade/mistakes.h"

#include "grade/judge.h"
#include "grade/rubric.h"

enum {
    MAX_REMEMBERED = 20000
};

struct Mistakes {
    Runner *runner;
    GMutex mutex;
    GHashTable *fingerprints; /* by "exercise mistake case" */
};

Mistakes *mistakes_new(Runner *runner)
{
    Mistakes *mistakes = g_new(Mistakes, 1);
    *mistakes = (Mistakes){
        runner, .fingerprints = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_mutex_init(&mistakes->mutex);
    return mistakes;
}

void mistakes_free(Mistakes *mistakes)
{
    g_hash_table_unref(mistakes->fingerprints);
    g_mutex_clear(&mistakes->mutex);
    g_free(mistakes);
}

guint mistakes_fingerprint(const Answer *answer)
{
    Verdict verdict = answer->verdict == VERDICT_SKIPPED ? VERDICT_TIME_LIMIT : answer->verdict;
    const GPtrArray *diagnostics = answer->run->diagnostics;
    g_autoptr(GString) facts = g_string_new(verdict_names[verdict]);
    if (verdict == VERDICT_WRONG_ANSWER && answer->value)
        value_write(facts, answer->value, NULL, NULL);
    else if (verdict == VERDICT_WRONG_ANSWER)
        g_string_append(facts, answer->run->capture.out->str);
    else if ((verdict == VERDICT_ERROR || verdict == VERDICT_CRASHED) && diagnostics->len > 0)
        g_string_append(facts, ((const Diagnostic *)diagnostics->pdata[0])->id);

    g_autofree char *hash =
        g_compute_checksum_for_string(G_CHECKSUM_MD5, g_strchomp(facts->str), -1);
    hash[8] = '\0';
    return (guint)g_ascii_strtoull(hash, NULL, 16) | 1;
}

/* One known mistake, which is started only if a case has to be run. */
typedef struct {
    Mistakes *mistakes;
    const Exercise *exercise;
    guint index;
    Trials *trials;
    Judge *judge;
} Suspect;

/* 0 if it cannot be run. */
static guint fingerprint_on(const Suspect *suspect, guint case_index)
{
    Mistakes *mistakes = suspect->mistakes;
    g_autofree char *key =
        g_strdup_printf("%u %u %u", suspect->exercise->serial, suspect->index, case_index);
    g_mutex_lock(&mistakes->mutex);
    guint fingerprint = GPOINTER_TO_UINT(g_hash_table_lookup(mistakes->fingerprints, key));
    g_mutex_unlock(&mistakes->mutex);
    if (fingerprint)
        return fingerprint;

    const Case *test = suspect->exercise->cases->pdata[case_index];
    g_autoptr(Answer) answer = trials_run(suspect->trials, test, 0, NULL);
    if (!answer || !judge_answer(suspect->judge, test, answer, NULL))
        return 0;
    fingerprint = mistakes_fingerprint(answer);

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mistakes->mutex);
    if (g_hash_table_size(mistakes->fingerprints) >= MAX_REMEMBERED)
        g_hash_table_remove_all(mistakes->fingerprints);
    g_hash_table_insert(mistakes->fingerprints, g_steal_pointer(&key),
                        GUINT_TO_POINTER(fingerprint));
    return fingerprint;
}

/* Failed cases first, as they tell mistakes apart soonest. A case that was cut short is passed
 * over: the mistake would take its full time on each. */
static gboolean acts_alike(const Suspect *suspect, const Grade *grade, const guint *fingerprints)
{
    for (gboolean passed = FALSE; passed <= TRUE; passed++) {
        for (guint i = 0; i < grade->cases->len; i++) {
            Verdict verdict = ((const CaseResult *)grade->cases->pdata[i])->verdict;
            if ((verdict == VERDICT_PASSED) == passed && verdict != VERDICT_SKIPPED &&
                fingerprint_on(suspect, i) != fingerprints[i])
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean keeps_same_rules(const Exercise *exercise, const Source *source, const Grade *grade)
{
    g_autoptr(GPtrArray) rules = rubric_check(exercise, source->language, source->code);
    for (guint i = 0; i < rules->len; i++)
        if (((const RuleResult *)rules->pdata[i])->passed !=
            ((const RuleResult *)grade->rules->pdata[i])->passed)
            return FALSE;
    return TRUE;
}

const Mistake *mistakes_recognise(Mistakes *mistakes, const Exercise *exercise,
                                  const Submission *submission, const Grade *grade,
                                  const guint *fingerprints)
{
    g_autoptr(Judge) judge = judge_new(mistakes->runner, exercise, submission->cancel);
    for (guint i = 0; i < exercise->mistakes->len; i++) {
        const Mistake *mistake = exercise->mistakes->pdata[i];
        const Source *source = &mistake->source;
        /* A learner is not kept waiting for a compiler that they do not use. */
        if ((source->language != LANGUAGE_PYTHON && source->language != submission->language) ||
            !keeps_same_rules(exercise, source, grade))
            continue;
        const Submission wrong = {source->language, source->code, .cancel = submission->cancel};
        g_autoptr(Trials) trials = trials_new(mistakes->runner, exercise, &wrong);
        if (acts_alike(&(Suspect){mistakes, exercise, i, trials, judge}, grade, fingerprints))
            return mistake;
    }
    return NULL;
}
