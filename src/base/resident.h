/* What a process of the user's has in main memory. */
#pragma once

#include <glib.h>

/* Mapped files count. 0 if there is no such process. */
gint64 resident_bytes(GPid pid);
