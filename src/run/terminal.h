/* A pseudo-terminal, which lets us see when a program is waiting for a line, whatever its language.
 */
#pragma once

#include <glib.h>

enum {
    TERMINAL_MAX_LINE = 1000 /* the kernel's own limit is 1,024 on macOS and 4,096 on Linux */
};

typedef struct {
    int master; /* does not block */
    int probe;  /* our own opening of the program's end */
} Terminal;

/* Sets `*program_end`. On failure, what was opened is left for the caller to close. */
gboolean terminal_open(Terminal *terminal, int *program_end, GError **error);

/* Whether something typed earlier has still not been read. */
gboolean terminal_has_unread(const Terminal *terminal);

/* Whether a process is blocked in a read. */
gboolean terminal_is_awaited(const Terminal *terminal);

/* Types up to TERMINAL_MAX_LINE bytes, with a newline at their end or nowhere, and makes them
 * readable at once. Typing none is the end of the input. */
void terminal_type(const Terminal *terminal, const char *bytes, gsize length);
