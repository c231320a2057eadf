/* Questions about the syntax tree of a C or C++ program. Macros are not expanded, and of the
 * conditional directives only `#if 0` is understood. */
#pragma once

#include "syntax/tree.h"

/* An array of Use in the order of the source. A method's name has a dot before it: ".open". */
GPtrArray *c_uses(const SyntaxTree *tree);

gboolean c_defines_main(const SyntaxTree *tree);
