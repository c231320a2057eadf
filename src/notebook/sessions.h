/* Sessions: the unit of a learner's work. */
#pragma once

#include "run/options.h"
#include "store/store.h"

enum {
    SESSION_MAX_TITLE_CHARACTERS = 200
};

typedef enum {
    TUTOR_SOCRATIC,
    TUTOR_DIRECT,
} TutorMode;

/* By TutorMode; ends with NULL. */
extern const char *const tutor_mode_names[];

typedef struct {
    char *id;
    char *title;
    TutorMode mode;
    RunOptions *options;
    char *created;
    char *updated;
    int cell_count;
    char *exercise_id; /* NULL unless it is an exercise's */
} Session;

/* NULL or -1 leaves a field as it is. */
typedef struct {
    const char *title;
    int mode;
    const json_t *options; /* any of their members */
} SessionChange;

/* A title that is NULL or blank gets a default. */
Session *session_create(Store *store, const char *title, GError **error);
Session *session_get(Store *store, const char *id, GError **error);
Session *session_update(Store *store, const char *id, const SessionChange *change, GError **error);

/* NULL after a failure. */
Session *session_load(Transaction *transaction, const char *id);

/* The API's Session, and a list of them. */
json_t *session_to_json(const Session *session);
json_t *sessions_to_json(const GPtrArray *sessions);

/* session_create as a step of a larger change. `options` may be NULL. Returns the id. */
char *session_record_new(Transaction *transaction, const char *title, const RunOptions *options);

/* Fails the transaction if the session is an exercise's, whose checklist is that exercise's. */
void session_require_no_exercise(Transaction *transaction, const char *id);

/* Of Session, the latest changed first. */
GPtrArray *sessions_list(Store *store, GError **error);

/* A set of all their ids. */
GHashTable *sessions_load_ids(Transaction *transaction);

/* For good: nothing of it can be read from the database's files afterwards. */
gboolean session_delete(Store *store, const char *id, GError **error);

void session_free(Session *session);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)
