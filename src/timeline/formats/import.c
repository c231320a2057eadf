#include "base/text.h"
#include "handout/bundle.h"
#include "notebook/sessions.h"
#include "timeline/archive.h"
#include "timeline/formats/jupyter.h"
#include "timeline/formats/transfer.h"

#include <string.h>

#define EXPECTED "Hone imports its own archives (.hone.json) and Jupyter notebooks (.ipynb)."

static void explain_fault(const char *text, const json_error_t *fault, GError **error)
{
    const char *start = text + strspn(text, " \t\r\n");
    if (!*start)
        error_set(error, HONE_ERROR_INVALID, "The file is empty. Save or download it again.");
    else if (*start == '<')
        error_set(
            error, HONE_ERROR_INVALID,
            "The file is a web page. Download the raw file, not the page that shows it. " EXPECTED);
    else if (*start != '{')
        error_set(error, HONE_ERROR_INVALID, "The file is not JSON. " EXPECTED);
    else if (strstr(text, "\n<<<<<<< "))
        error_set(error, HONE_ERROR_INVALID,
                  "The file holds a merge conflict, marked <<<<<<<. Resolve it and import again.");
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
    if (bundle_is_zip(content)) {
        error_set(error, HONE_ERROR_INVALID, "The file is a zip. Unpack it first. " EXPECTED);
        return NULL;
    }
    g_autofree char *text =
        text_from_file(g_bytes_get_data(content, NULL), g_bytes_get_size(content), error);
    json_error_t fault;
    json_t *json = text ? json_loads(text, JSON_ALLOW_NUL, &fault) : NULL;
    if (text && !json)
        explain_fault(text, &fault, error);
    return json;
}

static gboolean admit_notebook(GBytes *content, GError **error)
{
    return g_bytes_get_size(content) <= JUPYTER_MAX_BYTES ||
           error_set(
               error, HONE_ERROR_TOO_LARGE,
               "This notebook is larger than %d MiB, which is the limit. Clear its outputs in "
               "Jupyter.",
               JUPYTER_MAX_BYTES >> 20);
}

static Words *add_archive(Store *store, json_t *archive, Words *notes, GError **error)
{
    const json_t *sessions = json_object_get(archive, "sessions");
    g_autoptr(Words) given = words_new();
    for (gsize i = 0; i < json_array_size(sessions); i++)
        words_add(given, json_member_text(json_array_get(sessions, i), "id"));
    Words *ids = archive_import(store, archive, error);
    int copies = 0;
    for (gsize i = 0; ids && words_list(ids)[i]; i++)
        copies += !g_str_equal(words_list(ids)[i], words_list(given)[i]);
    if (ids && json_array_size(json_object_get(archive, "records")) > 0)
        words_add(notes, "The archive's practice now counts towards your progress.");
    if (copies == 1)
        words_add(notes, "A session was here already. It is untouched, and now has a copy.");
    if (copies > 1)
        words_add_printf(notes,
                         "%d sessions were here already. They are untouched, and now have copies.",
                         copies);
    return ids;
}

static Words *add_sessions(Store *store, const char *file_name, GBytes *content, Words *notes,
                           GError **error)
{
    gboolean may_fit = !g_str_has_suffix(file_name, ".ipynb") || admit_notebook(content, error);
    json_auto_t *json = may_fit ? parse(content, error) : NULL;
    if (!json)
        return NULL;
    if (json_object_get(json, "format") || json_object_get(json, "sessions"))
        return add_archive(store, json, notes, error);
    if (!jupyter_recognises(json)) {
        error_set(error, HONE_ERROR_INVALID, "The file is JSON of some other kind. " EXPECTED);
        return NULL;
    }
    g_autofree char *id = admit_notebook(content, error)
                              ? jupyter_import(store, file_name, json, notes, error)
                              : NULL;
    Words *ids = id ? words_new() : NULL;
    if (id)
        words_add(ids, id);
    return ids;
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

json_t *transfer_import(Store *store, const char *file_name, GBytes *content, GError **error)
{
    g_autoptr(Words) notes = words_new();
    g_autoptr(Words) ids = add_sessions(store, file_name, content, notes, error);
    return ids ? describe(store, ids, notes, error) : NULL;
}
