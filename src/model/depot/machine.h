/* How much room this machine has, in bytes. */
#pragma once

#include <glib.h>

/* Its memory, or less where a control group says so, as in a container. */
gint64 machine_memory(void);

/* The lowest limit on Hone's control group and those above it; G_MAXINT64 if there is none. /proc
 * and /sys are looked for under `root`. */
gint64 machine_group_limit(const char *root);

/* What an ordinary user can still write at `path`, which need not exist yet. */
gint64 machine_free_disk(const char *path);
