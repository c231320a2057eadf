/* The language model, behind any server with OpenAI's chat route. Nothing is remembered between
 * calls, so a server that starts, stops or changes its model is simply found as it now is. */
#pragma once

#include "base/cancel.h"
#include "base/settings.h"
#include "model/chat_stream.h"

/* Which server and model are in use. Thread-safe. */
typedef struct Models Models;

typedef struct {
    const Settings *settings;
    gboolean reachable;
    gboolean loading;
    gboolean local; /* nothing sent to it leaves this machine */
    char *url;      /* these three may be NULL */
    char *name;
    char *problem; /* why it is not reachable, and the cure */
} ModelStatus;

typedef struct {
    const char *role; /* system, user or assistant; not owned */
    char *content;
} ChatMessage;

typedef struct {
    const GArray *messages; /* of ChatMessage */
    int max_tokens;
    const Cancel *cancel;
    ChatTextSink *sink;
    gpointer sink_data;
    void (*on_thinking)(gpointer sink_data); /* once, if the model begins to reason; may be NULL */
} ChatRequest;

typedef struct {
    gboolean cut_short;               /* at a limit on its length */
    int prompt_tokens, cached_tokens; /* each is -1 if the server did not say */
} ChatOutcome;

/* `settings` must outlive it. */
Models *models_new(const Settings *settings);
void models_free(Models *models);

/* Asks the server. Takes a second or two at most. */
ModelStatus *model_status(Models *models);
void model_status_free(ModelStatus *status);

/* How many tokens a prompt and its reply can have together; a cautious guess if the server will
 * not say. */
int model_context_tokens(const ModelStatus *status);

/* Streams a reply, which is never blank. Fails with HONE_ERROR_TOO_LARGE if the prompt does not fit
 * and nothing has been streamed. */
gboolean model_chat(const ModelStatus *status, const ChatRequest *request, ChatOutcome *outcome,
                    GError **error);

/* Has the server read the start of a prompt that is likely to follow. `messages` are ChatMessage.
 */
void model_prefill(const ModelStatus *status, const GArray *messages, const Cancel *cancel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Models, models_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ModelStatus, model_status_free)
