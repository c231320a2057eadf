#include "homework/checks.h"

#include "base/text.h"
#include "notebook/log.h"

#define SELECT_CHECKS                                                                              \
    "SELECT id, session_id, state, definition, item_id, cell_id, file, quote, place, "             \
    "is_slight, result, fingerprint FROM checks "

const char *const check_state_names[] = {"offered", "confirmed", "dismissed", NULL};

void check_record_free(CheckRecord *record)
{
    g_free(record->id);
    g_free(record->session_id);
    g_clear_pointer(&record->check, check_free);
    g_free(record->item_id);
    g_free(record->cell_id);
    g_free(record->file);
    g_free(record->quote);
    json_decref(record->place);
    json_decref(record->result);
    g_free(record->fingerprint);
    g_free(record);
}

json_t *check_record_to_json(const CheckRecord *record)
{
    return json_pack("{s:s, s:s, s:o, s:s?, s:s?, s:s?, s:o, s:O?}", "id", record->id, "state",
                     check_state_names[record->state], "definition", check_to_json(record->check),
                     "item_id", record->item_id, "cell_id", record->cell_id, "file", record->file,
                     "quote", json_from_text(record->quote), "place", record->place);
}

static CheckRecord *from_row(Rows *row)
{
    json_auto_t *definition = rows_json(row, 3);
    CheckRecord *record = g_new(CheckRecord, 1);
    *record = (CheckRecord){
        .id = g_strdup(rows_text(row, 0)),
        .session_id = g_strdup(rows_text(row, 1)),
        .state = (CheckState)MAX(text_choice(check_state_names, rows_text(row, 2)), 0),
        .check = check_restore(definition),
        .item_id = g_strdup(rows_text(row, 4)),
        .cell_id = g_strdup(rows_text(row, 5)),
        .file = g_strdup(rows_text(row, 6)),
        .quote = g_strdup(rows_text(row, 7)),
        .place = rows_json(row, 8),
        .is_slight = rows_integer(row, 9) != 0,
        .result = rows_json(row, 10),
        .fingerprint = g_strdup(rows_text(row, 11)),
    };
    return record;
}

GPtrArray *checks_load(Transaction *transaction, const char *session_id)
{
    g_autoptr(Rows) rows = transaction_query(
        transaction, SELECT_CHECKS "WHERE session_id = ? ORDER BY number", "t", session_id);
    GPtrArray *records = g_ptr_array_new_with_free_func((GDestroyNotify)check_record_free);
    while (rows_next(rows))
        g_ptr_array_add(records, from_row(rows));
    return records;
}

gboolean checks_any_confirmed(Transaction *transaction, const char *session_id)
{
    g_autoptr(Rows) rows =
        transaction_query(transaction, "SELECT 1 FROM checks WHERE session_id = ? AND state = ?",
                          "tt", session_id, check_state_names[CHECK_CONFIRMED]);
    return rows_next(rows);
}

gboolean checks_any_on_item(const GPtrArray *records, const Item *item, CheckState state)
{
    for (guint i = 0; i < records->len; i++) {
        const CheckRecord *record = records->pdata[i];
        if (record->state == state && g_strcmp0(record->item_id, item->id) == 0)
            return TRUE;
    }
    return FALSE;
}

gboolean checks_item_is_taken_up(const GPtrArray *records, const Item *item)
{
    return item->origin == ITEM_BY_LEARNER || item->status != ITEM_NOT_STARTED || *item->cell_ids ||
           checks_any_on_item(records, item, CHECK_CONFIRMED);
}

CheckRecord *check_load(Transaction *transaction, const char *id)
{
    g_autoptr(Rows) row = transaction_query(transaction, SELECT_CHECKS "WHERE id = ?", "t", id);
    if (rows_next(row))
        return from_row(row);
    transaction_fail(transaction, HONE_ERROR_NOT_FOUND,
                     "There is no check \"%s\". It may have been deleted; reload the session.", id);
    return NULL;
}

/* NULL from NULL. */
static char *json_column(const json_t *json)
{
    return json ? g_string_free(json_to_text(json), FALSE) : NULL;
}

static char *definition_column(const CheckRecord *record)
{
    json_auto_t *definition = check_to_json(record->check);
    return json_column(definition);
}

void check_record_result(Transaction *transaction, const CheckRecord *record)
{
    g_autofree char *result = json_column(record->result), *definition = definition_column(record);
    transaction_do(transaction,
                   "UPDATE checks SET result = ?, fingerprint = ? WHERE id = ? AND definition = ?",
                   "tttt", result, record->fingerprint, record->id, definition);
}

void check_store(Transaction *transaction, const CheckRecord *record)
{
    g_autofree char *definition = definition_column(record), *place = json_column(record->place);
    g_autofree char *result = json_column(record->result);
    transaction_do(
        transaction,
        "INSERT OR REPLACE INTO checks VALUES ((SELECT number FROM checks WHERE id = ?1), "
        "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)",
        "tttttttttitt", record->id, record->session_id, check_state_names[record->state],
        definition, record->item_id, record->cell_id, record->file, record->quote, place,
        (gint64)record->is_slight, result, record->fingerprint);
}

void check_record(Transaction *transaction, CheckRecord *record)
{
    const char *event = record->id ? "check_changed" : "check_added";
    if (!record->id)
        record->id = log_new_id();
    log_append(transaction, record->session_id, event, check_record_to_json(record));
    check_store(transaction, record);
}

void check_record_deletion(Transaction *transaction, const CheckRecord *record)
{
    log_append(transaction, record->session_id, "check_deleted", check_record_to_json(record));
    transaction_do(transaction, "DELETE FROM checks WHERE id = ?", "t", record->id);
}
