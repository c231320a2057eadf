/* What in a handout can be checked by running or reading code: its examples, its sample runs, the
 * names that it requires and what it forbids. */
#pragma once

#include "handout/check.h"
#include "handout/sheet.h"

enum {
    OFFERS_MAX_COUNT = 300
};

typedef struct {
    Check *check;
    Span span;
    int requirement;     /* the index of the one that it bears on, or -1 */
    gboolean is_partial; /* that one plainly asks for more than this can show */
} Offer;

/* Of Offer, in the sheet's order and without repeats. `requirements` are of Requirement. */
GPtrArray *offers_find(const Sheet *sheet, const GPtrArray *requirements, Language language);
