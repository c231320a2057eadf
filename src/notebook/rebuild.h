/* Makes a session from its events alone, as docs/formats.md has them: its title, mode and options,
 * and the whole history of its cells, files, checklist and annotations. The events are not trusted.
 * One that could not have happened fails the transaction, with a message that says why. */
#pragma once

#include "notebook/log.h"

typedef struct Rebuild Rebuild;

/* Adds the empty session. Its files' blobs have to be put before the events that name them. No id
 * that the events bring may be in use. */
Rebuild *rebuild_begin(Transaction *transaction, const char *session_id, const char *created);

/* Adds an event, which is `{time, type, payload}`. */
void rebuild_add(Rebuild *rebuild, const json_t *json);

/* Checks the state that the events have led to. */
void rebuild_finish(Rebuild *rebuild);

void rebuild_free(Rebuild *rebuild);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rebuild, rebuild_free)
