/* Variables that are read before they are given a value, which no sanitizer of ours notices. */
#pragma once

#include "evidence/native/variables.h"

/* Whether the variable starts with whatever its memory held. */
gboolean variable_starts_unset(const Variable *variable);

/* The first mention that is sure to read the variable while it is unset, if it is reached at all.
 * NULL if there is none. */
const Term *variable_unset_read(const Listing *listing, const Variable *variable);
