/* Work that goes on in the background, one errand at a time. Each has a key, such as a session's
 * id, and the latest for each key is remembered. Thread-safe. */
#pragma once

#include "base/cancel.h"

typedef enum {
    ERRAND_RUNNING, /* or waiting its turn */
    ERRAND_DONE,
    ERRAND_FAILED,
    ERRAND_CANCELLED,
} ErrandState;

/* By ErrandState, as the API spells them. */
extern const char *const errand_state_names[];

typedef struct {
    char *key;
    gpointer data;
    Cancel cancel;

    /* These change under the lock. */
    ErrandState state;
    char *message; /* may be NULL; after a failure it is the error's */
} Errand;

typedef struct Errands Errands;

/* Before it stores a result it takes the lock, sees that the errand is still running, and marks it
 * as done. So one that has been stopped changes nothing afterwards. */
typedef gboolean ErrandWork(Errand *errand, gpointer context, GError **error);

/* `free_data` may be NULL. `closing` must have been requested before errands_free. */
Errands *errands_new(ErrandWork *work, gpointer context, GDestroyNotify free_data,
                     const Cancel *closing);
void errands_free(Errands *errands);

/* Takes `data`. Does nothing if the key's errand is running. */
void errands_start(Errands *errands, const char *key, gpointer data);
void errands_stop(Errands *errands, const char *key);

GMutexLocker *errands_lock(Errands *errands);

/* These two need the lock. The first may give NULL, and the second stops the errand too. */
Errand *errands_find(Errands *errands, const char *key);
void errands_forget(Errands *errands, const char *key);
