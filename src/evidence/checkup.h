/* Whether Hone works on this machine, found by running programs: one in each language, and some
 * that try to leave the sandbox for a file, a listener and a process of our own. */
#pragma once

#include "run/runner.h"

typedef enum {
    CHECKUP_OK,
    CHECKUP_WARNING, /* Hone works without it */
    CHECKUP_FAILED,
} CheckupStatus;

typedef struct {
    const char *name;
    CheckupStatus status;
    char *detail; /* what was found, or what is wrong and the cure */
} CheckupStep;

/* Of CheckupStep. */
GArray *checkup_run(const Settings *settings);

/* `name` must outlive `checks`. */
void checkup_add(GArray *checks, const char *name, CheckupStatus status, const char *detail);
