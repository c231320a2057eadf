/* Python that has lost its indentation, or its line ends too. */
#pragma once

#include "gate/code.h"

gboolean indentation_is_lost(const Code *code);

/* One of the ways to indent it, the likeliest at 0. NULL past the last. */
char *indentation_guess(const Code *code, guint number);
