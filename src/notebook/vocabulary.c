#include "notebook/vocabulary.h"

#include "notebook/cells.h"
#include "notebook/files.h"
#include "syntax/tree.h"

#include <string.h>

enum {
    MAX_CODE_BYTES = 128 << 10,
    MIN_NAME_BYTES = 3,
    MAX_NAME_BYTES = 40,
};

typedef struct {
    GHashTable *uses; /* a count by name */
    gsize room;       /* how much more code may be read */
} Tally;

static int uses_of(GHashTable *uses, const char *name)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(uses, name));
}

static gboolean count_name(const TreeVisit *visit, gpointer uses)
{
    gsize length = ts_node_end_byte(visit->node) - ts_node_start_byte(visit->node);
    if (g_str_has_suffix(visit->type, "identifier") && ts_node_child_count(visit->node) == 0 &&
        length >= MIN_NAME_BYTES && length <= MAX_NAME_BYTES) {
        char *name = tree_text(visit->tree, visit->node);
        g_hash_table_replace(uses, name, GINT_TO_POINTER(uses_of(uses, name) + 1));
    }
    return TRUE;
}

static void count_names(Tally *tally, Language language, const char *code)
{
    if (strlen(code) > tally->room)
        return;
    tally->room -= strlen(code);
    g_autoptr(SyntaxTree) tree = tree_parse(language, code);
    if (tree)
        tree_walk(tree, count_name, tally->uses);
}

static void count_in_files(Tally *tally, const FileSet *files)
{
    for (guint i = 0; i < file_set_count(files); i++) {
        const FileEntry *file = file_set_entry(files, i);
        Language language = LANGUAGE_CPP;
        if (file->size <= tally->room &&
            (language_is_header(file->name) || language_of_file(file->name, &language))) {
            g_autofree char *code = file_set_text(files, file);
            count_names(tally, language, code);
        }
    }
}

static int by_uses(gconstpointer left, gconstpointer right, gpointer uses)
{
    int more = uses_of(uses, right) - uses_of(uses, left);
    return more ? more : strcmp(left, right);
}

Words *vocabulary_of_session(Store *store, const char *session_id, GError **error)
{
    g_autoptr(GPtrArray) cells = cells_list(store, session_id, LOG_LATEST, error);
    g_autoptr(FileSet) files = cells ? files_list(store, session_id, error) : NULL;
    if (!files)
        return NULL;

    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Tally tally = {uses, MAX_CODE_BYTES};
    for (guint i = cells->len; i-- > 0;) {
        const Cell *cell = cells->pdata[i];
        if (cell->kind == CELL_CODE)
            count_names(&tally, cell->language, cell->content);
    }
    count_in_files(&tally, files);

    g_autoptr(GList) names = g_list_sort_with_data(g_hash_table_get_keys(uses), by_uses, uses);
    Words *vocabulary = words_new();
    for (const GList *name = names; name; name = name->next)
        words_add(vocabulary, name->data);
    return vocabulary;
}
