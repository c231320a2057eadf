/* Confining the job: confine_linux.c or confine_macos.c. Failures end in warden_fail. */
#pragma once

#include "sandbox/warden/warden.h"

typedef struct Confinement Confinement;

/* Does all that can be done before the job is known, and protects the warden from it. `place`
 * must outlive the result. */
Confinement *confine_prepare(const Place *place);

/* In the job's first process, just before exec. Cannot be undone. */
void confine_enter(Confinement *confinement, const BoxLimits *limits);

/* In the warden, just after the fork. Returns a descriptor that is readable when the job is waiting
 * for confine_answer, or -1 if it never will be. */
int confine_adopt(Confinement *confinement, const Job *job);

/* Decides on one system call of the job. Returns the limit that the call would pass, if any. */
Limit confine_answer(Confinement *confinement, const Job *job);
