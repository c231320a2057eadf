/* Finds official documentation for a question or a piece of code. Thread-safe. */
#pragma once

#include "base/cancel.h"
#include "content/exercise.h"
#include "run/runner.h"

typedef struct References References;

/* Each pointer may be NULL. */
typedef struct {
    Language language;
    const char *code;
    const char *question;
    const char *section;
    const Exercise *exercise;
    const json_t *diagnostics; /* as the API gives them */
    const Cancel *cancel;
} ReferenceQuery;

/* `runner` must outlive it. */
References *references_new(Runner *runner);
void references_free(References *references);

/* The API's Docs. With the online check on, it can take as long as HONE_DOCS_TIMEOUT. */
json_t *references_lookup(References *references, const ReferenceQuery *query);

/* The API's DocsPage: the installed copy that a reference's `offline` names, as Markdown. */
json_t *references_open(References *references, const char *offline, const Cancel *cancel,
                        GError **error);

/* For a query that names no language: the one that its texts show, or else Python. Each may be
 * NULL. */
Language references_guess_language(const char *code, const char *question);

/* Whether the curated map has that page, whatever the anchor. */
gboolean references_know_link(const char *url);
