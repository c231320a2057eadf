/* A session's file as text to look at, however it was saved. */
#pragma once

#include <glib.h>

/* Its first `limit` bytes at most, as UTF-8 with LF for line ends. NULL if it is not text. */
char *readable_text(GBytes *content, gsize limit);
