#include "homework/ticks.h"

#include "homework/places.h"
#include "notebook/cells.h"
#include "notebook/sessions.h"

typedef struct {
    guint confirmed, passed;
    gboolean can_prove; /* not all of them are slight */
    gboolean has_run;   /* a rule can be met before any work is done, but not a case */
} Tally;

static void tick(Checklist *list, Item *item, const Tally *tally)
{
    if (tally->can_prove && tally->passed == tally->confirmed)
        checklist_tick(list, item, ITEM_DONE, TRUE);
    else if (item->proved || (tally->has_run && item->status == ITEM_NOT_STARTED))
        checklist_tick(list, item, ITEM_IN_PROGRESS, FALSE);
}

void ticks_record(Transaction *transaction, const char *session_id)
{
    g_autoptr(Checklist) list = checklist_open(transaction, session_id);
    g_autoptr(GPtrArray) records = checks_load(transaction, session_id);
    g_autofree Tally *tallies = g_new0(Tally, list->items->len + 1);
    for (guint i = 0; i < records->len; i++) {
        const CheckRecord *record = records->pdata[i];
        const Item *item = checklist_find(list->items, record->item_id);
        if (!item || record->state != CHECK_CONFIRMED)
            continue;
        Tally *tally = &tallies[item->position];
        tally->confirmed++;
        tally->can_prove |= !record->is_slight;
        tally->passed += json_member_holds(record->result, "passed");
        tally->has_run |= record->result && check_is_case(record->check);
    }
    for (guint i = 0; i < list->items->len; i++)
        if (((const Item *)list->items->pdata[i])->origin != ITEM_BY_EXERCISE)
            tick(list, list->items->pdata[i], &tallies[i]);
}

static void replace(char **field, const char *text)
{
    if (!text)
        return;
    g_free(*field);
    *field = *text ? g_strdup(text) : NULL;
}

/* After the item that it was offered under, or else where the handout has it. */
static void give_own_item(Checklist *list, CheckRecord *record)
{
    const Item *neighbour = checklist_find(list->items, record->item_id);
    if (!neighbour)
        neighbour = places_item_before(list->items, record->place);
    g_autofree char *text = check_describe(record->check);
    const Item draft = {.text = text,
                        .origin = ITEM_BY_HANDOUT,
                        .part = neighbour ? neighbour->part : NULL,
                        .cell_ids = neighbour ? neighbour->cell_ids : NULL,
                        .quote = record->quote,
                        .place = record->place};
    const Item *item = checklist_insert(list, &draft, neighbour ? neighbour->position + 1 : 0);
    replace(&record->item_id, item->id);
    record->is_slight = FALSE;
}

/* A slight check needs an item of its own, unless its item has weightier ones. */
static void place_slight(Checklist *list, const GPtrArray *records, CheckRecord *record)
{
    if (record->state != CHECK_CONFIRMED || !record->is_slight ||
        list->items->len >= CHECKLIST_MAX_ITEMS)
        return;
    const Item *item = checklist_find(list->items, record->item_id);
    for (guint i = 0; item && i < records->len; i++) {
        const CheckRecord *other = records->pdata[i];
        if (other->state != CHECK_DISMISSED && !other->is_slight &&
            g_strcmp0(other->item_id, item->id) == 0)
            return;
    }
    give_own_item(list, record);
}

static void attach(Checklist *list, CheckRecord *record, const CheckChange *change)
{
    Transaction *transaction = list->transaction;
    if (change->item_id && *change->item_id && !checklist_find(list->items, change->item_id))
        transaction_fail(transaction, HONE_ERROR_NOT_FOUND,
                         "This session has no item \"%s\". It may have been deleted; reload the "
                         "session.",
                         change->item_id);
    if (change->cell_id && *change->cell_id)
        cell_require_in(transaction, list->session_id, change->cell_id);
    if (change->file && *change->file)
        file_name_check(change->file, transaction_error(transaction));
    gboolean is_moved =
        change->item_id && g_strcmp0(change->item_id, record->item_id ? record->item_id : "") != 0;
    replace(&record->item_id, change->item_id);
    replace(&record->cell_id, change->cell_id);
    replace(&record->file, change->file);
    if (record->cell_id && record->file)
        transaction_fail(transaction, HONE_ERROR_INVALID,
                         "A check runs on a cell or on a file, not on both. Clear one of them.");

    record->is_slight &= !is_moved;
    g_autoptr(GPtrArray) records = checks_load(transaction, list->session_id);
    place_slight(list, records, record);
}

static gboolean apply(Transaction *transaction, CheckRecord *record, const CheckChange *change,
                      GError **error)
{
    Check *check = change->definition && transaction_ok(transaction)
                       ? check_from_json(change->definition, transaction_error(transaction))
                       : NULL;
    if (!transaction_ok(transaction))
        return transaction_commit(transaction, error);
    if (check) {
        g_clear_pointer(&record->check, check_free);
        record->check = check;
    }
    if (change->state >= 0)
        record->state = (CheckState)change->state;
    if (check || change->cell_id || change->file || record->state != CHECK_CONFIRMED) {
        g_clear_pointer(&record->result, json_decref);
        g_clear_pointer(&record->fingerprint, g_free);
    }
    g_autoptr(Checklist) list = checklist_open(transaction, record->session_id);
    attach(list, record, change);
    check_record(transaction, record);
    ticks_record(transaction, record->session_id);
    return transaction_commit(transaction, error);
}

CheckRecord *ticks_add_check(Store *store, const char *session_id, const CheckChange *change,
                             GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    session_require_no_exercise(transaction, session_id);
    g_autoptr(GPtrArray) others = checks_load(transaction, session_id);
    if (others->len >= CHECKS_MAX_COUNT)
        transaction_fail(transaction, HONE_ERROR_TOO_LARGE,
                         "A session holds %d checks at most. Delete some first.", CHECKS_MAX_COUNT);
    g_autoptr(CheckRecord) record = g_new(CheckRecord, 1);
    *record = (CheckRecord){.session_id = g_strdup(session_id), .state = CHECK_CONFIRMED};
    return apply(transaction, record, change, error) ? g_steal_pointer(&record) : NULL;
}

CheckRecord *ticks_change_check(Store *store, const char *id, const CheckChange *change,
                                GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    g_autoptr(CheckRecord) record = check_load(transaction, id);
    if (!record) {
        transaction_commit(transaction, error);
        return NULL;
    }
    return apply(transaction, record, change, error) ? g_steal_pointer(&record) : NULL;
}

gboolean ticks_confirm(Store *store, const char *session_id, const char *const *ids, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    g_autoptr(Checklist) list = checklist_open(transaction, session_id);
    g_autoptr(GPtrArray) records = checks_load(transaction, session_id);
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (; *ids; ids++)
        g_hash_table_add(wanted, (gpointer)*ids);
    /* Each may add an item just after the same neighbour, so the last goes first. */
    for (guint i = records->len; i-- > 0;) {
        CheckRecord *record = records->pdata[i];
        if (!g_hash_table_remove(wanted, record->id) || record->state == CHECK_CONFIRMED)
            continue;
        record->state = CHECK_CONFIRMED;
        place_slight(list, records, record);
        check_record(transaction, record);
    }
    if (g_hash_table_size(wanted) > 0)
        transaction_fail(transaction, HONE_ERROR_NOT_FOUND,
                         "One of those checks is not in this session. Reload it, and try again.");
    ticks_record(transaction, session_id);
    return transaction_commit(transaction, error);
}

CheckRecord *ticks_delete_check(Store *store, const char *id, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    g_autoptr(CheckRecord) record = check_load(transaction, id);
    if (record) {
        check_record_deletion(transaction, record);
        ticks_record(transaction, record->session_id);
    }
    return transaction_commit(transaction, error) ? g_steal_pointer(&record) : NULL;
}
