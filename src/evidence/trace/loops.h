/* The loops that a recorded run went round, each time that it came to one. */
#pragma once

#include "evidence/trace/routines.h"

/* A list of the API's Loop, in the order in which they began. One that never reached its body is
 * left out. */
json_t *loops_find(const Steps *steps, const Routines *routines);
