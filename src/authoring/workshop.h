/* "More like this": makes variants in the background, one at a time, and keeps those that survive.
 * The latest job for each exercise is remembered until Hone closes. Thread-safe. */
#pragma once

#include "tutor/means.h"

enum {
    WORKSHOP_MAX_NOTE_CHARACTERS = 500
};

typedef struct Workshop Workshop;

/* Both must outlive it, and `closing` must have been requested before it is freed. */
Workshop *workshop_new(const Means *means, const Settings *settings);
void workshop_free(Workshop *workshop);

/* Does nothing if the exercise's job is running. `session_id` and `note` may be NULL. Whatever
 * stands in the way of a variant, the lack of a model included, fails the job and not this call. */
gboolean workshop_start(Workshop *workshop, const char *exercise_id, const char *session_id,
                        const char *note, GError **error);
void workshop_stop(Workshop *workshop, const char *exercise_id);

/* The API's VariantJob. */
json_t *workshop_describe(Workshop *workshop, const char *exercise_id, GError **error);

/* Deletes a generated exercise. Its sessions stay. */
gboolean workshop_delete(Workshop *workshop, const char *exercise_id, GError **error);
