/* Sets two sessions side by side. A cell or an item that one event made in their shared history is
 * the same on both sides, wherever it has gone since. */

#include "base/text.h"
#include "notebook/cells.h"
#include "notebook/checklist.h"
#include "notebook/files.h"
#include "timeline/branch.h"

/* Branching keeps the events' numbers and times, and no two sessions share those by chance. So this
 * holds for siblings and cousins too, and after their parent has been deleted. */
static gint64 find_shared(Transaction *transaction, const char *left_id, const char *right_id)
{
    g_autoptr(Rows) row = transaction_query(
        transaction,
        "SELECT seq FROM events AS own WHERE session_id = ?1 AND NOT EXISTS (SELECT 1 FROM events "
        "WHERE session_id = ?2 AND seq = own.seq AND time = own.time AND type = own.type) "
        "ORDER BY seq",
        "tt", left_id, right_id);
    return rows_next(row) ? rows_integer(row, 0) - 1 : log_last(transaction, left_id);
}

typedef struct {
    const char *key;
    const char *birth; /* a query for the event that made the one with this id; NULL for files */
    const char *compared;
} Kind;

static const Kind kinds[] = {
    {"cells", "SELECT min(seq) FROM cell_versions WHERE cell_id = ?", "content language kind"},
    {"checklist", "SELECT min(seq) FROM item_versions WHERE item_id = ?", "text status"},
    {"files", NULL, "hash"},
};

typedef struct {
    Transaction *transaction;
    gint64 shared;
    const Kind *kind;
} Pairing;

/* Equal for the two that belong together. Those made since are paired in the order they stand. */
static GPtrArray *label_all(const Pairing *pairing, const json_t *list)
{
    GPtrArray *labels = g_ptr_array_new_with_free_func(g_free);
    for (gsize i = 0, newer = 0; i < json_array_size(list); i++) {
        const json_t *each = json_array_get(list, i);
        if (!pairing->kind->birth) {
            g_ptr_array_add(labels, g_strdup(json_member_text(each, "name")));
            continue;
        }
        g_autoptr(Rows) row = transaction_query(pairing->transaction, pairing->kind->birth, "t",
                                                json_member_text(each, "id"));
        gint64 birth = rows_next(row) ? rows_integer(row, 0) : 0;
        g_ptr_array_add(labels,
                        g_strdup_printf("%" G_GINT64_FORMAT,
                                        birth <= pairing->shared ? birth : -(gint64)++newer));
    }
    return labels;
}

static json_t *make_pair(const Kind *kind, json_t *left, json_t *right)
{
    gboolean is_same = left && right;
    const char *key;
    json_t *value;
    json_object_foreach (left, key, value)
        if (text_is_among(key, kind->compared) && !json_equal(value, json_object_get(right, key)))
            is_same = FALSE;
    return json_pack("{s:O*, s:O?, s:O?, s:b}", "name",
                     json_object_get(left ? left : right, "name"), "left", left, "right", right,
                     "same", is_same);
}

static gboolean find_label(GPtrArray *labels, const char *label, guint *index)
{
    return g_ptr_array_find_with_equal_func(labels, label, g_str_equal, index);
}

/* In the left's order. One that only the right has follows the one that it follows there. */
static json_t *pair_up(const Pairing *pairing, const json_t *left, const json_t *right)
{
    g_autoptr(GPtrArray) order = label_all(pairing, left), labels = label_all(pairing, right);
    json_t *pairs = json_array();
    for (guint i = 0, at = 0; i < order->len; i++)
        json_array_append_new(
            pairs,
            make_pair(pairing->kind, json_array_get(left, i),
                      find_label(labels, order->pdata[i], &at) ? json_array_get(right, at) : NULL));
    for (guint i = 0, at = 0; i < labels->len; i++, at++) {
        if (find_label(order, labels->pdata[i], &at))
            continue;
        g_ptr_array_insert(order, (int)at, g_strdup(labels->pdata[i]));
        json_array_insert_new(pairs, at, make_pair(pairing->kind, NULL, json_array_get(right, i)));
    }
    return pairs;
}

static json_t *load_side(Transaction *transaction, const char *id)
{
    g_autoptr(Session) session = session_load(transaction, id);
    g_autoptr(GPtrArray) cells = cells_load(transaction, id, LOG_LATEST);
    g_autoptr(GPtrArray) items = checklist_load(transaction, id, LOG_LATEST);
    g_autoptr(FileSet) files = files_load(NULL, transaction, id, LOG_LATEST);
    return json_pack("{s:o?, s:o, s:o, s:o}", "session", session ? session_to_json(session) : NULL,
                     "cells", cells_to_json(cells), "checklist", checklist_to_json(items), "files",
                     files_to_json(files));
}

json_t *branch_compare(Store *store, const char *left_id, const char *right_id, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    json_auto_t *left = load_side(transaction, left_id), *right = load_side(transaction, right_id);
    gint64 shared = find_shared(transaction, left_id, right_id);
    json_auto_t *comparison =
        json_pack("{s:O, s:O, s:I}", "left", json_object_get(left, "session"), "right",
                  json_object_get(right, "session"), "shared", (json_int_t)shared);
    for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++)
        json_object_set_new(comparison, kind->key,
                            pair_up(&(Pairing){transaction, shared, kind},
                                    json_object_get(left, kind->key),
                                    json_object_get(right, kind->key)));
    return transaction_commit(transaction, error) ? g_steal_pointer(&comparison) : NULL;
}
