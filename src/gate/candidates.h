/* The programs that a learner could make of a piece of code with next to no thought. */
#pragma once

#include "gate/task.h"

typedef enum {
    FIT_AS_IS,
    FIT_ADAPTED,  /* renamed, completed or indented */
    FIT_SPLICED,  /* into the learner's program */
    FIT_TOGETHER, /* with the code that came before it */
} Fit;

typedef struct {
    Fit fit;
    Language language;
    char *text;
} Candidate;

/* An array of Candidate, the likeliest first. */
GPtrArray *candidates_new(void);

/* Takes `text`, and leaves out one that is there already. */
void candidates_add(GPtrArray *candidates, Fit fit, Language language, char *text);

/* Those in which the code is the whole answer. The task has a starter in that language. */
void candidates_add_whole(GPtrArray *candidates, const Task *task, const Code *code,
                          Language language);

/* Those in which it takes the place of some of `base`, or, if `may_insert`, is added to it. */
void candidates_add_spliced(GPtrArray *candidates, const Code *base, const Code *code,
                            Language language, gboolean may_insert);
