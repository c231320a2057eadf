/* What Hone knows of the names in the standard libraries. */
#pragma once

#include "base/language.h"

#include <glib.h>

/* The header that declares the name, such as "stdio.h" or "vector"; NULL if it is not known. */
const char *library_header(Language language, const char *name);

/* Whether C++ has the name only inside `std`. */
gboolean library_needs_std(const char *name);

/* Adds a copy of every known name and keyword of the language to an array. */
void library_list_names(Language language, GPtrArray *names);

/* An array of the known headers' names, which it does not own. */
GPtrArray *library_list_headers(Language language);

gboolean library_reads_input(const char *function);
gboolean library_prints(const char *function);

/* Whether the function does nothing but give a result. */
gboolean library_only_computes(const char *function);
