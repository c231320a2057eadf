/* The stretches in which a learner got no further with a piece of code, and how each ended.
 * docs/summary.md has the rules. */
#pragma once

#include "timeline/story/attempts.h"
#include "timeline/story/help.h"

typedef struct {
    const Strand *strand;
    Instant from, to;
    GTimeSpan active;
    int attempts; /* that failed */
    Marks best;
    Problem problem; /* the commonest */
    HelpTally help;

    /* NULL unless it was resolved. The edit that did it, as the lines of a diff, is also NULL if it
     * is long. */
    const char *way_out, *edit;
} Stretch;

/* Of Stretch, in order. They borrow from `attempts`. */
GArray *stuck_find(Transaction *transaction, const char *session_id, const Attempts *attempts,
                   const HelpRecord *help, Phrases *phrases);

/* The API's list of StuckStretch. */
json_t *stuck_to_json(const GArray *stretches);
