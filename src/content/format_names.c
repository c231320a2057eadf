/* What every format asks of ids, concepts and addresses. */

#include "base/pattern.h"
#include "content/formats.h"

char *format_slug(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *slug = g_string_new(NULL);
    gboolean parted = FALSE;
    for (const char *next = valid; *next; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        gboolean kept = g_unichar_isalnum(character) || character == '+';
        if (kept && parted && slug->len > 0)
            g_string_append_c(slug, '-');
        if (kept)
            g_string_append_unichar(slug, g_unichar_tolower(character));
        parted = !kept;
    }
    return g_string_free(slug, FALSE);
}

GStrv format_concepts(const char *const *texts)
{
    g_autofree char *joined = g_strjoinv(",", (GStrv)texts);
    g_auto(GStrv) names = g_strsplit_set(joined, ",;", -1);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(Words) concepts = words_new();
    for (char **name = names; *name; name++) {
        g_autofree char *slug = format_slug(*name);
        if (*slug && g_hash_table_add(seen, g_strdup(slug)))
            words_add(concepts, slug);
    }
    return g_strdupv((GStrv)words_list(concepts));
}

const char *format_fault_of_id(const char *id)
{
    static Pattern good = {"^[\\w\\x80-\\xff][\\w\\x80-\\xff.+-]{0,199}\\z"};
    return pattern_matches(&good, id)
               ? NULL
               : "An id is up to 200 letters, digits, hyphens, underscores and dots.";
}

const char *format_fault_of_reference(const char *address)
{
    static Pattern good = {"(?i)^https?://[^\\x00-\\x20]+\\z"};
    return pattern_matches(&good, address)
               ? NULL
               : "A reference is an address that starts with https:// or http://.";
}
