/* Branches: a new session that shares another's history up to a point. */
#pragma once

#include "notebook/sessions.h"

/* `title` may be NULL. */
Session *branch_create(Store *store, const char *parent_id, gint64 at, const char *title,
                       GError **error);

/* The API's Branches. */
json_t *branch_relatives(Store *store, const char *session_id, GError **error);

/* The API's SessionComparison. Any two sessions can be compared. */
json_t *branch_compare(Store *store, const char *left_id, const char *right_id, GError **error);
