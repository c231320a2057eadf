/* Attending a job that has been started in a box: moving its streams, keeping the limits on time
 * and output, and stopping it when asked. */
#pragma once

#include "run/channel.h"
#include "run/console.h"
#include "run/scheduler.h"
#include "sandbox/box.h"

typedef struct {
    Box *box;
    Console *console;
    const Capture *capture; /* the console's */
    int channel_fd;         /* or -1 */
    Channel *channel;
    Slot *slot;
    const Observer *observer;
    const Cancel *cancel;
    double timeout_seconds;
    double grace_seconds;

    /* The job is one cell of a process that lives on. It says "started" and "done" on the channel,
     * and is asked to stop with SIGINT before anything harsher. */
    gboolean is_cell;
} Job;

typedef struct {
    Limit limit;
    gboolean stopped; /* at the caller's request */
    gboolean exited;  /* always, unless it is a cell */
    int status;       /* as from waitpid */
    gboolean children_killed;
    double duration_ms;
} JobEnd;

/* Returns when the job has ended or its cell is done. Fails only if the sandbox does. */
gboolean job_attend(const Job *job, JobEnd *end, GError **error);
