/* What a piece of code gives away, as far as running it shows. The task has cases. */
#pragma once

#include "gate/audition.h"
#include "gate/weight.h"

typedef struct {
    Label label;
    gboolean is_unsure; /* some program that it makes might have passed, had it been run in full */
    gboolean compiled;  /* some program did */
    gboolean is_broken; /* it makes programs, and none of them did */
    gboolean is_correction; /* it resembles something in the learner's program */
    Fit fit;                /* these two of the one that did best */
    Score score;
} Showing;

typedef struct Stage Stage;

/* Both must outlive it. */
Stage *stage_new(const Task *task, Audition *audition);
void stage_free(Stage *stage);

/* Alone and in the learner's program. Once a piece has improved that, later ones go into the
 * improved program. */
Showing stage_try(Stage *stage, const Reading *reading, const Weight *weight);

/* The pieces, of which there are at least two, as one. The label is what the last one adds. */
Showing stage_try_together(Stage *stage, const Code *const *pieces, guint count);
