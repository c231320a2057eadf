/* The learner model as the learner sees it. */
#pragma once

#include "learner/mastery.h"

/* The API's Progress. `sessions` is the set of the ids of those that still exist. Days are those of
 * the local time zone. */
json_t *progress_to_json(const Catalog *catalog, const History *history, GHashTable *sessions,
                         Moment now);
