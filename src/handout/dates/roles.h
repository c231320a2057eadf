/* What each date in a sheet is the date of. */
#pragma once

#include "handout/dates/dates.h"

/* The later, the better its claim to be the deadline. */
typedef enum {
    ROLE_NONE,   /* it may be history, or sample data */
    ROLE_COURSE, /* of a lecture, an exam, a late cut-off or the sheet itself */
    ROLE_ISSUED,
    ROLE_CLOSES, /* work is taken until then */
    ROLE_DUE,    /* the work is due, or a part of it */
    ROLE_MARKED, /* it is labelled as the deadline, and nothing narrows that */
} DateRole;

typedef struct {
    WrittenDate date;
    DateRole role;
    gboolean is_foreign;   /* called due in a language that puts the day first */
    gboolean is_last_word; /* it is a new date, or one for handing in all of the work */
    Span span;             /* with the words that say what it is */
} SheetDate;

typedef struct {
    GArray *dates;             /* of SheetDate, in order */
    int term_year, term_month; /* the middle of the term that the sheet names, or 0 */
} Calendar;

Calendar roles_read(const Sheet *sheet);
