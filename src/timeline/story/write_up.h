/* A model's write-up of a session's summary, made in the background. The model is given the facts
 * and nothing else, and only those of its sentences that keep to them are stored. Thread-safe. */
#pragma once

#include "model/model.h"
#include "timeline/story/story.h"

typedef struct {
    const char *rules;
    const char *example, *answer; /* facts, and their write-up */
} WriteUpPrompt;

typedef struct Chronicler Chronicler;

/* All that it is given must outlive it, and `closing` be requested before it is freed. */
Chronicler *chronicler_new(Store *store, Models *models, WriteUpPrompt prompt,
                           const Cancel *closing);
void chronicler_free(Chronicler *chronicler);

/* Does nothing if the session's is under way. Fails without a model, or anything to write about. */
gboolean chronicler_start(Chronicler *chronicler, const char *session_id, GError **error);
void chronicler_stop(Chronicler *chronicler, const char *session_id);

/* For a session that is being deleted. */
void chronicler_forget(Chronicler *chronicler, const char *session_id);

/* The API's Summary. */
json_t *chronicler_summarise(Chronicler *chronicler, const char *session_id, GError **error);

/* Whether the story has a write-up of other facts than the present ones. */
gboolean write_up_is_stale(const Story *story);
