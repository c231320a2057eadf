/* A session's past, in the API's shapes. Nothing here runs code or changes anything, and no call
 * but replay_page takes much longer for a long history than for a short one. */
#pragma once

#include "notebook/log.h"

enum {
    REPLAY_DEFAULT_PAGE = 200,
    REPLAY_MAX_PAGE = 1000,
    REPLAY_DEFAULT_MESSAGES = 20,
    REPLAY_OVERVIEW_SLOTS = 100,
};

/* Timeline: up to `limit` events after number `after`, and fewer if they are large. */
json_t *replay_page(Store *store, const char *session_id, gint64 after, gint64 limit,
                    GError **error);

/* State: everything as it was just after event `at`, with the last `messages` of the conversation.
 */
json_t *replay_state(Store *store, const char *session_id, gint64 at, gint64 messages,
                     GError **error);

/* Overview: the history is cut into slots, and each lane but the edits' marks its first event in
 * each. */
json_t *replay_overview(Store *store, const char *session_id, GError **error);

/* `{seq}`: the nearest event that way from `from` in any of `lanes`, which are names with commas
 * between them, or NULL for all. */
json_t *replay_step(Store *store, const char *session_id, gint64 from, LogDirection direction,
                    const char *lanes, GError **error);
