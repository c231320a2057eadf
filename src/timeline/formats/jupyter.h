/* Jupyter notebooks, in and out. docs/formats.md says what becomes of each part.
 *
 * What a notebook has and a session has not (stored outputs, metadata, attachments) is kept in one
 * event, `{name, metadata, cells: [{cell_id, revision, cell}]}`, and goes out again with the cells.
 * A stored output is never a cell's result: only what Hone has run is evidence. */
#pragma once

#include "base/language.h"
#include "base/words.h"
#include "store/store.h"

#define EVENT_NOTEBOOK_IMPORTED "notebook_imported"

enum {
    JUPYTER_MAX_BYTES = 64 << 20
};

/* Whether the parsed file means to be a notebook, sound or not. */
gboolean jupyter_recognises(const json_t *json);

/* Makes a session of it and returns the id. `notes` gains a sentence for each thing that will not
 * be as it was in Jupyter. */
char *jupyter_import(Store *store, const char *file_name, const json_t *notebook, Words *notes,
                     GError **error);

/* In format 4.5. */
GBytes *jupyter_export(Store *store, const char *session_id, GError **error);

/* The language that a notebook's metadata gives for its kernel, as it is spelt there. */
const char *jupyter_kernel_language(const json_t *metadata);

/* FALSE for one that Hone does not run. */
gboolean jupyter_find_language(const char *name, Language *language);
