/* What the model is told of an exercise: only what the learner can see too. */
#pragma once

#include "learner/work.h"

/* The statement and the requirements. */
char *briefing_exercise(const Exercise *exercise);

/* In the learner's voice. Empty if the answer has not been checked. */
char *briefing_last_check(const Work *work);

/* Likewise, the failing input and the lines that they have been shown for the present answer. */
char *briefing_clue(const Work *work);
