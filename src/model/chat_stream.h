/* Reads a streamed reply to /v1/chat/completions, arriving in pieces of any size. */
#pragma once

#include <glib.h>

enum {
    CHAT_MAX_LINE_BYTES = 1 << 20,
    CHAT_MAX_REPLY_BYTES = 200000,
};

/* Valid UTF-8, never empty, with the model's reasoning taken out. */
typedef void ChatTextSink(const char *text, gpointer data);

typedef enum {
    THINKING_UNKNOWN, /* too little has come to tell */
    THINKING_INSIDE,
    THINKING_OVER, /* and only white space has followed */
    THINKING_ANSWERING,
} Thinking;

typedef struct {
    ChatTextSink *sink;
    gpointer sink_data;

    gboolean finished;  /* the server said that the reply was complete */
    gboolean cut_short; /* at a limit on its length */
    gsize text_bytes;   /* given to the sink */
    char *failure;      /* the server's error, or NULL */

    GString *line;
    GString *plain; /* lines that are not events, as in an error's body */
    GString *held;  /* text that may be reasoning */
    Thinking thinking;
} ChatStream;

void chat_stream_init(ChatStream *stream, ChatTextSink *sink, gpointer data);
void chat_stream_clear(ChatStream *stream);

/* FALSE when there is no point in reading on. */
gboolean chat_stream_feed(ChatStream *stream, const char *bytes, gsize length);

/* Call when no more will come. */
void chat_stream_end(ChatStream *stream);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ChatStream, chat_stream_clear)
