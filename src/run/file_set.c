#include "run/file_set.h"

#include "base/error.h"
#include "base/folder.h"

#include <string.h>

struct FileSet {
    GPtrArray *entries;
    FileLoader *load;
    gpointer data;
};

static gboolean is_plain_part(const char *part)
{
    for (const char *c = part; *c; c++)
        if (g_ascii_iscntrl(*c) || *c == '\\')
            return FALSE;
    return *part && !g_str_equal(part, ".") && !g_str_equal(part, "..");
}

gboolean file_name_check(const char *name, GError **error)
{
    if (strlen(name) > FILE_MAX_NAME_BYTES)
        return error_set(error, HONE_ERROR_INVALID,
                         "A file's name can have %d bytes at most. Choose a shorter one.",
                         FILE_MAX_NAME_BYTES);

    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    gboolean plain = *name && g_utf8_validate(name, -1, NULL);
    for (char **part = parts; *part; part++)
        plain = plain && is_plain_part(*part);
    if (!plain || g_strv_length(parts) > FILE_MAX_DEPTH)
        return error_set(error, HONE_ERROR_INVALID,
                         "\"%s\" cannot be a file's name. Use one like scores.txt or "
                         "data/scores.txt, with no \"..\" or backslash, and %d levels at most.",
                         name, FILE_MAX_DEPTH);
    return TRUE;
}

char *file_hash(GBytes *content)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, content);
}

static void entry_free(gpointer data)
{
    FileEntry *entry = data;
    g_free(entry->name);
    g_free(entry->hash);
    g_bytes_unref(entry->content);
    g_free(entry);
}

FileSet *file_set_new(FileLoader *load, gpointer data)
{
    FileSet *files = g_new(FileSet, 1);
    *files = (FileSet){g_ptr_array_new_with_free_func(entry_free), load, data};
    return files;
}

void file_set_free(FileSet *files)
{
    g_ptr_array_unref(files->entries);
    g_free(files);
}

guint file_set_count(const FileSet *files)
{
    return files ? files->entries->len : 0;
}

const FileEntry *file_set_entry(const FileSet *files, guint index)
{
    return files->entries->pdata[index];
}

/* Sets `*index` to where `name` is, or would go. */
static gboolean locate(const FileSet *files, const char *name, guint *index)
{
    guint low = 0, high = file_set_count(files);
    while (low < high) {
        guint middle = (low + high) / 2;
        if (strcmp(file_set_entry(files, middle)->name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *index = low;
    return low < file_set_count(files) && g_str_equal(file_set_entry(files, low)->name, name);
}

const FileEntry *file_set_find(const FileSet *files, const char *name)
{
    guint index = 0;
    return locate(files, name, &index) ? file_set_entry(files, index) : NULL;
}

void file_set_remove(FileSet *files, const char *name)
{
    guint index = 0;
    if (locate(files, name, &index))
        g_ptr_array_remove_index(files->entries, index);
}

static void put(FileSet *files, const char *name, const char *hash, gsize size, GBytes *content)
{
    FileEntry *entry = g_new(FileEntry, 1);
    *entry =
        (FileEntry){g_strdup(name), g_strdup(hash), size, content ? g_bytes_ref(content) : NULL};
    guint index = 0;
    if (locate(files, name, &index))
        g_ptr_array_remove_index(files->entries, index);
    g_ptr_array_insert(files->entries, (int)index, entry);
}

void file_set_add(FileSet *files, const char *name, GBytes *content)
{
    g_autofree char *hash = file_hash(content);
    put(files, name, hash, g_bytes_get_size(content), content);
}

void file_set_add_unloaded(FileSet *files, const char *name, const char *hash, gsize size)
{
    put(files, name, hash, size, NULL);
}

FileSet *file_set_copy(const FileSet *files)
{
    FileSet *copy = file_set_new(files ? files->load : NULL, files ? files->data : NULL);
    for (guint i = 0; i < file_set_count(files); i++) {
        const FileEntry *entry = file_set_entry(files, i);
        put(copy, entry->name, entry->hash, entry->size, entry->content);
    }
    return copy;
}

FileSet *file_set_with(const FileSet *files, const char *name, const char *text)
{
    FileSet *copy = file_set_copy(files);
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    file_set_add(copy, name, content);
    return copy;
}

gboolean file_set_admits(const FileSet *files, const char *name, gsize size, GError **error)
{
    if (!file_name_check(name, error))
        return FALSE;

    gsize total = size;
    guint count = 1;
    for (guint i = 0; i < file_set_count(files); i++) {
        const FileEntry *other = file_set_entry(files, i);
        if (g_str_equal(other->name, name))
            continue;
        if (folder_contains(other->name, name) || folder_contains(name, other->name))
            return error_set(error, HONE_ERROR_CONFLICT,
                             "\"%s\" clashes with \"%s\": one name cannot be both a file and a "
                             "folder. Choose another.",
                             name, other->name);
        total += other->size;
        count++;
    }
    if (size > FILE_MAX_BYTES || total > FILE_SET_MAX_BYTES || count > FILE_SET_MAX_COUNT)
        return error_set(error, HONE_ERROR_TOO_LARGE,
                         "\"%s\" does not fit: a session holds %d files of up to %d MiB each and "
                         "%d MiB in all. Delete a file, or use a smaller one.",
                         name, FILE_SET_MAX_COUNT, FILE_MAX_BYTES >> 20, FILE_SET_MAX_BYTES >> 20);
    return TRUE;
}

GBytes *file_set_content(const FileSet *files, const FileEntry *entry, GError **error)
{
    return entry->content ? g_bytes_ref(entry->content)
                          : files->load(entry->hash, files->data, error);
}

char *file_set_text(const FileSet *files, const FileEntry *entry)
{
    g_autoptr(GBytes) content = file_set_content(files, entry, NULL);
    gsize size = 0;
    const char *bytes = content ? g_bytes_get_data(content, &size) : NULL;
    return g_utf8_make_valid(bytes ? bytes : "", (gssize)size);
}
