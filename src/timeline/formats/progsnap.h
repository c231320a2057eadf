/* The event log as a ProgSnap2 data set, the format that research on learning to program shares.
 * content/formats/progsnap2.md, which goes with each data set, says how events are mapped. */
#pragma once

#include "store/store.h"

/* A zip, of that session or of all of them if `session_id` is NULL. */
GBytes *progsnap_export(Store *store, const char *session_id, GError **error);
