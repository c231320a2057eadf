#include "base/fields.h"
#include "base/markdown.h"
#include "base/pattern.h"
#include "notebook/cells.h"
#include "notebook/log.h"
#include "notebook/sessions.h"
#include "timeline/formats/jupyter.h"
#include "timeline/formats/jupyter_magics.h"
#include "timeline/formats/jupyter_outputs.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    const char *display_name;
    const char *language;
} kernels[] = {
    [LANGUAGE_PYTHON] = {"python3", "Python 3", "python"},
    [LANGUAGE_C] = {"c", "C", "c"},
    [LANGUAGE_CPP] = {"xcpp17", "C++17", "c++"},
};

typedef struct {
    Language language; /* the kernel's */
    json_t *kept;      /* the entries of EVENT_NOTEBOOK_IMPORTED, by cell id */
    json_t *ids;       /* those that cells have been given, as keys */
    int runs;
} Writing;

static gboolean is_text(const json_t *value)
{
    return json_is_string(value);
}

static gboolean is_flag(const json_t *value)
{
    return json_is_boolean(value);
}

static gboolean is_object(const json_t *value)
{
    return json_is_object(value);
}

static gboolean is_list(const json_t *value)
{
    return json_is_array(value);
}

static gboolean is_name(const json_t *value)
{
    return json_string_length(value) > 0 && !strchr(json_string_value(value), '\n');
}

static gboolean is_scrolling(const json_t *value)
{
    return is_flag(value) || g_strcmp0(json_string_value(value), "auto") == 0;
}

static gboolean is_tags(const json_t *value)
{
    json_auto_t *seen = json_object();
    for (gsize i = 0; i < json_array_size(value); i++) {
        const char *tag = json_string_value(json_array_get(value, i));
        if (tag && *tag && !strchr(tag, ','))
            json_object_set_new(seen, tag, json_true());
    }
    return is_list(value) && json_object_size(seen) == json_array_size(value);
}

static gboolean is_kernel(const json_t *value)
{
    return fields_check(value, "name:text display_name:text", NULL);
}

/* Metadata is free but for these keys, which the format's schema defines. NULL drops one that is
 * about the imported file alone, or that is written afresh. */
static const struct {
    const char *key;
    gboolean (*admits)(const json_t *value);
} defined_keys[] = {
    {"name", is_name},       {"tags", is_tags},
    {"format", is_text},     {"jupyter", is_object},
    {"collapsed", is_flag},  {"scrolled", is_scrolling},
    {"authors", is_list},    {"kernelspec", is_kernel},
    {"language_info", NULL}, {"orig_nbformat", NULL},
    {"execution", NULL},     {"signature", NULL},
    {"trusted", NULL},       {"hone", NULL},
};

static json_t *sift_metadata(json_t *imported)
{
    json_t *metadata = json_is_object(imported) ? json_copy(imported) : json_object();
    for (gsize i = 0; i < G_N_ELEMENTS(defined_keys); i++)
        if (!defined_keys[i].admits ||
            !defined_keys[i].admits(json_object_get(metadata, defined_keys[i].key)))
            json_object_del(metadata, defined_keys[i].key);
    return metadata;
}

/* The id that it came with if it can, since graders and diffs go by it. */
static json_t *choose_id(Writing *writing, const Cell *cell, const json_t *imported)
{
    static Pattern form = {"^[a-zA-Z0-9_-]{1,64}\\z"};
    const char *given = json_member_text(imported, "id");
    g_autofree char *id = g_strdup(given && pattern_matches(&form, given) ? given : cell->id);
    while (json_object_get(writing->ids, id)) {
        g_free(id);
        id = log_new_id();
    }
    json_object_set_new(writing->ids, id, json_true());
    return json_string(id);
}

static json_t *write_code(Writing *writing, const Cell *cell, const json_t *kept)
{
    const json_t *imported = json_object_get(kept, "cell");
    json_t *count = json_null(), *outputs;
    if (json_member_whole(cell->last_run, "revision") == cell->revision) {
        count = json_integer(++writing->runs);
        outputs = jupyter_outputs_of_run(cell->last_run, writing->runs);
    } else if (json_member_whole(kept, "revision") == cell->revision) {
        count = jupyter_count_sift(json_object_get(imported, "execution_count"));
        outputs = jupyter_outputs_sift(json_object_get(imported, "outputs"));
    } else {
        outputs = json_array();
    }
    g_autofree char *source = cell->language == LANGUAGE_PYTHON ? magics_bring_back(cell->content)
                                                                : g_strdup(cell->content);
    return json_pack("{s:s, s:o, s:o, s:o}", "cell_type", "code", "source",
                     jupyter_lines(source, strlen(source)), "execution_count", count, "outputs",
                     outputs);
}

static json_t *write_note(const Cell *cell, const json_t *imported)
{
    gboolean is_raw = g_strcmp0(json_member_text(imported, "cell_type"), "raw") == 0;
    json_auto_t *attachments = json_object();
    json_t *given = json_object_get(imported, "attachments"), *bundle;
    const char *name;
    json_object_foreach (given, name, bundle)
        json_object_set_new(attachments, name, jupyter_bundle_sift(bundle));
    return json_pack("{s:s, s:o, s:O*}", "cell_type", is_raw ? "raw" : "markdown", "source",
                     jupyter_lines(cell->content, strlen(cell->content)), "attachments",
                     json_object_size(attachments) ? attachments : NULL);
}

/* A notebook has one kernel, so other code is there to be read. */
static json_t *write_fenced(const Cell *cell)
{
    g_autoptr(GString) source = g_string_new(NULL);
    g_autofree char *ended = g_strconcat(cell->content, "\n", NULL);
    markdown_append_fenced(source, language_names[cell->language], ended);
    return json_pack("{s:s, s:o}", "cell_type", "markdown", "source",
                     jupyter_lines(source->str, source->len - 1));
}

static json_t *write_cell(Writing *writing, const Cell *cell)
{
    const json_t *kept = json_object_get(writing->kept, cell->id);
    const json_t *imported = json_object_get(kept, "cell");
    gboolean is_foreign = cell->kind == CELL_CODE && cell->language != writing->language;
    json_t *json = cell->kind == CELL_NOTE ? write_note(cell, imported)
                   : is_foreign            ? write_fenced(cell)
                                           : write_code(writing, cell, kept);

    json_t *metadata = sift_metadata(json_object_get(imported, "metadata"));
    json_auto_t *ours =
        json_pack("{s:s*, s:s*}", "language", is_foreign ? language_names[cell->language] : NULL,
                  "origin", cell->origin == CELL_BY_MODEL ? cell_origin_names[cell->origin] : NULL);
    if (json_object_size(ours) > 0)
        json_object_set(metadata, "hone", ours);
    json_object_set_new(json, "metadata", metadata);
    json_object_set_new(json, "id", choose_id(writing, cell, imported));
    return json;
}

/* That of most code cells. */
static Language choose_language(const GPtrArray *cells)
{
    int counts[LANGUAGE_COUNT] = {0}, most = LANGUAGE_PYTHON;
    for (guint i = 0; i < cells->len; i++) {
        const Cell *cell = cells->pdata[i];
        counts[cell->language] += cell->kind == CELL_CODE;
    }
    for (int language = 0; language < LANGUAGE_COUNT; language++)
        most = counts[language] > counts[most] ? language : most;
    return (Language)most;
}

static json_t *write_metadata(const Session *session, Language language, json_t *imported)
{
    json_t *metadata = sift_metadata(imported);
    Language before;
    if (!json_object_get(metadata, "kernelspec") ||
        !jupyter_find_language(jupyter_kernel_language(imported), &before) || before != language)
        json_object_set_new(metadata, "kernelspec",
                            json_pack("{s:s, s:s, s:s}", "name", kernels[language].name,
                                      "display_name", kernels[language].display_name, "language",
                                      kernels[language].language));
    json_object_update_new(metadata,
                           json_pack("{s:s, s:{s:s}}", "title", session->title, "language_info",
                                     "name", kernels[language].language));
    return metadata;
}

static json_t *write_notebook(const Session *session, const GPtrArray *cells, const json_t *import)
{
    json_auto_t *kept = json_object(), *ids = json_object();
    const json_t *entries = json_object_get(import, "cells");
    for (gsize i = 0; i < json_array_size(entries); i++) {
        json_t *entry = json_array_get(entries, i);
        json_object_set(kept, json_member_text(entry, "cell_id"), entry);
    }
    Writing writing = {choose_language(cells), kept, ids};
    json_t *written = json_array();
    for (guint i = 0; i < cells->len; i++)
        json_array_append_new(written, write_cell(&writing, cells->pdata[i]));
    return json_pack("{s:o, s:o, s:i, s:i}", "cells", written, "metadata",
                     write_metadata(session, writing.language, json_object_get(import, "metadata")),
                     "nbformat", 4, "nbformat_minor", 5);
}

GBytes *jupyter_export(Store *store, const char *session_id, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(Session) session = session_load(transaction, session_id);
    g_autoptr(GPtrArray) cells = cells_load(transaction, session_id, LOG_LATEST);
    json_auto_t *imports = log_latest(transaction, session_id, EVENT_NOTEBOOK_IMPORTED, 0, 1);
    if (!transaction_commit(transaction, error))
        return NULL;

    /* Laid out as Jupyter saves it, so that a diff shows only what has changed. */
    json_auto_t *notebook = write_notebook(session, cells, json_array_get(imports, 0));
    char *text = json_dumps(notebook, JSON_INDENT(1) | JSON_SORT_KEYS | JSON_REAL_PRECISION(15));
    GString *file = g_string_append_c(g_string_new(text), '\n');
    free(text);
    return g_string_free_to_bytes(file);
}
