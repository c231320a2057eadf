/* What the learner can do to a checklist by hand. Each returns the item as it is afterwards. */
#pragma once

#include "notebook/checklist.h"

/* NULL or -1 leaves a field as it is, or at its default in a new item. */
typedef struct {
    const char *text;
    int status;
    gint64 position;
    const char *part;
    const char *const *cell_ids;
} ItemChange;

#define ITEM_NO_CHANGE ((ItemChange){NULL, -1, -1})

Item *item_add(Store *store, const char *session_id, const ItemChange *change, GError **error);
Item *item_update(Store *store, const char *id, const ItemChange *change, GError **error);
Item *item_delete(Store *store, const char *id, GError **error);

/* Puts it back where it was. Does nothing to one that has not been deleted. */
Item *item_restore(Store *store, const char *id, GError **error);
