#include "model/chat_stream.h"

#include "base/json.h"
#include "base/pattern.h"
#include "base/text.h"

#include <string.h>

enum {
    MAX_FAILURE_BYTES = 600
};

void chat_stream_init(ChatStream *stream, const ChatStreamOptions *options)
{
    *stream = (ChatStream){*options, .prompt_tokens = -1, .cached_tokens = -1,
                           .line = g_string_new(NULL), .plain = g_string_new(NULL)};
    reasoning_init(&stream->reasoning, options->expect_only_closing_tag);
}

void chat_stream_clear(ChatStream *stream)
{
    g_free(stream->failure);
    reasoning_clear(&stream->reasoning);
    g_string_free(stream->line, TRUE);
    g_string_free(stream->plain, TRUE);
}

static void fail(ChatStream *stream, const char *text)
{
    if (!stream->failure && !stream->finished)
        stream->failure = text_shorten(text, MAX_FAILURE_BYTES);
    stream->over = TRUE;
}

static void show(ChatStream *stream, const GString *answer)
{
    stream->text_bytes += answer->len;
    if (answer->len > 0)
        stream->options.sink(answer->str, stream->options.sink_data);
}

static void take_words(ChatStream *stream, const char *reasoning, const char *text)
{
    gboolean was_thinking = stream->reasoning.seen;
    g_autoptr(GString) answer = g_string_new(NULL);
    if (*reasoning)
        reasoning_note_field(&stream->reasoning);
    reasoning_feed(&stream->reasoning, text, answer);
    if (stream->reasoning.seen && !was_thinking && stream->options.on_thinking)
        stream->options.on_thinking(stream->options.sink_data);
    show(stream, answer);

    stream->model_bytes += strlen(reasoning) + strlen(text);
    if (stream->model_bytes > CHAT_MAX_REPLY_BYTES)
        stream->finished = stream->cut_short = stream->over = TRUE;
}

/* llama-server's errors are objects with a type, and Ollama's and LM Studio's are strings. vLLM's
 * may be the whole object, and those of servers built on FastAPI are under `detail`. */
static const json_t *error_in(const json_t *object)
{
    if (g_strcmp0(json_member_text(object, "object"), "error") == 0)
        return object;
    const json_t *error = json_object_get(object, "error");
    return error && !json_is_null(error) ? error : json_object_get(object, "detail");
}

static void take_error(ChatStream *stream, const json_t *error)
{
    const char *message =
        json_is_string(error) ? json_string_value(error) : json_member_text(error, "message");
    const char *type = json_member_text(error, "type");
    g_autoptr(GString) text = message ? g_string_new(message) : json_to_text(error);
    if (message && type)
        g_string_append_printf(text, " (%s)", type);
    fail(stream, text->str);
}

/* FALSE if it is not a JSON object. */
static gboolean take_object(ChatStream *stream, const char *bytes, gsize length)
{
    /* An error can quote the request, cut in the middle of a character. */
    g_autoptr(GString) text = text_from_bytes(bytes, length);
    json_auto_t *object = json_parse(text->str, text->len);
    const json_t *error = error_in(object);
    if (error) {
        take_error(stream, error);
        return TRUE;
    }

    ChatPiece piece = {.prompt_tokens = -1, .cached_tokens = -1};
    stream->options.read(object, &piece);
    if (!stream->finished)
        take_words(stream, piece.reasoning ? piece.reasoning : "", piece.text ? piece.text : "");
    stream->finished |= piece.finished;
    stream->cut_short |= piece.cut_short;
    stream->over |= piece.last;
    stream->prompt_tokens = MAX(stream->prompt_tokens, piece.prompt_tokens);
    stream->cached_tokens = MAX(stream->cached_tokens, piece.cached_tokens);
    stream->reply_tokens = MAX(stream->reply_tokens, piece.reply_tokens);
    return json_is_object(object);
}

static void take_line(ChatStream *stream)
{
    static Pattern ignored = {"^(:|event:|id:|retry:|\\s*$)"};
    GString *line = stream->line;
    if (g_str_has_prefix(line->str, "data:")) {
        const char *data = g_strstrip(line->str + strlen("data:"));
        if (g_str_equal(data, "[DONE]"))
            stream->finished = stream->over = TRUE;
        else
            take_object(stream, data, strlen(data));
    } else if (!pattern_matches(&ignored, line->str) && stream->plain->len < CHAT_MAX_LINE_BYTES &&
               (stream->plain->len > 0 || !take_object(stream, line->str, line->len))) {
        g_string_append_len(stream->plain, line->str, (gssize)line->len);
    }
    g_string_truncate(line, 0);
}

gboolean chat_stream_feed(ChatStream *stream, const char *bytes, gsize length)
{
    for (const char *end = bytes + length; bytes < end && !stream->over;) {
        const char *newline = memchr(bytes, '\n', (gsize)(end - bytes));
        const char *next = newline ? newline + 1 : end;
        g_string_append_len(stream->line, bytes, next - bytes);
        bytes = next;
        if (stream->line->len > CHAT_MAX_LINE_BYTES)
            fail(stream, "a line of its reply was too long");
        else if (newline)
            take_line(stream);
    }
    return !stream->over;
}

void chat_stream_end(ChatStream *stream)
{
    if (!stream->over)
        take_line(stream);
    if (stream->plain->len > 0 && stream->model_bytes == 0 &&
        !take_object(stream, stream->plain->str, stream->plain->len)) {
        g_autofree char *text = g_utf8_make_valid(stream->plain->str, -1);
        fail(stream, g_strstrip(text));
    }
    g_autoptr(GString) answer = g_string_new(NULL);
    reasoning_end(&stream->reasoning, stream->finished && !stream->cut_short, answer);
    show(stream, answer);
}
