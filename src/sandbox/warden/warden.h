/* What the parts of the warden share. It uses libc alone, so that it starts in well under a
 * millisecond. */
#pragma once

#include "sandbox/limit.h"

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Where the job lives. */
typedef struct {
    bool isolated;       /* in namespaces of its own, which already hide the rest of the machine */
    char root[PATH_MAX]; /* canonical; holds "work" and "tmp" */
    char *const *readable; /* unless isolated, all else that the job may read; ends with NULL */
} Place;

/* The job is one process group, which it is not allowed to leave. */
typedef struct {
    pid_t group; /* also the id of its first process; 0 until it starts */
    BoxLimits limits;
} Job;

/* Tells Hone that the sandbox failed, with errno's text unless errno is 0, and exits. */
_Noreturn void warden_fail(const char *action);
