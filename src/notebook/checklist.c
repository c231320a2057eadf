#include "notebook/checklist.h"

#include "base/fields.h"
#include "base/text.h"

#define SELECT_ITEMS                                                                               \
    "SELECT id, text, status, proved, origin, part, cell_ids, quote, place, position "             \
    "FROM items JOIN item_versions ON item_id = id "                                               \
    "AND seq = (SELECT max(seq) FROM item_versions WHERE item_id = id AND seq <= ?) "              \
    "WHERE session_id = ? "

const char *const item_status_names[] = {"not_started", "in_progress", "done", NULL};
static const char *const origin_names[] = {"learner", "exercise", "handout", "model", NULL};

void item_free(Item *item)
{
    g_free(item->id);
    g_free(item->text);
    g_free(item->part);
    g_strfreev(item->cell_ids);
    g_free(item->quote);
    json_decref(item->place);
    g_free(item);
}

json_t *item_to_json(const Item *item)
{
    return json_pack("{s:s, s:o, s:s, s:i, s:b, s:b, s:s, s:o, s:o, s:O?, s:o}", "id", item->id,
                     "text", json_from_text(item->text), "status", item_status_names[item->status],
                     "position", item->position, "checked", item->origin == ITEM_BY_EXERCISE,
                     "proved", item->proved, "origin", origin_names[item->origin], "part",
                     json_from_text(item->part), "quote", json_from_text(item->quote), "place",
                     item->place, "cell_ids", json_from_texts((const char *const *)item->cell_ids));
}

json_t *checklist_to_json(const GPtrArray *items)
{
    json_t *list = json_array();
    for (guint i = 0; i < items->len; i++)
        json_array_append_new(list, item_to_json(items->pdata[i]));
    return list;
}

static GPtrArray *items_from_rows(Rows *rows)
{
    GPtrArray *items = g_ptr_array_new_with_free_func((GDestroyNotify)item_free);
    while (rows_next(rows)) {
        Item *item = g_new(Item, 1);
        *item = (Item){
            .id = g_strdup(rows_text(rows, 0)),
            .text = g_strdup(rows_text(rows, 1)),
            .status = (ItemStatus)MAX(text_choice(item_status_names, rows_text(rows, 2)), 0),
            .proved = rows_integer(rows, 3) != 0,
            .origin = (ItemOrigin)MAX(text_choice(origin_names, rows_text(rows, 4)), 0),
            .part = g_strdup(rows_text(rows, 5)),
            .cell_ids = g_strsplit(rows_text(rows, 6), " ", -1),
            .quote = g_strdup(rows_text(rows, 7)),
            .place = rows_json(rows, 8),
            .position = (int)rows_integer(rows, 9),
        };
        g_ptr_array_add(items, item);
    }
    return items;
}

GPtrArray *checklist_load(Transaction *transaction, const char *session_id, gint64 at)
{
    log_require_session(transaction, session_id);
    g_autoptr(Rows) rows = transaction_query(
        transaction, SELECT_ITEMS "AND position >= 0 ORDER BY position", "it", at, session_id);
    return items_from_rows(rows);
}

GPtrArray *checklist_load_deleted(Transaction *transaction, const char *session_id)
{
    g_autoptr(Rows) rows = transaction_query(transaction, SELECT_ITEMS "AND position < 0", "it",
                                             LOG_LATEST, session_id);
    return items_from_rows(rows);
}

GPtrArray *checklist_list(Store *store, const char *session_id, gint64 at, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(GPtrArray) items = checklist_load(transaction, session_id, at);
    return transaction_commit(transaction, error) ? g_steal_pointer(&items) : NULL;
}

Item *checklist_find(const GPtrArray *items, const char *id)
{
    for (guint i = 0; i < items->len; i++)
        if (g_strcmp0(((Item *)items->pdata[i])->id, id) == 0)
            return items->pdata[i];
    return NULL;
}

Checklist *checklist_open(Transaction *transaction, const char *session_id)
{
    Checklist *list = g_new(Checklist, 1);
    *list = (Checklist){transaction, g_strdup(session_id),
                        checklist_load(transaction, session_id, LOG_LATEST)};
    return list;
}

void checklist_free(Checklist *list)
{
    g_free(list->session_id);
    g_ptr_array_unref(list->items);
    g_free(list);
}

static void add_version(const Checklist *list, const Item *item, gint64 seq, int position)
{
    g_autofree char *cell_ids = g_strjoinv(" ", item->cell_ids);
    transaction_do(list->transaction,
                   "INSERT INTO item_versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", "tittiittt",
                   item->id, seq, item->text, item_status_names[item->status], (gint64)position,
                   (gint64)item->proved, origin_names[item->origin], item->part, cell_ids);
}

/* Stores `item` along with the others that it shifted. */
static void add_versions(Checklist *list, const Item *item, gint64 seq)
{
    add_version(list, item, seq, g_ptr_array_find(list->items, item, NULL) ? item->position : -1);
    for (guint i = 0; i < list->items->len; i++) {
        Item *other = list->items->pdata[i];
        if (other->position != (int)i)
            add_version(list, other, seq, (int)i);
        other->position = (int)i;
    }
}

static void record(Checklist *list, const char *type, const Item *item)
{
    add_versions(list, item,
                 log_append(list->transaction, list->session_id, type, item_to_json(item)));
}

static void put(Checklist *list, Item *item, gint64 position)
{
    item->position = (int)(position < 0 ? list->items->len : MIN(position, list->items->len));
    g_ptr_array_insert(list->items, item->position, item);
}

void checklist_save_place(Checklist *list, const Item *item)
{
    g_autoptr(GString) place = item->place ? json_to_text(item->place) : NULL;
    transaction_do(list->transaction,
                   "INSERT INTO items VALUES (?1, ?2, ?3, ?4) "
                   "ON CONFLICT DO UPDATE SET quote = ?3, place = ?4",
                   "tttt", item->id, list->session_id, item->quote, place ? place->str : NULL);
}

Item *checklist_insert(Checklist *list, const Item *draft, gint64 position)
{
    Item *item = g_memdup2(draft, sizeof *draft);
    item->id = log_new_id();
    item->text = g_strdup(draft->text);
    item->part = g_strdup(draft->part ? draft->part : "");
    item->cell_ids = draft->cell_ids ? g_strdupv(draft->cell_ids) : g_new0(char *, 1);
    item->quote = g_strdup(draft->quote);
    json_incref(item->place);
    checklist_save_place(list, item);
    put(list, item, position);
    record(list, "item_added", item);
    return item;
}

void checklist_save(Checklist *list, const Item *item)
{
    record(list, "item_changed", item);
}

void checklist_tick(Checklist *list, Item *item, ItemStatus status, gboolean proved)
{
    if (item->status == status && item->proved == proved)
        return;
    item->status = status;
    item->proved = proved;
    checklist_save(list, item);
}

void checklist_move(Checklist *list, Item *item, gint64 position)
{
    int old_position = item->position;
    put(list, g_ptr_array_steal_index(list->items, (guint)old_position), position);
    if (item->position != old_position)
        record(list, "item_moved", item);
}

Item *checklist_take_out(Checklist *list, Item *item)
{
    g_ptr_array_steal_index(list->items, (guint)item->position);
    record(list, "item_deleted", item);
    return item;
}

void checklist_restore(Checklist *list, const char *id)
{
    g_autoptr(GPtrArray) deleted = checklist_load_deleted(list->transaction, list->session_id);
    g_autoptr(Rows) last = transaction_query(
        list->transaction,
        "SELECT position FROM item_versions WHERE item_id = ? AND position >= 0 ORDER BY seq DESC",
        "t", id);
    guint index;
    if (!g_ptr_array_find(deleted, checklist_find(deleted, id), &index) || !rows_next(last))
        return;
    Item *item = g_ptr_array_steal_index(deleted, index);
    item->status = item->proved ? ITEM_IN_PROGRESS : item->status;
    item->proved = FALSE;
    put(list, item, rows_integer(last, 0));
    record(list, "item_restored", item);
}

/* The oldest events say only whether an item is `checked`. */
static Item *item_from_event(const json_t *json, GError **error)
{
    gboolean is_checked = json_member_holds(json, "checked");
    int status = 0, origin = is_checked ? ITEM_BY_EXERCISE : ITEM_BY_LEARNER;
    const char *part = "";
    g_autoptr(Words) cell_ids = NULL;
    if (!field_choice(json, "status", item_status_names, &status, error) ||
        !field_choice(json, "origin", origin_names, &origin, error) ||
        !field_text(json, "part", FIELD_ANY_LENGTH, &part, error) ||
        !field_texts(json, "cell_ids", ITEM_MAX_CELLS, &cell_ids, error))
        return NULL;
    Item *item = g_new(Item, 1);
    *item = (Item){
        .id = g_strdup(json_member_text(json, "id")),
        .text = g_strdup(json_member_text(json, "text")),
        .status = (ItemStatus)status,
        .proved = json_member_holds(json, "proved") || (is_checked && status == ITEM_DONE),
        .origin = (ItemOrigin)origin,
        .part = g_strdup(part),
        .cell_ids = cell_ids ? g_strdupv((GStrv)words_list(cell_ids)) : g_new0(char *, 1),
    };
    return item;
}

void checklist_apply(Checklist *list, const LogEvent *event)
{
    g_autoptr(Item) item = item_from_event(event->payload, transaction_error(list->transaction));
    if (!item)
        return;
    if (g_str_equal(event->type, "item_added"))
        checklist_save_place(list, item);
    g_ptr_array_remove(list->items, checklist_find(list->items, item->id));
    if (g_str_equal(event->type, "item_deleted")) {
        add_versions(list, item, event->seq);
        return;
    }
    put(list, item, json_member_whole(event->payload, "position"));
    add_versions(list, g_steal_pointer(&item), event->seq);
}

/* Deletes the exercise's items that are not among `checks`, and returns the rest by their texts. */
static GHashTable *keep_checked(Checklist *list, const GArray *checks)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < checks->len; i++)
        g_hash_table_add(wanted, (gpointer)g_array_index(checks, ItemCheck, i).text);

    GHashTable *kept = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = list->items->len; i-- > 0;) {
        Item *item = list->items->pdata[i];
        if (item->origin != ITEM_BY_EXERCISE)
            continue;
        if (g_hash_table_contains(wanted, item->text))
            g_hash_table_insert(kept, item->text, item);
        else
            item_free(checklist_take_out(list, item));
    }
    return kept;
}

void checklist_record_checks(Transaction *transaction, const char *session_id, const GArray *checks)
{
    g_autoptr(Checklist) list = checklist_open(transaction, session_id);
    g_autoptr(GHashTable) kept = keep_checked(list, checks);
    int after_previous = 0;
    for (guint i = 0; i < checks->len; i++) {
        const ItemCheck *check = &g_array_index(checks, ItemCheck, i);
        const Item draft = {.text = (char *)check->text,
                            .status = check->status,
                            .proved = check->status == ITEM_DONE,
                            .origin = ITEM_BY_EXERCISE};
        Item *item = g_hash_table_lookup(kept, check->text);
        if (item)
            checklist_tick(list, item, draft.status, draft.proved);
        else
            item = checklist_insert(list, &draft, after_previous);
        after_previous = item->position + 1;
    }
}
