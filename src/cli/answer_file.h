/* The file in which a learner writes an answer from the terminal. It is kept in step with the
 * session's answer cell, which a browser may change too, and neither side's text is ever lost. */
#pragma once

#include "learner/work.h"

/* Under `root`, in a folder of the session's own. */
char *answer_file_path(const char *root, const Work *work);

/* Makes the folder, and puts in it those of the exercise's data files that it lacks. */
gboolean answer_file_prepare(const char *path, const Work *work, GError **error);

/* Copies whichever of the two has changed to the other. If both have, the file wins, and the cell's
 * text goes to a new file, whose path is put in `*set_aside`. */
gboolean answer_file_sync(const char *path, Store *store, const Cell *answer, gsize max_bytes,
                          char **set_aside, GError **error);
