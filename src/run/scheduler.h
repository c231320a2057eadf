/* Shares the cores among jobs. Each kind is served in order of arrival. Background jobs start only
 * on a core that nobody else wants, and never hold up an interactive one: they run at a low
 * priority, so it simply starts beside them. */
#pragma once

#include "base/cancel.h"

enum {
    SCHEDULER_MAX_WAITING = 256
};

typedef enum {
    PRIORITY_INTERACTIVE,
    PRIORITY_BACKGROUND,
} Priority;

typedef struct Scheduler Scheduler;

/* A claim on one core. Zeroed, it holds nothing. */
typedef struct {
    Scheduler *scheduler;
    Priority priority;
    gboolean held;
} Slot;

Scheduler *scheduler_new(int cores);
void scheduler_free(Scheduler *scheduler);

/* Whether scheduler_acquire would have to wait just now. */
gboolean scheduler_is_busy(Scheduler *scheduler, Priority priority);

/* How many jobs are waiting. */
guint scheduler_waiting(Scheduler *scheduler);

/* Waits for a core. Fails if cancelled, or if too many are waiting. */
gboolean scheduler_acquire(Scheduler *scheduler, Priority priority, const Cancel *cancel,
                           Slot *slot, GError **error);

/* Gives the core up, for good or while a program waits for typing. */
void slot_release(Slot *slot);

/* Takes it back at once, even if the cores are busy: the program is running already. */
void slot_resume(Slot *slot);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Slot, slot_release)
