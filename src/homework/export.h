/* The learner's work as the files that are to be handed in. */
#pragma once

#include "homework/desk.h"

/* The API's HandIn: which cells, or which of the session's files, each is most likely made of. */
json_t *export_plan(const Desk *desk);

/* Makes the `files` of such a plan, as the learner may have changed it. Returns the one file, or a
 * zip of several, and sets what to call it. */
GBytes *export_make(const Desk *desk, const json_t *files, char **name, GError **error);
