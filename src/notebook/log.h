/* A session's event log, and the blobs that hold its large texts. Every change to a session
 * calls log_append in the transaction that makes it. */
#pragma once

#include "store/store.h"

#include <jansson.h>

#define LOG_LATEST G_MAXINT64

/* A new id for a session, cell, item or message. */
char *log_new_id(void);

/* Fails the transaction unless the session exists. */
void log_require_session(Transaction *transaction, const char *session_id);

/* Takes `payload`, and returns the event's number. */
gint64 log_append(Transaction *transaction, const char *session_id, const char *type,
                  json_t *payload);

/* An event's payload as it was given; NULL if there is no such event. */
json_t *log_payload(Transaction *transaction, const char *session_id, gint64 seq);

/* A list of the payloads of the last `limit` events of that type after `after`, oldest first. */
json_t *log_latest(Transaction *transaction, const char *session_id, const char *type, gint64 after,
                   int limit);

/* Returns the hash. */
char *log_put_blob(Transaction *transaction, const char *session_id, const void *bytes, gsize size);

/* Empty, with the transaction failed, if there is none. */
GBytes *log_get_blob(Transaction *transaction, const char *hash);
