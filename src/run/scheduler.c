#include "run/scheduler.h"

#include "base/error.h"

struct Scheduler {
    GMutex mutex;
    GCond changed;
    int cores;
    int running[2];    /* by Priority */
    GQueue waiting[2]; /* of Slot */
};

Scheduler *scheduler_new(int cores)
{
    Scheduler *scheduler = g_new0(Scheduler, 1);
    g_mutex_init(&scheduler->mutex);
    g_cond_init(&scheduler->changed);
    scheduler->cores = cores;
    return scheduler;
}

void scheduler_free(Scheduler *scheduler)
{
    g_cond_clear(&scheduler->changed);
    g_mutex_clear(&scheduler->mutex);
    g_free(scheduler);
}

static gboolean has_room(const Scheduler *scheduler, Priority priority)
{
    int ahead = scheduler->running[PRIORITY_INTERACTIVE];
    if (priority == PRIORITY_BACKGROUND)
        ahead += (int)scheduler->waiting[PRIORITY_INTERACTIVE].length +
                 scheduler->running[PRIORITY_BACKGROUND];
    return ahead < scheduler->cores;
}

gboolean scheduler_is_busy(Scheduler *scheduler, Priority priority)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&scheduler->mutex);
    return !has_room(scheduler, priority) || scheduler->waiting[priority].length > 0;
}

guint scheduler_waiting(Scheduler *scheduler)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&scheduler->mutex);
    return scheduler->waiting[PRIORITY_INTERACTIVE].length +
           scheduler->waiting[PRIORITY_BACKGROUND].length;
}

gboolean scheduler_acquire(Scheduler *scheduler, Priority priority, const Cancel *cancel,
                           Slot *slot, GError **error)
{
    if (scheduler_waiting(scheduler) >= SCHEDULER_MAX_WAITING)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "%d jobs are already waiting to run. Try again when they have finished.",
                         SCHEDULER_MAX_WAITING);

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&scheduler->mutex);
    GQueue *queue = &scheduler->waiting[priority];
    *slot = (Slot){scheduler, priority};
    g_queue_push_tail(queue, slot);
    do
        slot->held = !cancel_requested(cancel) && g_queue_peek_head(queue) == slot &&
                     has_room(scheduler, priority);
    while (!slot->held && cancel_wait(cancel, &scheduler->changed, &scheduler->mutex));

    g_queue_remove(queue, slot);
    scheduler->running[priority] += slot->held;
    g_cond_broadcast(&scheduler->changed);
    return slot->held || error_set(error, HONE_ERROR_CANCELLED, "Stopped before it could start.");
}

static void set_held(Slot *slot, gboolean held)
{
    if (!slot->scheduler || slot->held == held)
        return;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&slot->scheduler->mutex);
    slot->held = held;
    slot->scheduler->running[slot->priority] += held ? 1 : -1;
    g_cond_broadcast(&slot->scheduler->changed);
}

void slot_release(Slot *slot)
{
    set_held(slot, FALSE);
}

void slot_resume(Slot *slot)
{
    set_held(slot, TRUE);
}
