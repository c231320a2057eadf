#include "evidence/repair/trace.h"

#include <stdlib.h>

#define MARK '\1'
#define ENTER '\2'
#define LEAVE '\3'

static void credit_output(Trace *trace, gsize length, int line)
{
    while (trace->printers->len < length)
        g_array_append_val(trace->printers, line);
}

Trace *trace_read(GString *output, int line_count)
{
    Trace *trace = g_new(Trace, 1);
    *trace =
        (Trace){g_array_new(FALSE, TRUE, sizeof(guint)), g_array_new(FALSE, FALSE, sizeof(int))};
    g_array_set_size(trace->visits, (guint)line_count + 1);

    gsize length = 0;
    for (char *next = output->str, *end; next < output->str + output->len; next++) {
        long line = *next == MARK ? strtol(next + 1, &end, 10) : 0;
        if (line <= 0 || line > line_count || (*end != ENTER && *end != LEAVE)) {
            output->str[length++] = *next;
            continue;
        }
        credit_output(trace, length, *end == LEAVE ? (int)line : trace->last_line);
        if (*end == ENTER) {
            g_array_index(trace->visits, guint, line)++;
            trace->steps++;
            trace->last_line = (int)line;
        }
        next = end;
    }
    credit_output(trace, length, trace->last_line);
    g_string_truncate(output, length);
    return trace;
}

void trace_free(Trace *trace)
{
    g_array_unref(trace->visits);
    g_array_unref(trace->printers);
    g_free(trace);
}

guint trace_visits(const Trace *trace, int line)
{
    return (guint)line < trace->visits->len ? g_array_index(trace->visits, guint, line) : 0;
}

int trace_printer(const Trace *trace, gsize offset)
{
    guint count = trace->printers->len;
    return count > 0 ? g_array_index(trace->printers, int, MIN(offset, count - 1)) : 0;
}
