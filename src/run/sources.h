/* Which of the files beside a C or C++ program go into building it. */
#pragma once

#include "base/words.h"
#include "run/runner.h"

typedef enum {
    SOURCES_RELATED, /* those that share a name with a header that is included: u.c for u.h */
    SOURCES_ALL,     /* every one that has no `main` of its own */
} SourceChoice;

typedef struct {
    Words *units;   /* to compile, the program itself first */
    FileSet *files; /* the units and whatever they might include; no data */
} Sources;

Sources *sources_choose(const RunRequest *request, SourceChoice choice);
void sources_free(Sources *sources);

/* The `#include <…>` lines with which `code` opens, before anything but comments. May be empty. */
char *sources_opening_includes(const char *code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sources, sources_free)
