/* Work on its way out of Hone and into it. docs/formats.md describes the formats. */
#pragma once

#include "base/words.h"
#include "content/catalog.h"
#include "store/store.h"

typedef struct {
    const char *name;
    const char *summary;
    const char *ending; /* of the file's name */
    GBytes *(*write)(Store *store, const char *session_id, GError **error);
    gboolean takes_all; /* `write` takes a NULL session for all of them */

    /* In place of `write`, for a format that shows the session's exercise. `task` is what that
     * asks, in Markdown, or NULL. */
    GBytes *(*write_with_task)(Store *store, const char *session_id, const char *task,
                               GError **error);
} ExportFormat;

/* Ends with a row whose name is NULL. */
extern const ExportFormat export_formats[];

/* That session in the format, or all sessions if `session_id` is NULL. `*file_name` gets a name
 * that is safe to save it under on any system. */
GBytes *transfer_export(Store *store, Library *library, const char *format, const char *session_id,
                        char **file_name, GError **error);

/* Adds an archive's sessions, or a notebook as one, wholly or not at all, and runs nothing. The
 * content tells which it is. Returns the API's Imported. */
json_t *transfer_import(Store *store, const char *file_name, GBytes *content, GError **error);
