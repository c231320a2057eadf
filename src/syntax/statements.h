/* The outermost statements of Python code. Any thread may ask. */
#pragma once

#include "base/words.h"

/* Whether it does more than define, import and assign. */
gboolean statements_do_something(const char *code);

/* Those statements of `cells` that define, import or set a name that the code in `users` mentions,
 * directly or through one another, in their order and with a form feed after each. May be empty. */
char *statements_needed(const Words *cells, const Words *users);

/* The same for cells that are to be run whole: their indexes, as guint, in order. */
GArray *statements_cells_needed(const Words *cells, const char *user);
