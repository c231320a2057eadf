/* Compiler products that hold none of the learner's code and are worth keeping on disk: the prelude
 * that is linked into every program, and precompiled headers. Boxes may read the folder; only
 * Hone writes to it, and only what a compiler made in a box with no learner's file in it. */
#pragma once

#include "run/compile.h"

#define ARTIFACTS_MAX_BYTES ((gint64)512 << 20)

enum {
    ARTIFACTS_MAX_COUNT = 64
};

/* Where the product of `compilation`, whose source is its `input`, is or would be kept. */
char *artifact_path(const char *folder, const Compilation *compilation, const char *suffix);

/* Whether it is there. Marks it as used, since those unused for longest are dropped first. */
gboolean artifact_exists(const char *path);

/* Compiles in `box` and keeps the product at `path`. Errors in the source are a failure. */
gboolean artifact_make(const char *path, Box *box, const Compilation *compilation, GError **error);
