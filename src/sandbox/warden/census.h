/* What the job's processes are using: census_linux.c or census_macos.c. */
#pragma once

#include "sandbox/warden/warden.h"

typedef struct {
    int64_t processes;    /* threads and zombies count */
    int64_t cpu_ms;       /* of live processes and the children that they have waited for */
    int64_t memory_bytes; /* resident */
} Census;

Census census_take(const Job *job);

/* Disk held by files that the job has removed but keeps open, which no walk can find. */
int64_t census_unlinked_bytes(const Job *job);
