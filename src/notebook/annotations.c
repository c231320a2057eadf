#include "notebook/annotations.h"

#include "base/text.h"

#define SELECT_ANNOTATIONS                                                                         \
    "SELECT id, at, text, is_dictated, time, annotations.session_id FROM annotations "             \
    "CROSS JOIN events ON events.session_id = annotations.session_id AND seq = added "

static json_t *from_row(Rows *row)
{
    return json_pack("{s:s, s:I, s:s, s:b, s:s}", "id", rows_text(row, 0), "at",
                     (json_int_t)rows_integer(row, 1), "text", rows_text(row, 2), "dictated",
                     rows_integer(row, 3) != 0, "time", rows_text(row, 4));
}

json_t *annotations_load(Transaction *transaction, const char *session_id, gint64 first,
                         gint64 last)
{
    log_require_session(transaction, session_id);
    g_autoptr(Rows) rows = transaction_query(
        transaction,
        SELECT_ANNOTATIONS
        "WHERE annotations.session_id = ? AND at BETWEEN ? AND ? ORDER BY at, added",
        "tii", session_id, first, last);
    json_t *list = json_array();
    while (rows_next(rows))
        json_array_append_new(list, from_row(rows));
    return list;
}

json_t *annotations_list(Store *store, const char *session_id, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    json_auto_t *list = annotations_load(transaction, session_id, 0, LOG_LATEST);
    return transaction_commit(transaction, error) ? g_steal_pointer(&list) : NULL;
}

gint64 annotations_seek(Transaction *transaction, const char *session_id, gint64 from,
                        LogDirection direction)
{
    g_autoptr(Rows) row = transaction_query(
        transaction,
        direction == LOG_BACK ? "SELECT max(at) FROM annotations WHERE session_id = ? AND at < ?"
                              : "SELECT min(at) FROM annotations WHERE session_id = ? AND at > ?",
        "ti", session_id, from);
    return rows_next(row) ? rows_integer(row, 0) : 0;
}

void annotations_apply(Transaction *transaction, const char *session_id, const LogEvent *event)
{
    const char *id = json_member_text(event->payload, "id");
    const char *text = json_member_text(event->payload, "text");
    if (g_str_equal(event->type, "annotation_added"))
        transaction_do(transaction, "INSERT INTO annotations VALUES (?, ?, ?, ?, ?, ?)", "ttiiti",
                       id, session_id, (gint64)json_member_whole(event->payload, "at"), event->seq,
                       text, (gint64)json_member_holds(event->payload, "dictated"));
    else if (g_str_equal(event->type, "annotation_changed"))
        transaction_do(transaction,
                       "UPDATE annotations SET text = ? WHERE id = ? AND session_id = ?", "ttt",
                       text, id, session_id);
    else
        transaction_do(transaction, "DELETE FROM annotations WHERE id = ? AND session_id = ?", "tt",
                       id, session_id);
}

static void record(Transaction *transaction, const char *session_id, const char *type,
                   json_t *annotation)
{
    json_auto_t *payload = json_copy(annotation);
    json_object_del(payload, "time");
    gint64 seq = log_append(transaction, session_id, type, json_incref(payload));
    annotations_apply(transaction, session_id, &(LogEvent){seq, .type = type, .payload = payload});
}

static json_t *trimmed(Transaction *transaction, const char *typed)
{
    g_autofree char *text = g_strstrip(g_strdup(typed));
    if (!*text)
        transaction_fail(transaction, HONE_ERROR_INVALID,
                         "\"text\" is blank. Type what you want to remember of this point.");
    return json_string(text);
}

/* NULL after a failure. `session_id` may be NULL. */
static json_t *load(Transaction *transaction, const char *id, char **session_id)
{
    g_autoptr(Rows) row =
        transaction_query(transaction, SELECT_ANNOTATIONS "WHERE id = ?", "t", id);
    if (!rows_next(row)) {
        transaction_fail(transaction, HONE_ERROR_NOT_FOUND,
                         "There is no annotation \"%s\". It may have been deleted; reload the "
                         "session.",
                         id);
        return NULL;
    }
    if (session_id)
        *session_id = g_strdup(rows_text(row, 5));
    return from_row(row);
}

json_t *annotation_add(Store *store, const char *session_id, gint64 at, const char *text,
                       gboolean is_dictated, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    gint64 last = log_last(transaction, session_id);
    if (at > 0)
        log_require_event(transaction, session_id, at);
    g_autofree char *id = log_new_id();
    json_auto_t *draft =
        json_pack("{s:s, s:I, s:o, s:b}", "id", id, "at", (json_int_t)(at > 0 ? at : last + 1),
                  "text", trimmed(transaction, text), "dictated", is_dictated);
    record(transaction, session_id, "annotation_added", draft);
    json_auto_t *annotation = load(transaction, id, NULL);
    return transaction_commit(transaction, error) ? g_steal_pointer(&annotation) : NULL;
}

static gint64 event_at(Store *store, const char *session_id, gint64 moment)
{
    g_autofree char *time = text_time(moment);
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(Rows) row = transaction_query(
        transaction,
        "SELECT seq FROM events WHERE session_id = ? AND time <= ? ORDER BY seq DESC LIMIT 1", "tt",
        session_id, time);
    return rows_next(row) ? rows_integer(row, 0) : 1;
}

json_t *annotation_add_spoken(Store *store, const char *session_id, gint64 spoken, const char *text,
                              GError **error)
{
    if (g_utf8_strlen(text, -1) > ANNOTATION_MAX_CHARACTERS) {
        error_set(error, HONE_ERROR_TOO_LARGE,
                  "That is more than the %d characters of an annotation. Send it in parts.",
                  ANNOTATION_MAX_CHARACTERS);
        return NULL;
    }
    return annotation_add(store, session_id, event_at(store, session_id, spoken), text, TRUE,
                          error);
}

json_t *annotation_change(Store *store, const char *id, const char *text, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    g_autofree char *session_id = NULL;
    json_auto_t *annotation = load(transaction, id, &session_id);
    json_auto_t *wanted = trimmed(transaction, text);
    if (annotation && !json_equal(wanted, json_object_get(annotation, "text"))) {
        json_object_set(annotation, "text", wanted);
        record(transaction, session_id, "annotation_changed", annotation);
    }
    return transaction_commit(transaction, error) ? g_steal_pointer(&annotation) : NULL;
}

json_t *annotation_delete(Store *store, const char *id, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    g_autofree char *session_id = NULL;
    json_auto_t *annotation = load(transaction, id, &session_id);
    if (annotation)
        record(transaction, session_id, "annotation_deleted", annotation);
    return transaction_commit(transaction, error) ? g_steal_pointer(&annotation) : NULL;
}
