#include "notebook/rebuild.h"

#include "base/fields.h"
#include "base/text.h"
#include "notebook/annotations.h"
#include "notebook/cell_text.h"
#include "notebook/checklist.h"
#include "notebook/files.h"
#include "notebook/layout.h"
#include "notebook/sessions.h"

#include <string.h>

enum {
    MAX_TEXT_BYTES = 16 << 20 /* no request could have brought more */
};

struct Rebuild {
    Transaction *transaction;
    char *session_id;
    GHashTable *texts; /* see cell_texts_new */
    GPtrArray *layout;
    Checklist *checklist;
};

Rebuild *rebuild_begin(Transaction *transaction, const char *session_id, const char *created)
{
    transaction_do(transaction, "INSERT INTO sessions VALUES (?1, '', ?2, '{}', ?3, ?3)", "ttt",
                   session_id, tutor_mode_names[TUTOR_SOCRATIC], created);
    Rebuild *rebuild = g_new(Rebuild, 1);
    *rebuild = (Rebuild){transaction, g_strdup(session_id), cell_texts_new(),
                         layout_load(transaction, session_id, LOG_LATEST),
                         checklist_open(transaction, session_id)};
    return rebuild;
}

void rebuild_free(Rebuild *rebuild)
{
    g_free(rebuild->session_id);
    g_hash_table_unref(rebuild->texts);
    g_ptr_array_unref(rebuild->layout);
    checklist_free(rebuild->checklist);
    g_free(rebuild);
}

static GError **fault(const Rebuild *rebuild)
{
    return transaction_error(rebuild->transaction);
}

static void refuse(const Rebuild *rebuild, const char *why)
{
    transaction_fail(rebuild->transaction, HONE_ERROR_INVALID, "%s", why);
}

static void set_title(Rebuild *rebuild, const LogEvent *event)
{
    transaction_do(rebuild->transaction, "UPDATE sessions SET title = ? WHERE id = ?", "tt",
                   json_member_text(event->payload, "title"), rebuild->session_id);
}

static void set_mode(Rebuild *rebuild, const LogEvent *event)
{
    int mode = 0;
    field_choice(event->payload, "mode", tutor_mode_names, &mode, fault(rebuild));
    transaction_do(rebuild->transaction, "UPDATE sessions SET mode = ? WHERE id = ?", "tt",
                   tutor_mode_names[mode], rebuild->session_id);
}

static void set_options(Rebuild *rebuild, const LogEvent *event)
{
    g_autoptr(RunOptions) options = run_options_new();
    run_options_update(options, event->payload, fault(rebuild));
    g_autoptr(GString) text = json_to_text(event->payload);
    transaction_do(rebuild->transaction, "UPDATE sessions SET options = ? WHERE id = ?", "tt",
                   text->str, rebuild->session_id);
}

static const char *require_cell(const Rebuild *rebuild, const LogEvent *event)
{
    const char *id = json_member_text(event->payload, "cell_id");
    if (!g_hash_table_contains(rebuild->texts, id))
        refuse(rebuild, "It names a cell that no event has added.");
    return id;
}

static void place_cell(Rebuild *rebuild, const LogEvent *event)
{
    layout_place(rebuild->layout, require_cell(rebuild, event),
                 json_member_whole(event->payload, "position"));
    if (rebuild->layout->len > CELLS_MAX_COUNT)
        refuse(rebuild, "It makes more cells than a session can hold.");
    layout_save(rebuild->transaction, rebuild->session_id, event->seq, rebuild->layout);
}

static void remove_cell(Rebuild *rebuild, const LogEvent *event)
{
    const char *id = require_cell(rebuild, event);
    int position = layout_position(rebuild->layout, id);
    if (position < 0) {
        refuse(rebuild, "It deletes a cell that is not there.");
        return;
    }
    g_ptr_array_remove_index(rebuild->layout, (guint)position);
    transaction_do(rebuild->transaction, "UPDATE cells SET former_position = ? WHERE id = ?", "it",
                   (gint64)position, id);
    layout_save(rebuild->transaction, rebuild->session_id, event->seq, rebuild->layout);
}

static void save_text(Rebuild *rebuild, const LogEvent *event, const Cell *before, char *content)
{
    int language = 0, kind = 0;
    if (!field_choice(event->payload, "language", language_names, &language, fault(rebuild)) ||
        !field_choice(event->payload, "kind", cell_kind_names, &kind, fault(rebuild)))
        return;
    if (strlen(content) > MAX_TEXT_BYTES)
        refuse(rebuild, "It makes a cell of more than 16 MiB.");
    const Cell cell = {before->id,         rebuild->session_id, content,
                       (Language)language, (CellKind)kind,      .revision = event->seq};
    cell_text_save(rebuild->transaction, &cell, before->content);
}

static void add_cell(Rebuild *rebuild, const LogEvent *event)
{
    const char *id = json_member_text(event->payload, "cell_id");
    int origin = 0;
    field_choice(event->payload, "origin", cell_origin_names, &origin, fault(rebuild));
    transaction_do(rebuild->transaction,
                   "INSERT INTO cells (id, session_id, origin) VALUES (?, ?, ?)", "ttt", id,
                   rebuild->session_id, cell_origin_names[origin]);
    save_text(rebuild, event, cell_texts_get(rebuild->texts, rebuild->transaction, id, event->seq),
              (char *)json_member_text(event->payload, "content"));
    place_cell(rebuild, event);
}

/* NULL unless `edit` is [start, removed, inserted], in characters that the text has. */
static char *apply_edit(const char *text, json_t *edit)
{
    json_int_t start, removed, length = g_utf8_strlen(text, -1);
    const char *inserted;
    size_t size;
    if (json_unpack(edit, "[I, I, s%!]", &start, &removed, &inserted, &size) < 0 || start < 0 ||
        removed < 0 || removed > length - start || strlen(inserted) != size)
        return NULL;
    const char *from = g_utf8_offset_to_pointer(text, (long)start);
    return g_strdup_printf("%.*s%s%s", (int)(from - text), text, inserted,
                           g_utf8_offset_to_pointer(from, (long)removed));
}

static void edit_cell(Rebuild *rebuild, const LogEvent *event)
{
    const Cell *before = cell_texts_get(rebuild->texts, rebuild->transaction,
                                        require_cell(rebuild, event), event->seq);
    g_autofree char *content = apply_edit(before->content, json_object_get(event->payload, "edit"));
    if (content)
        save_text(rebuild, event, before, content);
    else
        refuse(rebuild, "Its \"edit\" does not fit the cell's text.");
}

static void add_run(Rebuild *rebuild, const LogEvent *event)
{
    transaction_do(rebuild->transaction, "INSERT INTO cell_runs VALUES (?, ?)", "ti",
                   require_cell(rebuild, event), event->seq);
}

static void change_file(Rebuild *rebuild, const LogEvent *event)
{
    file_name_check(json_member_text(event->payload, "name"), fault(rebuild));
    files_apply(rebuild->transaction, rebuild->session_id, event);
}

static void write_file(Rebuild *rebuild, const LogEvent *event)
{
    if (log_blob_size(rebuild->transaction, rebuild->session_id,
                      json_member_text(event->payload, "hash")) !=
        json_member_whole(event->payload, "size"))
        refuse(rebuild, "The file's content is missing, or of another size.");
    change_file(rebuild, event);
}

static void add_item(Rebuild *rebuild, const LogEvent *event)
{
    checklist_apply(rebuild->checklist, event);
}

static void change_item(Rebuild *rebuild, const LogEvent *event)
{
    g_autoptr(Rows) known = transaction_query(
        rebuild->transaction, "SELECT 1 FROM items WHERE id = ? AND session_id = ?", "tt",
        json_member_text(event->payload, "id"), rebuild->session_id);
    if (rows_next(known))
        checklist_apply(rebuild->checklist, event);
    else
        refuse(rebuild, "It names an item that no event has added.");
}

static void annotate(Rebuild *rebuild, const LogEvent *event)
{
    log_require_event(rebuild->transaction, rebuild->session_id,
                      json_member_whole(event->payload, "at"));
    annotations_apply(rebuild->transaction, rebuild->session_id, event);
}

static void link_exercise(Rebuild *rebuild, const LogEvent *event)
{
    transaction_do(rebuild->transaction,
                   "INSERT OR REPLACE INTO session_exercises VALUES (?, ?, ?)", "ttt",
                   rebuild->session_id, json_member_text(event->payload, "exercise_id"),
                   require_cell(rebuild, event));
}

static void link_parent(Rebuild *rebuild, const LogEvent *event)
{
    transaction_do(rebuild->transaction, "INSERT OR REPLACE INTO branches VALUES (?, ?, ?)", "tti",
                   rebuild->session_id, json_member_text(event->payload, "session_id"),
                   (gint64)json_member_whole(event->payload, "at"));
}

#define PLACED "cell_id:text position:whole"
#define TEXT "cell_id:text language:text kind:text "
#define RUN                                                                                        \
    "cell_id:text revision:whole outcome:text output:text diagnostics:list images:list "           \
    "files:list safety_events:list"
#define ITEM "id:text text:text status:text position:whole"
#define SAID "message_id:text content:text mode:text"
#define CHECK "id:text state:text definition:object"
#define ANNOTATION "id:text at:whole text:text"

/* The members that Hone relies on. They are those of the oldest events of each type, and an event
 * of a type that is not here is kept as it is. The exported replay applies the same events, in
 * web/src/replay/standalone/snapshot.ts. */
static const struct {
    const char *type;
    const char *shape;
    void (*apply)(Rebuild *rebuild, const LogEvent *event);
    const char *kept_elsewhere; /* members that are not stored with the event */
} kinds[] = {
    {"cell_edited", TEXT "edit:list", edit_cell, "language kind edit"},
    {"cell_added", TEXT "content:text position:whole", add_cell,
     "language kind content origin position"},
    {"cell_moved", PLACED, place_cell},
    {"cell_restored", PLACED, place_cell},
    {"cell_deleted", PLACED, remove_cell},
    {"run_started", "cell_id:text revision:whole"},
    {"run_finished", RUN, add_run},
    {"file_written", "name:text size:whole hash:text", write_file},
    {"file_deleted", "name:text", change_file},
    {"item_added", ITEM, add_item},
    {"item_changed", ITEM, change_item},
    {"item_moved", ITEM, change_item},
    {"item_deleted", ITEM, change_item},
    {"item_restored", ITEM, change_item},
    {"annotation_added", ANNOTATION, annotate},
    {"annotation_changed", ANNOTATION, annotate},
    {"annotation_deleted", ANNOTATION, annotate},
    {"session_created", "title:text", set_title},
    {"session_renamed", "title:text", set_title},
    {"session_branched", "session_id:text title:text at:whole", link_parent},
    {"mode_changed", "mode:text", set_mode},
    {"options_changed", "", set_options},
    {"tutor_asked", SAID},
    {"tutor_replied", SAID},
    {"handout_added", "name:text hash:text"},
    {"deadline_set", "time:text?"},
    {"check_added", CHECK},
    {"check_changed", CHECK},
    {"check_deleted", CHECK},
    {"checks_run", "check_ids:list grade:object"},
    {"homework_diagnosed", "check_id:text diagnosis:object"},
    {"practice_opened", "exercise_id:text cell_id:text", link_exercise},
    {"practice_checked", "cell_id:text revision:whole grade:object"},
    {"practice_hinted", "text:text"},
    {"practice_mistake_hinted", "text:text"},
    {"practice_diagnosed", "cell_id:text revision:whole depth:text diagnosis:object"},
    {NULL, ""},
};

static json_t *without(json_t *payload, const char *keys)
{
    json_t *rest = json_object(), *value;
    const char *key;
    json_object_foreach (payload, key, value)
        if (!keys || !text_is_among(key, keys))
            json_object_set(rest, key, value);
    return rest;
}

void rebuild_add(Rebuild *rebuild, const json_t *json)
{
    gint64 time = 0;
    if (!fields_check(json, "time:text type:text payload:object", fault(rebuild)) ||
        !field_time(json, "time", &time, fault(rebuild)))
        return;
    LogEvent event = {.type = json_member_text(json, "type"),
                      .payload = json_object_get(json, "payload")};
    gsize kind = 0;
    while (kinds[kind].type && !g_str_equal(kinds[kind].type, event.type))
        kind++;
    if (!fields_check(event.payload, kinds[kind].shape, fault(rebuild)))
        return;
    event.seq =
        log_append_past(rebuild->transaction, rebuild->session_id, json_member_text(json, "time"),
                        event.type, without(event.payload, kinds[kind].kept_elsewhere));
    if ((event.seq == 1) != g_str_equal(event.type, "session_created"))
        refuse(rebuild, "A session begins with its one \"session_created\".");
    if (kinds[kind].apply && transaction_ok(rebuild->transaction))
        kinds[kind].apply(rebuild, &event);
}

void rebuild_finish(Rebuild *rebuild)
{
    Transaction *transaction = rebuild->transaction;
    if (log_last(transaction, rebuild->session_id) == 0)
        refuse(rebuild, "It has no events.");
    transaction_do(transaction,
                   "UPDATE sessions SET updated = (SELECT time FROM events WHERE session_id = ?1 "
                   "ORDER BY seq DESC) WHERE id = ?1",
                   "t", rebuild->session_id);

    g_autoptr(FileSet) files = files_load(NULL, transaction, rebuild->session_id, LOG_LATEST);
    g_autoptr(FileSet) admitted = file_set_new(NULL, NULL);
    for (guint i = 0; i < file_set_count(files); i++) {
        const FileEntry *file = file_set_entry(files, i);
        if (!file_set_admits(admitted, file->name, file->size, fault(rebuild)))
            return;
        file_set_add_unloaded(admitted, file->name, file->hash, file->size);
    }
}
