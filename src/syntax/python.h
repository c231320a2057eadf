/* Questions about the syntax tree of a Python program. */
#pragma once

#include "syntax/tree.h"

/* An array of Use in the order of the source. `from a import b` imports "a" and "a.b". */
GPtrArray *python_uses(const SyntaxTree *tree);

/* Whether the node is given a value: as a parameter, or by an assignment, `for` or `as`. */
gboolean python_is_being_bound(const TreeVisit *visit);
