/* What an exercise's statement seems to say about its inputs, going by English words alone. */
#pragma once

#include <glib.h>

typedef enum {
    SAYS_LOWER_LIMIT,
    SAYS_NOT_NEGATIVE,
    SAYS_NOT_EMPTY,
    SAYS_NOTHING_IS_ALLOWED, /* zero, less than that, or empty */
    SAYS_ORDERED,
    SAYS_DISTINCT,
    SAYS_UNCHECKABLE, /* a promise that we could not keep, or that several answers are right */
} Saying;

gboolean statement_says(const char *statement, Saying saying);

/* The greatest whole number in it that lies between the two; 0 if there is none. */
double statement_number_between(const char *statement, double least, double most);

/* The nearest end of a range, as in "1 to 12", that is not below `number` and not far above it; or
 * else `number` itself. */
double statement_range_end(const char *statement, double number);
