/* Takes out the addresses that a model has made up. */
#pragma once

#include "gate/gate.h"

/* The text with only the links that Hone knows, or that the exercise or the learner gave. A link's
 * own text stays, and so does what is between backticks. Adds to `*removed`. */
char *links_filter(const GateContext *context, const char *text, guint *removed);
