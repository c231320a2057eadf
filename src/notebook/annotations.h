/* The learner's remarks on points of a session's timeline, typed or dictated. Each is the API's
 * Annotation, `{id, at, text, dictated, time}`. */
#pragma once

#include "notebook/log.h"

enum {
    ANNOTATION_MAX_CHARACTERS = 10000
};

/* With an `at` of 0 it is about the present. */
json_t *annotation_add(Store *store, const char *session_id, gint64 at, const char *text,
                       gboolean is_dictated, GError **error);

/* A dictated one, about the latest event at the time `spoken`, which is as g_get_real_time's. */
json_t *annotation_add_spoken(Store *store, const char *session_id, gint64 spoken, const char *text,
                              GError **error);

json_t *annotation_change(Store *store, const char *id, const char *text, GError **error);
json_t *annotation_delete(Store *store, const char *id, GError **error);

/* A list of those about the events from `first` to `last`, in order. */
json_t *annotations_load(Transaction *transaction, const char *session_id, gint64 first,
                         gint64 last);
json_t *annotations_list(Store *store, const char *session_id, GError **error);

/* As log_seek, among the events that have one. */
gint64 annotations_seek(Transaction *transaction, const char *session_id, gint64 from,
                        LogDirection direction);

/* Brings the table in line with one of their events. */
void annotations_apply(Transaction *transaction, const char *session_id, const LogEvent *event);
