#include "notebook/log.h"

#include "base/json.h"
#include "base/text.h"

enum {
    ID_BYTES = 8,
    LARGE_MEMBER_BYTES = 512,
};

char *log_new_id(void)
{
    return text_random_hex(ID_BYTES);
}

void log_require_session(Transaction *transaction, const char *session_id)
{
    g_autoptr(Rows) rows =
        transaction_query(transaction, "SELECT 1 FROM sessions WHERE id = ?", "t", session_id);
    if (!rows_next(rows))
        transaction_fail(transaction, HONE_ERROR_NOT_FOUND,
                         "There is no session \"%s\". It may have been deleted; choose one from "
                         "the list of sessions.",
                         session_id);
}

char *log_put_blob(Transaction *transaction, const char *session_id, const void *bytes, gsize size)
{
    char *hash = g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes, size);
    transaction_do(transaction, "INSERT OR IGNORE INTO blobs VALUES (?, ?, ?)", "ttb", hash,
                   session_id, bytes, size);
    return hash;
}

GBytes *log_get_blob(Transaction *transaction, const char *hash)
{
    g_autoptr(Rows) rows =
        transaction_query(transaction, "SELECT data FROM blobs WHERE hash = ?", "t", hash);
    if (rows_next(rows))
        return rows_bytes(rows, 0);
    transaction_fail(transaction, HONE_ERROR_NOT_FOUND, "That text has been deleted.");
    return g_bytes_new(NULL, 0);
}

static gint64 next_seq(Transaction *transaction, const char *session_id)
{
    g_autoptr(Rows) rows = transaction_query(
        transaction, "SELECT max(seq) FROM events WHERE session_id = ?", "t", session_id);
    return rows_next(rows) ? rows_integer(rows, 0) + 1 : 0;
}

gint64 log_append(Transaction *transaction, const char *session_id, const char *type,
                  json_t *payload)
{
    log_require_session(transaction, session_id);

    /* A rerun that prints the same output stores only its hash again. */
    json_auto_t *small = json_object(), *large = json_object();
    const char *key;
    json_t *value;
    json_object_foreach (payload, key, value) {
        g_autoptr(GString) text = json_to_text(value);
        g_autofree char *hash = text->len > LARGE_MEMBER_BYTES
                                    ? log_put_blob(transaction, session_id, text->str, text->len)
                                    : NULL;
        json_object_set_new(hash ? large : small, key,
                            hash ? json_string(hash) : json_incref(value));
    }
    json_decref(payload);

    gint64 seq = next_seq(transaction, session_id);
    g_autofree char *now = text_now();
    g_autoptr(GString) small_text = json_to_text(small);
    g_autoptr(GString) large_text = json_to_text(large);
    transaction_do(transaction, "INSERT INTO events VALUES (?, ?, ?, ?, ?, nullif(?, '{}'))",
                   "titttt", session_id, seq, now, type, small_text->str, large_text->str);
    transaction_do(transaction, "UPDATE sessions SET updated = ? WHERE id = ?", "tt", now,
                   session_id);
    return seq;
}

static json_t *load_member(Transaction *transaction, const char *hash)
{
    g_autoptr(GBytes) text = log_get_blob(transaction, hash);
    return json_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
}

json_t *log_payload(Transaction *transaction, const char *session_id, gint64 seq)
{
    g_autoptr(Rows) rows = transaction_query(
        transaction, "SELECT payload, large FROM events WHERE session_id = ? AND seq = ?", "ti",
        session_id, seq);
    if (!rows_next(rows))
        return NULL;

    json_t *payload = rows_json(rows, 0);
    json_auto_t *large = rows_json(rows, 1);
    const char *key;
    json_t *hash;
    json_object_foreach (large, key, hash)
        json_object_set_new(payload, key, load_member(transaction, json_string_value(hash)));
    return payload;
}

json_t *log_latest(Transaction *transaction, const char *session_id, const char *type, gint64 after,
                   int limit)
{
    g_autoptr(Rows) rows = transaction_query(transaction,
                                             "SELECT seq FROM events WHERE session_id = ? AND seq "
                                             "> ? AND type = ? ORDER BY seq DESC LIMIT ?",
                                             "titi", session_id, after, type, (gint64)limit);
    json_t *payloads = json_array();
    while (rows_next(rows))
        json_array_insert_new(payloads, 0,
                              log_payload(transaction, session_id, rows_integer(rows, 0)));
    return payloads;
}
