/* Full-text search over all sessions, as they are now. */
#pragma once

#include "store/store.h"

enum {
    SEARCH_MAX_QUERY_CHARACTERS = 200,
    SEARCH_DEFAULT_HITS = 30,
    SEARCH_MAX_HITS = 200,
};

/* The API's SearchResults, the best hit first. `typed` is UTF-8, and only ever text. */
json_t *search_sessions(Store *store, const char *typed, guint limit, GError **error);
