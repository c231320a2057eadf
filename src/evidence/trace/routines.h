/* What the text of a recorded program says of each function: its loops, and what it indexes. */
#pragma once

#include "evidence/trace/steps.h"

typedef struct {
    int first, last;
} Lines;

typedef struct {
    Lines whole;
    Lines body; /* from its first statement to its last */
} LoopText;

/* A function, or the top level of a file. */
typedef struct {
    Lines lines;
    GArray *loops;   /* of LoopText, in the order of the source */
    json_t *indexes; /* for each array's name, a list of the names that are positions in it */
} Routine;

typedef struct Routines Routines;

/* `files` has the text of each file that a step names. */
Routines *routines_new(Language language, const char *code, const json_t *files,
                       const Steps *steps);
void routines_free(Routines *routines);

/* NULL if it is not known. */
const Routine *routines_of_call(const Routines *routines, guint call);

/* A list of the API's Marker, for the functions that were called. */
json_t *routines_markers(const Routines *routines, const Steps *steps);

static inline gboolean lines_hold(Lines lines, int line)
{
    return line >= lines.first && line <= lines.last;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Routines, routines_free)
