/* Finding the interpreter or compiler for a language, and what it needs to read. */
#pragma once

#include "base/words.h"
#include "run/driver.h"

typedef struct {
    char *program;     /* the real one, not a version manager's shim */
    char *description; /* for people */
    char *identity;    /* changes when the program does */
    Words *readable;
    Words *environment;

    /* Compilers only. */
    gboolean is_clang;
    gboolean can_fill_variables; /* it has -ftrivial-auto-var-init */
    Words *compile_flags;
    Words *link_flags;
} Toolchain;

/* Looks once it is asked, and again after a failure: a compiler installed later needs no restart.
 */
typedef struct {
    const RunContext *context;
    Language language;
    GMutex mutex;
    Toolchain *found;
} ToolchainFinder;

void toolchain_finder_init(ToolchainFinder *finder, const RunContext *context, Language language);
void toolchain_finder_clear(ToolchainFinder *finder);

/* Borrowed. The error says how to install what is missing. */
const Toolchain *toolchain_find(ToolchainFinder *finder, GError **error);

char *toolchain_describe(ToolchainFinder *finder, GError **error);
