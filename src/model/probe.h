/* The short requests that ask one server about itself. They share a deadline. */
#pragma once

#include <glib.h>
#include <jansson.h>

typedef struct {
    const char *url, *key; /* not owned; the key may be NULL */
    gint64 deadline;
    gboolean failed;     /* a request got no whole answer */
    GHashTable *replies; /* by path */
} Probe;

void probe_init(Probe *probe, const char *url, const char *key);
void probe_clear(Probe *probe);

/* Each path is fetched once. The body, which the probe keeps; NULL unless it is JSON under 200. */
const json_t *probe_get(Probe *probe, const char *path);

/* The status of that same reply; 0 if there was none. */
long probe_status(Probe *probe, const char *path);

/* Takes `request`. The caller owns the body, which is NULL unless it is JSON under 200. */
json_t *probe_post(Probe *probe, const char *path, json_t *request);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Probe, probe_clear)
