/* The ways in which this operating system can confine a job: tier_linux.c or tier_macos.c. */
#pragma once

#include "base/words.h"

typedef struct {
    const char *name;

    /* Adds to `argv` the command that starts the warden in this tier.
     * `readable` lists what the job may read, and ends with NULL. */
    gboolean (*command)(Words *argv, const char *warden, const char *const *readable,
                        GError **error);
} Tier;

/* The best first; ends with a row whose name is NULL. */
extern const Tier tiers[];

/* What every program needs to read: libraries, headers, the time zone. Ends with NULL. Paths that
 * do not exist are passed over. */
extern const char *const tier_system_paths[];

/* What to do when no tier works. */
extern const char tier_advice[];

/* Adds the command of a warden that confines the job by itself, in a folder of its own making. */
void tier_add_bare_warden(Words *argv, const char *warden, const char *const *readable);
