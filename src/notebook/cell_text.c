#include "notebook/cell_text.h"

#include "base/text.h"

#include <string.h>

/* A version is stored as its difference from the one before, and now and then whole. A longer text
 * waits longer for that, so that a save costs about the same whatever the length. */
enum {
    BYTES_PER_LINK = 24,
    MIN_LINKS = 32,
    MAX_LINKS = 2048,
    MAX_MIDDLE_BYTES = 800, /* a longer row would spill into a page of its own */
};

typedef struct {
    SharedEnds kept;
    GBytes *middle;
} Splice;

static void splice_clear(gpointer splice)
{
    g_bytes_unref(((Splice *)splice)->middle);
}

static void splice_apply(const Splice *splice, GString *text)
{
    gsize head = MIN(splice->kept.head, text->len), tail = MIN(splice->kept.tail, text->len - head);
    g_string_erase(text, (gssize)head, (gssize)(text->len - head - tail));
    g_string_insert_len(text, (gssize)head, g_bytes_get_data(splice->middle, NULL),
                        (gssize)g_bytes_get_size(splice->middle));
}

static Rows *query_versions(Transaction *transaction, const char *cell_id, gint64 at)
{
    return transaction_query(transaction,
                             "SELECT seq, kind, language, base, head, middle, tail, links "
                             "FROM cell_versions WHERE cell_id = ? AND seq <= ? ORDER BY seq DESC",
                             "ti", cell_id, at);
}

static GString *load_base(Transaction *transaction, const char *hash)
{
    g_autoptr(GBytes) bytes = hash ? log_get_blob(transaction, hash) : g_bytes_new(NULL, 0);
    return g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

/* Walks back from the present row to a text that is known, and returns that. */
static GString *gather_splices(Transaction *transaction, Rows *rows, const Cell *known,
                               GArray *splices)
{
    do {
        if (rows_integer(rows, 0) == known->revision)
            return g_string_new(known->content);
        const Splice splice = {{(gsize)rows_integer(rows, 4), (gsize)rows_integer(rows, 6)},
                               rows_bytes(rows, 5)};
        g_array_append_val(splices, splice);
        if (rows_integer(rows, 7) == 0)
            return load_base(transaction, rows_text(rows, 3));
    } while (rows_next(rows));
    return g_string_new(NULL);
}

void cell_text_load(Transaction *transaction, Cell *cell, gint64 at)
{
    g_autoptr(Rows) rows = query_versions(transaction, cell->id, at);
    if (!rows_next(rows))
        return;
    gint64 revision = rows_integer(rows, 0);
    cell->kind = (CellKind)MAX(text_choice(cell_kind_names, rows_text(rows, 1)), 0);
    cell->language = (Language)MAX(text_choice(language_names, rows_text(rows, 2)), 0);

    g_autoptr(GArray) splices = g_array_new(FALSE, FALSE, sizeof(Splice));
    g_array_set_clear_func(splices, splice_clear);
    GString *text = gather_splices(transaction, rows, cell, splices);
    for (guint i = splices->len; i-- > 0;)
        splice_apply(&g_array_index(splices, Splice, i), text);
    g_free(cell->content);
    cell->content = g_string_free(text, FALSE);
    cell->revision = revision;
}

/* The lines that the bytes from `start` up to `end` touch. */
static char *copy_lines(const GString *text, gsize start, gsize end)
{
    while (start > 0 && text->str[start - 1] != '\n')
        start--;
    end += strcspn(text->str + end, "\n");
    return g_strndup(text->str + start, end - start);
}

void cell_text_walk(Transaction *transaction, const char *cell_id, gint64 end, LinesListener hear,
                    gpointer data)
{
    g_autoptr(Rows) rows =
        transaction_query(transaction,
                          "SELECT seq, base, head, middle, tail, links FROM cell_versions "
                          "WHERE cell_id = ? AND seq < ? ORDER BY seq",
                          "ti", cell_id, end);
    g_autoptr(GString) text = g_string_new(NULL);
    while (rows_next(rows)) {
        g_autoptr(GBytes) middle = rows_bytes(rows, 3);
        const Splice splice = {{(gsize)rows_integer(rows, 2), (gsize)rows_integer(rows, 4)},
                               middle};
        gboolean is_whole = rows_integer(rows, 5) == 0;
        if (is_whole) {
            g_string_free(text, TRUE);
            text = load_base(transaction, rows_text(rows, 1));
        }
        gsize start = MIN(splice.kept.head, text->len);
        splice_apply(&splice, text);
        g_autofree char *changed =
            is_whole ? NULL : copy_lines(text, start, start + g_bytes_get_size(middle));
        hear(changed ? changed : text->str, rows_integer(rows, 0), data);
    }
}

void cell_text_save(Transaction *transaction, const Cell *cell, const char *before)
{
    g_autoptr(Rows) previous = query_versions(transaction, cell->id, cell->revision);
    gint64 links = rows_next(previous) ? rows_integer(previous, 7) + 1 : 0;
    gsize length = strlen(cell->content);
    SharedEnds kept = text_shared_ends(links > 0 ? before : "", cell->content);

    g_autofree char *hash = NULL;
    if (links > CLAMP((gint64)length / BYTES_PER_LINK, MIN_LINKS, MAX_LINKS) ||
        length - kept.head - kept.tail > MAX_MIDDLE_BYTES) {
        hash = log_put_blob(transaction, cell->session_id, cell->content, length);
        kept = (SharedEnds){length, 0};
        links = 0;
    }
    transaction_do(transaction, "INSERT INTO cell_versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   "titttibii", cell->id, cell->revision, cell_kind_names[cell->kind],
                   language_names[cell->language], hash, (gint64)kept.head,
                   cell->content + kept.head, length - kept.head - kept.tail, (gint64)kept.tail,
                   links);
}
