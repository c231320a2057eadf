/* One of the models that a server offers. */
#pragma once

#include <glib.h>

enum {
    MODEL_MAX_ENTRIES = 1000
};

typedef struct {
    char *name;
    char *revision;   /* changes when the weights behind the name do; may be NULL */
    char *cloud_host; /* where the server passes this model's requests on to, or NULL */
    gboolean chats;   /* FALSE for a model that only embeds or ranks */
    gboolean loaded;  /* known to be in memory */
    gboolean answers_to_any_name;
    int window;  /* in tokens; 0 if the list did not say */
    gint64 size; /* in bytes; likewise */
} ModelEntry;

GPtrArray *entries_new(void);

/* Adds what the name alone tells. NULL if the name is missing or too long, or the list is full. */
ModelEntry *entries_add(GPtrArray *entries, const char *name);

/* As servers do, ignores case and a missing ":latest". NULL if there is none. */
ModelEntry *entries_find(const GPtrArray *entries, const char *name);

/* Whether Ollama, for this name, passes requests on to its makers' servers. */
gboolean entry_name_is_cloud(const char *name);
