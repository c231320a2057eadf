/* Whether a series of attempts at one piece of code is getting anywhere. The hint ladder and the
 * timeline both go by this. */
#pragma once

#include <glib.h>
#include <jansson.h>

enum {
    HEADWAY_STUCK_SETBACKS = 3
};

/* Since the last progress. It begins as zeros. */
typedef struct {
    int setbacks;        /* edits that were tried and got no further */
    json_int_t revision; /* of the text that was tried last */
    json_t *best;        /* how far the best attempt got; owned, and fit to be stored */
} Headway;

/* Takes in an attempt: a Grade, or a Run if that is NULL. Trying the same text again is no setback.
 * Returns whether the count begins afresh, as it does at the first attempt, with progress, and when
 * code that worked has broken. */
gboolean headway_note(Headway *headway, const json_t *grade, const json_t *run,
                      json_int_t revision);
