/* The files that a program finds beside it. Contents can be loaded when they are first needed. */
#pragma once

#include <glib.h>

enum {
    FILE_MAX_BYTES = 64 << 20,
    FILE_MAX_NAME_BYTES = 255,
    FILE_MAX_DEPTH = 8,
    FILE_SET_MAX_BYTES = 128 << 20,
    FILE_SET_MAX_COUNT = 1000,
};

typedef struct {
    char *name;
    char *hash;
    gsize size;
    GBytes *content; /* NULL if it has to be loaded; see file_set_content */
} FileEntry;

typedef struct FileSet FileSet;
typedef GBytes *FileLoader(const char *hash, gpointer data, GError **error);

/* Checks that a name is a relative path that stays in its folder and can be shown. */
gboolean file_name_check(const char *name, GError **error);

char *file_hash(GBytes *content);

/* `load` may be NULL if only file_set_add is used. */
FileSet *file_set_new(FileLoader *load, gpointer data);
void file_set_free(FileSet *files);

/* An empty set from NULL. */
FileSet *file_set_copy(const FileSet *files);

/* A copy in which `name` holds `text`. */
FileSet *file_set_with(const FileSet *files, const char *name, const char *text);

/* Each replaces a file of the same name. */
void file_set_add(FileSet *files, const char *name, GBytes *content);
void file_set_add_unloaded(FileSet *files, const char *name, const char *hash, gsize size);

void file_set_remove(FileSet *files, const char *name);

/* Whether a file could be added: its name is good and clashes with no folder, and it fits. */
gboolean file_set_admits(const FileSet *files, const char *name, gsize size, GError **error);

/* Entries are in order of name. A NULL set is empty. */
guint file_set_count(const FileSet *files);
const FileEntry *file_set_entry(const FileSet *files, guint index);
const FileEntry *file_set_find(const FileSet *files, const char *name);

/* A new reference. */
GBytes *file_set_content(const FileSet *files, const FileEntry *entry, GError **error);

/* The content as valid text, to be looked at but not stored. Empty if it cannot be loaded. */
char *file_set_text(const FileSet *files, const FileEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileSet, file_set_free)
