/* A session as one Markdown document: its summary, checklist, code and outputs, annotations and
 * AI-use statement. */
#pragma once

#include "store/store.h"

/* `task` is what the session's exercise asks, in Markdown, or NULL. */
GBytes *report_export(Store *store, const char *session_id, const char *task, GError **error);
