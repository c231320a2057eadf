#include "notebook/layout.h"

GPtrArray *layout_load(Transaction *transaction, const char *session_id, gint64 at)
{
    g_autoptr(Rows) rows = transaction_query(
        transaction,
        "SELECT cell_ids FROM layouts WHERE session_id = ? AND seq <= ? ORDER BY seq DESC LIMIT 1",
        "ti", session_id, at);
    g_autofree char **ids = g_strsplit(rows_next(rows) ? rows_text(rows, 0) : "", " ", -1);
    GPtrArray *layout = g_ptr_array_new_with_free_func(g_free);
    for (char **id = ids; *id; id++)
        g_ptr_array_add(layout, *id);
    return layout;
}

void layout_save(Transaction *transaction, const char *session_id, gint64 seq,
                 const GPtrArray *layout)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < layout->len; i++)
        g_string_append_printf(ids, "%s%s", i ? " " : "", (const char *)layout->pdata[i]);
    transaction_do(transaction, "INSERT INTO layouts VALUES (?, ?, ?)", "tit", session_id, seq,
                   ids->str);
}

int layout_position(GPtrArray *layout, const char *cell_id)
{
    guint index = 0;
    return g_ptr_array_find_with_equal_func(layout, cell_id, g_str_equal, &index) ? (int)index : -1;
}

int layout_place(GPtrArray *layout, const char *cell_id, gint64 position)
{
    int old = layout_position(layout, cell_id);
    if (old >= 0)
        g_ptr_array_remove_index(layout, (guint)old);
    int placed = (int)(position < 0 ? layout->len : MIN(position, layout->len));
    g_ptr_array_insert(layout, placed, g_strdup(cell_id));
    return placed;
}
