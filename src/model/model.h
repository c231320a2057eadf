/* The language model, behind llama-server, Ollama or any server with OpenAI's chat route. The
 * server is asked afresh each time, so one that starts, stops or changes its model is found as it
 * now is. If the choice is a file, Hone runs llama-server itself.
 *
 * Without consent nothing at all is sent to an address off this machine, and nothing about a model
 * that its server would pass on. */
#pragma once

#include "base/cancel.h"
#include "base/settings.h"
#include "model/chat_stream.h"
#include "model/choice.h"
#include "model/supervisor.h"
#include "model/traits.h"

/* Which server and model are in use. Thread-safe. */
typedef struct Models Models;

typedef struct Adapter Adapter;

/* It must not outlive its Models. */
typedef struct {
    const Settings *settings;
    gboolean reachable; /* it can be asked; Hone's own server may then have to load first */
    gboolean loading;
    gboolean local; /* nothing sent to it leaves this machine */
    gboolean needs_consent;
    char *url; /* these six may be NULL */
    char *name;
    char *problem;      /* why it is not reachable, or why Hone's own server crashed */
    char *destination;  /* the host off this machine that gets questions, or with consent would */
    const char *api;    /* the kind of server that answered, as in HONE_MODEL_API */
    const char *server; /* the same, for people */
    GPtrArray *entries; /* of ModelEntry: all that the server offers */
    ServerReport *own;  /* NULL unless the choice is a file; then `url` is NULL */

    /* For this folder only. */
    Models *models;
    const Adapter *adapter;
    const ModelEntry *entry;
    const char *key;
} ModelStatus;

typedef struct {
    const char *role; /* system, user or assistant; not owned */
    char *content;
} ChatMessage;

/* How fast a reply came. */
typedef struct {
    gint64 waiting_us; /* from the request to the first token */
    gint64 writing_us; /* from then to the last */
    int tokens;        /* 0 if the server did not say */
} ChatPace;

typedef struct {
    const GArray *messages; /* of ChatMessage */
    int max_tokens;
    const Cancel *cancel;
    ChatTextSink *sink;
    gpointer sink_data;
    void (*on_thinking)(gpointer sink_data); /* once, if the model begins to reason; may be NULL */
    json_t *schema; /* for a reply in JSON, or NULL; a server is free to ignore it */
    void (*on_loading)(gpointer sink_data); /* if the model must be loaded first; may be NULL */
    ChatPace *pace;                         /* is set by a reply that is whole; may be NULL */
} ChatRequest;

typedef struct {
    gboolean cut_short;               /* at a limit on its length */
    int prompt_tokens, cached_tokens; /* each is -1 if the server did not say */
} ChatOutcome;

/* `settings` must outlive it. */
Models *models_new(const Settings *settings);
void models_free(Models *models);

/* A copy of the choice in force, which follows what another process saves. */
ModelChoice *models_choice(Models *models);

/* Saves the choice, which holds from the next question. Fails as choice_save does. */
gboolean models_choose(Models *models, const ModelChoice *wanted, GError **error);

/* Begins to load the chosen file. Fails with HONE_ERROR_CONFLICT if the choice is no file. */
gboolean models_load(Models *models, GError **error);

/* That of Hone's own llama-server. */
Supervisor *models_supervisor(const Models *models);

/* Asks the server: milliseconds as a rule, and a few seconds if it hangs. It never starts Hone's
 * own, as the two kinds of chat do. */
ModelStatus *model_status(Models *models);

/* The same, but it fails with the problem unless the model is reachable. */
ModelStatus *model_require(Models *models, GError **error);

/* model_status for a choice that need not be in force. */
ModelStatus *model_status_for(Models *models, const ModelChoice *choice);
void model_status_free(ModelStatus *status);

/* The next four need a status that is reachable. */

/* How many tokens a prompt and its reply can have together; a cautious guess if the server will
 * not say. */
int model_context_tokens(const ModelStatus *status);

/* Streams a reply, which is never blank. Fails with HONE_ERROR_TOO_LARGE if the prompt does not fit
 * and nothing has been streamed. */
gboolean model_chat(const ModelStatus *status, const ChatRequest *request, ChatOutcome *outcome,
                    GError **error);

/* The same for a reply that nobody waits for, which is returned whole and not sent to the request's
 * sink. A local server answers one question at a time, so this one is dropped whenever model_chat
 * is called, and asked again afterwards. */
char *model_chat_in_background(const ModelStatus *status, const ChatRequest *request,
                               GError **error);

/* Has the server read the start of a prompt that is likely to follow. `messages` are ChatMessage,
 * and the last should be the user's. Does nothing for a model off this machine, which gets only
 * what the learner chooses to ask, nor for Hone's own unless it is loaded. */
void model_prefill(const ModelStatus *status, const GArray *messages, const Cancel *cancel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Models, models_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ModelStatus, model_status_free)
