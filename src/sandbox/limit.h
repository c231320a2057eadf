/* What a job may use. Shared with the warden, so it needs nothing but libc. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The unit of `ru_maxrss`, in bytes. */
#ifdef __APPLE__
#define PEAK_MEMORY_UNIT 1
#else
#define PEAK_MEMORY_UNIT 1024
#endif

typedef enum {
    LIMIT_NONE,
    LIMIT_CPU,
    LIMIT_WALL,
    LIMIT_MEMORY,
    LIMIT_FILE_SIZE,
    LIMIT_DISK,
    LIMIT_PROCESSES,
    LIMIT_OUTPUT,
} Limit;

/* The limits that the warden keeps. Wall time and output are kept by whoever reads the output. */
typedef struct {
    int64_t cpu_ms;
    int64_t memory_bytes;
    int64_t file_bytes;
    int64_t disk_bytes;
    int64_t processes; /* threads count */
    int64_t grace_ms;  /* for children to finish after the first process has ended */
    bool may_debug;    /* the job's other processes may trace its first. Linux only */
} BoxLimits;
