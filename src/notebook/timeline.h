/* Reading a session's event log. docs/api.md lists the types and their payloads. */
#pragma once

#include "store/store.h"

#include <jansson.h>

enum {
    TIMELINE_DEFAULT_PAGE = 200,
    TIMELINE_MAX_PAGE = 1000,
};

/* `{events, next}`: up to `limit` events after number `after`, and fewer if they are large. */
json_t *timeline_page(Store *store, const char *session_id, gint64 after, gint64 limit,
                      GError **error);
