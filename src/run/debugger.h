/* gdb, which records C and C++ from inside the program's own box: runtime/native/debuggee.c starts
 * it, and runtime/gdb tells it what to do. Thread-safe. */
#pragma once

#include "run/toolchain.h"

#define DEBUGGER_INSTALL_COMMAND "sudo apt install gdb"

/* The path of a gdb that can be used here. The error says what is needed, and is
 * HONE_ERROR_NOT_FOUND if DEBUGGER_INSTALL_COMMAND would supply it. */
char *debugger_find(const Settings *settings, GError **error);

/* A box in which gdb, and the libraries that the toolchain's programs need, can be read. */
Box *debugger_open_box(const RunContext *context, const Toolchain *toolchain, GError **error);

/* Leaves gdb its orders for `request->recording`, and adds what it needs to the environment and the
 * limits of the program, which is at `executable` and has been built for recording. */
gboolean debugger_install(const RunContext *context, const RunRequest *request, Box *box,
                          const char *executable, Words *environment, BoxLimits *limits,
                          GError **error);
