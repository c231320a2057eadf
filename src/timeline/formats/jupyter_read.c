#include "base/fields.h"
#include "base/pattern.h"
#include "base/text.h"
#include "notebook/cells.h"
#include "notebook/files.h"
#include "notebook/sessions.h"
#include "timeline/formats/jupyter.h"
#include "timeline/formats/jupyter_magics.h"

#include <string.h>

#define BROKEN "This notebook is damaged, so nothing was imported. "

enum {
    OLDEST_FORMAT = 2,
    NEWEST_FORMAT = 4,
    NEWEST_MINOR = 5,
    MAX_NESTING = 100,
    MAX_CELL_BYTES = 8 << 20,
    MAX_NAMED_CELLS = 5,
};

/* What will not be as it was in Jupyter. */
typedef enum {
    REMARK_OUTPUTS,
    REMARK_OLD_OUTPUTS,
    REMARK_MAGICS,
    REMARK_WRITTEN_FILE,
    REMARK_IPYTHON,
    REMARK_NO_MAIN,
    REMARK_RAW,
    REMARK_ATTACHMENTS,
    REMARK_MARKUP,
    REMARK_COUNT,
} Remark;

static const char *const remarks[] = {
    [REMARK_OUTPUTS] =
        "Stored outputs are not shown, since Hone shows only what it has run: choose "
        "Run all. An exported notebook has them again until a cell is edited or run",
    [REMARK_OLD_OUTPUTS] = "Outputs in this old format were left out. Run all makes new ones",
    [REMARK_MAGICS] = "Magics, shell commands and ? are not Python. They are now comments that "
                      "start with \"# Jupyter:\", and come back in an exported notebook",
    [REMARK_WRITTEN_FILE] = "What %%writefile would write is among the session's files",
    [REMARK_IPYTHON] = "IPython and its display() are not part of Hone. Use print(), or put the "
                       "value on the cell's last line",
    [REMARK_NO_MAIN] =
        "In Hone a C or C++ cell is a whole program, so code without a main function "
        "needs one",
    [REMARK_RAW] = "Raw cells, and those of a type that Hone does not know, became notes",
    [REMARK_ATTACHMENTS] = "Attachments are among the session's files, in attachments/",
    [REMARK_MARKUP] = "Notes show HTML and LaTeX as text, and show no images",
};

typedef struct {
    Transaction *transaction;
    char *session_id;
    json_int_t format;
    gboolean is_newer; /* a later minor version, which may have new types of cell */
    Language language;
    int number; /* of the cell that is being read, from 1 */
    FileSet *files;
    json_t *kept;
    struct {
        int count;
        int cells[MAX_NAMED_CELLS];
    } remarked[REMARK_COUNT];
} Reading;

gboolean jupyter_recognises(const json_t *json)
{
    return json_object_get(json, "nbformat") || json_object_get(json, "cells") ||
           json_object_get(json, "worksheets");
}

const char *jupyter_kernel_language(const json_t *metadata)
{
    const char *running = json_member_text(json_object_get(metadata, "language_info"), "name");
    const char *chosen = json_member_text(json_object_get(metadata, "kernelspec"), "language");
    return running && *running ? running : chosen && *chosen ? chosen : "python";
}

gboolean jupyter_find_language(const char *name, Language *language)
{
    static Pattern spellings[] = {
        [LANGUAGE_PYTHON] = {"(?i)^i?python ?\\d?$"},
        [LANGUAGE_C] = {"(?i)^c ?\\d*$"},
        [LANGUAGE_CPP] = {"(?i)^c(\\+\\+|pp) ?\\d*$"},
    };
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        if (pattern_matches(&spellings[i], name)) {
            *language = (Language)i;
            return TRUE;
        }
    }
    return FALSE;
}

static void remark(Reading *reading, Remark kind)
{
    int earlier = reading->remarked[kind].count++;
    if (earlier < MAX_NAMED_CELLS)
        reading->remarked[kind].cells[earlier] = reading->number;
}

static void word_remarks(const Reading *reading, Words *notes)
{
    for (int kind = 0; kind < REMARK_COUNT; kind++) {
        int count = reading->remarked[kind].count;
        g_autoptr(GString) where = g_string_new(count == 1 ? "cell" : "cells");
        for (int i = 0; i < MIN(count, MAX_NAMED_CELLS); i++)
            g_string_append_printf(where, "%s %d", i ? "," : "", reading->remarked[kind].cells[i]);
        if (count > MAX_NAMED_CELLS)
            g_string_append_printf(where, " and %d more", count - MAX_NAMED_CELLS);
        if (count > 0)
            words_add_printf(notes, "%s (%s).", remarks[kind], where->str);
    }
}

/* NULL unless it is a text or a list of texts. Formats 2 and 3 may have dropped the lines' ends. */
static GString *join_lines(const Reading *reading, const json_t *lines)
{
    if (json_is_string(lines))
        return g_string_new_len(json_string_value(lines), (gssize)json_string_length(lines));
    const char *first = json_string_value(json_array_get(lines, 0));
    gboolean lacks_ends = reading->format < NEWEST_FORMAT && first && !strpbrk(first, "\r\n");
    g_autoptr(GString) text = g_string_new(NULL);
    for (gsize i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        if (!json_is_string(line))
            return NULL;
        g_string_append(text, i > 0 && lacks_ends ? "\n" : "");
        g_string_append_len(text, json_string_value(line), (gssize)json_string_length(line));
    }
    return json_is_array(lines) ? g_steal_pointer(&text) : NULL;
}

static GString *read_source(const Reading *reading, const json_t *cell, gboolean is_code)
{
    gboolean is_old = reading->format < NEWEST_FORMAT;
    const char *key = is_old && is_code ? "input" : "source";
    const json_t *lines = json_object_get(cell, key);
    g_autoptr(GString) text =
        !lines && (is_old || reading->is_newer) ? g_string_new(NULL) : join_lines(reading, lines);
    if (text && strlen(text->str) == text->len)
        return text_with_newlines(text->str, text->len);
    transaction_fail(
        reading->transaction, HONE_ERROR_INVALID,
        text ? "\"%s\" holds a NUL character." : "\"%s\" must be text, or a list of lines.", key);
    return NULL;
}

/* Takes `content`. FALSE if the name is none that a file can have, or there is no room. */
static gboolean add_file(Reading *reading, const char *name, GBytes *content)
{
    g_autoptr(GBytes) owned = content;
    gboolean fits = file_set_admits(reading->files, name, g_bytes_get_size(owned), NULL);
    if (fits)
        file_set_add(reading->files, name, owned);
    return fits;
}

/* A bundle has one thing in several types. Text is stored as it is, and the rest in base64. */
static GBytes *decode_attachment(const Reading *reading, json_t *bundle)
{
    void *first = json_object_iter(bundle);
    g_autoptr(GString) text = first ? join_lines(reading, json_object_iter_value(first)) : NULL;
    if (!text)
        return NULL;
    if (g_str_has_prefix(json_object_iter_key(first), "text/") || strchr(text->str, '<'))
        return g_string_free_to_bytes(g_steal_pointer(&text));
    gsize size = 0;
    guchar *bytes = g_base64_decode(text->str, &size);
    return g_bytes_new_take(bytes, size);
}

static void read_attachments(Reading *reading, const json_t *cell)
{
    json_t *attachments = json_object_get(cell, "attachments"), *bundle;
    const char *key;
    gboolean has_added = FALSE;
    json_object_foreach (attachments, key, bundle) {
        g_autofree char *base = g_path_get_basename(key);
        g_autofree char *name = g_strdup_printf("attachments/cell-%d/%s", reading->number, base);
        GBytes *content = decode_attachment(reading, bundle);
        has_added |= content && add_file(reading, name, content);
    }
    if (has_added)
        remark(reading, REMARK_ATTACHMENTS);
}

static char *read_python(Reading *reading, const char *source)
{
    static Pattern writes = {"(?s)\\A\\s*+%%(?:write)?file +([^\\s\"'-]\\S*) *\n(.*)"};
    static Pattern needs_ipython = {"(?m)^[ \t]*+(?:(?:from|import) IPython|display\\()"};
    g_auto(GStrv) file = pattern_groups(&writes, source);
    if (file && add_file(reading, file[0], g_bytes_new(file[1], strlen(file[1]))))
        remark(reading, REMARK_WRITTEN_FILE);
    char *code = magics_put_aside(source);
    if (!g_str_equal(code, source))
        remark(reading, REMARK_MAGICS);
    if (pattern_matches(&needs_ipython, code) && !strstr(code, "def display("))
        remark(reading, REMARK_IPYTHON);
    return code;
}

static char *read_code(Reading *reading, const json_t *cell, const char *source)
{
    static Pattern has_main = {"\\bmain\\s*+\\("};
    if (json_array_size(json_object_get(cell, "outputs")) > 0)
        remark(reading, reading->format < NEWEST_FORMAT ? REMARK_OLD_OUTPUTS : REMARK_OUTPUTS);
    if (reading->language == LANGUAGE_PYTHON)
        return read_python(reading, source);
    if (!text_is_blank(source) && !pattern_matches(&has_main, source))
        remark(reading, REMARK_NO_MAIN);
    return g_strdup(source);
}

static char *read_note(Reading *reading, const json_t *cell, const char *type, char *source)
{
    static Pattern markup = {"<!--|</[a-zA-Z]|<(?:img|br|hr)\\b|!\\[|\\$\\$|\\$\\\\|\\\\begin\\{"};
    read_attachments(reading, cell);
    if (g_str_equal(type, "heading"))
        return g_strdup_printf("%.*s %s", (int)CLAMP(json_member_whole(cell, "level"), 1, 6),
                               "######", g_strdelimit(source, "\n", ' '));
    if (!text_is_among(type, "markdown html"))
        remark(reading, REMARK_RAW);
    else if (pattern_matches(&markup, source))
        remark(reading, REMARK_MARKUP);
    return g_strdup(source);
}

/* Code in another language than the kernel's goes out as a fenced block. NULL for any other. */
static char *read_fenced(const json_t *ours, const char *source, CellChange *change)
{
    static Pattern fenced = {"(?s)\\A(`{3,}+)\\w*\n(.*)\n\\1\n?\\z"};
    const char *name = json_member_text(ours, "language");
    int language = name ? text_choice(language_names, name) : -1;
    g_auto(GStrv) groups = language >= 0 ? pattern_groups(&fenced, source) : NULL;
    if (!groups)
        return NULL;
    change->kind = CELL_CODE;
    change->language = language;
    return g_strdup(groups[1]);
}

static void keep(Reading *reading, const Cell *made, json_t *cell)
{
    json_t *rest = json_copy(cell);
    json_object_del(rest, "source");
    json_array_append_new(reading->kept,
                          json_pack("{s:s, s:I, s:o}", "cell_id", made->id, "revision",
                                    (json_int_t)made->revision, "cell", rest));
}

static void read_cell(Reading *reading, json_t *cell)
{
    if (!fields_check(cell, "cell_type:text metadata:object? outputs:list? attachments:object?",
                      transaction_error(reading->transaction)))
        return;
    const char *type = json_member_text(cell, "cell_type");
    if (!reading->is_newer && !text_is_among(type, "code markdown raw heading html"))
        transaction_fail(reading->transaction, HONE_ERROR_INVALID,
                         "\"cell_type\" must be code, markdown or raw, not \"%s\".", type);
    gboolean is_code = g_str_equal(type, "code");
    g_autoptr(GString) source = read_source(reading, cell, is_code);
    if (!source)
        return;

    const json_t *ours = json_object_get(json_object_get(cell, "metadata"), "hone");
    CellChange change = CELL_NO_CHANGE;
    change.kind = is_code ? CELL_CODE : CELL_NOTE;
    change.language = (int)reading->language;
    if (g_strcmp0(json_member_text(ours, "origin"), cell_origin_names[CELL_BY_MODEL]) == 0)
        change.origin = CELL_BY_MODEL;
    g_autofree char *content =
        is_code ? read_code(reading, cell, source->str) : read_fenced(ours, source->str, &change);
    if (!content)
        content = read_note(reading, cell, type, source->str);
    if (strlen(content) > MAX_CELL_BYTES)
        transaction_fail(reading->transaction, HONE_ERROR_TOO_LARGE,
                         "It is larger than the %d MiB that a cell can hold.",
                         MAX_CELL_BYTES >> 20);
    change.content = content;
    g_autoptr(Cell) made = cell_record_new(reading->transaction, reading->session_id, &change);
    if (reading->format == NEWEST_FORMAT)
        keep(reading, made, cell);
}

static gboolean nests_deeper(json_t *json, int levels)
{
    gboolean does = levels < 0;
    for (gsize i = 0; i < json_array_size(json) && !does; i++)
        does = nests_deeper(json_array_get(json, i), levels - 1);
    for (void *at = json_object_iter(json); at && !does; at = json_object_iter_next(json, at))
        does = nests_deeper(json_object_iter_value(at), levels - 1);
    return does;
}

/* Formats 2 and 3 have their cells in worksheets. */
static json_t *gather_cells(const json_t *notebook, json_int_t format, GError **error)
{
    if (!fields_check(notebook,
                      format == NEWEST_FORMAT ? "cells:list metadata:object?" : "worksheets:list",
                      error))
        return NULL;
    if (format == NEWEST_FORMAT)
        return json_incref(json_object_get(notebook, "cells"));
    json_auto_t *cells = json_array();
    const json_t *sheets = json_object_get(notebook, "worksheets");
    for (gsize i = 0; i < json_array_size(sheets); i++) {
        if (!fields_check(json_array_get(sheets, i), "cells:list?", error))
            return NULL;
        json_array_extend(cells, json_object_get(json_array_get(sheets, i), "cells"));
    }
    return g_steal_pointer(&cells);
}

/* Returns its cells, and sets the format and the language. */
static json_t *admit(Reading *reading, const json_t *notebook, GError **error)
{
    reading->format = json_member_whole(notebook, "nbformat");
    reading->is_newer = json_member_whole(notebook, "nbformat_minor") > NEWEST_MINOR;
    if (!fields_check(notebook, "nbformat:whole", error)) {
        g_prefix_error(error, BROKEN);
        return NULL;
    }
    if (reading->format < OLDEST_FORMAT || reading->format > NEWEST_FORMAT) {
        error_set(error, HONE_ERROR_INVALID,
                  "This notebook has format %" JSON_INTEGER_FORMAT ", and Hone reads %d to %d. "
                  "Convert it with `jupyter nbconvert --to notebook --nbformat %d`.",
                  reading->format, OLDEST_FORMAT, NEWEST_FORMAT, NEWEST_FORMAT);
        return NULL;
    }
    json_auto_t *cells = gather_cells(notebook, reading->format, error);
    const char *language = jupyter_kernel_language(json_object_get(notebook, "metadata"));
    if (!cells)
        g_prefix_error(error, BROKEN);
    else if (!jupyter_find_language(language, &reading->language))
        error_set(error, HONE_ERROR_INVALID,
                  "This notebook's language is %s, and Hone runs only Python, C and C++.",
                  language);
    else if (json_array_size(cells) > CELLS_MAX_COUNT)
        error_set(
            error, HONE_ERROR_TOO_LARGE,
            "This notebook has %d cells, and a session holds %d at most. Split it in Jupyter.",
            (int)json_array_size(cells), CELLS_MAX_COUNT);
    else if (nests_deeper((json_t *)notebook, MAX_NESTING))
        error_set(error, HONE_ERROR_TOO_LARGE,
                  "This notebook nests more than %d levels deep. Clear its outputs in Jupyter.",
                  MAX_NESTING);
    else
        return g_steal_pointer(&cells);
    return NULL;
}

static char *choose_title(const json_t *metadata, const char *file_name)
{
    static Pattern stem = {"(?is)^(.*?)(?:\\.ipynb)?(?:\\.json|\\.txt)?$"};
    const char *given = json_member_text(metadata, "title");
    g_auto(GStrv) groups = pattern_groups(&stem, file_name);
    const char *title = given && !text_is_blank(given) ? given : groups ? groups[0] : "";
    return g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), SESSION_MAX_TITLE_CHARACTERS));
}

static gboolean is_python_2(const json_t *metadata)
{
    const char *version = json_member_text(json_object_get(metadata, "language_info"), "version");
    return version ? g_str_has_prefix(version, "2.")
                   : !g_strcmp0(json_member_text(json_object_get(metadata, "kernelspec"), "name"),
                                "python2");
}

char *jupyter_import(Store *store, const char *file_name, const json_t *notebook, Words *notes,
                     GError **error)
{
    g_autoptr(FileSet) files = file_set_new(NULL, NULL);
    json_auto_t *kept = json_array();
    Reading reading = {.files = files, .kept = kept};
    json_auto_t *cells = admit(&reading, notebook, error);
    if (!cells)
        return NULL;

    json_t *metadata = json_object_get(notebook, "metadata");
    g_autofree char *name = g_filename_display_basename(file_name);
    g_autofree char *title = choose_title(metadata, name);
    g_autoptr(Transaction) transaction = reading.transaction = store_begin(store);
    g_autofree char *id = reading.session_id = session_record_new(transaction, title, NULL);
    while (reading.number < (int)json_array_size(cells) && transaction_ok(transaction)) {
        read_cell(&reading, json_array_get(cells, (gsize)reading.number++));
        transaction_explain(transaction,
                            "Nothing was imported, because of cell %d: ", reading.number);
    }
    g_ptr_array_unref(files_record_added(transaction, id, files));
    log_append(transaction, id, EVENT_NOTEBOOK_IMPORTED,
               json_pack("{s:s, s:O?, s:O}", "name", name, "metadata", metadata, "cells", kept));

    if (reading.language == LANGUAGE_PYTHON && is_python_2(metadata))
        words_add(notes, "This notebook was written for Python 2, and Hone runs Python 3. Some "
                         "cells may need changing, such as those that print without brackets.");
    word_remarks(&reading, notes);
    return transaction_commit(transaction, error) ? g_steal_pointer(&id) : NULL;
}
