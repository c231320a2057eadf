#include "model/probe.h"

#include "base/json.h"
#include "model/http.h"

enum {
    LOCAL_PATIENCE_MS = 2000,
    REMOTE_PATIENCE_MS = 5000,
    MAX_BODY_BYTES = 4 << 20,
};

typedef struct {
    long status;
    json_t *body;
} ProbeReply;

static void reply_free(gpointer reply)
{
    json_decref(((ProbeReply *)reply)->body);
    g_free(reply);
}

void probe_init(Probe *probe, const char *url, const char *key)
{
    int patience_ms = http_is_loopback(url) ? LOCAL_PATIENCE_MS : REMOTE_PATIENCE_MS;
    *probe = (Probe){url, key, g_get_monotonic_time() + patience_ms * G_TIME_SPAN_MILLISECOND,
                     .replies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, reply_free)};
}

void probe_clear(Probe *probe)
{
    g_hash_table_unref(probe->replies);
}

static gboolean collect(const char *bytes, gsize length, gpointer body)
{
    return g_string_append_len(body, bytes, (gssize)length)->len < MAX_BODY_BYTES;
}

static gboolean is_late(gpointer probe)
{
    return g_get_monotonic_time() > ((const Probe *)probe)->deadline;
}

static ProbeReply perform(Probe *probe, const char *path, const char *request)
{
    g_autofree char *url = g_strconcat(probe->url, path, NULL);
    g_autoptr(GString) body = g_string_new(NULL);
    const Cancel deadline = {.is_abandoned = is_late, .data = probe};
    const HttpCall call = {url, probe->key, request, G_MAXINT, &deadline, collect, body};
    long status = 0;
    if (probe->failed || !http_perform(&call, &status, NULL)) {
        probe->failed = TRUE;
        return (ProbeReply){0};
    }
    return (ProbeReply){status, status == 200 ? json_parse(body->str, body->len) : NULL};
}

static const ProbeReply *fetch(Probe *probe, const char *path)
{
    ProbeReply *reply = g_hash_table_lookup(probe->replies, path);
    if (!reply) {
        reply = g_new(ProbeReply, 1);
        *reply = perform(probe, path, NULL);
        g_hash_table_insert(probe->replies, g_strdup(path), reply);
    }
    return reply;
}

const json_t *probe_get(Probe *probe, const char *path)
{
    return fetch(probe, path)->body;
}

long probe_status(Probe *probe, const char *path)
{
    return fetch(probe, path)->status;
}

json_t *probe_post(Probe *probe, const char *path, json_t *request)
{
    json_auto_t *owned = request;
    g_autoptr(GString) text = json_to_text(owned);
    return perform(probe, path, text->str).body;
}
