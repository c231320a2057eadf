/* What a piece of code gives away, as far as its text shows. */
#pragma once

#include "gate/readings.h"
#include "gate/task.h"

typedef struct {
    gboolean is_quote;   /* the learner has it before them as it stands */
    gboolean is_mention; /* names, values and calls with values: it could mend nothing */
    guint new_lines;     /* that they have not seen, without imports and braces */
    guint working_lines; /* those of them that work something out */
    gboolean has_function;
    gboolean is_part;  /* of the task's solution */
    gboolean is_whole; /* it sets out to do all of a job */
} Weight;

Weight weight_of(const Task *task, const Reading *reading);

/* How much of a reference solution it has under any names; 0 if no more than an example might. */
guint weight_follows_reference(const Task *task, const Code *code);

/* Whether it has so many of a puzzle's lines in their right order, as the learner has not. */
gboolean weight_orders_puzzle(const Task *task, const Code *code, guint lines);
