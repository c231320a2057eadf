/* "Does my code meet this?", as far as runs can answer it. */
#pragma once

#include "tutor/situation.h"

typedef enum {
    MEETS_YES,
    MEETS_NO,
    MEETS_UNKNOWN,   /* the item has no checks, so any answer is only advice */
    MEETS_UNDECIDED, /* nothing fails, but a bound has no clear measurement */
} Meets;

/* As the API spells them; ends with NULL. */
extern const char *const meets_names[];

/* Returns Hone's own words. The situation has been graded, and its checks have been run. */
char *meets_judge(const Situation *situation, const Item *item, Meets *meets);
