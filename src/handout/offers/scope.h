/* Which functions a sentence of a handout is about. */
#pragma once

#include "handout/offers/harvest.h"

/* The one that the line names, or NULL. */
const Ask *scope_find_named(const Harvest *harvest, const Line *line);

/* Of Ask. None if it is about all of the code. `*is_guess` becomes TRUE if it may be about more. */
GPtrArray *scope_find(const Harvest *harvest, const Line *line, gboolean *is_guess);
