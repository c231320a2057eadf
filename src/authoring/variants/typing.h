/* Finds the type of values that came from Python, where nothing declared one. */
#pragma once

#include "content/value.h"

/* The type that all the Values have, as it is written in a signature; NULL if there is none. */
char *typing_infer(const GPtrArray *values);
