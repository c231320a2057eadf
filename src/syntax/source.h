/* Questions about the text of a program. Any thread may ask them. */
#pragma once

#include "base/language.h"
#include "syntax/use.h"

/* An array of Use in the order of the source. `whole` becomes FALSE if the code was too long or
 * too intricate to read to its end. */
GPtrArray *source_uses(Language language, const char *code, gboolean *whole);

/* Whether a C or C++ file is a program rather than a part of one. FALSE for Python. */
gboolean source_defines_main(Language language, const char *code);

/* The names by which the code may reach files beside it, as owned strings without repeats. In C
 * and C++ they are those in #include "...". In Python they are the imported modules: `from a
 * import b` gives "a" and "a.b", and a relative import comes without its leading dots. */
GPtrArray *source_local_names(Language language, const char *code);
