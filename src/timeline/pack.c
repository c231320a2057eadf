#include "timeline/pack.h"

#include "base/text.h"
#include "homework/checks.h"
#include "homework/handout.h"
#include "notebook/cells.h"
#include "notebook/messages.h"
#include "timeline/archive.h"

#include <string.h>

static json_t *pack_edit(const char *before, const char *after)
{
    SharedEnds shared = text_shared_ends(before, after);
    gsize kept = shared.head + shared.tail;
    return json_pack(
        "[I, I, o]", (json_int_t)g_utf8_strlen(before, (gssize)shared.head),
        (json_int_t)g_utf8_strlen(before + shared.head, (gssize)(strlen(before) - kept)),
        json_from_bytes(after + shared.head, strlen(after) - kept));
}

static void add_text(Transaction *transaction, const char *session_id, const LogEvent *event,
                     GHashTable *texts)
{
    const char *id = json_member_text(event->payload, "cell_id");
    const Cell *cell = g_hash_table_lookup(texts, id);
    g_autofree char *before = cell ? g_strdup(cell->content) : NULL;
    cell = cell_texts_get(texts, transaction, id, event->seq);
    json_object_update_new(event->payload,
                           json_pack("{s:s, s:s}", "language", language_names[cell->language],
                                     "kind", cell_kind_names[cell->kind]));
    if (before) {
        json_object_set_new(event->payload, "edit", pack_edit(before, cell->content));
        return;
    }
    g_autoptr(Cell) placed = cell_load_at(transaction, session_id, id, event->seq);
    json_object_update_new(event->payload,
                           json_pack("{s:s, s:i, s:o}", "origin", cell_origin_names[cell->origin],
                                     "position", placed->position, "content",
                                     json_from_text(cell->content)));
}

json_t *archive_events(Transaction *transaction, const char *session_id, gint64 last)
{
    g_autoptr(LogReader) reader = log_read(transaction, session_id, 0);
    g_autoptr(GHashTable) texts = cell_texts_new();
    json_t *events = json_array();
    for (const LogEvent *event; (event = log_next(reader)) && event->seq <= last;) {
        if (text_is_among(event->type, "cell_edited cell_added"))
            add_text(transaction, session_id, event, texts);
        json_array_append_new(events, json_pack("{s:s, s:s, s:O?}", "time", event->time, "type",
                                                event->type, "payload", event->payload));
    }
    return events;
}

static json_t *name_blobs(const json_t *events, const Handout *handout)
{
    json_t *blobs = json_object();
    for (gsize i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        if (text_is_among(json_member_text(event, "type"), "file_written handout_added"))
            json_object_set_new(blobs, json_member_text(json_object_get(event, "payload"), "hash"),
                                json_null());
    }
    if (handout)
        json_object_set_new(blobs, handout->hash, json_null());
    return blobs;
}

static json_t *pack_messages(Transaction *transaction, const char *session_id)
{
    g_autoptr(GPtrArray) messages = messages_load(transaction, session_id, NULL, MESSAGES_ALL);
    json_t *list = messages_to_json(messages);
    for (guint i = 0; i < messages->len; i++)
        json_object_set(json_array_get(list, i), "memo", ((Message *)messages->pdata[i])->memo);
    return list;
}

static json_t *pack_places(Transaction *transaction, const char *session_id)
{
    g_autoptr(Rows) rows = transaction_query(
        transaction,
        "SELECT id, quote, place FROM items WHERE session_id = ? AND quote NOT NULL ORDER BY id",
        "t", session_id);
    json_t *list = json_array();
    while (rows_next(rows))
        json_array_append_new(list, json_pack("{s:s, s:o, s:o?}", "item_id", rows_text(rows, 0),
                                              "quote", json_from_text(rows_text(rows, 1)), "place",
                                              rows_json(rows, 2)));
    return list;
}

static json_t *pack_checks(Transaction *transaction, const char *session_id)
{
    g_autoptr(GPtrArray) records = checks_load(transaction, session_id);
    json_t *list = json_array();
    for (guint i = 0; i < records->len; i++) {
        const CheckRecord *record = records->pdata[i];
        json_t *json = check_record_to_json(record);
        json_object_update_new(json, json_pack("{s:b, s:O?, s:s?}", "is_slight", record->is_slight,
                                               "result", record->result, "fingerprint",
                                               record->fingerprint));
        json_array_append_new(list, json);
    }
    return list;
}

static json_t *pack_handout(Transaction *transaction, const Handout *handout)
{
    g_autoptr(Sheet) sheet = handout ? handout_load_sheet(transaction, handout) : NULL;
    return sheet ? json_pack("{s:s, s:s, s:O, s:o}", "name", handout->name, "hash", handout->hash,
                             "findings", handout->findings, "sheet", sheet_to_json(sheet))
                 : json_null();
}

static json_t *pack_deadline(Transaction *transaction, const char *session_id)
{
    g_autoptr(Rows) row = transaction_query(
        transaction, "SELECT time FROM deadlines WHERE session_id = ?", "t", session_id);
    return rows_next(row) ? json_pack("{s:s?}", "time", rows_text(row, 0)) : json_null();
}

static gboolean is_guest(Transaction *transaction, const char *session_id)
{
    g_autoptr(Rows) row = transaction_query(
        transaction, "SELECT 1 FROM guests WHERE session_id = ?", "t", session_id);
    return rows_next(row);
}

json_t *pack_session(Transaction *transaction, const char *session_id, gint64 last)
{
    g_autoptr(Session) session = session_load(transaction, session_id);
    if (!session)
        return NULL;
    g_autoptr(Handout) handout = handout_load(transaction, session_id);
    json_t *events = archive_events(transaction, session_id, last);
    return json_pack(
        "{s:s, s:s, s:s, s:b, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "id", session_id, "title",
        session->title, "created", session->created, "guest", is_guest(transaction, session_id),
        "events", events, "messages", pack_messages(transaction, session_id), "handout",
        pack_handout(transaction, handout), "deadline", pack_deadline(transaction, session_id),
        "places", pack_places(transaction, session_id), "checks",
        pack_checks(transaction, session_id), "blobs", name_blobs(events, handout));
}
