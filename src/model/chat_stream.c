#include "model/chat_stream.h"

#include "base/json.h"
#include "base/text.h"

#include <string.h>

#define THINK_OPEN "<think>"
#define THINK_CLOSE "</think>"

enum {
    MAX_FAILURE_BYTES = 600
};

void chat_stream_init(ChatStream *stream, ChatTextSink *sink, gpointer data)
{
    *stream = (ChatStream){sink, data, .line = g_string_new(NULL), .plain = g_string_new(NULL),
                           .held = g_string_new(NULL)};
}

void chat_stream_clear(ChatStream *stream)
{
    g_free(stream->failure);
    g_string_free(stream->line, TRUE);
    g_string_free(stream->plain, TRUE);
    g_string_free(stream->held, TRUE);
}

static void release_held(ChatStream *stream)
{
    if (stream->held->len == 0)
        return;
    stream->thinking = THINKING_ANSWERING;
    stream->text_bytes += stream->held->len;
    stream->sink(stream->held->str, stream->sink_data);
    g_string_truncate(stream->held, 0);
    if (stream->text_bytes > CHAT_MAX_REPLY_BYTES)
        stream->finished = stream->cut_short = TRUE;
}

static void trim_start(GString *text)
{
    g_string_erase(text, 0, (gssize)strspn(text->str, " \t\r\n"));
}

/* Some models open with their reasoning between tags, either of which may come in pieces. */
static void take_text(ChatStream *stream, const char *text)
{
    GString *held = g_string_append(stream->held, text);
    if (stream->thinking == THINKING_UNKNOWN) {
        trim_start(held);
        if (g_str_has_prefix(held->str, THINK_OPEN))
            stream->thinking = THINKING_INSIDE;
        else if (g_str_has_prefix(THINK_OPEN, held->str))
            return;
    }
    if (stream->thinking == THINKING_INSIDE) {
        const char *close = strstr(held->str, THINK_CLOSE);
        gsize reasoning = close ? (gsize)(close - held->str) + strlen(THINK_CLOSE)
                                : held->len - MIN(held->len, strlen(THINK_CLOSE));
        g_string_erase(held, 0, (gssize)reasoning);
        if (!close)
            return;
        stream->thinking = THINKING_OVER;
    }
    if (stream->thinking == THINKING_OVER)
        trim_start(held);
    release_held(stream);
}

static void fail(ChatStream *stream, const char *text)
{
    if (!stream->failure)
        stream->failure = text_shorten(text, MAX_FAILURE_BYTES);
}

/* llama-server's errors are objects with a type; Ollama's and LM Studio's are strings. */
static void take_error(ChatStream *stream, const json_t *error)
{
    const char *message = json_member_text(error, "message"),
               *type = json_member_text(error, "type");
    message = message ? message : json_string_value(error);
    g_autofree char *text = type ? g_strdup_printf("%s (%s)", message ? message : "error", type)
                                 : g_strdup(message ? message : "an error without a message");
    fail(stream, text);
}

/* FALSE if it is not a JSON object. */
static gboolean take_object(ChatStream *stream, const char *bytes, gsize length)
{
    /* An error can quote the request, cut in the middle of a character. */
    g_autoptr(GString) text = text_from_bytes(bytes, length);
    json_auto_t *object = json_parse(text->str, text->len);
    const json_t *error = json_object_get(object, "error");
    if (error && !json_is_null(error))
        take_error(stream, error);

    const json_t *choice = json_array_get(json_object_get(object, "choices"), 0);
    const json_t *part = json_object_get(choice, "delta");
    const char *content =
        json_member_text(part ? part : json_object_get(choice, "message"), "content");
    if (content)
        take_text(stream, content);
    const char *reason = json_member_text(choice, "finish_reason");
    if (reason && *reason) {
        stream->finished = TRUE;
        stream->cut_short |= g_str_equal(reason, "length");
    }
    return json_is_object(object);
}

static void take_line(ChatStream *stream)
{
    GString *line = stream->line;
    if (g_str_has_prefix(line->str, "data:")) {
        const char *data = g_strstrip(line->str + strlen("data:"));
        if (g_str_equal(data, "[DONE]"))
            stream->finished = TRUE;
        else
            take_object(stream, data, strlen(data));
    } else if (line->str[0] != ':' && stream->plain->len < CHAT_MAX_LINE_BYTES) {
        g_string_append_len(stream->plain, line->str, (gssize)line->len);
    }
    g_string_truncate(line, 0);
}

gboolean chat_stream_feed(ChatStream *stream, const char *bytes, gsize length)
{
    for (const char *end = bytes + length; bytes < end && !stream->finished && !stream->failure;) {
        const char *newline = memchr(bytes, '\n', (gsize)(end - bytes));
        const char *next = newline ? newline + 1 : end;
        g_string_append_len(stream->line, bytes, next - bytes);
        bytes = next;
        if (stream->line->len > CHAT_MAX_LINE_BYTES)
            fail(stream, "a line of its reply was too long");
        else if (newline)
            take_line(stream);
    }
    return !stream->finished && !stream->failure;
}

void chat_stream_end(ChatStream *stream)
{
    take_line(stream);
    trim_start(stream->plain);
    if (stream->plain->len > 0 && stream->text_bytes == 0 &&
        !take_object(stream, stream->plain->str, stream->plain->len)) {
        g_autofree char *text = g_utf8_make_valid(stream->plain->str, -1);
        fail(stream, g_strchomp(text));
    }
    if (stream->thinking == THINKING_UNKNOWN)
        release_held(stream);
}
