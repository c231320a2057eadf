#include "base/folder.h"

#include "base/error.h"
#include "base/pattern.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>

gboolean folder_ensure(const char *path, GError **error)
{
    if (g_mkdir_with_parents(path, 0700) == 0 && g_access(path, W_OK | X_OK) == 0)
        return TRUE;
    return error_set(error, HONE_ERROR_INVALID,
                     "Hone cannot write to the folder %s: %s. Make it writable, or choose "
                     "another with --data DIR.",
                     path, g_strerror(errno));
}

char *folder_typed_path(const char *text)
{
    static Pattern shape = {"(?s)^\\s*([\"']?)(~/)?(.*?)\\1\\s*$"};
    g_auto(GStrv) parts = pattern_groups(&shape, text);
    return *parts[1] ? g_build_filename(g_get_home_dir(), parts[2], NULL) : g_strdup(parts[2]);
}

char *folder_real_path(const char *path)
{
    char *resolved = realpath(path, NULL);
    char *copy = g_strdup(resolved ? resolved : path);
    free(resolved);
    return copy;
}

gboolean folder_contains(const char *folder, const char *path)
{
    gsize length = strlen(folder);
    return g_str_has_prefix(path, folder) &&
           (path[length] == '\0' || path[length] == '/' || g_str_equal(folder, "/"));
}

typedef struct {
    char *path;
    gint64 changed;
    gint64 size;
} Entry;

static void entry_clear(gpointer entry)
{
    g_free(((Entry *)entry)->path);
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    gint64 first = ((const Entry *)a)->changed, second = ((const Entry *)b)->changed;
    return (first < second) - (first > second);
}

static int remove_visited(const char *path, const struct stat *status G_GNUC_UNUSED,
                          int type G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED)
{
    g_remove(path);
    return 0;
}

void folder_remove(const char *path)
{
    nftw(path, remove_visited, 16, FTW_DEPTH | FTW_PHYS);
}

void folder_keep_newest(const char *path, guint count, gint64 bytes)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, entry_clear);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        GStatBuf status = {0};
        Entry entry = {.path = g_build_filename(path, name, NULL)};
        g_lstat(entry.path, &status);
        entry.changed = status.st_mtime;
        entry.size = status.st_size;
        g_array_append_val(entries, entry);
    }

    g_array_sort(entries, newest_first);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        bytes -= entry->size;
        if (i >= count || bytes < 0)
            folder_remove(entry->path);
    }
}
