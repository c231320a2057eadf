#include "tutor/foresight.h"

#include "tutor/answer.h"

/* Counted: the pool's queue and `latest` each hold it. */
typedef struct {
    char *session_id, *cell_id;
    int has_begun;
    Cancel cancel;
} Errand;

struct Foresight {
    const Means *means;
    GThreadPool *worker;
    GMutex mutex;
    Errand *latest; /* or NULL */
};

static void errand_clear(gpointer errand)
{
    g_free(((Errand *)errand)->session_id);
    g_free(((Errand *)errand)->cell_id);
}

static void run_errand(gpointer data, gpointer means)
{
    Errand *errand = data;
    g_atomic_int_set(&errand->has_begun, TRUE);
    if (!cancel_requested(&errand->cancel))
        answer_prepare(means, errand->session_id, errand->cell_id, &errand->cancel);
    g_atomic_rc_box_release_full(errand, errand_clear);
}

static void drop_latest(Foresight *foresight)
{
    if (!foresight->latest)
        return;
    cancel_request(&foresight->latest->cancel);
    g_atomic_rc_box_release_full(g_steal_pointer(&foresight->latest), errand_clear);
}

Foresight *foresight_new(const Means *means)
{
    Foresight *foresight = g_new(Foresight, 1);
    *foresight = (Foresight){means, g_thread_pool_new(run_errand, (gpointer)means, 1, FALSE, NULL)};
    g_mutex_init(&foresight->mutex);
    return foresight;
}

void foresight_free(Foresight *foresight)
{
    drop_latest(foresight);
    g_thread_pool_free(foresight->worker, FALSE, TRUE);
    g_mutex_clear(&foresight->mutex);
    g_free(foresight);
}

void foresight_prepare(Foresight *foresight, const char *session_id, const char *cell_id)
{
    if (!runner_settings(foresight->means->runner)->model_prefill)
        return;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&foresight->mutex);
    drop_latest(foresight);
    Errand *errand = foresight->latest = g_atomic_rc_box_new(Errand);
    *errand = (Errand){g_strdup(session_id), g_strdup(cell_id),
                       .cancel = {.parent = foresight->means->closing}};
    g_thread_pool_push(foresight->worker, g_atomic_rc_box_acquire(errand), NULL);
}

void foresight_give_way(Foresight *foresight, const char *session_id)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&foresight->mutex);
    const Errand *errand = foresight->latest;
    if (errand &&
        !(g_atomic_int_get(&errand->has_begun) && g_str_equal(errand->session_id, session_id)))
        drop_latest(foresight);
}
