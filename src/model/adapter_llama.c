/* llama.cpp's llama-server, with one model or as a router to several. It chats in OpenAI's format.
 */
#include "base/json.h"
#include "model/adapter.h"

static const json_t *listed_models(Probe *probe)
{
    return json_object_get(probe_get(probe, ADAPTER_MODELS_PATH), "data");
}

static gboolean recognise(Probe *probe)
{
    const json_t *first = json_array_get(listed_models(probe), 0);
    return g_strcmp0(json_member_text(first, "owned_by"), "llamacpp") == 0;
}

static void list(Probe *probe, GPtrArray *entries)
{
    const json_t *models = listed_models(probe);
    for (gsize i = 0; i < json_array_size(models); i++) {
        const json_t *model = json_array_get(models, i), *meta = json_object_get(model, "meta");
        ModelEntry *entry = entries_add(entries, json_member_text(model, "id"));
        if (!entry)
            continue;
        /* Only a router's models have a status. */
        const char *status = json_member_text(json_object_get(model, "status"), "value");
        entry->loaded = !status || g_str_equal(status, "loaded");
        entry->answers_to_any_name = !status && json_array_size(models) == 1;
        entry->size = json_integer_value(json_object_get(meta, "size"));
        entry->window = adapter_tokens(meta, "n_ctx", 0);
    }
}

static int window(Probe *probe, const ModelEntry *entry, const Traits *traits G_GNUC_UNUSED)
{
    g_autofree char *name = g_uri_escape_string(entry->name, NULL, FALSE);
    g_autofree char *path =
        entry->answers_to_any_name ? g_strdup("/props") : g_strconcat("/props?model=", name, NULL);
    const json_t *slot = json_object_get(probe_get(probe, path), "default_generation_settings");
    return adapter_tokens(slot, "n_ctx", entry->window);
}

static json_t *request(const ChatCall *call)
{
    json_t *body = openai_adapter.request(call);
    json_object_del(body, "reasoning_effort"); /* only the template's option stops reasoning here */
    return body;
}

static void read_piece(const json_t *object, ChatPiece *piece)
{
    openai_adapter.read(object, piece);
    const json_t *timings = json_object_get(object, "timings");
    int cached = adapter_tokens(timings, "cache_n", -1),
        fresh = adapter_tokens(timings, "prompt_n", -1);
    if (cached >= 0 && fresh >= 0) {
        piece->prompt_tokens = cached + fresh;
        piece->cached_tokens = cached;
    }
}

const Adapter llama_adapter = {
    .api = "llama",
    .server = "llama-server",
    .how_to_start = "Have Hone download a model and run it, in Settings or with `hone model pull`. "
                    "Or start your own llama-server, Ollama or LM Studio, and choose it.",
    .how_to_add_a_model = "Start it with a chat model, or choose another server.",
    .how_to_widen = "Start the server with a larger one (-c 8192).",
    .guarded_path = "/props",
    .chat_path = "/v1/chat/completions",
    .recognise = recognise,
    .list = list,
    .window = window,
    .request = request,
    .read = read_piece,
};
