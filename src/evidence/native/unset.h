/* Variables that are read before they are given a value, which no sanitizer of ours notices. */
#pragma once

#include "evidence/native/variables.h"

/* Whether the variable starts with whatever its memory held. */
gboolean variable_starts_unset(const Variable *variable);

/* The first mention that is sure to read the variable while it is unset, if it is reached at all.
 * NULL if there is none. */
const Term *variable_unset_read(const Listing *listing, const Variable *variable);

/* A read that finds a value only if an `if` without an `else` was taken, which becomes `*branch`;
 * or NULL. */
const Term *variable_half_set_read(const Listing *listing, const Variable *variable,
                                   const Term **branch);
