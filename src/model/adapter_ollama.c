/* Ollama's own API. Unlike its /v1, it can set the window and refuse a prompt that does not fit. */
#include "base/json.h"
#include "base/pattern.h"
#include "model/adapter.h"
#include "model/endpoint.h"

#include <string.h>

enum {
    USUAL_WINDOW = 8192,
    LEAST_SHARED_WINDOW = 4096,
    /* Versions 0.N from this one are known to understand ":local" after a name. */
    LOCAL_SUFFIX_MINOR_VERSION = 24,
};

static const json_t *listed_models(Probe *probe)
{
    return json_object_get(probe_get(probe, "/api/tags"), "models");
}

static gboolean recognise(Probe *probe)
{
    return json_is_array(listed_models(probe));
}

static void list(Probe *probe, GPtrArray *entries)
{
    const json_t *models = listed_models(probe);
    for (gsize i = 0; i < json_array_size(models); i++) {
        const json_t *model = json_array_get(models, i);
        ModelEntry *entry = entries_add(entries, json_member_text(model, "name"));
        if (!entry)
            continue;
        const char *host = json_member_text(model, "remote_host"),
                   *family = json_member_text(json_object_get(model, "details"), "family");
        if (host && *host) {
            g_free(entry->cloud_host);
            entry->cloud_host = endpoint_host(host);
        }
        entry->chats &= !(family && g_str_has_suffix(family, "bert"));
        entry->revision = g_strdup(json_member_text(model, "digest"));
        entry->size = entry->cloud_host ? 0 : json_integer_value(json_object_get(model, "size"));
    }
}

static gboolean lacks_capability(const json_t *shown, const char *wanted)
{
    const json_t *capabilities = json_object_get(shown, "capabilities");
    for (gsize i = 0; i < json_array_size(capabilities); i++)
        if (g_strcmp0(json_string_value(json_array_get(capabilities, i)), wanted) == 0)
            return FALSE;
    return json_is_array(capabilities);
}

static GStrv match_member(Pattern *pattern, const json_t *object, const char *key)
{
    const char *text = json_member_text(object, key);
    return text ? pattern_groups(pattern, text) : NULL;
}

/* A template with no place for the system message drops it without a word. A built-in renderer
 * replaces the template. */
static gboolean drops_system_message(const json_t *shown)
{
    const char *template = json_member_text(shown, "template"),
               *modelfile = json_member_text(shown, "modelfile");
    return template && !strstr(template, ".System") && !strstr(template, ".Messages") &&
           !(modelfile && strstr(modelfile, "\nRENDERER "));
}

static gboolean understands_local_suffix(Probe *probe)
{
    static Pattern numbers = {"^(\\d+)\\.(\\d+)"};
    g_auto(GStrv) version = match_member(&numbers, probe_get(probe, "/api/version"), "version");
    return version && (g_ascii_strtoll(version[0], NULL, 10) > 0 ||
                       g_ascii_strtoll(version[1], NULL, 10) >= LOCAL_SUFFIX_MINOR_VERSION);
}

static void inspect(Probe *probe, const ModelEntry *entry, Traits *traits)
{
    traits->can_be_kept_local = understands_local_suffix(probe);
    json_auto_t *shown = probe_post(probe, "/api/show", json_pack("{s:s}", "model", entry->name));
    if (!shown)
        return;

    static Pattern parameter = {"(?m)^num_ctx\\s+(\\d{1,6})$"};
    g_auto(GStrv) preferred = match_member(&parameter, shown, "parameters");
    const json_t *info = json_object_get(shown, "model_info");
    const char *architecture = json_member_text(info, "general.architecture");
    g_autofree char *length =
        g_strconcat(architecture ? architecture : "", ".context_length", NULL);
    traits->inspected = TRUE;
    traits->cannot_chat = lacks_capability(shown, "completion");
    traits->trained_window = adapter_tokens(info, length, 0);
    traits->preferred_window = preferred ? (int)g_ascii_strtoll(preferred[0], NULL, 10) : 0;
    if (drops_system_message(shown))
        traits->quirks |= QUIRK_NO_SYSTEM_ROLE;
}

const json_t *ollama_find_loaded(Probe *probe, const ModelEntry *entry)
{
    const json_t *running = json_object_get(probe_get(probe, "/api/ps"), "models");
    for (gsize i = 0; i < json_array_size(running); i++) {
        const json_t *model = json_array_get(running, i);
        if (g_strcmp0(json_member_text(model, "name"), entry->name) == 0)
            return model;
    }
    return NULL;
}

int ollama_loaded_window(Probe *probe, const ModelEntry *entry)
{
    return adapter_tokens(ollama_find_loaded(probe, entry), "context_length", 0);
}

/* Any change of window reloads the model, so one that is loaded keeps its own if that will do. */
static int window(Probe *probe, const ModelEntry *entry, const Traits *traits)
{
    int loaded = ollama_loaded_window(probe, entry);
    return loaded >= LEAST_SHARED_WINDOW  ? loaded
           : traits->preferred_window > 0 ? traits->preferred_window
                                          : USUAL_WINDOW;
}

static json_t *request(const ChatCall *call)
{
    /* The suffix makes Ollama refuse, should the name have become a cloud model's since the list.
     */
    gboolean pinned = call->traits.can_be_kept_local && !call->entry->cloud_host;
    return json_pack("{s:s+, s:O, s:b, s:b, s:b, s:b, s:{s:i, s:i, s:f}, s:O*}", "model",
                     call->entry->name, pinned ? ":local" : "", "messages", call->messages,
                     "stream", TRUE, "think", FALSE, "truncate", FALSE, "shift", FALSE, "options",
                     "num_ctx", call->window, "num_predict", call->max_tokens, "temperature",
                     ADAPTER_TEMPERATURE, "format", call->schema);
}

/* The last line counts the whole prompt, and does not say how much of it was cached. */
static void read_piece(const json_t *object, ChatPiece *piece)
{
    const json_t *message = json_object_get(object, "message");
    piece->text = json_member_text(message, "content");
    piece->reasoning = json_member_text(message, "thinking");
    piece->finished = piece->last = json_is_true(json_object_get(object, "done"));
    piece->cut_short = g_strcmp0(json_member_text(object, "done_reason"), "length") == 0;
    piece->prompt_tokens = adapter_tokens(object, "prompt_eval_count", -1);
    piece->reply_tokens = adapter_tokens(object, "eval_count", 0);
}

const Adapter ollama_adapter = {
    .api = "ollama",
    .server = "Ollama",
    .how_to_start = "Start Ollama with `ollama serve`, or choose another server.",
    .how_to_add_a_model = "Fetch one with `ollama pull`, or choose another.",
    .how_to_widen = "Set HONE_MODEL_CONTEXT to a larger one.",
    .guarded_path = "/api/tags",
    .chat_path = "/api/chat",
    .recognise = recognise,
    .list = list,
    .inspect = inspect,
    .window = window,
    .sets_window = TRUE,
    .request = request,
    .read = read_piece,
};
