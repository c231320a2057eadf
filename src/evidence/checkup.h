/* Whether Hone works on this machine, found by running programs: one in each language, and some
 * that try to leave the sandbox for a file, a listener and a process of our own. */
#pragma once

#include "run/runner.h"

typedef enum {
    CHECK_OK,
    CHECK_WARNING, /* Hone works without it */
    CHECK_FAILED,
} CheckStatus;

typedef struct {
    const char *name;
    CheckStatus status;
    char *detail; /* what was found, or what is wrong and the cure */
} Check;

/* Of Check. */
GArray *checkup_run(const Settings *settings);
