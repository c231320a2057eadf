/* The model's pass over a session's handout, in the background. The checklist changes only at the
 * end, and not at all if the pass fails or is stopped. Sessions take turns. Thread-safe. */
#pragma once

#include "tutor/means.h"

typedef struct Refiner Refiner;

Refiner *refiner_new(const Means *means);

/* Means.closing must have been requested. */
void refiner_free(Refiner *refiner);

/* Does nothing if the session's pass is under way. Fails without a handout or a model. */
gboolean refiner_start(Refiner *refiner, const char *session_id, GError **error);

void refiner_stop(Refiner *refiner, const char *session_id);

/* Stops and forgets the session's pass, unless the session still has the handout that it is of. */
void refiner_forget_outdated(Refiner *refiner, const char *session_id);

/* The API's Refinement of the session's latest pass since Hone started, or null. */
json_t *refiner_describe(Refiner *refiner, const char *session_id);
