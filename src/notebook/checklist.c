#include "notebook/checklist.h"

#include "base/text.h"
#include "notebook/log.h"

const char *const item_status_names[] = {"not_started", "in_progress", "done", NULL};

void item_free(Item *item)
{
    g_free(item->id);
    g_free(item->text);
    g_free(item);
}

json_t *item_to_json(const Item *item)
{
    return json_pack("{s:s, s:o, s:s, s:i, s:b}", "id", item->id, "text",
                     json_from_text(item->text), "status", item_status_names[item->status],
                     "position", item->position, "checked", item->checked);
}

json_t *checklist_to_json(const GPtrArray *items)
{
    json_t *list = json_array();
    for (guint i = 0; i < items->len; i++)
        json_array_append_new(list, item_to_json(items->pdata[i]));
    return list;
}

GPtrArray *checklist_load(Transaction *transaction, const char *session_id, gint64 at)
{
    log_require_session(transaction, session_id);
    g_autoptr(Rows) rows = transaction_query(
        transaction,
        "SELECT id, text, status, checked, position FROM items JOIN item_versions ON item_id = id "
        "AND seq = (SELECT max(seq) FROM item_versions WHERE item_id = id AND seq <= ?) "
        "WHERE session_id = ? AND position >= 0 ORDER BY position",
        "it", at, session_id);
    GPtrArray *items = g_ptr_array_new_with_free_func((GDestroyNotify)item_free);
    while (rows_next(rows)) {
        Item *item = g_new(Item, 1);
        *item = (Item){g_strdup(rows_text(rows, 0)), g_strdup(rows_text(rows, 1)),
                       (ItemStatus)MAX(text_choice(item_status_names, rows_text(rows, 2)), 0),
                       rows_integer(rows, 3) != 0, (int)rows_integer(rows, 4)};
        g_ptr_array_add(items, item);
    }
    return items;
}

GPtrArray *checklist_list(Store *store, const char *session_id, gint64 at, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(GPtrArray) items = checklist_load(transaction, session_id, at);
    return transaction_commit(transaction, error) ? g_steal_pointer(&items) : NULL;
}

/* A checklist that is being changed. Between steps, each item's position is its index. */
typedef struct {
    Transaction *transaction;
    char *session_id;
    GPtrArray *items;
} Edit;

static void edit_clear(Edit *edit)
{
    g_free(edit->session_id);
    g_ptr_array_unref(edit->items);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Edit, edit_clear)

static Edit edit_begin(Transaction *transaction, const char *session_id)
{
    return (Edit){transaction, g_strdup(session_id),
                  checklist_load(transaction, session_id, LOG_LATEST)};
}

/* Begins on the checklist that has this item. `*found` stays NULL after a failure. */
static Edit edit_begin_at(Transaction *transaction, const char *id, Item **found)
{
    g_autoptr(Rows) row =
        transaction_query(transaction, "SELECT session_id FROM items WHERE id = ?", "t", id);
    Edit edit = rows_next(row) ? edit_begin(transaction, rows_text(row, 0))
                               : (Edit){transaction, NULL, g_ptr_array_new()};
    for (guint i = 0; i < edit.items->len; i++)
        if (g_str_equal(((Item *)edit.items->pdata[i])->id, id))
            *found = edit.items->pdata[i];
    if (!*found)
        transaction_fail(transaction, HONE_ERROR_NOT_FOUND,
                         "There is no item \"%s\". It may have been deleted; reload the session.",
                         id);
    return edit;
}

static void save(const Edit *edit, const Item *item, gint64 seq, int position)
{
    transaction_do(edit->transaction, "INSERT INTO item_versions VALUES (?, ?, ?, ?, ?, ?)",
                   "tittii", item->id, seq, item->text, item_status_names[item->status],
                   (gint64)item->checked, (gint64)position);
}

/* Logs what happened to `item`, and stores it along with the others that this shifted. */
static void record(Edit *edit, const char *type, const Item *item)
{
    gint64 seq = log_append(edit->transaction, edit->session_id, type, item_to_json(item));
    save(edit, item, seq, g_ptr_array_find(edit->items, item, NULL) ? item->position : -1);
    for (guint i = 0; i < edit->items->len; i++) {
        Item *other = edit->items->pdata[i];
        if (other->position != (int)i)
            save(edit, other, seq, (int)i);
        other->position = (int)i;
    }
}

/* Last, if `position` is negative or past the end. */
static void place(Edit *edit, Item *item, gint64 position)
{
    item->position = (int)(position < 0 ? edit->items->len : MIN(position, edit->items->len));
    g_ptr_array_insert(edit->items, item->position, item);
}

static Item *add(Edit *edit, const char *text, ItemStatus status, gboolean checked, gint64 position)
{
    Item *item = g_new(Item, 1);
    *item = (Item){log_new_id(), g_strdup(text), status, checked};
    transaction_do(edit->transaction, "INSERT INTO items VALUES (?, ?)", "tt", item->id,
                   edit->session_id);
    place(edit, item, position);
    record(edit, "item_added", item);
    return item;
}

/* The caller owns the item afterwards. */
static Item *take_out(Edit *edit, Item *item)
{
    g_ptr_array_steal_index(edit->items, (guint)item->position);
    record(edit, "item_deleted", item);
    return item;
}

/* `item` is NULL only after a failure. */
static Item *commit_and_return(Edit *edit, const Item *item, GError **error)
{
    return transaction_commit(edit->transaction, error) && item
               ? g_ptr_array_steal_index(edit->items, (guint)item->position)
               : NULL;
}

static char *trim(Transaction *transaction, const char *typed)
{
    char *text = g_strstrip(g_strdup(typed));
    if (!*text)
        transaction_fail(transaction, HONE_ERROR_INVALID,
                         "\"text\" is blank. Type what has to be done.");
    return text;
}

static void require_own(Transaction *transaction, const Item *item)
{
    if (item->checked)
        transaction_fail(transaction, HONE_ERROR_CONFLICT,
                         "This item is ticked by checking your code, so it cannot be changed or "
                         "deleted by hand. You can move it, or add an item of your own.");
}

Item *checklist_add(Store *store, const char *session_id, const ItemChange *change, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    g_auto(Edit) edit = edit_begin(transaction, session_id);
    if (edit.items->len >= CHECKLIST_MAX_ITEMS)
        transaction_fail(transaction, HONE_ERROR_TOO_LARGE,
                         "A checklist holds %d items at most. Delete some first.",
                         CHECKLIST_MAX_ITEMS);
    g_autofree char *text = trim(transaction, change->text);
    Item *item = add(&edit, text, (ItemStatus)MAX(change->status, 0), FALSE, change->position);
    return commit_and_return(&edit, item, error);
}

static void change_item(Edit *edit, Item *item, const ItemChange *change)
{
    g_autofree char *text =
        change->text ? trim(edit->transaction, change->text) : g_strdup(item->text);
    ItemStatus status = change->status < 0 ? item->status : (ItemStatus)change->status;
    if (status == item->status && g_str_equal(text, item->text))
        return;
    require_own(edit->transaction, item);
    g_free(item->text);
    item->text = g_steal_pointer(&text);
    item->status = status;
    record(edit, "item_changed", item);
}

static void move_item(Edit *edit, Item *item, gint64 position)
{
    int old_position = item->position;
    place(edit, g_ptr_array_steal_index(edit->items, (guint)old_position), position);
    if (item->position != old_position)
        record(edit, "item_moved", item);
}

Item *checklist_update(Store *store, const char *id, const ItemChange *change, GError **error)
{
    Item *item = NULL;
    g_autoptr(Transaction) transaction = store_begin(store);
    g_auto(Edit) edit = edit_begin_at(transaction, id, &item);
    if (item)
        change_item(&edit, item, change);
    if (item && change->position >= 0)
        move_item(&edit, item, change->position);
    return commit_and_return(&edit, item, error);
}

Item *checklist_delete(Store *store, const char *id, GError **error)
{
    Item *item = NULL;
    g_autoptr(Transaction) transaction = store_begin(store);
    g_auto(Edit) edit = edit_begin_at(transaction, id, &item);
    if (item)
        require_own(transaction, item);
    g_autoptr(Item) deleted = item ? take_out(&edit, item) : NULL;
    return transaction_commit(transaction, error) ? g_steal_pointer(&deleted) : NULL;
}

/* Deletes the checked items that are not among `checks`, and returns the rest by their texts. */
static GHashTable *keep_checked(Edit *edit, const GArray *checks)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < checks->len; i++)
        g_hash_table_add(wanted, (gpointer)g_array_index(checks, ItemCheck, i).text);

    GHashTable *kept = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = edit->items->len; i-- > 0;) {
        Item *item = edit->items->pdata[i];
        if (item->checked && g_hash_table_contains(wanted, item->text))
            g_hash_table_insert(kept, item->text, item);
        else if (item->checked)
            item_free(take_out(edit, item));
    }
    return kept;
}

void checklist_record_checks(Transaction *transaction, const char *session_id, const GArray *checks)
{
    g_auto(Edit) edit = edit_begin(transaction, session_id);
    g_autoptr(GHashTable) kept = keep_checked(&edit, checks);
    int after_previous = 0;
    for (guint i = 0; i < checks->len; i++) {
        const ItemCheck *check = &g_array_index(checks, ItemCheck, i);
        Item *item = g_hash_table_lookup(kept, check->text);
        if (!item) {
            item = add(&edit, check->text, check->status, TRUE, after_previous);
        } else if (item->status != check->status) {
            item->status = check->status;
            record(&edit, "item_changed", item);
        }
        after_previous = item->position + 1;
    }
}
