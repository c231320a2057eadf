/* What the runs of each shape show, and which of them is the worst. */
#pragma once

#include "evidence/growth/climb.h"

/* Why the class of the work is unclear. */
typedef enum {
    DOUBT_NONE,
    DOUBT_FEW_POINTS,
    DOUBT_ROUGH,
    DOUBT_BETWEEN,   /* two classes */
    DOUBT_UNPRICED,  /* it depends on what a library function costs */
    DOUBT_UNCOUNTED, /* the processor's time grew much faster than the count */
    DOUBT_SUDDEN,
} Doubt;

/* What is published comes first, so a GrowthSeries from here is also this. */
typedef struct {
    GrowthSeries shown;
    Doubt doubt;
    double exponent; /* with DOUBT_BETWEEN */
} Series;

GrowthSeries *series_from(const Climb *climb);
void series_free(GrowthSeries *series);

/* Of those with points; NULL if none has any. An unclear one is the worst only if it outgrows those
 * that are clear. */
GrowthSeries *series_worst_in_time(const GPtrArray *all);
GrowthSeries *series_worst_in_space(const GPtrArray *all);

static inline const GrowthPoint *series_last(const GrowthSeries *series)
{
    return &g_array_index(series->points, GrowthPoint, series->points->len - 1);
}
