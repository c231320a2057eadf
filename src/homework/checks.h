/* A session's checks, as they are stored. */
#pragma once

#include "handout/check.h"
#include "notebook/checklist.h"

enum {
    CHECKS_MAX_COUNT = 1000
};

typedef enum {
    CHECK_OFFERED,
    CHECK_CONFIRMED,
    CHECK_DISMISSED,
} CheckState;

/* By CheckState; ends with NULL. */
extern const char *const check_state_names[];

typedef struct {
    char *id;
    char *session_id;
    CheckState state;
    Check *check;
    char *item_id, *cell_id, *file; /* what it is attached to; each may be NULL */
    char *quote;                    /* these two are NULL in the learner's own */
    json_t *place;

    /* Passing it is far from all that its item asks, so it cannot prove the item by itself. */
    gboolean is_slight;

    json_t *result; /* these two are NULL until it has been run */
    char *fingerprint;
} CheckRecord;

/* Of CheckRecord, the oldest first. */
GPtrArray *checks_load(Transaction *transaction, const char *session_id);

gboolean checks_any_confirmed(Transaction *transaction, const char *session_id);

gboolean checks_any_on_item(const GPtrArray *records, const Item *item, CheckState state);

/* Whether the learner has worded, started, linked or confirmed a check for the item. */
gboolean checks_item_is_taken_up(const GPtrArray *records, const Item *item);

/* NULL, with the transaction failed, if there is none. */
CheckRecord *check_load(Transaction *transaction, const char *id);

/* Stores it, and gives it an id if it has none. */
void check_record(Transaction *transaction, CheckRecord *record);

/* Stores one that has an id, with no event. */
void check_store(Transaction *transaction, const CheckRecord *record);

/* Stores only its result and fingerprint, unless it has been given another definition meanwhile. */
void check_record_result(Transaction *transaction, const CheckRecord *record);

void check_record_deletion(Transaction *transaction, const CheckRecord *record);

/* As events hold it. */
json_t *check_record_to_json(const CheckRecord *record);

void check_record_free(CheckRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CheckRecord, check_record_free)
