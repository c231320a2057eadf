/* The original's description of its inputs, carried over to a variant. `names` are the variant's
 * for the variables, in order; an empty list keeps their own. */
#pragma once

#include "content/inputs.h"

#include <jansson.h>

/* As the `inputs` of exercise.yaml. The exercise must have them. */
json_t *terms_to_json(const Exercise *original, const char *const *names);

/* The same as Markdown for a learner. Empty if nothing is described. */
char *terms_to_words(const Exercise *original, const char *const *names);

/* As exercise.yaml spells a value. NULL if it holds a float that is not finite. */
json_t *terms_value_to_json(const Value *value);
