/* One run of a server of Hone's own, which cannot outlive Hone. */
#pragma once

#include "model/server_program.h"

typedef struct {
    const char *name;
    Invocation invocation;
    GPid pid; /* also its process group's; -1 once it has been collected */
    int output, lifeline;
    GString *tail; /* of its output, which is never stored: it can quote the learner */
} ServerProcess;

ServerProcess *server_process_start(const ServerProgram *program, const Settings *settings,
                                    const char *file, GError **error);

/* Reads its output until something happens, `wake` can be read, or the time is up. */
void server_process_attend(ServerProcess *process, int wake, int timeout_ms);

/* Asks whether it has loaded its weights. */
gboolean server_process_is_ready(ServerProcess *process);

/* NULL while it runs; then a sentence on how it ended. */
char *server_process_ending(ServerProcess *process);

/* Kills it, and whatever it started. These servers keep nothing that needs a tidy end. */
void server_process_free(ServerProcess *process);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ServerProcess, server_process_free)
