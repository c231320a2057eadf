/* What an exercise's session starts with. */
#pragma once

#include "learner/work.h"

/* The learner's latest passing answer in that language to the stage that the exercise continues;
 * failing that, its starter. */
char *start_code(Transaction *transaction, const Exercise *exercise, Language language);

/* Adds a cell for each of the lesson's notes and examples. */
void start_record_lesson(Transaction *transaction, const char *session_id,
                         const Exercise *exercise);

/* The API's `[LessonExample]`: what the lesson says of each cell that began as an example. */
json_t *start_examples_to_json(Transaction *transaction, const Work *work);
