/* A request to stop, which any thread may make. Whatever waits looks at it every CANCEL_POLL_MS. */
#pragma once

#include <glib.h>

enum {
    CANCEL_POLL_MS = 20
};

typedef struct Cancel {
    int requested;
    const struct Cancel *parent; /* cancelling it cancels this too; may be NULL */

    /* May be NULL; otherwise it is asked each time whether anybody still waits for the work. */
    gboolean (*is_abandoned)(gpointer data);
    gpointer data;
} Cancel;

static inline void cancel_request(Cancel *cancel)
{
    g_atomic_int_set(&cancel->requested, TRUE);
}

/* NULL is never cancelled. */
static inline gboolean cancel_requested(const Cancel *cancel)
{
    for (; cancel; cancel = cancel->parent)
        if (g_atomic_int_get(&cancel->requested) ||
            (cancel->is_abandoned && cancel->is_abandoned(cancel->data)))
            return TRUE;
    return FALSE;
}

/* Waits on `cond` for one poll at most. FALSE, at once, if cancelled. */
static inline gboolean cancel_wait(const Cancel *cancel, GCond *cond, GMutex *mutex)
{
    if (cancel_requested(cancel))
        return FALSE;
    g_cond_wait_until(cond, mutex,
                      g_get_monotonic_time() + CANCEL_POLL_MS * G_TIME_SPAN_MILLISECOND);
    return TRUE;
}
