/* Which of a sheet's blocks are titles, and what each says of the text under it. */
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

/* A heading's rank is its level. Titles that the file does not mark as such rank below them all. */
enum {
    RANK_PROBLEM = 100, /* "Problem 2." */
    RANK_BOLD,
    RANK_LABEL, /* "Example:" */
};

typedef struct {
    int rank; /* 0 for a block that has no title */
    char *text;
    guint length; /* of the block's text that it takes */
    Role role;
    gboolean is_problem; /* a numbered one, or a function to write */
    gboolean is_facet;   /* a heading that each problem has, such as "Input" */
} Title;

/* Of Title, one for each block. */
GArray *titles_find(const Sheet *sheet);

/* The block that names the assignment, or -1. */
int titles_find_name(const Sheet *sheet);

/* What the assignment is called, or NULL. */
char *titles_name(const Sheet *sheet);

static inline gboolean role_sets_work(Role role)
{
    return role <= ROLE_SUBMISSION;
}
