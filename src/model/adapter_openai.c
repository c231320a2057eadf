/* Any server with OpenAI's chat route. That API has no word for a window or for a model's purpose,
 * so this also reads what LM Studio, vLLM and Ollama say in their own ways. */
#include "base/json.h"
#include "model/adapter.h"

static gboolean recognise(Probe *probe)
{
    const json_t *reply = probe_get(probe, ADAPTER_MODELS_PATH);
    /* With no models, Ollama's `data` is null. */
    return json_is_array(json_object_get(reply, "data")) ||
           g_strcmp0(json_member_text(reply, "object"), "list") == 0;
}

static void add_studio_facts(const json_t *model, GPtrArray *entries)
{
    const char *type = json_member_text(model, "type");
    ModelEntry *entry = entries_find(entries, json_member_text(model, "key"));
    if (entry && type) {
        entry->chats = g_str_equal(type, "llm");
        entry->size = json_integer_value(json_object_get(model, "size_bytes"));
    }
    const json_t *instances = json_object_get(model, "loaded_instances");
    for (gsize i = 0; i < json_array_size(instances); i++) {
        const json_t *instance = json_array_get(instances, i);
        ModelEntry *named = entries_find(entries, json_member_text(instance, "id"));
        ModelEntry *loaded = named ? named : entry;
        if (!loaded)
            continue;
        loaded->loaded = TRUE;
        loaded->chats = g_strcmp0(type, "llm") == 0;
        loaded->window = adapter_tokens(json_object_get(instance, "config"), "context_length", 0);
    }
}

static void list(Probe *probe, GPtrArray *entries)
{
    /* Only Ollama's own list tells which of its models are elsewhere. */
    if (!llama_adapter.recognise(probe) && ollama_adapter.recognise(probe)) {
        ollama_adapter.list(probe, entries);
        return;
    }

    const json_t *models = json_object_get(probe_get(probe, ADAPTER_MODELS_PATH), "data");
    for (gsize i = 0; i < json_array_size(models); i++) {
        const json_t *model = json_array_get(models, i);
        ModelEntry *entry = entries_add(entries, json_member_text(model, "id"));
        if (entry)
            entry->window = adapter_tokens(
                model, "max_model_len", adapter_tokens(json_object_get(model, "meta"), "n_ctx", 0));
    }
    const json_t *studio = json_object_get(probe_get(probe, "/api/v1/models"), "models");
    for (gsize i = 0; i < MIN(json_array_size(studio), MODEL_MAX_ENTRIES); i++)
        add_studio_facts(json_array_get(studio, i), entries);
}

static int window(Probe *probe, const ModelEntry *entry, const Traits *traits G_GNUC_UNUSED)
{
    return entry->window > 0 ? entry->window : ollama_loaded_window(probe, entry);
}

/* Reasoning would spend the reply's tokens and the learner's patience. Servers differ in which of
 * the two fields turns it off. */
static json_t *request(const ChatCall *call)
{
    json_t *body = json_pack("{s:s, s:O, s:b, s:i, s:f}", "model", call->entry->name, "messages",
                             call->messages, "stream", TRUE, "max_tokens", call->max_tokens,
                             "temperature", ADAPTER_TEMPERATURE);
    guint quirks = call->traits.quirks;
    if (!(quirks & QUIRK_NO_TEMPLATE_OPTIONS))
        json_object_set_new(body, "chat_template_kwargs",
                            json_pack("{s:b}", "enable_thinking", FALSE));
    if (!(quirks & QUIRK_NO_REASONING_EFFORT))
        json_object_set_new(body, "reasoning_effort", json_string("none"));
    if (!(quirks & QUIRK_NO_STREAM_OPTIONS))
        json_object_set_new(body, "stream_options", json_pack("{s:b}", "include_usage", TRUE));
    if (call->schema)
        json_object_set_new(body, "response_format",
                            json_pack("{s:s, s:{s:s, s:O}}", "type", "json_schema", "json_schema",
                                      "name", "reply", "schema", call->schema));
    return body;
}

static void read_piece(const json_t *object, ChatPiece *piece)
{
    const json_t *choice = json_array_get(json_object_get(object, "choices"), 0);
    const json_t *delta = json_object_get(choice, "delta");
    const json_t *part = delta ? delta : json_object_get(choice, "message");
    piece->text = json_member_text(part, "content");
    piece->reasoning = json_member_text(part, "reasoning_content");
    if (!piece->reasoning || !*piece->reasoning)
        piece->reasoning = json_member_text(part, "reasoning");

    const char *reason = json_member_text(choice, "finish_reason");
    piece->finished = reason && *reason;
    piece->cut_short = g_strcmp0(reason, "length") == 0;

    const json_t *usage = json_object_get(object, "usage");
    piece->prompt_tokens = adapter_tokens(usage, "prompt_tokens", -1);
    piece->reply_tokens = adapter_tokens(usage, "completion_tokens", 0);
    piece->cached_tokens =
        adapter_tokens(json_object_get(usage, "prompt_tokens_details"), "cached_tokens", -1);
}

const Adapter openai_adapter = {
    .api = "openai",
    .server = "an OpenAI-compatible server",
    .how_to_start = "Start its server (in LM Studio, `lms server start`), or choose another.",
    .how_to_add_a_model = "Load one there, or choose another.",
    .how_to_widen = "Load the model with a larger one.",
    .guarded_path = ADAPTER_MODELS_PATH,
    .chat_path = "/v1/chat/completions",
    .recognise = recognise,
    .list = list,
    .window = window,
    .request = request,
    .read = read_piece,
};
