#include "timeline/replay.h"

#include "base/text.h"
#include "notebook/annotations.h"
#include "notebook/cells.h"
#include "notebook/checklist.h"
#include "notebook/files.h"
#include "notebook/messages.h"

enum {
    MAX_PAGE_BYTES = 8 << 20
};

/* An edit's text is kept with the cell's versions, not in its event. */
static json_t *event_to_json(Transaction *transaction, const LogEvent *event, GHashTable *texts)
{
    gboolean is_new = g_str_equal(event->type, "cell_added");
    if (is_new || g_str_equal(event->type, "cell_edited")) {
        const Cell *cell = cell_texts_get(texts, transaction,
                                          json_member_text(event->payload, "cell_id"), event->seq);
        json_object_update_new(
            event->payload,
            json_pack("{s:s, s:s, s:o, s:s*}", "language", language_names[cell->language], "kind",
                      cell_kind_names[cell->kind], "content", json_from_text(cell->content),
                      "origin", is_new ? cell_origin_names[cell->origin] : NULL));
    }
    return json_pack("{s:I, s:s, s:s, s:s, s:O?}", "seq", (json_int_t)event->seq, "time",
                     event->time, "type", event->type, "lane", lane_names[event->lane], "payload",
                     event->payload);
}

json_t *replay_page(Store *store, const char *session_id, gint64 after, gint64 limit,
                    GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(LogReader) reader = log_read(transaction, session_id, after);
    g_autoptr(GHashTable) texts = cell_texts_new();
    json_auto_t *events = json_array();
    const LogEvent *event;
    for (gsize bytes = 0; (event = log_next(reader)) && limit > 0 && bytes < MAX_PAGE_BYTES;
         limit--) {
        json_t *json = event_to_json(transaction, event, texts);
        bytes += json_dumpb(json, NULL, 0, JSON_COMPACT);
        json_array_append_new(events, json);
        after = event->seq;
    }
    if (!transaction_commit(transaction, error))
        return NULL;
    return json_pack("{s:O, s:o}", "events", events, "next",
                     event ? json_integer(after) : json_null());
}

/* Null for event 0, which is before the first. */
static json_t *load_event(Transaction *transaction, const char *session_id, gint64 seq)
{
    g_autoptr(LogReader) reader = log_read(transaction, session_id, seq - 1);
    g_autoptr(GHashTable) texts = cell_texts_new();
    const LogEvent *event = seq > 0 ? log_next(reader) : NULL;
    return event ? event_to_json(transaction, event, texts) : json_null();
}

static json_t *load_mode(Transaction *transaction, const char *session_id, gint64 at)
{
    gint64 seq = log_seek(transaction, session_id, LANE_MODE, at + 1, LOG_BACK);
    json_auto_t *change = log_payload(transaction, session_id, seq);
    return json_from_text(change ? json_member_text(change, "mode")
                                 : tutor_mode_names[TUTOR_SOCRATIC]);
}

static json_t *load_title(Transaction *transaction, const char *session_id, gint64 at)
{
    g_autoptr(Rows) row = transaction_query(
        transaction,
        "SELECT max(seq) FROM events INDEXED BY title_events WHERE session_id = ? AND seq <= ? "
        "AND type IN ('session_created', 'session_renamed')",
        "ti", session_id, MAX(at, 1));
    json_auto_t *naming =
        rows_next(row) ? log_payload(transaction, session_id, rows_integer(row, 0)) : NULL;
    return json_from_text(json_member_text(naming, "title"));
}

/* A reply joins the conversation with the event that ends it. */
static GPtrArray *load_messages(Transaction *transaction, const char *session_id, gint64 at,
                                gint64 count)
{
    for (gint64 seq = at + 1;
         (seq = log_seek(transaction, session_id, LANE_HINT, seq, LOG_BACK));) {
        json_auto_t *payload = log_payload(transaction, session_id, seq);
        const char *id = json_member_text(payload, "message_id");
        if (id)
            return messages_load(transaction, session_id, id, count);
    }
    return g_ptr_array_new();
}

json_t *replay_state(Store *store, const char *session_id, gint64 at, gint64 messages,
                     GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    gint64 last = log_last(transaction, session_id);
    at = MIN(at, last);
    g_autoptr(GPtrArray) cells = cells_load(transaction, session_id, at);
    g_autoptr(GPtrArray) items = checklist_load(transaction, session_id, at);
    g_autoptr(FileSet) files = files_load(store, transaction, session_id, at);
    g_autoptr(GPtrArray) said = load_messages(transaction, session_id, at, messages + 1);
    gboolean has_earlier = said->len > messages;
    if (has_earlier)
        g_ptr_array_remove_index(said, 0);

    json_auto_t *state = json_pack(
        "{s:I, s:I, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:b, s:o}", "seq", (json_int_t)at, "last",
        (json_int_t)last, "event", load_event(transaction, session_id, at), "title",
        load_title(transaction, session_id, at), "mode", load_mode(transaction, session_id, at),
        "cells", cells_to_json(cells), "checklist", checklist_to_json(items), "files",
        files_to_json(files), "messages", messages_to_json(said), "has_earlier_messages",
        has_earlier, "annotations", annotations_load(transaction, session_id, at, at));
    return transaction_commit(transaction, error) ? g_steal_pointer(&state) : NULL;
}

/* An annotation is found at the point that it is about, which may be long before it was made. */
static gint64 seek(Transaction *transaction, const char *session_id, Lane lane, gint64 from,
                   LogDirection direction)
{
    return lane == LANE_NOTE ? annotations_seek(transaction, session_id, from, direction)
                             : log_seek(transaction, session_id, lane, from, direction);
}

static json_t *mark_lane(Transaction *transaction, const char *session_id, Lane lane, gint64 slot)
{
    json_t *marks = json_array();
    for (gint64 seq = 0; (seq = seek(transaction, session_id, lane, seq, LOG_FORWARD));) {
        json_array_append_new(marks, json_integer(seq));
        seq += slot - 1 - (seq - 1) % slot;
    }
    return marks;
}

json_t *replay_overview(Store *store, const char *session_id, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(Session) session = session_load(transaction, session_id);
    gint64 last = log_last(transaction, session_id);
    json_auto_t *marks = json_object();
    for (Lane lane = LANE_RUN; lane < LANE_OTHER; lane++)
        json_object_set_new(
            marks, lane_names[lane],
            mark_lane(transaction, session_id, lane, (last - 1) / REPLAY_OVERVIEW_SLOTS + 1));
    if (!transaction_commit(transaction, error) || !session)
        return NULL;
    return json_pack("{s:I, s:s, s:s, s:O}", "last", (json_int_t)last, "started", session->created,
                     "ended", session->updated, "marks", marks);
}

static gint64 seek_any(Transaction *transaction, const char *session_id, gint64 from,
                       LogDirection direction, const char *lanes)
{
    g_auto(GStrv) names = g_strsplit(lanes, ",", LANE_COUNT + 1);
    gint64 nearest = 0;
    for (char **name = names; *name; name++) {
        int lane = text_choice(lane_names, *name);
        if (lane < 0) {
            g_autofree char *choices = text_list_choices(lane_names);
            transaction_fail(transaction, HONE_ERROR_INVALID,
                             "There is no lane \"%s\". Choose among %s.", *name, choices);
            return 0;
        }
        gint64 seq = seek(transaction, session_id, (Lane)lane, from, direction);
        if (seq && (!nearest || (direction == LOG_BACK ? seq > nearest : seq < nearest)))
            nearest = seq;
    }
    return nearest;
}

json_t *replay_step(Store *store, const char *session_id, gint64 from, LogDirection direction,
                    const char *lanes, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    log_require_session(transaction, session_id);
    gint64 last = log_last(transaction, session_id);
    from = MIN(from, last + 1);
    gint64 seq = lanes ? seek_any(transaction, session_id, from, direction, lanes)
                       : from + (direction == LOG_BACK ? -1 : 1);
    if (!transaction_commit(transaction, error))
        return NULL;
    return json_pack("{s:o}", "seq", seq >= 1 && seq <= last ? json_integer(seq) : json_null());
}
