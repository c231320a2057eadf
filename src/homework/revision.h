/* Takes a model's amendments into a checklist. A missed requirement costs marks and a needless one
 * costs a click, so a model can add, split and reword items, but never delete one. */
#pragma once

#include "handout/sheet.h"
#include "store/store.h"

typedef struct {
    char *text;
    Span span; /* where its quotation was found */
} Amendment;

/* Of Amendment. */
GArray *amendments_new(void);

typedef struct {
    int added, reworded;
} Revision;

/* Fails, changing nothing, unless the session's handout is still the one whose sheet has that hash.
 */
gboolean revision_apply(Store *store, const char *session_id, const char *sheet_hash,
                        const GArray *amendments, Revision *revision, GError **error);
