#include "base/text.h"
#include "notebook/sessions.h"
#include "timeline/archive.h"
#include "timeline/transfer.h"

#include <string.h>

#define EXPECTED "Hone imports its own archives (.hone.json) and Jupyter notebooks (.ipynb)."

static void explain_fault(const char *text, const json_error_t *fault, GError **error)
{
    if (text_is_blank(text))
        error_set(error, HONE_ERROR_INVALID, "The file is empty. Save or download it again.");
    else if (text[strspn(text, " \t\r\n")] != '{')
        error_set(error, HONE_ERROR_INVALID, "The file is not JSON. " EXPECTED);
    else if (json_error_code(fault) == json_error_premature_end_of_input)
        error_set(error, HONE_ERROR_INVALID,
                  "The file is cut short, so nothing was imported. Save or download it again.");
    else
        error_set(error, HONE_ERROR_INVALID,
                  "The file is damaged at line %d, column %d, so nothing was imported: %s.",
                  fault->line, fault->column, fault->text);
}

static json_t *parse(GBytes *content, GError **error)
{
    g_autofree char *text =
        text_from_file(g_bytes_get_data(content, NULL), g_bytes_get_size(content), error);
    json_error_t fault;
    json_t *json = text ? json_loads(text, JSON_ALLOW_NUL, &fault) : NULL;
    if (text && !json)
        explain_fault(text, &fault, error);
    return json;
}

static json_t *describe(Store *store, const Words *ids, const Words *notes, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    json_auto_t *sessions = json_array();
    for (const char *const *id = words_list(ids); *id; id++) {
        g_autoptr(Session) session = session_load(transaction, *id);
        if (session)
            json_array_append_new(sessions, session_to_json(session));
    }
    return transaction_commit(transaction, error)
               ? json_pack("{s:O, s:o}", "sessions", sessions, "notes",
                           json_from_texts(words_list(notes)))
               : NULL;
}

json_t *transfer_import(Store *store, const char *file_name G_GNUC_UNUSED, GBytes *content,
                        GError **error)
{
    json_auto_t *json = parse(content, error);
    g_autoptr(Words) notes = words_new();
    g_autoptr(Words) ids = json ? archive_import(store, json, error) : NULL;
    return ids ? describe(store, ids, notes, error) : NULL;
}
