/* The exercise that is most like another, among those that the learner has not solved. */
#pragma once

#include "learner/mastery.h"

/* The API's Nearest: one of the same pattern or, failing that, one that shares a concept. Null if
 * there is neither. */
json_t *nearest_describe(const Mastery *mastery, const Exercise *exercise);
