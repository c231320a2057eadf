/* The language model, behind any server with OpenAI's chat route. Nothing is remembered between
 * calls, so a server that starts, stops or changes its model is simply found as it now is. */
#pragma once

#include "base/cancel.h"
#include "base/settings.h"
#include "model/chat_stream.h"

typedef struct {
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
} ChatRequest;

/* Asks the server. Takes a second or two at most. */
ModelStatus *model_status(const Settings *settings);
void model_status_free(ModelStatus *status);

/* How many tokens a prompt and its reply can have together; a cautious guess if the server will
 * not say. */
int model_context_tokens(const Settings *settings, const ModelStatus *status);

/* Streams a reply, which is never blank. Fails with HONE_ERROR_TOO_LARGE if the prompt does not fit
 * and nothing has been streamed. */
gboolean model_chat(const Settings *settings, const ModelStatus *status, const ChatRequest *request,
                    gboolean *cut_short, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ModelStatus, model_status_free)
