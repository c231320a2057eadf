#include "notebook/items.h"

#include "notebook/cells.h"

/* The checklist that has this item or has had it; or NULL. */
static Checklist *open_for(Transaction *transaction, const char *id)
{
    g_autoptr(Rows) row =
        transaction_query(transaction, "SELECT session_id FROM items WHERE id = ?", "t", id);
    return rows_next(row) ? checklist_open(transaction, rows_text(row, 0)) : NULL;
}

/* NULL after a failure. */
static Item *require_item(Transaction *transaction, const Checklist *list, const char *id)
{
    Item *item = list ? checklist_find(list->items, id) : NULL;
    if (!item)
        transaction_fail(transaction, HONE_ERROR_NOT_FOUND,
                         "There is no item \"%s\". It may have been deleted; reload the session.",
                         id);
    return item;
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
    if (item->origin == ITEM_BY_EXERCISE)
        transaction_fail(transaction, HONE_ERROR_CONFLICT,
                         "This item is ticked by checking your code, so it cannot be changed or "
                         "deleted by hand. You can move it, or add an item of your own.");
}

static void require_cells(const Checklist *list, const char *const *ids)
{
    for (; ids && *ids; ids++)
        cell_require_in(list->transaction, list->session_id, *ids);
}

static void require_room(const Checklist *list)
{
    if (list->items->len >= CHECKLIST_MAX_ITEMS)
        transaction_fail(list->transaction, HONE_ERROR_TOO_LARGE,
                         "A checklist holds %d items at most. Delete some first.",
                         CHECKLIST_MAX_ITEMS);
}

Item *item_add(Store *store, const char *session_id, const ItemChange *change, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    g_autoptr(Checklist) list = checklist_open(transaction, session_id);
    require_room(list);
    require_cells(list, change->cell_ids);
    g_autofree char *text = trim(transaction, change->text);
    const Item draft = {.text = text,
                        .status = (ItemStatus)MAX(change->status, 0),
                        .part = (char *)change->part,
                        .cell_ids = (GStrv)change->cell_ids};
    const Item *item = checklist_insert(list, &draft, change->position);
    return transaction_commit(transaction, error)
               ? g_ptr_array_steal_index(list->items, (guint)item->position)
               : NULL;
}

static void change_item(Checklist *list, Item *item, const ItemChange *change)
{
    json_auto_t *before = item_to_json(item);
    const Item old = *item;
    g_autofree char *text = change->text ? trim(list->transaction, change->text) : NULL;
    if (text && !g_str_equal(text, item->text)) {
        g_free(item->text);
        item->text = g_steal_pointer(&text);
        item->origin = ITEM_BY_LEARNER;
    }
    if (change->status >= 0 && (ItemStatus)change->status != item->status) {
        item->status = (ItemStatus)change->status;
        item->proved = FALSE;
    }
    if (change->part) {
        g_free(item->part);
        item->part = g_strstrip(g_strdup(change->part));
    }
    if (change->cell_ids) {
        require_cells(list, change->cell_ids);
        g_strfreev(item->cell_ids);
        item->cell_ids = g_strdupv((GStrv)change->cell_ids);
    }
    json_auto_t *after = item_to_json(item);
    if (json_equal(before, after))
        return;
    require_own(list->transaction, &old);
    checklist_save(list, item);
}

Item *item_update(Store *store, const char *id, const ItemChange *change, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    g_autoptr(Checklist) list = open_for(transaction, id);
    Item *item = require_item(transaction, list, id);
    if (item)
        change_item(list, item, change);
    if (item && change->position >= 0)
        checklist_move(list, item, change->position);
    return transaction_commit(transaction, error) && item
               ? g_ptr_array_steal_index(list->items, (guint)item->position)
               : NULL;
}

Item *item_delete(Store *store, const char *id, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    g_autoptr(Checklist) list = open_for(transaction, id);
    Item *item = require_item(transaction, list, id);
    if (item)
        require_own(transaction, item);
    g_autoptr(Item) deleted = item ? checklist_take_out(list, item) : NULL;
    return transaction_commit(transaction, error) ? g_steal_pointer(&deleted) : NULL;
}

Item *item_restore(Store *store, const char *id, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    g_autoptr(Checklist) list = open_for(transaction, id);
    if (list && !checklist_find(list->items, id)) {
        require_room(list);
        checklist_restore(list, id);
    }
    const Item *item = require_item(transaction, list, id);
    if (item)
        require_own(transaction, item);
    return transaction_commit(transaction, error) && item
               ? g_ptr_array_steal_index(list->items, (guint)item->position)
               : NULL;
}
