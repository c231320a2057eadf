#include "homework/export.h"

#include "base/fields.h"
#include "base/text.h"
#include "handout/bundle.h"

#include <string.h>

enum {
    OPENING_BYTES = 300 /* of a cell, in which a comment may give its file's name */
};

static const char *const usual_names[LANGUAGE_COUNT] = {"main.py", "main.c", "main.cpp"};

static gboolean mentions(const char *text, const char *name)
{
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    g_autofree char *pattern = g_strdup_printf("(?<![\\w.-])%s(?![\\w-])", escaped);
    return text && g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static gboolean names_itself(const Script *script, const char *name)
{
    g_autofree char *opening = g_strndup(script->code, OPENING_BYTES);
    g_auto(GStrv) lines = g_strsplit(opening, "\n", -1);
    for (char **line = lines; *line; line++)
        if (strchr(script->language == LANGUAGE_PYTHON ? "#\"'" : "/*", *g_strchug(*line)) &&
            mentions(*line, name))
            return TRUE;
    return FALSE;
}

/* Through an item that names the file, or that is in the same part as one that does. */
static gboolean is_linked_to(const Desk *desk, const Script *script, const char *name,
                             gboolean by_part)
{
    for (guint i = 0; i < desk->items->len; i++) {
        const Item *linked = desk->items->pdata[i];
        if (!g_strv_contains((const char *const *)linked->cell_ids, script->cell->id))
            continue;
        for (guint j = 0; j < desk->items->len; j++) {
            const Item *item = desk->items->pdata[j];
            if ((i == j || (by_part && *item->part && g_str_equal(item->part, linked->part))) &&
                (mentions(item->text, name) || mentions(item->part, name)))
                return TRUE;
        }
    }
    return FALSE;
}

/* The learner has copied the starter into the cell. */
static gboolean takes_over(Script *script, Script *starter)
{
    const GArray *facts = script_facts(starter)->list;
    for (guint i = 0; i < facts->len; i++) {
        const Fact *fact = &g_array_index(facts, Fact, i);
        if (fact->kind == FACT_DEFINITION && !g_str_equal(fact->name, "main") &&
            script_defines(script, fact->name))
            return TRUE;
    }
    return FALSE;
}

/* A file that has the name, in any folder. */
static const FileEntry *find_file(const Desk *desk, const char *name)
{
    const FileEntry *found = file_set_find(desk->files, name);
    for (guint i = 0; !found && i < file_set_count(desk->files); i++) {
        g_autofree char *base = g_path_get_basename(file_set_entry(desk->files, i)->name);
        found = g_ascii_strcasecmp(base, name) == 0 ? file_set_entry(desk->files, i) : NULL;
    }
    return found;
}

/* The strongest first. */
typedef enum {
    SIGN_COMMENT,
    SIGN_ITEM,
    SIGN_PART,
    SIGN_STARTER,
    SIGN_ONLY_ONE,
    SIGN_COUNT,
} Sign;

static gboolean shows(Sign sign, const Desk *desk, Script *script, const char *name, guint rivals)
{
    Language language;
    gboolean is_alike = language_of_file(name, &language) && language == script->language;
    const FileEntry *file = find_file(desk, name);
    Script *starter = file ? desk_find_file(desk, file->name) : NULL;
    if (sign == SIGN_COMMENT)
        return names_itself(script, name);
    if (sign == SIGN_STARTER)
        return is_alike && starter && takes_over(script, starter);
    return is_alike &&
           (sign == SIGN_ONLY_ONE ? !file && rivals == 1
                                  : is_linked_to(desk, script, name, sign == SIGN_PART));
}

/* The index of the name that the cell is for, or -1. */
static int choose_name(const Desk *desk, Script *script, const char *const *names)
{
    guint rivals = 0;
    for (const char *const *name = names; *name; name++) {
        Language language;
        rivals += language_of_file(*name, &language) && language == script->language &&
                  !find_file(desk, *name);
    }
    for (Sign sign = 0; sign < SIGN_COUNT; sign++)
        for (int i = 0; names[i]; i++)
            if (shows(sign, desk, script, names[i], rivals))
                return i;
    return -1;
}

/* With no handout to name them: one for each language of the cells, and the source files. */
static Words *find_names(const Desk *desk)
{
    Words *names = words_new();
    words_add_list(names, desk->handout ? words_list(desk->handout->files) : NULL);
    gboolean is_told = FALSE;
    for (const char *const *name = words_list(names); *name; name++)
        is_told |= language_of_file(*name, &(Language){0});
    for (guint i = 0; !is_told && i < desk->scripts->len; i++) {
        const Script *script = desk->scripts->pdata[i];
        const char *name = script->file ? script->file : usual_names[script->language];
        if (text_choice(words_list(names), name) < 0)
            words_add(names, name);
    }
    return names;
}

json_t *export_plan(const Desk *desk)
{
    g_autoptr(Words) names = find_names(desk);
    json_auto_t *cells = json_array();
    for (const char *const *name = words_list(names); *name; name++)
        json_array_append_new(cells, json_array());
    for (guint i = 0; i < desk->scripts->len; i++) {
        Script *script = desk->scripts->pdata[i];
        int index = script->cell ? choose_name(desk, script, words_list(names)) : -1;
        json_t *ids = index < 0 ? NULL : json_array_get(cells, (gsize)index);
        if (script->language != LANGUAGE_PYTHON) /* each such cell is a whole file */
            json_array_clear(ids);
        if (ids)
            json_array_append_new(ids, json_string(script->cell->id));
    }

    json_t *files = json_array(), *missing = json_array();
    for (gsize i = 0; i < json_array_size(cells); i++) {
        const char *name = words_list(names)[i];
        json_t *ids = json_array_get(cells, i);
        const FileEntry *file = json_array_size(ids) ? NULL : find_file(desk, name);
        if (file || json_array_size(ids))
            json_array_append_new(files, json_pack("{s:s, s:O, s:s?}", "name", name, "cell_ids",
                                                   ids, "file", file ? file->name : NULL));
        else
            json_array_append_new(missing, json_string(name));
    }
    return json_pack("{s:o, s:o}", "files", files, "missing", missing);
}

static const Cell *find_cell(const Desk *desk, const char *id)
{
    for (guint i = 0; i < desk->cells->len; i++)
        if (g_strcmp0(((const Cell *)desk->cells->pdata[i])->id, id) == 0)
            return desk->cells->pdata[i];
    return NULL;
}

static GBytes *join_cells(const Desk *desk, const json_t *ids, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (gsize i = 0; i < json_array_size(ids); i++) {
        const Cell *cell = find_cell(desk, json_string_value(json_array_get(ids, i)));
        if (!cell) {
            error_set(error, HONE_ERROR_NOT_FOUND,
                      "One of the cells is not in this session. It may have been deleted.");
            return NULL;
        }
        g_string_append_printf(text, "%s%s%s", i ? "\n\n" : "", cell->content,
                               g_str_has_suffix(cell->content, "\n") ? "" : "\n");
    }
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

static gboolean add_planned(FileSet *made, const Desk *desk, const json_t *planned, GError **error)
{
    const char *name = "", *source = NULL;
    const json_t *ids = json_object_get(planned, "cell_ids");
    if (!field_require(planned, "name", error) ||
        !field_text(planned, "name", FIELD_ANY_LENGTH, &name, error) ||
        !field_text(planned, "file", FIELD_ANY_LENGTH, &source, error))
        return FALSE;
    const FileEntry *file = source ? file_set_find(desk->files, source) : NULL;
    if (source ? !file || json_array_size(ids) > 0 : json_array_size(ids) == 0)
        return error_set(error, HONE_ERROR_INVALID,
                         "Make \"%s\" either of some cells or of one of the session's files.",
                         name);
    if (file_set_find(made, name))
        return error_set(error, HONE_ERROR_INVALID, "Two files are called \"%s\". Rename one.",
                         name);
    g_autoptr(GBytes) content =
        file ? file_set_content(desk->files, file, error) : join_cells(desk, ids, error);
    if (!content || !file_set_admits(made, name, g_bytes_get_size(content), error))
        return FALSE;
    file_set_add(made, name, content);
    return TRUE;
}

GBytes *export_make(const Desk *desk, const json_t *files, char **name, GError **error)
{
    g_autoptr(FileSet) made = file_set_new(NULL, NULL);
    for (gsize i = 0; i < json_array_size(files); i++)
        if (!add_planned(made, desk, json_array_get(files, i), error))
            return NULL;
    if (file_set_count(made) == 0) {
        error_set(error, HONE_ERROR_CONFLICT,
                  "There is nothing to hand in yet. Write some code, or say which cells make up "
                  "each file.");
        return NULL;
    }
    if (file_set_count(made) > 1) {
        *name = g_strdelimit(g_strconcat(desk->session->title, ".zip", NULL), "/\\", '-');
        return bundle_pack(made, error);
    }
    *name = g_strdup(file_set_entry(made, 0)->name);
    return file_set_content(made, file_set_entry(made, 0), error);
}
