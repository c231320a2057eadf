#include "model/discovery.h"

#include "model/adapter.h"
#include "model/endpoint.h"
#include "model/http.h"
#include "model/internal.h"
#include "model/own.h"

/* The most particular first, since each has OpenAI's routes too. */
static const Adapter *const adapters[] = {&llama_adapter, &ollama_adapter, &openai_adapter};

/* How near an address came to giving the wanted model. */
typedef enum {
    FOUND_NOTHING,
    FOUND_STRANGER, /* such as whisper-server, whose port is llama-server's */
    FOUND_OBSTACLE, /* a model server, or so it seems, that cannot be used yet */
    FOUND_OTHER_MODEL,
    FOUND_MODEL,
} Found;

G_GNUC_PRINTF(3, 4)
static Found fall_short(ModelStatus *status, Found found, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    status->problem = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return found;
}

/* NULL for "auto". */
static const Adapter *adapter_named(const char *api)
{
    for (gsize i = 0; i < G_N_ELEMENTS(adapters); i++)
        if (g_str_equal(adapters[i]->api, api))
            return adapters[i];
    return NULL;
}

static const char *how_to_start(const ModelChoice *choice)
{
    const Adapter *adapter = adapter_named(choice->api);
    return (adapter ? adapter : &llama_adapter)->how_to_start;
}

/* Notes that questions would go to `host`, and returns whether they may. */
static gboolean may_leave_for(ModelStatus *status, const ModelChoice *choice, const char *host)
{
    g_autofree char *first = status->destination;
    status->destination = first ? g_strdup_printf("%s and %s", first, host) : g_strdup(host);
    if (choice->consent || status->settings->model_allow_remote) {
        status->local = FALSE;
        return TRUE;
    }
    status->needs_consent = TRUE;
    status->problem = g_strdup_printf(
        "That model is not on this machine: your questions and code would go to %s. %s", host,
        choice_fixed(status->settings).consent
            ? "HONE_MODEL_ALLOW_REMOTE=0 forbids that."
            : "If you want that, allow it when you choose the model, or set "
              "HONE_MODEL_ALLOW_REMOTE=1.");
    return FALSE;
}

static gboolean is_refusal(long code)
{
    return code == 401 || code == 403;
}

static Found ask_for_key(ModelStatus *status)
{
    const char *cure = status->key ? "Correct HONE_MODEL_KEY."
                       : status->settings->model_key
                           ? "HONE_MODEL_KEY goes only to the address in the settings, so set "
                             "HONE_MODEL_URL to this one."
                           : "Set HONE_MODEL_KEY, and HONE_MODEL_URL to this address.";
    return fall_short(status, FOUND_OBSTACLE, "The server at %s %s. %s", status->url,
                      status->key ? "refused the key" : "wants a key", cure);
}

/* Any of them can be used through OpenAI's routes, if that is what the user wants. */
static const Adapter *recognise(Probe *probe, const Adapter *wanted)
{
    if (wanted == &openai_adapter && wanted->recognise(probe))
        return wanted;
    for (gsize i = 0; i < G_N_ELEMENTS(adapters); i++)
        if (adapters[i]->recognise(probe))
            return adapters[i];
    return NULL;
}

/* Fills in the adapter and the entries, or the problem. */
static Found list_models(ModelStatus *status, const ModelChoice *choice)
{
    g_auto(Probe) probe;
    probe_init(&probe, status->url, status->key);
    long code = probe_status(&probe, ADAPTER_MODELS_PATH);
    if ((status->loading = code == 503))
        return fall_short(status, FOUND_OBSTACLE,
                          "The model is still loading. Ask again in a moment.");
    if (code / 100 == 3)
        return fall_short(status, FOUND_STRANGER,
                          "What answers at %s redirects to another address, which Hone does not "
                          "follow. Give it the model server's own address.",
                          status->url);

    const Adapter *wanted = adapter_named(choice->api), *adapter = recognise(&probe, wanted);
    if (is_refusal(adapter ? probe_status(&probe, adapter->guarded_path) : code))
        return ask_for_key(status);
    if (adapter && (!wanted || adapter == wanted))
        adapter->list(&probe, status->entries);

    /* Half a list might not show that a model is in the cloud. */
    if (probe.failed) {
        g_ptr_array_set_size(status->entries, 0);
        return fall_short(status, FOUND_NOTHING, "No model server is answering at %s. %s",
                          status->url, how_to_start(choice));
    }
    if (!adapter)
        return fall_short(status, FOUND_STRANGER,
                          "What answers at %s is not a language model's server. %s", status->url,
                          how_to_start(choice));
    if (wanted && adapter != wanted)
        return fall_short(status, FOUND_STRANGER,
                          "What answers at %s is %s, not %s. Choose that kind of server "
                          "(HONE_MODEL_API=%s).",
                          status->url, adapter->server, wanted->server, adapter->api);
    status->adapter = adapter;
    status->api = adapter->api;
    status->server = adapter->server;
    return FOUND_OBSTACLE;
}

/* Corrects `entry->chats` where the server can tell. */
static void inspect(const ModelStatus *status, Probe *probe, ModelEntry *entry)
{
    if (!status->adapter->inspect || entry->cloud_host)
        return;
    TraitTable *table = models_traits(status->models);
    Traits traits = traits_recall(table, status->url, entry);
    if (!traits.inspected) {
        status->adapter->inspect(probe, entry, &traits);
        if (traits.inspected)
            traits_remember(table, status->url, entry, &traits);
    }
    if (traits.inspected)
        entry->chats = !traits.cannot_chat;
}

/* The first chat model on this machine, and one that is in memory before one that is not. */
static ModelEntry *default_entry(const ModelStatus *status, Probe *probe)
{
    for (int loaded = TRUE; loaded >= FALSE; loaded--)
        for (guint i = 0; i < status->entries->len; i++) {
            ModelEntry *entry = status->entries->pdata[i];
            if (entry->loaded != loaded || entry->cloud_host || !entry->chats)
                continue;
            inspect(status, probe, entry);
            if (entry->chats)
                return entry;
        }
    return NULL;
}

static Found accept_entry(ModelStatus *status, const ModelEntry *entry, Found found)
{
    g_free(status->name);
    status->name = g_strdup(entry->name);
    status->entry = entry;
    status->reachable = TRUE;
    return found;
}

static Found pick_model(ModelStatus *status, const ModelChoice *choice)
{
    g_auto(Probe) probe;
    probe_init(&probe, status->url, status->key);
    const char *cure = status->adapter->how_to_add_a_model;
    if (!choice->model) {
        const ModelEntry *entry = default_entry(status, &probe);
        return entry ? accept_entry(status, entry, FOUND_MODEL)
                     : fall_short(status, FOUND_OBSTACLE,
                                  "The server at %s has no chat model of its own. %s", status->url,
                                  cure);
    }

    ModelEntry *entry = entries_find(status->entries, choice->model);
    const ModelEntry *first = status->entries->len > 0 ? status->entries->pdata[0] : NULL;
    if (!entry && first && first->answers_to_any_name && !choice->consent)
        return accept_entry(status, first, FOUND_OTHER_MODEL);
    /* Ollama serves a cloud model without its having been pulled. */
    if (!entry && entry_name_is_cloud(choice->model))
        entry = entries_add(status->entries, choice->model);
    if (!entry)
        return fall_short(status, FOUND_OBSTACLE, "The server at %s has no model called %s. %s",
                          status->url, choice->model, cure);

    if (entry->cloud_host && !may_leave_for(status, choice, entry->cloud_host))
        return FOUND_OBSTACLE;
    inspect(status, &probe, entry);
    /* A name alone is too weak a sign to overrule the user. */
    if (traits_recall(models_traits(status->models), status->url, entry).cannot_chat)
        return fall_short(status, FOUND_OBSTACLE, "%s cannot chat. Choose another model.",
                          entry->name);
    return accept_entry(status, entry, FOUND_MODEL);
}

static Found examine(ModelStatus *status, const ModelChoice *choice)
{
    if (!http_is_loopback(status->url)) {
        g_autofree char *host = endpoint_host(status->url);
        if (!may_leave_for(status, choice, host))
            return FOUND_OBSTACLE;
    }
    Found found = list_models(status, choice);
    return status->adapter ? pick_model(status, choice) : found;
}

static ModelStatus *status_new(Models *models, const ModelChoice *choice, const char *url)
{
    const Settings *settings = models_settings(models);
    ModelStatus *status = g_new(ModelStatus, 1);
    *status = (ModelStatus){settings,
                            .local = TRUE,
                            .url = g_strdup(url),
                            .name = url ? g_strdup(choice->model) : NULL,
                            .entries = entries_new(),
                            .models = models,
                            .key = url ? choice_key_for(settings, url) : NULL};
    return status;
}

void model_status_free(ModelStatus *status)
{
    g_free(status->url);
    g_free(status->name);
    g_free(status->problem);
    g_free(status->destination);
    g_ptr_array_unref(status->entries);
    g_clear_pointer(&status->own, server_report_free);
    g_free(status);
}

static ModelStatus *status_without_server(Models *models, const ModelChoice *choice, char *problem)
{
    ModelStatus *status = status_new(models, choice, NULL);
    status->problem = problem;
    return status;
}

ModelStatus *discovery_search(Models *models, const ModelChoice *choice, const char *const *urls)
{
    g_autoptr(ModelStatus) best = NULL;
    Found nearest = FOUND_NOTHING;
    for (gsize i = 0; urls[i] && nearest != FOUND_MODEL; i++) {
        g_autoptr(ModelStatus) status = status_new(models, choice, urls[i]);
        Found found = examine(status, choice);
        if (!best || found > nearest) {
            g_clear_pointer(&best, model_status_free);
            best = g_steal_pointer(&status);
            nearest = found;
        }
    }
    if (best && (nearest > FOUND_STRANGER || !urls[1]))
        return g_steal_pointer(&best);

    g_autofree char *places = g_strjoinv(", ", (char **)urls);
    return status_without_server(models, choice,
                                 g_strdup_printf("No model server is answering at any of %s. %s",
                                                 places, how_to_start(choice)));
}

ModelStatus *model_status_for(Models *models, const ModelChoice *choice)
{
    if (g_str_equal(choice->api, "none")) {
        const char *reason = choice_fixed(models_settings(models)).api
                                 ? "by HONE_MODEL_API=none. Unset that to use one"
                                 : "for now. Choose a server to use one";
        return status_without_server(
            models, choice,
            g_strdup_printf("The model is switched off %s. %s", reason, how_to_start(choice)));
    }
    if (choice->problem)
        return status_without_server(models, choice, g_strdup(choice->problem));
    if (choice->file) {
        ModelStatus *status = status_new(models, choice, NULL);
        own_examine(status, choice->file);
        return status;
    }
    g_auto(GStrv) urls = choice_addresses(choice);
    return discovery_search(models, choice, (const char *const *)urls);
}
