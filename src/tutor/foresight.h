/* Sends the start of a prompt to the model when code fails, on a thread of its own, so that it has
 * been read by the time that the learner asks. Only the latest failure matters. Thread-safe. */
#pragma once

#include "tutor/means.h"

typedef struct Foresight Foresight;

Foresight *foresight_new(const Means *means);
void foresight_free(Foresight *foresight);

/* Does nothing if HONE_MODEL_PREFILL is 0. `cell_id` is NULL for an exercise's answer. */
void foresight_prepare(Foresight *foresight, const char *session_id, const char *cell_id);

/* A question has come in that session. What is being read for it goes on, since the question needs
 * it; anything else stops. */
void foresight_give_way(Foresight *foresight, const char *session_id);
