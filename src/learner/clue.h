/* A clue is a diagnosis as the learner was shown it: the failing input, and then the lines. It is
 * kept as the payload of an EVENT_DIAGNOSED, `{cell_id, revision, depth, helped, diagnosis}`. */
#pragma once

#include "learner/work.h"

typedef enum {
    CLUE_INPUT,
    CLUE_LINES,
} ClueDepth;

/* As the API spells them; ends with NULL. */
extern const char *const clue_depth_names[];

/* The clue that `diagnosis`, in the API's shape, makes of the work's present answer. `helped` says
 * whether it shows something new. NULL if there is nothing in it to put on record. */
json_t *clue_new(const Work *work, ClueDepth depth, const json_t *diagnosis);

/* The latest, unless a later answer has been checked since. May be NULL. */
json_t *clue_on_show(const Work *work);

/* The Diagnosis in the latest clue if that is of the present answer, or else NULL. */
const json_t *clue_diagnosis(const Work *work);

/* The step that the learner can take next for the present answer, or -1: the input after a check
 * that failed, and the lines after the input, or at once if the exercise takes none. */
int clue_next_depth(const Work *work);

gboolean clue_helped(const json_t *clue);
