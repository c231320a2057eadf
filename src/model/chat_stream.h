/* Reads a streamed reply, arriving in pieces of any size: server-sent events, a JSON object on each
 * line, or an error's body. */
#pragma once

#include "model/reasoning.h"

#include <jansson.h>

enum {
    CHAT_MAX_LINE_BYTES = 1 << 20,
    CHAT_MAX_REPLY_BYTES = 200000, /* reasoning included */
};

/* Valid UTF-8, never empty, with the model's reasoning taken out. */
typedef void ChatTextSink(const char *text, gpointer data);

/* What one object of a reply says. */
typedef struct {
    const char *text, *reasoning; /* borrowed; may be NULL */
    gboolean finished, cut_short;
    gboolean last;                    /* not even the counts will follow */
    int prompt_tokens, cached_tokens; /* -1 if it does not say */
    int reply_tokens;                 /* 0 if it does not say */
} ChatPiece;

typedef void ChatReader(const json_t *object, ChatPiece *piece);

typedef struct {
    ChatReader *read;
    ChatTextSink *sink;
    void (*on_thinking)(gpointer sink_data); /* once, before any text that follows; may be NULL */
    gpointer sink_data;
    gboolean expect_only_closing_tag;
} ChatStreamOptions;

typedef struct {
    ChatStreamOptions options;

    gboolean finished;  /* the server said that the reply was complete */
    gboolean cut_short; /* at a limit on its length */
    gsize model_bytes;  /* written by the model */
    gsize text_bytes;   /* given to the sink */
    int prompt_tokens, cached_tokens, reply_tokens;
    char *failure; /* the server's error, or NULL */
    ReasoningFilter reasoning;

    gboolean over;
    GString *line;
    GString *plain; /* lines that are neither events nor objects */
} ChatStream;

void chat_stream_init(ChatStream *stream, const ChatStreamOptions *options);
void chat_stream_clear(ChatStream *stream);

/* FALSE when there is no point in reading on. */
gboolean chat_stream_feed(ChatStream *stream, const char *bytes, gsize length);

/* Call when no more will come. */
void chat_stream_end(ChatStream *stream);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ChatStream, chat_stream_clear)
