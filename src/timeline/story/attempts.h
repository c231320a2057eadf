/* A session's runs and checks, sorted by the code that they tried. */
#pragma once

#include "timeline/story/pace.h"
#include "timeline/story/phrase.h"

/* A run counts as one case, which passes if it ends well. */
typedef struct {
    int passed, total;
} Marks;

typedef struct {
    Instant at;
    gint64 revision; /* the event as of which the code was tried */
    Marks marks;
    const char *problem; /* what went wrong first; NULL if nothing did */
    gboolean is_fresh;   /* these two are as grade/headway.h judges */
    gboolean is_setback;
    GTimeSpan
        spent; /* on its cell or file so far: an attempt gets the time since the last of any */
} Attempt;

/* The runs of one cell, or the checks of one cell or file. All of a cell's homework checks count
 * together, so that a function that is still to be written does not seem to be stuck. */
typedef struct {
    const char *cell_id, *file; /* one of them is NULL */
    gboolean is_graded;
    GArray *attempts; /* of Attempt; never empty */
    gboolean is_homework;
} Strand;

/* An attempt as the plot shows it. The marks of a homework's checks are those of them all. */
typedef struct {
    Instant at;
    gboolean is_graded;
    Marks marks;
} Point;

typedef struct {
    GPtrArray *strands; /* of Strand, in the order in which they began */
    GArray *points;     /* of Point */
    int runs, failed_runs, checks;
} Attempts;

Attempts *attempts_load(Transaction *transaction, const char *session_id, Phrases *phrases);
void attempts_free(Attempts *attempts);

static inline const Attempt *strand_attempt(const Strand *strand, guint index)
{
    return &g_array_index(strand->attempts, Attempt, index);
}

static inline const Attempt *strand_last(const Strand *strand)
{
    return strand_attempt(strand, strand->attempts->len - 1);
}

typedef struct {
    const char *text;
    int count;
} Problem;

/* Of Problem, for the attempts from `first` up to `end`: the commonest first, and then the latest.
 */
GArray *strand_problems(const Strand *strand, guint first, guint end);

/* "3 of 5 cases passed". */
const char *marks_phrase(Phrases *phrases, Marks marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attempts, attempts_free)
