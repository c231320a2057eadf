/* A session's checklist. An item is either the learner's own, or checked: worded and ticked by
 * cases or a rule, so that the learner can only move it. */
#pragma once

#include "store/store.h"

enum {
    CHECKLIST_MAX_ITEMS = 500,
    ITEM_MAX_CHARACTERS = 1000,
};

typedef enum {
    ITEM_NOT_STARTED,
    ITEM_IN_PROGRESS,
    ITEM_DONE,
} ItemStatus;

/* By ItemStatus; ends with NULL. */
extern const char *const item_status_names[];

typedef struct {
    char *id;
    char *text;
    ItemStatus status;
    gboolean checked;
    int position;
} Item;

/* NULL or -1 leaves a field as it is, or at its default in a new item. */
typedef struct {
    const char *text;
    int status;
    gint64 position;
} ItemChange;

#define ITEM_NO_CHANGE ((ItemChange){NULL, -1, -1})

/* What a checked item should say. */
typedef struct {
    const char *text;
    ItemStatus status;
} ItemCheck;

/* Of Item, in order, as they were just after event `at`. G_MAXINT64 is the present. */
GPtrArray *checklist_list(Store *store, const char *session_id, gint64 at, GError **error);
GPtrArray *checklist_load(Transaction *transaction, const char *session_id, gint64 at);

Item *checklist_add(Store *store, const char *session_id, const ItemChange *change, GError **error);
Item *checklist_update(Store *store, const char *id, const ItemChange *change, GError **error);
Item *checklist_delete(Store *store, const char *id, GError **error);

/* Makes the checked items be `checks`, an array of ItemCheck whose texts differ. An item whose text
 * is among them keeps its id and place. The learner's own are left alone. */
void checklist_record_checks(Transaction *transaction, const char *session_id,
                             const GArray *checks);

/* The API's Item, and a list of them. Events hold the same. */
json_t *item_to_json(const Item *item);
json_t *checklist_to_json(const GPtrArray *items);

void item_free(Item *item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Item, item_free)
