/* Cases of a whole program that are pairs of files. */

#include "content/formats.h"

#include <string.h>

static char *lower_name(const Folder *folder, guint index)
{
    return g_ascii_strdown(folder_name_of(folder, index), -1);
}

gboolean format_has_pairs(const Folder *folder, PairFinder *find)
{
    for (guint i = 0; i < folder->count; i++) {
        g_autofree char *name = lower_name(folder, i);
        if (g_str_has_suffix(name, ".in") && find(name) != PAIR_NONE)
            return TRUE;
    }
    return FALSE;
}

/* Paths by their names without the ending. */
static GHashTable *find_outputs(const Folder *folder, PairFinder *find)
{
    GHashTable *outputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < folder->count; i++) {
        g_autofree char *name = lower_name(folder, i);
        /* Where a Kattis package has both, .out is only for show. */
        gboolean is_answer = g_str_has_suffix(name, ".ans");
        if ((!is_answer && !g_str_has_suffix(name, ".out")) || find(name) == PAIR_NONE ||
            (g_str_equal(name, "a.out") && !folder_find(folder, "a.in")))
            continue;
        *strrchr(name, '.') = '\0';
        if (is_answer || !g_hash_table_contains(outputs, name))
            g_hash_table_insert(outputs, g_steal_pointer(&name), (gpointer)folder->files[i]);
    }
    return outputs;
}

gboolean format_read_pairs(Exercise *exercise, const Folder *folder, PairFinder *find,
                           GError **error)
{
    g_autoptr(GHashTable) outputs = find_outputs(folder, find);
    for (guint i = 0; i < folder->count; i++) {
        g_autofree char *name = lower_name(folder, i);
        PairKind kind = g_str_has_suffix(name, ".in") ? find(name) : PAIR_NONE;
        if (kind == PAIR_NONE)
            continue;
        *strrchr(name, '.') = '\0';
        const char *output = g_hash_table_lookup(outputs, name);
        if (!output)
            return content_fail(
                error, folder->files[i], 0,
                "It has no .out or .ans file beside it. Add what should be printed.");
        Case *test = case_new();
        test->place = g_filename_display_name(folder_name_of(folder, i));
        test->hidden = kind == PAIR_HIDDEN;
        test->input.path = g_strdup(folder->files[i]);
        test->output.path = g_strdup(output);
        exercise_add_case(exercise, test, NULL);
        g_hash_table_remove(outputs, name);
    }

    g_autoptr(GList) unpaired = g_hash_table_get_values(outputs);
    return !unpaired || content_fail(error, unpaired->data, 0,
                                     "It has no .in file beside it. Add one, even if it is empty.");
}
