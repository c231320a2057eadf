/* Reading every event of one session, or of all of them. */
#pragma once

#include "notebook/log.h"
#include "notebook/sessions.h"

typedef struct {
    Transaction *transaction;
    const Session *session;
    const LogEvent *event; /* number 1 begins a session */

    /* An earlier session had this very event: a branch or a copy starts with another's history. */
    gboolean is_inherited;
} WalkStep;

/* It may fail the transaction, which ends the walk. */
typedef void WalkVisitor(const WalkStep *step, gpointer data);

/* The oldest session first, if `session_id` is NULL. Each has a transaction of its own, so that a
 * save has to wait for one session at most. */
gboolean walk_sessions(Store *store, const char *session_id, WalkVisitor *visit, gpointer data,
                       GError **error);

/* The text that a file of the session had at this step; empty if there was none. */
char *walk_read_file(const WalkStep *step, const char *name);
