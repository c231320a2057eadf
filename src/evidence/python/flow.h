/* What a piece of Python can do when it runs: how it can end, and whether it changes anything. */
#pragma once

#include "evidence/python/pieces.h"

#define LOOPS "for_statement while_statement"

/* Built-in functions that only work out a value. */
#define PURE_FUNCTIONS                                                                             \
    "abs bool chr dict divmod float int len list max min ord pow reversed round set sorted str "   \
    "sum tuple"

typedef enum {
    FLOW_GOES_ON = 1 << 0, /* to the statement after it */
    FLOW_RETURNS = 1 << 1,
    FLOW_RAISES = 1 << 2, /* on purpose, or by `exit()` */
    FLOW_BREAKS = 1 << 3,
    FLOW_CONTINUES = 1 << 4,
} Flow;

/* The set of ways in which a statement or a block can end. In doubt it includes FLOW_GOES_ON. */
Flow flow_of(const Piece *statement);

/* The same for the statements that follow this one, as far as the end of `outer`'s body. */
Flow flow_after(const Piece *statement, const Piece *outer);

gboolean flow_is_while_true(const Piece *loop);

/* Whether the function ends once this statement has run. */
gboolean flow_is_last(const Piece *statement);

/* Whether the call is known to change nothing. */
gboolean flow_call_is_pure(const Piece *call);

/* Whether the value of this expression is stored, tested, passed on or computed with. */
gboolean flow_uses_value(const Piece *expression);
