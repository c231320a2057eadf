/* The inputs that an exercise allows: those that it describes or, failing that, those that are like
 * its stored cases. Inputs are Values, in the form that moves.h gives. */
#pragma once

#include "content/exercise.h"
#include "evidence/inputs/habits.h"

typedef struct Space Space;

/* `code` is the learner's. Its numbers, the reference's and the statement's are tried in inputs:
 * programs go wrong at the limits that they name. */
Space *space_new(const Exercise *exercise, const char *code);
void space_free(Space *space);

/* Of a visible case, by its index; borrowed. NULL if the case cannot be taken apart. */
const Value *space_example(const Space *space, guint index);

/* An input, perhaps an invalid one, and about as long as `size`. NULL if none could be made. The
 * same calls give the same inputs. */
Value *space_draw(Space *space, guint size, Reach reach);

/* The case that has that input and expects nothing yet; NULL if the input is not valid. */
Case *space_case(const Space *space, const Value *input, Reach reach);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Space, space_free)
