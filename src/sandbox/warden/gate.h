/* The system calls that seccomp cannot judge from their arguments alone. The job waits in the
 * kernel while the warden decides; see seccomp_unotify(2). */
#pragma once

#include "sandbox/warden/warden.h"

/* Answers one call from `listener`. Returns the limit that it would have passed, if any. */
Limit gate_answer(int listener, const Place *place, const Job *job);
