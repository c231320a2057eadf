/* The parts of a language that a program uses, as a course would have to teach them: its keywords,
 * its kinds of expression and the names that it takes from the library. Any thread may ask. */
#pragma once

#include "base/language.h"

typedef struct {
    char *title; /* "`while`", "a slice", "the module `csv`": the same wherever it is found */
    char *name;  /* if it is one that the program does not define; otherwise NULL */
    int line;    /* of its first use */
} Construct;

/* Of Construct, each once, in the order of the source. */
GPtrArray *constructs_of_program(Language language, const char *code);

/* The same for a few words such as `elif` or `items.pop()`. Where those can be read in several
 * ways, all count. */
GPtrArray *constructs_of_fragment(Language language, const char *fragment);
