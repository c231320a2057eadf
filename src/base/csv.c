#include "base/csv.h"

#include <string.h>

gboolean csv_add_text(GString *table, const char *text)
{
    char first = text[strspn(text, " \n")];
    gboolean is_formula = first && strchr("=+-@\t\r", first);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_string_append(table, is_formula ? "\"'" : "\"");
    for (const char *c = valid; *c; c++) {
        if (*c == '"')
            g_string_append_c(table, '"');
        g_string_append_c(table, *c);
    }
    g_string_append_c(table, '"');
    return is_formula;
}
