/* A handout's parts, and what each stretch of it is for. */
#pragma once

#include "handout/sheet.h"

typedef enum {
    ROLE_OPEN,       /* nothing says */
    ROLE_SPECIFIES,  /* a problem, a function, "Requirements" */
    ROLE_SUBMISSION, /* the last that sets work */
    ROLE_BACKGROUND, /* with setting up */
    ROLE_OBJECTIVES,
    ROLE_EXAMPLE,
    ROLE_HINTS,
    ROLE_GRADING,
    ROLE_POLICY, /* with contents lists and references */
} Role;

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
    GStringChunk *titles;
} Parts;

Parts *parts_new(const Sheet *sheet);
void parts_free(Parts *parts);

/* What the assignment is called, or NULL. */
char *parts_title(const Sheet *sheet);

static inline gboolean role_sets_work(Role role)
{
    return role <= ROLE_SUBMISSION;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Parts, parts_free)
