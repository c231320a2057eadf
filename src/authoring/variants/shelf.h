/* The generated exercises in the data folder. Each comes and goes by one rename, so that no reader
 * finds half of one. The caller makes one change at a time, and refreshes the library. */
#pragma once

#include "base/settings.h"
#include "content/exercise.h"

enum {
    SHELF_MAX_COUNT = 500
};

gboolean shelf_has_room(const Settings *settings, GError **error);

/* Returns its id. That is random, so that it inherits no session or record from a deleted one. */
char *shelf_add(const Settings *settings, const FileSet *files, GError **error);

/* Fails with HONE_ERROR_CONFLICT for an exercise that is not on the shelf. */
gboolean shelf_remove(const Settings *settings, const Exercise *exercise, GError **error);
