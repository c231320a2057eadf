#include "handout/read.h"

Sheet *handout_read(const HandoutFile *file, GError **error G_GNUC_UNUSED)
{
    Sheet *sheet = sheet_new("text");
    g_autofree char *text = g_utf8_make_valid(g_bytes_get_data(file->bytes, NULL),
                                              (gssize)g_bytes_get_size(file->bytes));
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n\n", -1);
    for (char **each = paragraphs; *each; each++)
        g_string_assign(sheet_add(sheet, BLOCK_PARAGRAPH)->text, g_strdelimit(*each, "\n", ' '));
    return sheet;
}
