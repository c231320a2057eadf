/* Code that the learner was given, and how much of it is in their work now. It is found by its
 * lines, so it makes no difference whether it was inserted, pasted or typed again. */
#pragma once

#include "notebook/cells.h"
#include "timeline/story/help.h"

/* Lines are compared without their blanks, and those with no letter or digit do not count. */
typedef struct {
    const Help *help; /* that gave it; a model's, or else the exercise's own solution */
    const char *code;
    const char *language; /* may be empty */
    const char *label;    /* "partial" or "solution" if running it on cases showed so, or NULL */
    const char *cell_id;  /* that it was inserted as, or NULL */
    GHashTable *lines;    /* private */
    int new_lines;        /* that no version of a cell or source file, nor a question, had before */
    int kept_lines;       /* of those, in one now */
    GPtrArray *cells;     /* of Cell, and */
    Words *files;         /* names: where they are */
} Borrowing;

/* Of Borrowing, in order, without code that only quotes the learner's own. They borrow from `help`,
 * and from `cells`, which are the present ones. */
GPtrArray *borrowings_find(Transaction *transaction, const char *session_id, const HelpRecord *help,
                           const GPtrArray *cells, Phrases *phrases);
