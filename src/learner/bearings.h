/* Where the learner is in the courses: in the unit that they last worked in, or at the start of the
 * first course. */
#pragma once

#include "learner/mastery.h"

typedef enum {
    DISTANCE_HERE,
    DISTANCE_AHEAD,  /* in a later unit of the same course */
    DISTANCE_BEHIND, /* in an earlier one */
    DISTANCE_ELSEWHERE,
} Distance;

typedef struct {
    const Mastery *mastery;
    const Unit *unit;    /* NULL outside all courses */
    GHashTable *begun;   /* the units in which something has been worked on */
    gboolean has_passed; /* anything at all */
} Bearings;

Bearings bearings_take(const Mastery *mastery);
void bearings_clear(Bearings *bearings);

Distance bearings_distance(const Bearings *bearings, const Standing *standing);

/* Whether the learner has chosen to pass over that prerequisite of the exercise: they have not met
 * it, and it is taught behind them, or in a course that theirs or the exercise's builds on. */
gboolean bearings_passed_over(const Bearings *bearings, const Standing *standing,
                              const Concept *concept);

/* In a strict course, what the learner can do is what its lessons have shown them, and only those
 * are sure to ask for no more. The first says whether the exercise would lead them out of one; the
 * second, past a unit that they have not begun, or into the middle of one. */
gboolean bearings_would_stray(const Bearings *bearings, const Standing *standing);
gboolean bearings_would_leap(const Bearings *bearings, const Standing *standing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bearings, bearings_clear)
