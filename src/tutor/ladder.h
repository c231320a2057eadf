/* Where the learner stands on the hint ladder. It is worked out at each question from the last hint
 * and the attempts since, so nothing else has to keep it up to date. */
#pragma once

#include "tutor/situation.h"

typedef enum {
    RUNG_QUESTION = 1,
    RUNG_INPUT,
    RUNG_LINE,
    RUNG_CONCEPT,
    RUNG_STEPS,
} Rung;

/* `last` is what an earlier call returned for the same cell, or NULL. Returns the new standing, to
 * be kept with the hint, and its rung in `*rung`. */
json_t *ladder_climb(Store *store, const Situation *situation, const json_t *last, Rung *rung);

/* Whether that standing's hint has named the faulty lines of the cell as it is now. */
gboolean ladder_has_shown_lines(const json_t *standing, const Cell *cell);
