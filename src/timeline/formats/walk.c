#include "timeline/formats/walk.h"

#include "base/words.h"
#include "notebook/files.h"

typedef struct {
    WalkVisitor *visit;
    gpointer data;
    GHashTable *seen; /* of marks; NULL if there is only one session */
} Walk;

static Words *list_sessions(Store *store, const char *only, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(Words) ids = words_new();
    if (only)
        log_require_session(transaction, only);
    g_autoptr(Rows) rows = transaction_query(
        transaction, "SELECT id FROM sessions WHERE id = coalesce(?, id) ORDER BY rowid", "t",
        only);
    while (rows_next(rows))
        words_add(ids, rows_text(rows, 0));
    return transaction_commit(transaction, error) ? g_steal_pointer(&ids) : NULL;
}

/* Copies of an event differ in their ids, but have its place and its millisecond. */
static char *mark_event(const LogEvent *event)
{
    const char *title = json_member_text(event->payload, "title");
    return g_strdup_printf("%" G_GINT64_FORMAT " %s %s %s", event->seq, event->time, event->type,
                           title ? title : "");
}

static gboolean walk_session(const Walk *walk, Store *store, const char *id, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    if (log_last(transaction, id) == 0) /* deleted since it was listed */
        return transaction_commit(transaction, error);
    g_autoptr(Session) session = session_load(transaction, id);
    g_autoptr(LogReader) reader = log_read(transaction, id, 0);
    WalkStep step = {transaction, session, .is_inherited = TRUE};
    while ((step.event = log_next(reader))) {
        gboolean is_new = !walk->seen || g_hash_table_add(walk->seen, mark_event(step.event));
        step.is_inherited &= !is_new;
        walk->visit(&step, walk->data);
    }
    return transaction_commit(transaction, error);
}

gboolean walk_sessions(Store *store, const char *session_id, WalkVisitor *visit, gpointer data,
                       GError **error)
{
    g_autoptr(Words) ids = list_sessions(store, session_id, error);
    if (!ids)
        return FALSE;
    g_autoptr(GHashTable) seen =
        session_id ? NULL : g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const char *const *id = words_list(ids); *id; id++)
        if (!walk_session(&(Walk){visit, data, seen}, store, *id, error))
            return FALSE;
    return TRUE;
}

char *walk_read_file(const WalkStep *step, const char *name)
{
    g_autoptr(FileSet) files =
        files_load(NULL, step->transaction, step->session->id, step->event->seq);
    const FileEntry *file = name ? file_set_find(files, name) : NULL;
    if (!file || file->size == 0)
        return g_strdup("");
    g_autoptr(GBytes) content = log_get_blob(step->transaction, file->hash);
    return g_utf8_make_valid(g_bytes_get_data(content, NULL), (gssize)g_bytes_get_size(content));
}
