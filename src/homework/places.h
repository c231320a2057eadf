/* Items by where they stand in the handout. A place is the API's Place, or NULL. */
#pragma once

#include "handout/sheet.h"
#include "notebook/checklist.h"

/* Whether they have some text in common. */
gboolean places_overlap(const json_t *one, const json_t *other);

/* The last of the items that the handout states nearest before the place, or at it. May be NULL. */
const Item *places_item_before(const GPtrArray *items, const json_t *place);

/* Moves a place, which may be NULL, from one version of a handout to the same words in the next,
 * and renews its quotation. If they have gone, it frees and clears both, and returns FALSE. */
gboolean places_carry(const Sheet *old, const Sheet *sheet, json_t **place, char **quote);
