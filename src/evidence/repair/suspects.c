#include "evidence/repair/suspects.h"

#include <math.h>
#include <string.h>

typedef struct {
    guint start;
    guint failures, passes; /* of the runs that went through it */
    double accusation;
} Line;

struct Suspects {
    GArray *lines; /* of Line, from number 1 */
    guint failures;
};

Suspects *suspects_new(const char *code)
{
    Suspects *suspects = g_new(Suspects, 1);
    *suspects = (Suspects){g_array_new(FALSE, TRUE, sizeof(Line))};
    g_array_set_size(suspects->lines, 2);
    for (const char *end = code; (end = strchr(end, '\n')); end++)
        g_array_append_val(suspects->lines, ((Line){(guint)(end + 1 - code)}));
    return suspects;
}

void suspects_free(Suspects *suspects)
{
    g_array_unref(suspects->lines);
    g_free(suspects);
}

int suspects_line_count(const Suspects *suspects)
{
    return (int)suspects->lines->len - 1;
}

/* Number 0 stands for all that are not there, and no run goes through it. */
static Line *line_of(const Suspects *suspects, int line)
{
    return &g_array_index(suspects->lines, Line, (guint)line < suspects->lines->len ? line : 0);
}

int suspects_line_at(const Suspects *suspects, guint offset)
{
    int low = 1, high = suspects_line_count(suspects);
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (line_of(suspects, middle)->start <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

void suspects_add_run(Suspects *suspects, const Trace *trace, gboolean passed)
{
    suspects->failures += !passed;
    for (int number = 1; number <= suspects_line_count(suspects); number++) {
        Line *line = line_of(suspects, number);
        *(passed ? &line->passes : &line->failures) += trace_visits(trace, number) > 0;
    }
}

void suspects_accuse(Suspects *suspects, int line, double weight)
{
    if (line > 0 && line <= suspects_line_count(suspects))
        line_of(suspects, line)->accusation += weight;
}

/* Ochiai's coefficient. */
double suspects_coverage(const Suspects *suspects, int line)
{
    const Line *runs = line_of(suspects, line);
    return runs->failures
               ? runs->failures / sqrt((double)suspects->failures * (runs->failures + runs->passes))
               : 0;
}

double suspects_accusation(const Suspects *suspects, int line)
{
    return line_of(suspects, line)->accusation;
}
