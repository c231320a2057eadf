/* Turns a lesson's Markdown into the cells that open its session. */
#pragma once

#include "notebook/cells.h"

typedef struct {
    CellKind kind;
    Language language; /* of code */
    char *text;
} LessonPart;

/* Of LessonPart. A fenced block marked `python`, `c` or `cpp` that starts at the margin is code;
 * all that lies between them is notes. */
GArray *lesson_split(const char *markdown);
