/* The job's folders. The job controls what is in them, so no link is ever followed. */
#pragma once

#include "sandbox/warden/warden.h"

/* Sets `place->root` to `parent` if the place is isolated, else to a new folder in it, and makes
 * "work" and "tmp" there. Enters "work". */
void folders_make(Place *place, const char *parent, int *work_fd, int *temporary_fd);

/* Disk in use. Stops counting soon after `limit`, and says more than `limit` if the job has put
 * files where they cannot be counted. */
int64_t folders_measure(const Place *place, int64_t limit);

/* Every process of the job must have ended. */
void folders_remove(const Place *place);
