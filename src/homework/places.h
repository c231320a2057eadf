/* Items by where they stand in the handout. A place is the API's Place, or NULL. */
#pragma once

#include "notebook/checklist.h"

/* Whether they have some text in common. */
gboolean places_overlap(const json_t *one, const json_t *other);

/* The last of the items that the handout states nearest before the place, or at it. May be NULL. */
const Item *places_item_before(const GPtrArray *items, const json_t *place);
