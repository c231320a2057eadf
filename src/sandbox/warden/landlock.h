/* Landlock hides the file system from a job that has no namespaces. */
#pragma once

#include "sandbox/warden/warden.h"

/* A ruleset under which the job may read `place->readable` and change its own two folders. */
int landlock_prepare(const Place *place);

/* In the job's first process. */
void landlock_enter(int ruleset);

/* In the warden, once that process exists. */
void landlock_adopt(pid_t process);
