/* `hone practice --list`. */
#pragma once

#include "learner/practice.h"

/* Prints every exercise of the course with that id; or, for NULL, the courses and the unit that the
 * learner is in. */
gboolean practice_list(const Practice *practice, const char *course_id, GError **error);
