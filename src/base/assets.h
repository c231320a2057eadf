/* Files embedded in the executable, by paths such as "content/prompts/tutor.md" or "web/app.js". */
#pragma once

#include <glib.h>

typedef struct {
    const char *path;
    const char *data; /* followed by a NUL that `size` does not count */
    gsize size;
} Asset;

/* NULL if there is no such asset. */
const Asset *assets_find(const char *path);

/* The text of an asset that the build guarantees. */
const char *assets_text(const char *path);

/* The assets whose paths start with `prefix`, as borrowed `const Asset *`. */
GPtrArray *assets_list(const char *prefix);

/* Puts runtime/ on disk under `cache_folder`, where sandboxes can read it, unless this build's
 * copy is there already. Returns the folder. */
char *assets_unpack_runtime(const char *cache_folder, GError **error);
