/* A session's handout and deadline, as they are stored. */
#pragma once

#include "handout/spec.h"
#include "store/store.h"

typedef struct {
    char *name;
    char *hash;
    char *sheet_hash;
    Language language;
    Words *files;     /* to hand in */
    json_t *findings; /* what the API shows of it, with its `deadline` */
} Handout;

/* NULL if the session has none. */
Handout *handout_load(Transaction *transaction, const char *session_id);
void handout_free(Handout *handout);

/* Makes it the session's, in place of any other. */
void handout_record(Transaction *transaction, const char *session_id, const HandoutFile *file,
                    const Spec *spec);

/* NULL after a failure. */
Sheet *handout_load_sheet(Transaction *transaction, const Handout *handout);

/* These three fail if the session has no handout. */
Handout *handout_get(Store *store, const char *session_id, GError **error);
Sheet *handout_get_sheet(Store *store, const char *session_id, GError **error);
GBytes *handout_get_original(Store *store, const char *session_id, char **name, GError **error);

/* The API's Deadline. `handout` may be NULL. */
json_t *handout_load_deadline(Transaction *transaction, const char *session_id,
                              const Handout *handout);

/* A NULL time is no deadline. */
gboolean handout_set_deadline(Store *store, const char *session_id, const char *time,
                              GError **error);

char *handout_get_calendar(Store *store, const char *session_id, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Handout, handout_free)
