/* A test that works out the answer which it expects has a solution inside it. */
#pragma once

#include "gate/code.h"

/* From Python that compares `entry(a, b)` with something, the function `entry` that returns that
 * something. NULL if there is no such comparison. */
char *oracle_extract(const Code *code, const char *entry);
