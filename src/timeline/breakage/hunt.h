/* Where to look for the break. Code passes and fails many times as it is written, so a bisection
 * alone would find some break, and not the last. The hunt is over only when every version after the
 * last pass has been tried; but it takes them in an order that gives a good answer early. */
#pragma once

#include "timeline/breakage/past.h"
#include "timeline/breakage/probe.h"

typedef struct {
    gboolean is_tried;
    const Reading *reading; /* NULL if the version has no bearing, or is unfinished */
} Attempt;

typedef struct {
    const Past *past;
    Attempt *attempts; /* one for each version; the last is today's failure */
    int count;
} Hunt;

/* The last version known to pass, or -1. */
int hunt_good(const Hunt *hunt);

/* The version after `good`, of those tried, that completes the breaking edit. */
int hunt_bad(const Hunt *hunt, int good);

/* How many versions in between have not been tried. */
int hunt_count_untried(const Hunt *hunt, int after, int before);

/* The version to try next; -1 if none is left that could change the answer. */
int hunt_next(const Hunt *hunt);
