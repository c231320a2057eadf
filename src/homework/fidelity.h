/* Whether a model's wording says what the handout says. It is judged by words alone, which is
 * enough to keep a solution, a changed number or a lost "not" out of the checklist. */
#pragma once

#include <glib.h>

/* It has no word, number or piece of code that `source` lacks, but for the likes of "the". */
gboolean fidelity_adds_nothing(const char *wording, const char *source);

/* It has the original's numbers and code, most of its other words, and is as negative. */
gboolean fidelity_loses_nothing(const char *wording, const char *original);
