/* One session as an archive holds it, and back. docs/formats.md has the shape. */
#pragma once

#include "store/store.h"

/* Its events up to `last`, and all that is not in them as it is now. The `blobs` that they need are
 * named but null. */
json_t *pack_session(Transaction *transaction, const char *session_id, gint64 last);

/* Adds the session, whose ids must be free: see ids.h. A null blob is copied from the one that the
 * database has. If `packed` is not sound, the transaction fails with a message that says where. */
void unpack_session(Transaction *transaction, json_t *packed);
