/* Finds what went wrong for the learner, in a session on the original. */
#pragma once

#include "authoring/variant.h"
#include "learner/practice.h"

/* `session_id` is NULL for the exercise's newest session, if it has one. A `note` that is NULL or
 * blank gives way to the session's reflection. Nothing of a hidden case is in the result. */
Steering *steering_find(const Practice *practice, const char *exercise_id, const char *session_id,
                        const char *note, GError **error);
void steering_free(Steering *steering);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Steering, steering_free)
