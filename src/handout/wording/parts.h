/* Which part of a handout each block is in, and what the text there is for. */
#pragma once

#include "handout/wording/titles.h"

/* Where one block stands. */
typedef struct {
    const char *part;
    Role role;
    guint section; /* blocks under the same title share it */
    guint problem; /* likewise for a numbered problem or a function; 0 outside them all */
    guint start;   /* of its text after any title: its length if it is all title */
} Standing;

typedef struct {
    Standing *standings; /* one for each block */
    GArray *titles;      /* which they borrow from */
} Parts;

Parts *parts_new(const Sheet *sheet);
void parts_free(Parts *parts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Parts, parts_free)
