/* Finds the mistakes that a learner has made more than once, each with an example of their own. */
#pragma once

#include "store/store.h"

typedef struct {
    char *where; /* the session's title */
    char *code;
    json_t *diagnostic; /* may be NULL */
    json_t *failure;    /* the first visible case that failed, or NULL */
    char *hint;         /* a known mistake's, if the learner asked for it; or NULL */
    char *mended;       /* the same code when it next went well, or NULL */
} Example;

typedef struct {
    char *kind;
    int count;        /* running it again before it is mended does not count */
    Example *example; /* the latest, and one that was mended if there is one */
} Habit;

/* Of Habit, the most frequent first. */
GPtrArray *habits_find(Store *store, const char *session_id, GError **error);
