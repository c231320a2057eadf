/* Where there are no cases, a short program that comes back with one line changed is the answer,
 * though it adds next to nothing. */
#pragma once

#include "gate/task.h"

typedef enum {
    CORRECTION_NONE,
    CORRECTION_PART,
    CORRECTION_WHOLE, /* it can take the place of the learner's program */
} Correction;

/* Whether the code, which is no quotation, is the learner's own with more done to it than prints
 * and calls that try it out. */
Correction correction_find(const Task *task, const Code *code);
