/* Tries many edits of a program quickly, in one box and with a bound on each run's steps. It is a
 * sieve, not a grader: what passes here is run again as any answer is. */
#pragma once

#include "evidence/inquiry.h"
#include "evidence/repair/edit.h"

enum {
    SCREEN_UNEDITED = -1
};

/* One input, to be given to some of the loaded edits. */
typedef struct {
    const Probe *probe;
    const GArray *edits; /* of int: indexes among those loaded, or SCREEN_UNEDITED */
    guint steps;         /* about how many lines each may run */
    guint marks;         /* of trace.h, that its output may have, beside one for each line; or 0 */
} Batch;

typedef struct {
    gpointer (*create)(Inquiry *inquiry);
    GDestroyNotify destroy;

    /* Makes ready the first of the `count` edits, as many as go well together, and returns how many
     * that is. The arguments must last until the next load. */
    guint (*load)(gpointer screen, const char *code, Edit *const *edits, guint count);

    /* Adds an Answer for each edit, not yet judged. One that cannot be run has failed. It may add
     * fewer once the inquiry no longer goes on. */
    void (*run)(gpointer screen, const Batch *batch, GPtrArray *answers);

    /* What the search can afford. */
    guint first_edits; /* of the learner's own program */
    guint later_edits; /* of one that has been partly mended */
    guint programs;
} ScreenClass;

extern const ScreenClass python_screen, native_screen;

/* An answer that has only a verdict. */
Answer *screen_answer_new(Language language, Verdict verdict);
