/* Runs sessions' cells: one at a time in each session, in the session's interpreter and among its
 * files, with every run recorded. Thread-safe. */
#pragma once

#include "notebook/cells.h"
#include "run/runner.h"

enum {
    WORKBENCH_MAX_INTERPRETERS = 8
};

typedef struct Workbench Workbench;

/* A place in a session's queue. */
typedef struct CellRun CellRun;

typedef struct {
    const char *cell_id;
    const char *input;
    gsize input_length;
    gboolean interactive; /* it waits for typing once `input` is used up */
    gboolean confirmed;   /* the learner has agreed to run a model's code */
} CellRunRequest;

/* All three must outlive it. Everything stops when `closing` is cancelled. */
Workbench *workbench_new(Store *store, Runner *runner, const Cancel *closing);
void workbench_free(Workbench *workbench);

/* Queues a run, which can be stopped or given input from now on. Refuses a note, a cell that is
 * already queued, and one that needs a confirmation which the request lacks. */
CellRun *workbench_queue(Workbench *workbench, const CellRunRequest *request, GError **error);

/* Waits for its turn, runs, records and frees it. Returns the Run as it was stored. `cancel` must
 * follow from the workbench's `closing`. */
json_t *workbench_perform(Workbench *workbench, CellRun *run, const Observer *observer,
                          const Cancel *cancel, GError **error);

gboolean workbench_type(Workbench *workbench, const char *cell_id, const char *bytes, gsize length,
                        gboolean ends_input, GError **error);

/* Does nothing if the cell is not running or queued. */
void workbench_stop(Workbench *workbench, const char *cell_id);

/* Compiles the cell ahead of its run, and abandons an earlier check of it. Sets `*revision` to the
 * one that was checked. */
RunResult *workbench_check(Workbench *workbench, const char *cell_id, gint64 *revision,
                           GError **error);

/* Each stops the session's runs and ends its interpreter first. */
gboolean workbench_restart(Workbench *workbench, const char *session_id, GError **error);
gboolean workbench_delete_session(Workbench *workbench, const char *session_id, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workbench, workbench_free)
