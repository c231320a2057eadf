/* Runs runtime/python/documentation.py in the sandbox. It is what imports a package or parses a
 * page, so neither happens in Hone's own process. */
#pragma once

#include "run/runner.h"

/* The script describes its tasks and their subjects. */
typedef struct {
    const char *task;
    const char *subject;
    GBytes *page;         /* may be NULL */
    const Cancel *cancel; /* may be NULL */
    gboolean in_background;
} Reading;

/* The script's reply. */
json_t *reader_ask(Runner *runner, const Reading *reading, GError **error);
