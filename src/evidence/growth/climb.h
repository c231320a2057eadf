/* Runs a program at rising sizes, in each shape of input, for as long as the budget allows. */
#pragma once

#include "evidence/growth/meter.h"

/* The runs of one shape. */
typedef struct {
    GrowthShape shape;
    GArray *readings; /* of Reading: those that were taken, by rising n */

    /* What ended it: READING_TAKEN if it was only that no larger size seemed worth trying. */
    ReadingStatus end;
    guint end_n;
    gboolean was_sudden;  /* it overran where the sizes before had promised little work */
    gboolean was_hurried; /* a size was left out for lack of time */
    char *problem;        /* if it failed */
} Climb;

/* Of Climb. The shapes rise together, so that a slow machine costs each its largest sizes and none
 * its turn. */
GPtrArray *climb_all(Meter *meter, const Assay *assay, GError **error);

static inline const Reading *climb_reading(const Climb *climb, guint index)
{
    return &g_array_index(climb->readings, Reading, index);
}
