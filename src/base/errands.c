#include "base/errands.h"

const char *const errand_state_names[] = {"running", "done", "failed", "cancelled"};

/* Counted: the pool's queue and the table each hold it. */
typedef struct {
    Errand errand;
    GDestroyNotify free_data;
} Held;

struct Errands {
    ErrandWork *work;
    gpointer context;
    GDestroyNotify free_data;
    const Cancel *closing;
    GThreadPool *worker;
    GHashTable *latest; /* Held by key */
    GMutex mutex;
};

static void held_clear(gpointer data)
{
    Held *held = data;
    g_free(held->errand.key);
    g_free(held->errand.message);
    if (held->free_data)
        held->free_data(held->errand.data);
}

static void held_release(gpointer held)
{
    g_atomic_rc_box_release_full(held, held_clear);
}

static void run(gpointer held, gpointer context)
{
    Errand *errand = held;
    Errands *errands = context;
    g_autoptr(GError) error = NULL;
    if (!cancel_requested(&errand->cancel) && !errands->work(errand, errands->context, &error)) {
        g_autoptr(GMutexLocker) locker = errands_lock(errands);
        if (errand->state == ERRAND_RUNNING) {
            errand->state = ERRAND_FAILED;
            errand->message = g_strdup(error->message);
        }
    }
    held_release(held);
}

Errands *errands_new(ErrandWork *work, gpointer context, GDestroyNotify free_data,
                     const Cancel *closing)
{
    Errands *errands = g_new(Errands, 1);
    *errands = (Errands){work,
                         context,
                         free_data,
                         closing,
                         g_thread_pool_new(run, errands, 1, FALSE, NULL),
                         g_hash_table_new_full(g_str_hash, g_str_equal, NULL, held_release)};
    g_mutex_init(&errands->mutex);
    return errands;
}

void errands_free(Errands *errands)
{
    g_thread_pool_free(errands->worker, FALSE, TRUE);
    g_hash_table_unref(errands->latest);
    g_mutex_clear(&errands->mutex);
    g_free(errands);
}

GMutexLocker *errands_lock(Errands *errands)
{
    return g_mutex_locker_new(&errands->mutex);
}

Errand *errands_find(Errands *errands, const char *key)
{
    return g_hash_table_lookup(errands->latest, key);
}

static gboolean is_running(const Errand *errand)
{
    return errand && errand->state == ERRAND_RUNNING;
}

void errands_start(Errands *errands, const char *key, gpointer data)
{
    Held *held = g_atomic_rc_box_new(Held);
    *held = (Held){{g_strdup(key), data, {.parent = errands->closing}}, errands->free_data};
    g_autoptr(GMutexLocker) locker = errands_lock(errands);
    if (is_running(errands_find(errands, key))) {
        held_release(held);
        return;
    }
    g_hash_table_replace(errands->latest, held->errand.key, held);
    g_thread_pool_push(errands->worker, g_atomic_rc_box_acquire(held), NULL);
}

static void stop(Errand *errand)
{
    if (is_running(errand)) {
        errand->state = ERRAND_CANCELLED;
        cancel_request(&errand->cancel);
    }
}

void errands_stop(Errands *errands, const char *key)
{
    g_autoptr(GMutexLocker) locker = errands_lock(errands);
    stop(errands_find(errands, key));
}

void errands_forget(Errands *errands, const char *key)
{
    stop(errands_find(errands, key));
    g_hash_table_remove(errands->latest, key);
}
