/* Keeps one server of Hone's own. It is started for the first lease, started again after a crash,
 * and stopped when it has been idle, when another file is wanted, or when Hone ends in any way.
 * Thread-safe.
 *
 *     g_autoptr(Lease) lease = supervisor_lease(supervisor, file, cancel, error);
 *     if (lease && !post(lease->url, lease->key, &cause))
 *         crash = lease_crash(lease);
 */
#pragma once

#include "base/cancel.h"
#include "model/server_program.h"

typedef struct Supervisor Supervisor;

typedef enum {
    SERVER_NOT_INSTALLED,
    SERVER_BAD_FILE, /* the weights are missing, or are not weights */
    SERVER_UNLOADED,
    SERVER_LOADING,
    SERVER_READY,
    SERVER_CRASHED,
} ServerState;

/* By ServerState, as the API spells them. */
extern const char *const server_state_names[];

typedef struct {
    ServerState state;
    gboolean usable; /* a lease would be waited for, and not refused at once */
    char *file;
    char *problem;         /* the cause and the cure; NULL if unloaded, loading or ready */
    char *install_command; /* if not installed; otherwise NULL */
    GPid pid;              /* if loading or ready; otherwise 0 */
    int crashes;           /* in a row */
    double retry_seconds;  /* if crashed: how long until it may start again */
    gboolean restarts;     /* if crashed: by itself, rather than for the next lease */
} ServerReport;

/* While one is held the server keeps its file, so hold it for one request at a time. */
typedef struct {
    char *url; /* the server's root */
    char *key; /* a bearer token, or NULL */
} Lease;

/* Starts nothing. `settings` must outlive it, and it must outlive its leases. */
Supervisor *supervisor_new(const ServerProgram *program, const Settings *settings);
void supervisor_free(Supervisor *supervisor);

/* How things stand for `file`. It neither starts the server nor keeps it loaded. */
ServerReport *supervisor_report(Supervisor *supervisor, const char *file);
void server_report_free(ServerReport *report);

/* As the schema `OwnServer`. */
json_t *server_report_to_json(const ServerReport *report);

/* Waits until the server is ready with `file`, behind the leases on any other. Fails with
 * HONE_ERROR_CANCELLED, or with HONE_ERROR_UNAVAILABLE and the report's problem. `cancel` is asked
 * under the supervisor's lock. */
Lease *supervisor_lease(Supervisor *supervisor, const char *file, const Cancel *cancel,
                        GError **error);

/* NULL unless it is ready now. This lease does not put off the unloading. */
Lease *supervisor_lease_if_ready(Supervisor *supervisor, const char *file);
void lease_release(Lease *lease);

/* For a request that broke off: why the server ended, or NULL if after a moment it still runs. */
char *lease_crash(Lease *lease);

/* Begins to load `file` without waiting, even during a back-off. Does nothing while there are
 * leases on another. */
void supervisor_load(Supervisor *supervisor, const char *file);

/* Stops the server as soon as no lease is held, and forgets its crashes. */
void supervisor_unload(Supervisor *supervisor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Supervisor, supervisor_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ServerReport, server_report_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lease, lease_release)
