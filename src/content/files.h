/* The files that content is read from. A path that starts with CONTENT_BUILT_IN is one inside the
 * executable; any other is on disk. */
#pragma once

#include "base/words.h"

#define CONTENT_BUILT_IN "built-in:"

enum {
    CONTENT_MAX_FILE_BYTES = 16 << 20,
    CONTENT_MAX_FILES = 100000,
    CONTENT_MAX_DEPTH = 12,
};

/* A folder and all that lies beneath it: a view of part of a list from content_list. */
typedef struct {
    const char *path;
    const char *const *files; /* whole paths, in order */
    guint count;
} Folder;

/* The paths of the files beneath `root`, without hidden ones, so ordered that each folder's stand
 * together and 2.in comes before 10.in. What cannot be listed is added to `problems`. If there is a
 * `stamp`, it takes in whatever would show that a file has changed. */
Words *content_list(const char *root, GPtrArray *problems, GChecksum *stamp);

/* That order, as strcmp gives one. */
int content_order_names(const char *first, const char *second);

/* Just the names in one folder on disk, in the same order and without the same clutter. */
Words *content_list_names(const char *folder, GError **error);

GBytes *content_file_read(const char *path, GError **error);

/* Without a byte-order mark, and with the line ends of Unix. */
GBytes *content_file_read_lines(const char *path, GError **error);

/* The same, as a string. Fails unless it is UTF-8. */
char *content_file_read_text(const char *path, GError **error);

/* The part of a file's path that follows the folder's. */
const char *folder_name_of(const Folder *folder, guint index);

/* The whole path of the file with that name, in any letter case; NULL if there is none. */
const char *folder_find(const Folder *folder, const char *name);

/* The first file whose name starts with `prefix`, in any letter case; NULL if there is none. */
const char *folder_find_prefix(const Folder *folder, const char *prefix);

/* Leaves `*text` alone if there is no such file. */
gboolean folder_read_if_there(const Folder *folder, const char *name, char **text, GError **error);

/* Sets HONE_ERROR_INVALID to "PATH:LINE: message", or without a line at 0. Returns FALSE. */
gboolean content_fail(GError **error, const char *path, int line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
