/* Working on one exercise in the terminal: edit, check, get help, and the questions after a pass.
 */
#pragma once

#include "learner/practice.h"

typedef struct {
    const Settings *settings;
    Practice practice;
    Runner *runner;
    const char *folder;  /* under which answers are written */
    Cancel *interrupted; /* by Ctrl-C */
} Desk;

typedef enum {
    LOOP_STAY,
    LOOP_NEXT, /* it was passed or skipped */
    LOOP_QUIT,
    LOOP_FAILED,
} LoopEnd;

/* Never returns LOOP_STAY. `reason` says why the exercise was chosen, and may be NULL. */
LoopEnd practice_loop(const Desk *desk, const Opening *opening, const char *reason, GError **error);
