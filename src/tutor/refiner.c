#include "tutor/refiner.h"

#include "base/errands.h"
#include "homework/handout.h"
#include "tutor/perusal.h"

/* The data of an errand, whose key is a session's id. */
typedef struct {
    char *sheet_hash;
    PerusalCounts counts; /* under the errands' lock */
} Pass;

struct Refiner {
    const Means *means;
    Errands *errands;
};

static void pass_free(gpointer pass)
{
    g_free(((Pass *)pass)->sheet_hash);
    g_free(pass);
}

static char *sum_up(Revision revision, PerusalCounts counts)
{
    GString *text = g_string_new("The model found nothing to change.");
    if (revision.added + revision.reworded > 0)
        g_string_printf(text, "The model added %d item%s and reworded %d.", revision.added,
                        revision.added == 1 ? "" : "s", revision.reworded);
    if (counts.unusable > 0)
        g_string_append_printf(text, " It gave no list for %d of the handout's %d pieces.",
                               counts.unusable, counts.total);
    if (counts.is_cut)
        g_string_append(text, " The handout is long, so its end was left out.");
    return g_string_free(text, FALSE);
}

/* Under the lock, so that a pass that has been stopped changes nothing afterwards. */
static gboolean conclude(Refiner *refiner, Errand *errand, Perusal *perusal, GError **error)
{
    g_autoptr(GMutexLocker) locker = errands_lock(refiner->errands);
    Pass *pass = errand->data;
    PerusalCounts counts = pass->counts = perusal_counts(perusal);
    if (errand->state != ERRAND_RUNNING)
        return TRUE;
    if (counts.total > 0 && counts.unusable == counts.total)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The model did not answer with a list. Try again, or choose another.");
    Revision revision;
    if (!revision_apply(refiner->means->practice->store, errand->key, pass->sheet_hash,
                        perusal_amendments(perusal), &revision, error))
        return FALSE;
    errand->state = ERRAND_DONE;
    errand->message = sum_up(revision, counts);
    return TRUE;
}

static gboolean has_more(Refiner *refiner, Pass *pass, const Perusal *perusal)
{
    g_autoptr(GMutexLocker) locker = errands_lock(refiner->errands);
    pass->counts = perusal_counts(perusal);
    return pass->counts.done < pass->counts.total;
}

static gboolean refine(Errand *errand, gpointer context, GError **error)
{
    Refiner *refiner = context;
    const Means *means = refiner->means;
    g_autoptr(Sheet) sheet = handout_get_sheet(means->practice->store, errand->key, error);
    g_autoptr(ModelStatus) model = sheet ? model_require(means->models, error) : NULL;
    if (!model)
        return FALSE;
    g_autoptr(Perusal) perusal = perusal_new(sheet, model, means->templates);
    while (has_more(refiner, errand->data, perusal))
        if (!perusal_advance(perusal, &errand->cancel, error))
            return FALSE;
    return conclude(refiner, errand, perusal, error);
}

Refiner *refiner_new(const Means *means)
{
    Refiner *refiner = g_new(Refiner, 1);
    *refiner = (Refiner){means, errands_new(refine, refiner, pass_free, means->closing)};
    return refiner;
}

void refiner_free(Refiner *refiner)
{
    errands_free(refiner->errands);
    g_free(refiner);
}

gboolean refiner_start(Refiner *refiner, const char *session_id, GError **error)
{
    g_autoptr(Handout) handout = handout_get(refiner->means->practice->store, session_id, error);
    g_autoptr(ModelStatus) model = handout ? model_require(refiner->means->models, error) : NULL;
    if (!model)
        return FALSE;
    Pass *pass = g_new(Pass, 1);
    *pass = (Pass){g_strdup(handout->sheet_hash)};
    errands_start(refiner->errands, session_id, pass);
    return TRUE;
}

void refiner_stop(Refiner *refiner, const char *session_id)
{
    errands_stop(refiner->errands, session_id);
}

void refiner_forget_outdated(Refiner *refiner, const char *session_id)
{
    g_autoptr(Handout) handout = handout_get(refiner->means->practice->store, session_id, NULL);
    g_autoptr(GMutexLocker) locker = errands_lock(refiner->errands);
    const Errand *errand = errands_find(refiner->errands, session_id);
    const Pass *pass = errand ? errand->data : NULL;
    if (pass && !(handout && g_str_equal(handout->sheet_hash, pass->sheet_hash)))
        errands_forget(refiner->errands, session_id);
}

json_t *refiner_describe(Refiner *refiner, const char *session_id)
{
    g_autoptr(GMutexLocker) locker = errands_lock(refiner->errands);
    const Errand *errand = errands_find(refiner->errands, session_id);
    if (!errand)
        return json_null();
    const Pass *pass = errand->data;
    const char *outcome = errand->state == ERRAND_FAILED ? "The checklist is as it was." : NULL;
    g_autofree char *message =
        errand->message ? g_strjoin(" ", errand->message, outcome, NULL) : NULL;
    return json_pack("{s:s, s:i, s:i, s:o}", "state", errand_state_names[errand->state], "done",
                     pass->counts.done, "total", pass->counts.total, "message",
                     json_from_text(message));
}
