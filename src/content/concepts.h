/* Concept cards: what the hint ladder teaches about a kind of fault or a topic, with an example
 * from another problem. They are read from content/concepts/, whose README has the format. */
#pragma once

#include "base/language.h"

typedef struct {
    const char *id;
    const char *title;
    const char *question;    /* makes the learner look for the fault, and names no cure */
    const char *explanation; /* Markdown */
    GStrv steps;             /* for finding and mending such a fault in any program */

    /* A whole program and what it prints. NULL for a language to which the card does not apply. */
    char *examples[LANGUAGE_COUNT], *outputs[LANGUAGE_COUNT];
} ConceptCard;

/* Of ConceptCard, without repeats: those for the first key first, and the default last, so it is
 * never empty. Only cards with an example in `language`. The array is the caller's; the cards are
 * borrowed, and last as long as the process. Any thread may call it.
 *
 * `keys` ends with NULL. A key is a kind of edit or of mistake, a diagnostic's id, a verdict or a
 * concept, in any case. A dotted key also matches by its leading parts, the longest first. */
GPtrArray *concept_cards_find(const char *const *keys, Language language);
