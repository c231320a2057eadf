/* Small changes to an input, in any exercise's terms. An input is a Value: a list of calls, each a
 * tuple of the callee's name, as a VALUE_OTHER, and its arguments. A changed input may well be
 * invalid; space.h decides that. */
#pragma once

#include "content/value.h"

enum {
    INPUT_PART_WEIGHT = 100 /* more than the size of any number adds */
};

/* How hard it is to trace by hand: mostly its number of parts, and then the size of its numbers. */
double input_weight(const Value *input);

/* The value and all its parts, each before its own; borrowed. */
GPtrArray *input_parts(const Value *input);

/* Takes the input, and returns whether to stop. */
typedef gboolean InputVisitor(Value *input, gpointer data);

/* Visits inputs that are one step lighter, the boldest steps first. Returns whether it was stopped.
 */
gboolean input_each_lighter(const Value *input, InputVisitor *visitor, gpointer data);

/* A copy with one random change. `pool` holds Values that are worth putting in. */
Value *input_vary(const Value *input, const GPtrArray *pool, GRand *random);
