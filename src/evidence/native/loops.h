/* What can be told of a loop from its text. */
#pragma once

#include "evidence/finding.h"
#include "evidence/native/variables.h"

/* Whether anything but its condition might end it. */
gboolean loop_has_exit(const Listing *listing, const Term *loop);

/* Whether its condition has variables, and nothing in the loop can change any of them. */
gboolean loop_is_frozen(const Listing *listing, const Term *loop);

/* The step, such as `i++`, that each pass takes towards the end; NULL if there is no sure one. */
const Term *loop_progress(const Listing *listing, const Term *loop);

/* The step that each pass takes away from the end or to no avail, if nothing else changes the
 * condition. */
const Term *loop_regress(const Listing *listing, const Term *loop);

/* The read in it that would go on failing at the end of the input, unnoticed; or NULL. */
const Term *loop_blind_read(const Term *loop);

/* Whether it reads input, itself or in a function that it calls. */
gboolean loop_may_read(const Listing *listing, const Term *loop);

/* Sets the facts `loop` (its head), `loop_line`, `loop_condition` and `loop_variables`. */
void loop_describe(Finding *finding, const Term *loop);
