#include "homework/handout.h"

#include "base/text.h"
#include "notebook/log.h"
#include "notebook/sessions.h"

void handout_free(Handout *handout)
{
    g_free(handout->name);
    g_free(handout->hash);
    g_free(handout->sheet_hash);
    g_ptr_array_unref(handout->files);
    json_decref(handout->findings);
    g_free(handout);
}

Handout *handout_load(Transaction *transaction, const char *session_id)
{
    log_require_session(transaction, session_id);
    g_autoptr(Rows) row = transaction_query(
        transaction, "SELECT name, hash, sheet, findings FROM handouts WHERE session_id = ?", "t",
        session_id);
    if (!rows_next(row))
        return NULL;
    Handout *handout = g_new(Handout, 1);
    *handout =
        (Handout){g_strdup(rows_text(row, 0)), g_strdup(rows_text(row, 1)),
                  g_strdup(rows_text(row, 2)), .files = words_new(), .findings = rows_json(row, 3)};
    handout->language =
        (Language)text_choice(language_names, json_member_text(handout->findings, "language"));
    const json_t *files = json_object_get(handout->findings, "files");
    for (gsize i = 0; i < json_array_size(files); i++)
        words_add(handout->files, json_string_value(json_array_get(files, i)));
    return handout;
}

static json_t *found_deadline_to_json(const Spec *spec)
{
    const Deadline *deadline = spec->deadline;
    if (!deadline)
        return NULL;
    const char *const *readings = words_list(deadline->readings);
    g_autofree char *quote = sheet_quote(spec->sheet, deadline->span);
    return json_pack("{s:s?, s:o, s:b, s:o, s:o}", "time", readings[1] ? NULL : readings[0],
                     "readings", json_from_texts(readings), "year_assumed",
                     deadline->year_is_assumed, "quote", json_from_text(quote), "place",
                     span_to_json(spec->sheet, deadline->span));
}

/* A choice among the old handout's readings does not outlast them. */
static void forget_outdated_choice(Transaction *transaction, const char *session_id,
                                   const json_t *deadline)
{
    g_autoptr(Handout) old = handout_load(transaction, session_id);
    const json_t *before = old ? json_object_get(old->findings, "deadline") : NULL;
    if (before && deadline &&
        !json_equal(json_object_get(before, "readings"), json_object_get(deadline, "readings")))
        transaction_do(transaction, "DELETE FROM deadlines WHERE session_id = ?", "t", session_id);
}

void handout_record(Transaction *transaction, const char *session_id, const HandoutFile *file,
                    const Spec *spec)
{
    const Sheet *sheet = spec->sheet;
    json_auto_t *findings = json_pack(
        "{s:s, s:i, s:b, s:s, s:b, s:o, s:o*}", "format", sheet->format, "pages", sheet->pages,
        "scanned", sheet->is_scanned, "language", language_names[spec->language], "truncated",
        spec->is_cut, "files", json_from_texts(words_list(spec->files)), "deadline",
        found_deadline_to_json(spec));
    forget_outdated_choice(transaction, session_id, json_object_get(findings, "deadline"));

    json_auto_t *blocks = sheet_to_json(sheet);
    g_autoptr(GString) sheet_text = json_to_text(blocks), findings_text = json_to_text(findings);
    g_autofree char *name = g_filename_display_basename(file->name);
    g_autofree char *hash =
        log_put_blob(transaction, session_id, g_bytes_get_data(file->bytes, NULL),
                     g_bytes_get_size(file->bytes));
    g_autofree char *sheet_hash =
        log_put_blob(transaction, session_id, sheet_text->str, sheet_text->len);
    transaction_do(transaction, "INSERT OR REPLACE INTO handouts VALUES (?, ?, ?, ?, ?)", "ttttt",
                   session_id, name, hash, sheet_hash, findings_text->str);
    log_append(transaction, session_id, "handout_added",
               json_pack("{s:s, s:s, s:s, s:O}", "name", name, "hash", hash, "title", spec->title,
                         "files", json_object_get(findings, "files")));
}

Sheet *handout_load_sheet(Transaction *transaction, const Handout *handout)
{
    g_autoptr(GBytes) text = log_get_blob(transaction, handout->sheet_hash);
    json_auto_t *blocks = transaction_ok(transaction)
                              ? json_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text))
                              : NULL;
    return blocks ? sheet_from_json(blocks) : NULL;
}

static Handout *require(Transaction *transaction, const char *session_id)
{
    Handout *handout = handout_load(transaction, session_id);
    if (!handout)
        transaction_fail(transaction, HONE_ERROR_NOT_FOUND,
                         "This session has no handout. Add one first.");
    return handout;
}

Handout *handout_get(Store *store, const char *session_id, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(Handout) handout = require(transaction, session_id);
    return transaction_commit(transaction, error) ? g_steal_pointer(&handout) : NULL;
}

Sheet *handout_get_sheet(Store *store, const char *session_id, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(Handout) handout = require(transaction, session_id);
    g_autoptr(Sheet) sheet = handout ? handout_load_sheet(transaction, handout) : NULL;
    return transaction_commit(transaction, error) ? g_steal_pointer(&sheet) : NULL;
}

GBytes *handout_get_original(Store *store, const char *session_id, char **name, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(Handout) handout = require(transaction, session_id);
    g_autoptr(GBytes) bytes = handout ? log_get_blob(transaction, handout->hash) : NULL;
    *name = handout ? g_strdup(handout->name) : NULL;
    return transaction_commit(transaction, error) ? g_steal_pointer(&bytes) : NULL;
}

json_t *handout_load_deadline(Transaction *transaction, const char *session_id,
                              const Handout *handout)
{
    json_t *deadline = json_pack("{s:n, s:[], s:b, s:n, s:n}", "time", "readings", "year_assumed",
                                 FALSE, "quote", "place");
    if (handout)
        json_object_update(deadline, json_object_get(handout->findings, "deadline"));
    g_autoptr(Rows) chosen = transaction_query(
        transaction, "SELECT time FROM deadlines WHERE session_id = ?", "t", session_id);
    if (rows_next(chosen))
        json_object_update_new(deadline,
                               json_pack("{s:s?, s:[], s:b}", "time", rows_text(chosen, 0),
                                         "readings", "year_assumed", FALSE));
    return deadline;
}

gboolean handout_set_deadline(Store *store, const char *session_id, const char *time,
                              GError **error)
{
    g_autofree char *parsed = time ? deadline_parse(time, error) : NULL;
    if (time && !parsed)
        return FALSE;
    g_autoptr(Transaction) transaction = store_begin(store);
    log_append(transaction, session_id, "deadline_set", json_pack("{s:s?}", "time", parsed));
    transaction_do(transaction, "INSERT OR REPLACE INTO deadlines VALUES (?, ?)", "tt", session_id,
                   parsed);
    return transaction_commit(transaction, error);
}

char *handout_get_calendar(Store *store, const char *session_id, GError **error)
{
    g_autoptr(Session) session = session_get(store, session_id, error);
    if (!session)
        return NULL;
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(Handout) handout = handout_load(transaction, session_id);
    json_auto_t *deadline = handout_load_deadline(transaction, session_id, handout);
    const char *time = json_member_text(deadline, "time");
    if (!time)
        transaction_fail(transaction, HONE_ERROR_CONFLICT,
                         json_array_size(json_object_get(deadline, "readings")) > 0
                             ? "The handout leaves more than one deadline open. Choose one."
                             : "This session has no deadline. Set one first.");
    return transaction_commit(transaction, error)
               ? deadline_to_calendar(time, session->title, session->id)
               : NULL;
}
