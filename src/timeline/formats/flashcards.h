/* The learner's recurring mistakes as flashcards, in the text format that Anki imports. */
#pragma once

#include "store/store.h"

/* From that session, or from all of them if `session_id` is NULL. Fails if no mistake recurs. */
GBytes *flashcards_export(Store *store, const char *session_id, GError **error);
