#include "model/model.h"

#include "base/error.h"
#include "base/json.h"
#include "base/pattern.h"
#include "model/http.h"

#include <string.h>

#define HOW_TO_START                                                                               \
    "Start one with `llama-server -hf ggml-org/gemma-4-E4B-it-GGUF:Q4_0 --no-mmproj -np 1`, or "   \
    "set HONE_MODEL_URL to yours."

enum {
    PROBE_SILENCE_MS = 2000,
    /* Not even the headers come until the prompt has been read, which is slow without a GPU. */
    CHAT_SILENCE_MS = 10 * 60 * 1000,
    MAX_PROBE_BYTES = 4 << 20,
    ASSUMED_CONTEXT_TOKENS = 4096,
};

struct Models {
    const Settings *settings;
};

Models *models_new(const Settings *settings)
{
    Models *models = g_new(Models, 1);
    *models = (Models){settings};
    return models;
}

void models_free(Models *models)
{
    g_free(models);
}

void model_status_free(ModelStatus *status)
{
    g_free(status->url);
    g_free(status->name);
    g_free(status->problem);
    g_free(status);
}

/* People paste the address with or without a scheme, /v1 and a last slash. */
static char *server_root(const Settings *settings)
{
    if (!settings->model_url) {
        int port = g_str_equal(settings->model_api, "ollama")   ? 11434
                   : g_str_equal(settings->model_api, "openai") ? 1234
                                                                : 8080;
        return g_strdup_printf("http://127.0.0.1:%d", port);
    }
    static Pattern parts = {"(?si)^(https?://)?(.*?)(?:/v1)?/*$"};
    g_auto(GStrv) url = pattern_groups(&parts, settings->model_url);
    return g_strconcat(*url[0] ? url[0] : "http://", url[1], NULL);
}

static gboolean collect(const char *bytes, gsize length, gpointer body)
{
    return g_string_append_len(body, bytes, (gssize)length)->len < MAX_PROBE_BYTES;
}

/* `*code` is 0 if nothing answered. */
static json_t *get_json(const Settings *settings, const char *root, const char *path, long *code)
{
    g_autofree char *url = g_strconcat(root, path, NULL);
    g_autoptr(GString) body = g_string_new(NULL);
    const HttpCall call = {url, settings->model_key, .max_silence_ms = PROBE_SILENCE_MS,
                           .sink = collect, .sink_data = body};
    return http_perform(&call, code, NULL) ? json_parse(body->str, body->len) : NULL;
}

/* Ollama passes these on to its makers' servers. */
static gboolean is_cloud_model(const char *name)
{
    static Pattern cloud = {"(?i)[:-]cloud$"};
    return pattern_matches(&cloud, name);
}

static char *first_local_model(const json_t *models)
{
    for (gsize i = 0; i < json_array_size(models); i++) {
        const char *id = json_member_text(json_array_get(models, i), "id");
        if (id && !is_cloud_model(id))
            return g_strdup(id);
    }
    return NULL;
}

static char *probe(const Settings *settings, ModelStatus *status)
{
    long code = 0;
    json_auto_t *reply = get_json(settings, status->url, "/v1/models", &code);
    const json_t *models = json_object_get(reply, "data");
    if (code == 0)
        return g_strdup_printf("No model server is answering at %s. " HOW_TO_START, status->url);
    if ((status->loading = code == 503))
        return g_strdup("The model is still loading. Ask again in a moment.");
    if (code == 401 || code == 403)
        return g_strdup_printf("The server at %s wants a key. Set HONE_MODEL_KEY.", status->url);
    if (!json_is_array(models))
        return g_strdup_printf("What answers at %s is not a model server. " HOW_TO_START,
                               status->url);

    status->name = settings->model ? g_strdup(settings->model) : first_local_model(models);
    if (!status->name)
        return g_strdup_printf("The server at %s has no local model. Load one there.", status->url);
    return NULL;
}

ModelStatus *model_status(Models *models)
{
    const Settings *settings = models->settings;
    ModelStatus *status = g_new0(ModelStatus, 1);
    status->settings = settings;
    status->local = TRUE;
    if (g_str_equal(settings->model_api, "none")) {
        status->problem = g_strdup("The model is switched off by HONE_MODEL_API=none. Unset that "
                                   "to use one. " HOW_TO_START);
        return status;
    }

    status->url = server_root(settings);
    gboolean remote =
        !http_is_loopback(status->url) || (settings->model && is_cloud_model(settings->model));
    if (remote && !settings->model_allow_remote) {
        status->problem = g_strdup("That model is not on this machine, so your code would leave "
                                   "it. Set HONE_MODEL_ALLOW_REMOTE=1 if you want that.");
        return status;
    }
    status->local = !remote;
    status->problem = probe(settings, status);
    status->reachable = !status->problem;
    return status;
}

int model_context_tokens(const ModelStatus *status)
{
    long code = 0;
    json_auto_t *props = get_json(status->settings, status->url, "/props", &code);
    json_int_t tokens = json_integer_value(
        json_object_get(json_object_get(props, "default_generation_settings"), "n_ctx"));
    return tokens > 0 ? (int)MIN(tokens, 1 << 20) : ASSUMED_CONTEXT_TOKENS;
}

static GString *chat_body(const ModelStatus *status, const ChatRequest *request)
{
    json_t *messages = json_array();
    for (guint i = 0; i < request->messages->len; i++) {
        const ChatMessage *message = &g_array_index(request->messages, ChatMessage, i);
        json_array_append_new(messages, json_pack("{s:s, s:o}", "role", message->role, "content",
                                                  json_from_text(message->content)));
    }
    /* Reasoning would spend the reply's tokens and the learner's patience. */
    json_auto_t *body =
        json_pack("{s:o, s:o, s:b, s:i, s:f, s:{s:b}}", "model", json_from_text(status->name),
                  "messages", messages, "stream", TRUE, "max_tokens", request->max_tokens,
                  "temperature", 0.3, "chat_template_kwargs", "enable_thinking", FALSE);
    return json_to_text(body);
}

static gboolean feed(const char *bytes, gsize length, gpointer stream)
{
    return chat_stream_feed(stream, bytes, length);
}

static gboolean judge_reply(const ChatStream *stream, long code, GError **error)
{
    static Pattern overflow = {"(?i)context[ _](size|length|window)|too (many tokens|long for)"};
    if (stream->failure && stream->text_bytes == 0 && pattern_matches(&overflow, stream->failure))
        return error_set(error, HONE_ERROR_TOO_LARGE,
                         "The question does not fit in the model's context window. Shorten it, or "
                         "start the server with a larger one (-c 8192).");
    if (stream->failure)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The model server reported an error: %s. Ask again, or look at its log.",
                         stream->failure);
    if (code >= 300)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The model server answered with status %ld. Look at its log.", code);
    if (stream->text_bytes == 0)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The model sent an empty reply. Ask again, perhaps in other words.");
    return stream->finished ||
           error_set(error, HONE_ERROR_UNAVAILABLE,
                     "The model server closed the connection before its reply was finished. Check "
                     "that it is still running, and ask again.");
}

gboolean model_chat(const ModelStatus *status, const ChatRequest *request, ChatOutcome *outcome,
                    GError **error)
{
    g_autofree char *url = g_strconcat(status->url, "/v1/chat/completions", NULL);
    g_autoptr(GString) body = chat_body(status, request);
    g_auto(ChatStream) stream;
    chat_stream_init(&stream, request->sink, request->sink_data);
    const HttpCall call = {
        url,    status->settings->model_key, body->str, CHAT_SILENCE_MS, request->cancel, feed,
        &stream};

    long code = 0;
    g_autoptr(GError) cause = NULL;
    http_perform(&call, &code, &cause);
    if (cancel_requested(request->cancel) && !stream.finished)
        return error_set(error, HONE_ERROR_CANCELLED, "The reply was cancelled.");
    chat_stream_end(&stream);
    *outcome = (ChatOutcome){stream.cut_short, -1, -1};
    if (cause && stream.text_bytes == 0 && !stream.failure)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The connection to the model server failed: %s. Check that it is still "
                         "running, and ask again.",
                         cause->message);
    return judge_reply(&stream, code, error);
}

static void ignore_text(const char *text G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
}

void model_prefill(const ModelStatus *status, const GArray *messages, const Cancel *cancel)
{
    const ChatRequest request = {messages, 1, cancel, ignore_text};
    model_chat(status, &request, &(ChatOutcome){0}, NULL);
}
