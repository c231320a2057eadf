/* Measures how the learner's homework grows, for its bounds and for the tutor. */
#pragma once

#include "evidence/growth/growth.h"
#include "homework/desk.h"

typedef struct {
    const Desk *desk;
    const Script *script;
    const char *function; /* NULL for the script's main one */
    const char *call;     /* NULL for inputs by their types, or else like the desk's examples */
    gboolean in_background;
} Sizing;

/* For a bound whose target has no problem. It borrows from all three. */
Sizing sizing_of_bound(const Desk *desk, const Script *script, const Check *check);

/* Differs whenever the measurement could. */
char *sizing_fingerprint(const Sizing *sizing);

/* Whether the check is a call of the function that is measured, and has not been dismissed. */
gboolean sizing_has_example(const Sizing *sizing, const CheckRecord *record);

/* As growth_measure. */
Growth *sizing_measure(const Sizing *sizing, Runner *runner, const Cancel *cancel, GError **error);

/* The same for a cell as it is saved. Of `request` it takes the function, the call and the cancel;
 * with neither of the first two, those of a bound on the cell. */
Growth *sizing_measure_cell(Runner *runner, Store *store, const Cell *cell,
                            const GrowthRequest *request, GError **error);
