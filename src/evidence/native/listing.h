/* One of the learner's C or C++ files: its text, its terms, and what its names mean. */
#pragma once

#include "base/language.h"
#include "evidence/native/term.h"

typedef struct {
    Language language;
    char *code;
    char *bare;       /* the same, with blanks for comments and `_` inside literals */
    GPtrArray *lines; /* where each starts in `code` */
    const Term *root; /* NULL if the code is too long or too deeply nested */
    GArray *terms;    /* of Term */
    GPtrArray *variables;
    GHashTable *functions;  /* a name to its definition, or failing that to its declaration */
    GHashTable *overloaded; /* the names that have several definitions */
    GHashTable *macros;     /* a name to its #define */
    gboolean jumps;         /* by `goto`, or by a macro that hides a loop */
    gboolean may_leave;     /* some function might not return: it exits, throws or jumps */
    gboolean is_concurrent; /* threads or signal handlers might change its variables */
    gboolean uses_bits;     /* it has `^`, among other signs of work on bits */
    GStringChunk *words;
} Listing;

Listing *listing_new(Language language, const char *code);
void listing_free(Listing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Listing, listing_free)

/* The character at a place, counted from 1; for column 0, the line's first that is not blank. NULL
 * if there is no such line. */
const char *listing_position(const Listing *listing, int line, int column);
int listing_line_of(const Listing *listing, const char *position);
int listing_column_of(const Listing *listing, const char *position);

/* A copy of a line of `bare`; "" if there is no such line. */
char *listing_bare_line(const Listing *listing, int line);

/* The width of the blanks with which a line starts. */
int listing_indent(const Listing *listing, int line);

/* The innermost term that covers the position. */
const Term *listing_term_at(const Listing *listing, const char *position);
