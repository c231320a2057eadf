/* Which lines a run went through. A traced program says so in its own output, where the marks
 * survive a crash and show which line printed what: \1, a line number, and \2 on entering the line
 * or \3 on leaving it. */
#pragma once

#include <glib.h>

typedef struct {
    GArray *visits;   /* of guint, by line */
    GArray *printers; /* of int: for each byte of the output, the line that printed it */
    guint steps;
    int last_line; /* or 0 */
} Trace;

/* Takes the marks out of `output`. Those of lines past `line_count` are ignored. */
Trace *trace_read(GString *output, int line_count);
void trace_free(Trace *trace);

guint trace_visits(const Trace *trace, int line);

/* The line that printed that byte or, past the end, the last byte. 0 if nothing was printed. */
int trace_printer(const Trace *trace, gsize offset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trace, trace_free)
