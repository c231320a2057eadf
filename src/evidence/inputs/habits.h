/* What an exercise's stored cases have in common, for one that does not describe its inputs: if
 * every list is sorted, or `k` is never more than a length, that may be a promise to the learner.
 *
 * Hidden cases only loosen a habit. No text or letter of theirs is ever admitted for it. */
#pragma once

#include "content/value.h"

typedef struct Habit Habit;

typedef enum {
    REACH_USUAL,
    REACH_EDGES, /* also the zero, negative, empty, equal and unsorted that examples forget */
} Reach;

/* What the teacher wrote, which may confirm a habit. */
typedef struct {
    const char *statement;
    const char *solution; /* may be empty */
    gboolean is_program;
} HabitSources;

/* `all` holds the Values seen in one place, of which the first `shown` are from visible cases. They
 * must outlive the habit. */
Habit *habit_learn(const GPtrArray *all, guint shown, const HabitSources *sources);
void habit_free(Habit *habit);

gboolean habit_admits(const Habit *habit, const Value *value, Reach reach);
