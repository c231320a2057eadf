/* A session's checklist. An item is the learner's to change, unless it is an exercise's: those are
 * worded and ticked by its cases and rules, and can only be moved. */
#pragma once

#include "notebook/log.h"

enum {
    CHECKLIST_MAX_ITEMS = 500,
    ITEM_MAX_CHARACTERS = 1000,
    ITEM_MAX_CELLS = 100,
};

typedef enum {
    ITEM_NOT_STARTED,
    ITEM_IN_PROGRESS,
    ITEM_DONE,
} ItemStatus;

/* By ItemStatus; ends with NULL. */
extern const char *const item_status_names[];

/* Who gave an item its present wording. */
typedef enum {
    ITEM_BY_LEARNER,
    ITEM_BY_EXERCISE,
    ITEM_BY_HANDOUT,
    ITEM_BY_MODEL,
} ItemOrigin;

typedef struct {
    char *id;
    char *text;
    ItemStatus status;
    gboolean proved; /* it is done by a run's word, not the learner's */
    ItemOrigin origin;
    char *part;
    GStrv cell_ids;
    char *quote;   /* the handout's words, or NULL */
    json_t *place; /* where they are, or NULL */
    int position;
} Item;

/* Of Item, in order, as they were just after event `at`. G_MAXINT64 is the present. */
GPtrArray *checklist_list(Store *store, const char *session_id, gint64 at, GError **error);
GPtrArray *checklist_load(Transaction *transaction, const char *session_id, gint64 at);

/* Of Item: those that have been deleted. */
GPtrArray *checklist_load_deleted(Transaction *transaction, const char *session_id);

/* NULL if none of `items` has that id, which may be NULL. */
Item *checklist_find(const GPtrArray *items, const char *id);

/* A checklist that is being changed in a transaction. Each step is an event. */
typedef struct {
    Transaction *transaction;
    char *session_id;
    GPtrArray *items; /* between steps, each one's position is its index */
} Checklist;

Checklist *checklist_open(Transaction *transaction, const char *session_id);
void checklist_free(Checklist *list);

/* Adds a copy of `draft`, which needs only a text. It goes last if `position` is negative or past
 * the end. */
Item *checklist_insert(Checklist *list, const Item *draft, gint64 position);

/* Stores what has been done to the item's fields. */
void checklist_save(Checklist *list, const Item *item);

/* Stores its quote and place alone, which is no event. */
void checklist_save_place(Checklist *list, const Item *item);

/* Does nothing if the item is like that already. */
void checklist_tick(Checklist *list, Item *item, ItemStatus status, gboolean proved);

void checklist_move(Checklist *list, Item *item, gint64 position);

/* The caller owns the item afterwards. */
Item *checklist_take_out(Checklist *list, Item *item);

/* Puts a deleted item back at its last position. Its proof may have lapsed, and is not restored. */
void checklist_restore(Checklist *list, const char *id);

/* Does what an item's event did, for a session that is being rebuilt. The item gets no place. */
void checklist_apply(Checklist *list, const LogEvent *event);

/* What one of an exercise's items should say. */
typedef struct {
    const char *text;
    ItemStatus status;
} ItemCheck;

/* Makes the exercise's items be `checks`, an array of ItemCheck whose texts differ. An item whose
 * text is among them keeps its id and place. The others are left alone. */
void checklist_record_checks(Transaction *transaction, const char *session_id,
                             const GArray *checks);

/* The API's Item, and a list of them. Events hold the same. */
json_t *item_to_json(const Item *item);
json_t *checklist_to_json(const GPtrArray *items);

void item_free(Item *item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Item, item_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checklist, checklist_free)
