/* Moving files into and out of a box. What is in a box is hostile: no link is followed, only
 * regular files are read, and every walk is bounded. */
#pragma once

#include "run/file_set.h"

typedef struct WorkFolder WorkFolder;

typedef struct {
    char *name;
    GBytes *content; /* NULL if the file was removed */
} FileChange;

/* `fd` stays the caller's, and must outlive the result. */
WorkFolder *work_folder_new(int fd);
void work_folder_free(WorkFolder *folder);

/* Makes the folder hold `files`, writing only those that differ from what it is known to hold. */
gboolean work_folder_fill(WorkFolder *folder, const FileSet *files, GError **error);

/* What the program has changed since the last fill, as FileChange, removals first. The names of
 * files that could not join `filled` within its limits go to `left_out`, which frees its strings.
 */
GPtrArray *work_folder_collect(WorkFolder *folder, const FileSet *filled, GPtrArray *left_out);

/* For any folder of a box; `name` has no slash. */
gboolean box_file_write(int folder_fd, const char *name, GBytes *content, int mode, GError **error);
int box_file_open(int folder_fd, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WorkFolder, work_folder_free)
