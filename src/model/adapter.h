/* What differs between kinds of model server. Each adapter_*.c fills in one Adapter. */
#pragma once

#include "model/model.h"
#include "model/probe.h"

/* Every kind has this route, so it also tells whether anything is there. */
#define ADAPTER_MODELS_PATH "/v1/models"
#define ADAPTER_TEMPERATURE 0.3

enum {
    ADAPTER_MAX_WINDOW = 1 << 20
};

typedef struct {
    const ModelEntry *entry;
    json_t *messages; /* [{role, content}] */
    int max_tokens;
    int window;
    Traits traits;
    json_t *schema; /* may be NULL */
} ChatCall;

struct Adapter {
    const char *api;    /* as in HONE_MODEL_API */
    const char *server; /* its name for people */

    /* Whole sentences, for errors. */
    const char *how_to_start, *how_to_add_a_model, *how_to_widen;

    const char *guarded_path; /* one that needs the key, if the server has a key */
    const char *chat_path;

    /* Goes by the bodies of replies, since LM Studio answers any route with 200. */
    gboolean (*recognise)(Probe *probe);
    void (*list)(Probe *probe, GPtrArray *entries);

    /* Finds out what is too slow to ask at each use. Never called for a cloud model. May be NULL.
     */
    void (*inspect)(Probe *probe, const ModelEntry *entry, Traits *traits);

    /* The window in tokens, or 0 if the server will not say. */
    int (*window)(Probe *probe, const ModelEntry *entry, const Traits *traits);
    gboolean sets_window; /* in each request, rather than when the server starts */

    json_t *(*request)(const ChatCall *call);
    ChatReader *read;
};

extern const Adapter llama_adapter, ollama_adapter, openai_adapter;

/* What Ollama says of a model that it has in memory; NULL if it has not, or this is not Ollama. */
const json_t *ollama_find_loaded(Probe *probe, const ModelEntry *entry);

/* The window with which Ollama has the model in memory; 0 if it has not, or this is not Ollama. */
int ollama_loaded_window(Probe *probe, const ModelEntry *entry);

/* A member that counts tokens, at most ADAPTER_MAX_WINDOW; `otherwise` if there is none. */
static inline int adapter_tokens(const json_t *object, const char *key, int otherwise)
{
    const json_t *member = json_object_get(object, key);
    json_int_t count = json_integer_value(member);
    return json_is_integer(member) && count >= 0 ? (int)MIN(count, ADAPTER_MAX_WINDOW) : otherwise;
}
