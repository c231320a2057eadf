/* What a rule is about: "loops, recursion or the built-in `sum`". */
#pragma once

#include "handout/offers/harvest.h"

typedef struct {
    Words *names[RULE_IMPORT + 1]; /* by RuleSubject */
    gboolean is_choice;            /* "or" stands between them */
    const char *rest;              /* of the sentence */
} Things;

/* Reads as far as the words make a list. `verb` is the one that they follow, or "". */
void things_read(const Harvest *harvest, Things *things, const char *text, const char *verb);
void things_clear(Things *things);

void things_add(Things *things, RuleSubject subject, const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Things, things_clear)
