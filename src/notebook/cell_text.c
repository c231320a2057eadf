#include "notebook/cell_text.h"

#include "base/text.h"

#include <string.h>

/* Past this much difference from the base, the text becomes a base itself. */
enum {
    MAX_MIDDLE_BYTES = 400
};

typedef struct {
    gsize head;
    gsize tail;
} Overlap;

static Rows *query_version(Transaction *transaction, const char *cell_id, gint64 at)
{
    return transaction_query(transaction,
                             "SELECT seq, kind, language, base, head, middle, tail "
                             "FROM cell_versions WHERE cell_id = ? AND seq <= ? "
                             "ORDER BY seq DESC LIMIT 1",
                             "ti", cell_id, at);
}

static GString *load_base(Transaction *transaction, const char *hash)
{
    g_autoptr(GBytes) bytes = hash ? log_get_blob(transaction, hash) : g_bytes_new(NULL, 0);
    return g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

void cell_text_load(Transaction *transaction, Cell *cell, gint64 at)
{
    g_autoptr(Rows) row = query_version(transaction, cell->id, at);
    if (!rows_next(row))
        return;
    GString *text = load_base(transaction, rows_text(row, 3));
    gsize head = MIN((gsize)rows_integer(row, 4), text->len);
    gsize tail = MIN((gsize)rows_integer(row, 6), text->len - head);
    g_autoptr(GBytes) middle = rows_bytes(row, 5);
    g_string_erase(text, (gssize)head, (gssize)(text->len - head - tail));
    g_string_insert_len(text, (gssize)head, g_bytes_get_data(middle, NULL),
                        (gssize)g_bytes_get_size(middle));

    g_free(cell->content);
    cell->content = g_string_free(text, FALSE);
    cell->revision = rows_integer(row, 0);
    cell->kind = (CellKind)MAX(text_choice(cell_kind_names, rows_text(row, 1)), 0);
    cell->language = (Language)MAX(text_choice(language_names, rows_text(row, 2)), 0);
}

static Overlap find_overlap(const GString *base, const char *text, gsize length)
{
    gsize shorter = MIN(base->len, length);
    Overlap overlap = {0, 0};
    while (overlap.head < shorter && base->str[overlap.head] == text[overlap.head])
        overlap.head++;
    while (overlap.head + overlap.tail < shorter &&
           base->str[base->len - overlap.tail - 1] == text[length - overlap.tail - 1])
        overlap.tail++;
    return overlap;
}

void cell_text_save(Transaction *transaction, const Cell *cell, gint64 seq)
{
    g_autoptr(Rows) previous = query_version(transaction, cell->id, seq);
    g_autofree char *hash = rows_next(previous) ? g_strdup(rows_text(previous, 3)) : NULL;
    g_autoptr(GString) base = load_base(transaction, hash);

    gsize length = strlen(cell->content);
    Overlap overlap = find_overlap(base, cell->content, length);
    if (length - overlap.head - overlap.tail > MAX_MIDDLE_BYTES) {
        g_free(hash);
        hash = log_put_blob(transaction, cell->session_id, cell->content, length);
        overlap = (Overlap){length, 0};
    }
    transaction_do(transaction, "INSERT INTO cell_versions VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                   "titttibi", cell->id, seq, cell_kind_names[cell->kind],
                   language_names[cell->language], hash, (gint64)overlap.head,
                   cell->content + overlap.head, length - overlap.head - overlap.tail,
                   (gint64)overlap.tail);
}
