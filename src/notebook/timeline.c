#include "notebook/timeline.h"

#include "base/json.h"
#include "notebook/cell_text.h"

enum {
    MAX_PAGE_BYTES = 8 << 20
};

/* An edit's text is kept with the cell's versions, not in its event. */
static void add_cell_text(Transaction *transaction, json_t *payload, gint64 seq)
{
    Cell cell = {.id = (char *)json_member_text(payload, "cell_id")};
    cell_text_load(transaction, &cell, seq);
    json_object_update_new(
        payload, json_pack("{s:s, s:s, s:o}", "language", language_names[cell.language], "kind",
                           cell_kind_names[cell.kind], "content", json_from_text(cell.content)));
    g_free(cell.content);
}

static void add_cell_origin(Transaction *transaction, json_t *payload)
{
    CellOrigin origin = cell_load_origin(transaction, json_member_text(payload, "cell_id"));
    json_object_set_new(payload, "origin", json_string(cell_origin_names[origin]));
}

static json_t *event_from_row(Transaction *transaction, const char *session_id, Rows *row)
{
    gint64 seq = rows_integer(row, 0);
    const char *type = rows_text(row, 2);
    json_t *payload = log_payload(transaction, session_id, seq);
    if (g_str_equal(type, "cell_added") || g_str_equal(type, "cell_edited"))
        add_cell_text(transaction, payload, seq);
    if (g_str_equal(type, "cell_added"))
        add_cell_origin(transaction, payload);
    return json_pack("{s:I, s:s, s:s, s:o?}", "seq", (json_int_t)seq, "time", rows_text(row, 1),
                     "type", type, "payload", payload);
}

json_t *timeline_page(Store *store, const char *session_id, gint64 after, gint64 limit,
                      GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    log_require_session(transaction, session_id);
    g_autoptr(Rows) rows = transaction_query(
        transaction,
        "SELECT seq, time, type FROM events WHERE session_id = ? AND seq > ? ORDER BY seq", "ti",
        session_id, after);

    json_auto_t *events = json_array();
    gboolean more = FALSE;
    for (gsize bytes = 0; (more = rows_next(rows)) && limit > 0 && bytes < MAX_PAGE_BYTES;
         limit--) {
        json_t *event = event_from_row(transaction, session_id, rows);
        bytes += json_dumpb(event, NULL, 0, JSON_COMPACT);
        json_array_append_new(events, event);
        after = rows_integer(rows, 0);
    }
    if (!transaction_commit(transaction, error))
        return NULL;
    return json_pack("{s:O, s:o}", "events", events, "next",
                     more ? json_integer(after) : json_null());
}
