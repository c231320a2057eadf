/* A class's results as a CSV file, one row a submission. */
#pragma once

#include "grade/hand_in.h"

/* Replaces the file at once, or leaves it as it was. */
gboolean marks_write(const char *path, const Exercise *exercise, const GPtrArray *hand_ins,
                     GError **error);
