#include "evidence/python/causes.h"

#include <string.h>

void facts_copy(Finding *finding, const char *from, const char *to)
{
    gsize length = strlen(from);
    g_autofree const char **names =
        (const char **)g_hash_table_get_keys_as_array(finding->facts, NULL);
    g_auto(GStrv) kept_names = g_strdupv((char **)names); /* setting a fact may free a name */
    for (char **name = kept_names; *name; name++) {
        if (strncmp(*name, from, length) != 0 || ((*name)[length] && (*name)[length] != '_'))
            continue;
        g_autofree char *new_name = g_strconcat(to, *name + length, NULL);
        finding_set(finding, new_name, finding_get(finding, *name));
    }
}

const char *facts_get(const Finding *finding, const char *role, const char *name)
{
    g_autofree char *whole = g_strconcat(role, "_", name, NULL);
    return finding_get(finding, whole);
}

void facts_set(Finding *finding, const char *role, const char *name, const char *text)
{
    g_autofree char *whole = g_strconcat(role, "_", name, NULL);
    finding_set(finding, whole, text);
}

gboolean facts_read_number(const char *text, gint64 *number)
{
    return text &&
           g_ascii_string_to_signed(text, 10, -G_MAXINT64 / 2, G_MAXINT64 / 2, number, NULL);
}
