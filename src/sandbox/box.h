/* A box confines one job, and is never used for another. This is Hone's end of it:
 *
 *     Hone ── socket ── warden ── fork ── the job's first process ── …
 *       └──────── standard streams and a channel ────────┘
 *
 * The warden (warden/main.c) makes the job's folders, confines the job, keeps its limits and kills
 * it when the socket closes, so nothing outlives Hone however Hone ends. A box can be opened ahead
 * of need. One thread uses it at a time. */
#pragma once

#include "sandbox/limit.h"

#include <glib.h>

typedef struct Box Box;

typedef struct {
    const char *const *argv;        /* the first word is a path, perhaps from the work folder */
    const char *const *environment; /* may be NULL. The warden adds HOME and TMPDIR */
    int fds[4];                     /* input, output, error, channel; -1 for /dev/null */
    BoxLimits limits;
    gboolean background; /* yields the processor to everything else */
} BoxCommand;

/* What the warden has said so far. */
typedef struct {
    Limit limit;              /* the first that was passed */
    gboolean children_killed; /* which had outlasted the first process */
    gboolean exited;
    int status; /* as from waitpid */
} BoxReport;

/* Starts a warden with `argv` and waits until it is ready. For sandbox.c. When the box is freed,
 * the process id is pushed to `reaper`. */
Box *box_open(const char *const *argv, GThreadPool *reaper, GError **error);

/* Kills the job and removes its folders, without waiting for either. */
void box_free(Box *box);

/* The job's current folder, and the temporary one that it finds at ../tmp. Both are hostile once
 * the job has started. The descriptors stay the box's. */
int box_work_folder(const Box *box);
int box_temporary_folder(const Box *box);

/* Starts the job. The descriptors stay the caller's. Until box_watch, only the limits on file size
 * and processes are kept. */
gboolean box_start(Box *box, const BoxCommand *command, GError **error);

/* Lets the job run under all its limits, with CPU time counted afresh. It may come before
 * box_start. Passing that limit is only reported, so that the caller can ask politely first;
 * passing another kills the job. */
void box_watch(Box *box);

/* Stops every process of the job until box_watch. */
void box_freeze(Box *box);

/* For a job that has been started. */
void box_limit_memory(Box *box, int mebibytes);

void box_signal(Box *box, int signal_number);

/* Readable when box_read_report will not block. */
int box_report_fd(const Box *box);

/* Waits for the warden's next word and adds it to `report`. Fails if the sandbox itself did. */
gboolean box_read_report(Box *box, BoxReport *report, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Box, box_free)
