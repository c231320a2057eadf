/* A preprocessor for one file's own macros and conditions. It opens no header. */
#pragma once

#include "base/language.h"

/* The code with its macros expanded, without comments, switched-off lines or any directive but
 * #include, and with everything on the line where it was. NULL if it grows too large.
 *
 * A condition may turn on a macro that the code does not define. `guess` says whether to take such
 * a macro for defined and true. */
char *c_expand_macros(Language language, const char *code, gboolean guess);
