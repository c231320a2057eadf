/* Folders that belong to Hone. Those that learners' programs touch are run/work_folder.h's. */
#pragma once

#include <glib.h>
#include <glib/gstdio.h>
#include <unistd.h>
#include <utime.h>

/* Makes the folder and its parents, private to the user, and checks that it can be written. */
gboolean folder_ensure(const char *path, GError **error);

/* A path as people paste it: perhaps with spaces or quotes around it, or from the home folder. */
char *folder_typed_path(const char *text);

/* `path` with its links resolved; as it is, if it does not exist. */
char *folder_real_path(const char *path);

/* Whether `path` is `folder` or lies beneath it. Both are canonical. */
gboolean folder_contains(const char *folder, const char *path);

/* With all that is in it. No link is followed. */
void folder_remove(const char *path);

/* Bounds a cache: removes the entries of `path` that were changed longest ago until at most
 * `count` remain and their files total at most `bytes`. */
void folder_keep_newest(const char *path, guint count, gint64 bytes);
