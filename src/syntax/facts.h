/* What a program is made of, as far as its answer depends on it: the facts that rubric rules are
 * judged by. Any thread may ask. */
#pragma once

#include "base/language.h"

typedef enum {
    FACT_CONSTRUCT,  /* "recursion", "for", "lambda" and so on */
    FACT_CALL,       /* of a function or method that is not the program's own, by its last name */
    FACT_IMPORT,     /* "os.path", "stdio.h" */
    FACT_DEFINITION, /* of a function or class, whether or not it is used */
    FACT_HIDING,     /* "eval", or another way to run what the text does not show */
} FactKind;

typedef struct {
    FactKind kind;
    const char *name;
    int line;
    gboolean doubtful; /* it may well never run */
} Fact;

typedef struct {
    GArray *list; /* of Fact, in no order */
    GStringChunk *names;
    gboolean too_large; /* the code was too long or too intricate to read to its end */
    int error_line;     /* of the first thing that does not parse, or 0 */
} Facts;

/* `entries` ends with NULL, and names the function that will be called, or a class and then its
 * methods. Code that these do not lead to is left out. If it is NULL, the program runs from its
 * start, and such code is only doubtful. */
Facts *facts_find(Language language, const char *code, const char *const *entries);

void facts_free(Facts *facts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Facts, facts_free)
