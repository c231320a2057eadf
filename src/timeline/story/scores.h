/* What the timeline's plot shows: cases passed over time, stretches of being stuck, and help. */
#pragma once

#include "store/store.h"

/* The API's Scores. */
json_t *scores_load(Transaction *transaction, const char *session_id);
json_t *scores_get(Store *store, const char *session_id, GError **error);
