/* A program read from the user's own disk, as the commands are given it. */
#pragma once

#include "base/language.h"
#include "run/file_set.h"

typedef struct {
    Language language;
    char *name;
    char *code;
    FileSet *files; /* by their paths from the program's folder */
} Program;

/* `paths` ends with NULL. The program is the first that is Python or has a `main`. Headers and
 * modules in its folder that the sources name are read too; data must be listed. */
Program *program_load(const char *const *paths, GError **error);
void program_free(Program *program);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)
