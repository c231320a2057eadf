/* A session as one Markdown document: its summary, checklist, code and outputs, annotations and
 * AI-use statement. */
#pragma once

#include "store/store.h"

GBytes *report_export(Store *store, const char *session_id, GError **error);
