/* The JSON archive, which holds sessions whole. docs/formats.md describes it. */
#pragma once

#include "base/words.h"
#include "store/store.h"

enum {
    ARCHIVE_MAX_BYTES = 512 << 20
};

/* Of that session, as a guest wherever it is imported; or of all of them with the learner's record,
 * if `session_id` is NULL. */
GBytes *archive_export(Store *store, const char *session_id, GError **error);

/* Adds all of the parsed archive's sessions or none, and returns their ids. It may change
 * `archive`. */
Words *archive_import(Store *store, json_t *archive, GError **error);

/* The session's events as the archive holds them: each edit as its difference from the text
 * before. */
json_t *archive_events(Transaction *transaction, const char *session_id, gint64 last);
