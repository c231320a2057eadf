/* One HTTP request to a model server. */
#pragma once

#include "base/cancel.h"

/* Returns FALSE when it wants no more, which is not a failure. */
typedef gboolean HttpSink(const char *bytes, gsize length, gpointer data);

/* A field of a form. */
typedef struct {
    const char *name;
    const char *text;
    GBytes *file; /* instead of a value: `text` is then the file's name */
} HttpField;

typedef struct {
    const char *url;
    const char *key;  /* a bearer token, or NULL */
    const char *body; /* JSON to POST, or NULL to GET */
    int max_silence_ms;
    const Cancel *cancel;
    HttpSink *sink;
    gpointer sink_data;

    /* For a download, which must have the first. */
    GHashTable *reply_headers; /* gets them by lower-case name, and must free names and values */
    gboolean headers_only;     /* HEAD instead of GET */
    gint64 from;               /* asks for the bytes from this one on */
    const HttpField *form;     /* to POST instead of `body`, or NULL; ends with a name of NULL */
} HttpCall;

/* Sets `*status` as soon as there is one, so a reply that breaks off has it too. Any status is a
 * success, and no redirect is followed. Cancelling closes the connection, which is how a model
 * server is told to stop. */
gboolean http_perform(const HttpCall *call, long *status, GError **error);

/* Whether the URL leads to this machine. FALSE for one that is not http or https. */
gboolean http_is_loopback(const char *url);
