/* Turning a WIRE_START into the job's first process. */
#pragma once

#include "sandbox/warden/confine.h"
#include "sandbox/wire.h"

/* Forks. The child leads a new process group, is confined, and becomes the command. */
pid_t launch(const WireMessage *start, const Place *place, Confinement *confinement);
