/* The AI-use statement: each hint, reveal and piece of model-written code, in Markdown. */
#pragma once

#include "timeline/story/story.h"

typedef enum {
    STATEMENT_ALONE,
    STATEMENT_IN_REPORT, /* its headings are a level lower */
} StatementForm;

void statement_write(GString *markdown, const Story *story, StatementForm form);

GBytes *statement_export(Store *store, const char *session_id, GError **error);
