/* One confined run of a compiler, under limits of its own. */
#pragma once

#include "run/toolchain.h"

typedef struct {
    const Toolchain *toolchain;
    const Words *arguments; /* without the program and -o */
    const FileSet *files;   /* may be NULL */
    const char *input;      /* for "-"; may be NULL */
    Slot *slot;
    const Cancel *cancel;
} Compilation;

typedef struct {
    char *messages;
    Limit limit;
    int product; /* open for reading; -1 unless the compiler succeeded */
} Compiled;

/* Uses up `box`, which stays the caller's to free. A program with errors is a success, without a
 * product; being cancelled is a failure. */
gboolean compile(Box *box, const Compilation *compilation, Compiled *compiled, GError **error);

void compiled_clear(Compiled *compiled);

#define COMPILED_INIT                                                                              \
    {                                                                                              \
        .product = -1                                                                              \
    }
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Compiled, compiled_clear)
