/* Starting child processes from a server that has many threads. */
#pragma once

#include <glib.h>

/* Starts `argv`, whose first word is a path, in a session of its own and with default signal
 * handling. The child's descriptor i is `fds[i]`, or /dev/null where that is -1; it gets no
 * other. `environment` may be NULL for an empty one. Returns -1 on failure. */
GPid process_spawn(const char *const *argv, const char *const *environment, const int *fds,
                   int fd_count, GError **error);

/* Waits for the child and returns its status. */
int process_wait(GPid pid);

/* Runs a program that Hone trusts, with the user's environment, and returns what it printed.
 * Fails if it does, or if it takes more than a few seconds. */
char *process_output(const char *const *argv, GError **error);
