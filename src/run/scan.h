/* Tells the learner, before a run, which calls will not work in the sandbox. The rules are in
 * content/safety/. The scan protects nothing: any program can hide a call from it. */
#pragma once

#include "base/language.h"

enum {
    SCAN_EVENT_LIMIT = 100
};

typedef struct {
    char *kind; /* "network", "window", "path", "install", "process" or "policy" */
    char *name; /* the module, header or function, in full */
    int line;
    char *message;
    gboolean forbidden; /* by the course's policy, so the program must not run */
} SafetyEvent;

/* An array of SafetyEvent in line order, which frees its elements. `strict` adds the policy of
 * HONE_STRICT_IMPORTS; if that forbids anything in the code, at least one event says so. Any
 * thread may call this. */
GPtrArray *scan_source(Language language, const char *code, gboolean strict);
