/* Which variables of a function are positions in which arrays, by its text. */
#pragma once

#include "syntax/tree.h"

#include <jansson.h>

/* For each array's name, a list of names: its subscripts, the bounds of its slices, and the two
 * ends that a subscript is the middle of. Functions within `function` are left out. */
json_t *indexes_find(const SyntaxTree *tree, TSNode function);

gboolean node_is_function(TSNode node);
