/* A recording as a terminal shows it. */
#pragma once

#include "evidence/trace/recording.h"

/* On standard output: each line as it ran, indented by the depth of its call, and below it what it
 * changed and printed. `name` is the program's. */
void listing_print(const char *name, const Recording *recording);
