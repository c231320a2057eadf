/* What Hone has found out about each model since it started, where finding out is slow or the
 * answer must not change. */
#pragma once

#include "model/entry.h"

typedef enum {
    QUIRK_NO_SYSTEM_ROLE = 1 << 0,
    QUIRK_NO_TEMPLATE_OPTIONS = 1 << 1, /* these four: its server refuses that request field */
    QUIRK_NO_REASONING_EFFORT = 1 << 2,
    QUIRK_NO_STREAM_OPTIONS = 1 << 3,
    QUIRK_NO_SCHEMA = 1 << 4,
    QUIRK_REASONS_AT_LENGTH = 1 << 5, /* though asked not to, and so needs a longer reply */
    QUIRK_OMITS_OPENING_TAG = 1 << 6, /* its replies begin inside their reasoning */
    QUIRK_BELIES_ITS_NAME = 1 << 7,   /* they do not, though its name suggests it */
} Quirk;

typedef struct {
    guint quirks;

    /* From an adapter's `inspect`. */
    gboolean inspected;
    gboolean cannot_chat;
    gboolean can_be_kept_local;
    int trained_window, preferred_window; /* 0 if not known */

    int window; /* that Hone asks for; 0 until it is settled */
} Traits;

/* Thread-safe. */
typedef struct TraitTable TraitTable;

TraitTable *trait_table_new(void);
void trait_table_free(TraitTable *table);

/* All zero for a model that is new. */
Traits traits_recall(TraitTable *table, const char *url, const ModelEntry *entry);
void traits_remember(TraitTable *table, const char *url, const ModelEntry *entry,
                     const Traits *traits);
