/* A finding is one fact about a run, in its tool's own words. rules.h turns it into a diagnostic.
 */
#pragma once

#include "run/runner.h"

typedef struct {
    const char *source; /* python, compiler, linker, sanitizer, signal, limit or run; not owned */
    Severity severity;
    char *message;
    SourcePlace place;
    char *detail; /* may be NULL */
} Finding;

/* An array that frees its findings. */
GPtrArray *findings_new(void);

/* Returns the new finding, which stays the array's. */
Finding *findings_add(GPtrArray *findings, const char *source, Severity severity,
                      const char *format, ...) G_GNUC_PRINTF(4, 5);

/* Sets the place from a tool's path, line and column in bytes, if that is in a file of the
 * learner's. */
gboolean finding_locate(Finding *finding, const RunRequest *request, const char *path, int line,
                        int byte_column);
