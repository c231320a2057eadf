#include "tutor/refiner.h"

#include "homework/handout.h"
#include "tutor/perusal.h"

typedef enum {
    PASS_RUNNING,
    PASS_DONE,
    PASS_FAILED,
    PASS_CANCELLED,
} PassState;

static const char *const state_names[] = {"running", "done", "failed", "cancelled"};

/* Counted: the pool's queue and the table each hold it. */
typedef struct {
    char *session_id, *sheet_hash;
    Cancel cancel;

    /* These change under the refiner's mutex. */
    PassState state;
    PerusalCounts counts;
    char *message;
} Pass;

struct Refiner {
    const Means *means;
    GThreadPool *worker;
    GMutex mutex;
    GHashTable *passes; /* by session id */
};

static void pass_clear(gpointer data)
{
    Pass *pass = data;
    g_free(pass->session_id);
    g_free(pass->sheet_hash);
    g_free(pass->message);
}

static void pass_release(gpointer pass)
{
    g_atomic_rc_box_release_full(pass, pass_clear);
}

static ModelStatus *require_model(const Refiner *refiner, GError **error)
{
    g_autoptr(ModelStatus) model = model_status(refiner->means->models);
    if (!model->reachable)
        error_set(error, HONE_ERROR_UNAVAILABLE, "%s", model->problem);
    return model->reachable ? g_steal_pointer(&model) : NULL;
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

/* Under the mutex, so that a pass that has been stopped changes nothing afterwards. */
static gboolean conclude(Refiner *refiner, Pass *pass, Perusal *perusal, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&refiner->mutex);
    PerusalCounts counts = pass->counts = perusal_counts(perusal);
    if (pass->state != PASS_RUNNING)
        return TRUE;
    if (counts.total > 0 && counts.unusable == counts.total)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The model did not answer with a list. Try again, or choose another.");
    Revision revision;
    if (!revision_apply(refiner->means->practice->store, pass->session_id, pass->sheet_hash,
                        perusal_amendments(perusal), &revision, error))
        return FALSE;
    pass->state = PASS_DONE;
    pass->message = sum_up(revision, counts);
    return TRUE;
}

static gboolean has_more(Refiner *refiner, Pass *pass, const Perusal *perusal)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&refiner->mutex);
    pass->counts = perusal_counts(perusal);
    return pass->counts.done < pass->counts.total;
}

static gboolean refine(Refiner *refiner, Pass *pass, GError **error)
{
    const Means *means = refiner->means;
    g_autoptr(Sheet) sheet = handout_get_sheet(means->practice->store, pass->session_id, error);
    g_autoptr(ModelStatus) model = sheet ? require_model(refiner, error) : NULL;
    if (!model)
        return FALSE;
    g_autoptr(Perusal) perusal = perusal_new(sheet, model, means->templates);
    while (has_more(refiner, pass, perusal))
        if (!perusal_advance(perusal, &pass->cancel, error))
            return FALSE;
    return conclude(refiner, pass, perusal, error);
}

static void run_pass(gpointer data, gpointer context)
{
    Pass *pass = data;
    Refiner *refiner = context;
    g_autoptr(GError) error = NULL;
    if (!cancel_requested(&pass->cancel) && !refine(refiner, pass, &error)) {
        g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&refiner->mutex);
        if (pass->state == PASS_RUNNING) {
            pass->state = PASS_FAILED;
            pass->message = g_strconcat(error->message, " The checklist is as it was.", NULL);
        }
    }
    pass_release(pass);
}

Refiner *refiner_new(const Means *means)
{
    Refiner *refiner = g_new(Refiner, 1);
    *refiner =
        (Refiner){means, g_thread_pool_new(run_pass, refiner, 1, FALSE, NULL),
                  .passes = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, pass_release)};
    g_mutex_init(&refiner->mutex);
    return refiner;
}

void refiner_free(Refiner *refiner)
{
    g_thread_pool_free(refiner->worker, FALSE, TRUE);
    g_hash_table_unref(refiner->passes);
    g_mutex_clear(&refiner->mutex);
    g_free(refiner);
}

gboolean refiner_start(Refiner *refiner, const char *session_id, GError **error)
{
    g_autoptr(Handout) handout = handout_get(refiner->means->practice->store, session_id, error);
    g_autoptr(ModelStatus) model = handout ? require_model(refiner, error) : NULL;
    if (!model)
        return FALSE;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&refiner->mutex);
    Pass *pass = g_hash_table_lookup(refiner->passes, session_id);
    if (pass && pass->state == PASS_RUNNING)
        return TRUE;
    pass = g_atomic_rc_box_new(Pass);
    *pass = (Pass){g_strdup(session_id), g_strdup(handout->sheet_hash),
                   .cancel = {.parent = refiner->means->closing}};
    g_hash_table_replace(refiner->passes, pass->session_id, pass);
    g_thread_pool_push(refiner->worker, g_atomic_rc_box_acquire(pass), NULL);
    return TRUE;
}

static void pass_stop(Pass *pass)
{
    if (pass && pass->state == PASS_RUNNING) {
        pass->state = PASS_CANCELLED;
        cancel_request(&pass->cancel);
    }
}

void refiner_stop(Refiner *refiner, const char *session_id)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&refiner->mutex);
    pass_stop(g_hash_table_lookup(refiner->passes, session_id));
}

void refiner_forget_outdated(Refiner *refiner, const char *session_id)
{
    g_autoptr(Handout) handout = handout_get(refiner->means->practice->store, session_id, NULL);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&refiner->mutex);
    Pass *pass = g_hash_table_lookup(refiner->passes, session_id);
    if (pass && !(handout && g_str_equal(handout->sheet_hash, pass->sheet_hash))) {
        pass_stop(pass);
        g_hash_table_remove(refiner->passes, session_id);
    }
}

json_t *refiner_describe(Refiner *refiner, const char *session_id)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&refiner->mutex);
    const Pass *pass = g_hash_table_lookup(refiner->passes, session_id);
    return pass ? json_pack("{s:s, s:i, s:i, s:o}", "state", state_names[pass->state], "done",
                            pass->counts.done, "total", pass->counts.total, "message",
                            json_from_text(pass->message))
                : json_null();
}
