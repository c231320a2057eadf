/* A session's replay as one HTML file, which a browser opens without Hone or a network. */
#pragma once

#include "store/store.h"

enum {
    REPLAY_PAGE_MAX_FILE_BYTES = 256 << 10, /* of one version of a text file */
    REPLAY_PAGE_MAX_FILES_BYTES = 16 << 20, /* of all of them; the latest are kept */
    REPLAY_PAGE_MAX_BYTES = 256 << 20,
};

/* `task` is what the session's exercise asks, in Markdown, or NULL. */
GBytes *replay_page_export(Store *store, const char *session_id, const char *task, GError **error);
