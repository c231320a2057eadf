/* One question to a model. A server that refuses the form of a request is sent another form, and
 * the one that worked is remembered for that model. */
#include "base/error.h"
#include "base/json.h"
#include "base/pattern.h"
#include "model/adapter.h"
#include "model/http.h"
#include "model/internal.h"
#include "model/own.h"

enum {
    /* Not even the headers come until the prompt has been read, which is slow without a GPU. */
    MAX_SILENCE_MS = 10 * 60 * 1000,
    MAX_WAIT_FOR_COUNTS_MS = 1000,
    REASONING_ALLOWANCE = 4, /* times the reply's tokens */
    OPTIONAL_FIELDS = QUIRK_NO_TEMPLATE_OPTIONS | QUIRK_NO_REASONING_EFFORT |
                      QUIRK_NO_STREAM_OPTIONS | QUIRK_NO_SCHEMA,
};

typedef struct {
    const ModelStatus *status;
    const ChatRequest *request;
    gboolean only_prefill;
    gboolean announced_thinking;
    guint quirks;
    Lease *lease; /* of Hone's own server; otherwise NULL */
} Chat;

/* One request of a Chat. */
typedef struct {
    const Chat *chat;
    ChatStream stream;
    gint64 asked_at, begun_at, finished_at;
    long code;
    GError *broken; /* why the connection failed, or NULL */
} Attempt;

static void attempt_clear(Attempt *attempt)
{
    chat_stream_clear(&attempt->stream);
    g_clear_error(&attempt->broken);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

static const char *role_of(const Chat *chat, guint index)
{
    const char *role = g_array_index(chat->request->messages, ChatMessage, index).role;
    return chat->quirks & QUIRK_NO_SYSTEM_ROLE && g_str_equal(role, "system") ? "user" : role;
}

/* Neighbours with the same role become one turn, since some templates insist that roles alternate.
 */
static json_t *turns_to_json(const Chat *chat)
{
    const GArray *messages = chat->request->messages;
    json_t *turns = json_array();
    g_autoptr(GString) turn = g_string_new(NULL);
    for (guint i = 0; i < messages->len; i++) {
        g_string_append(turn, g_array_index(messages, ChatMessage, i).content);
        if (i + 1 < messages->len && g_str_equal(role_of(chat, i), role_of(chat, i + 1))) {
            g_string_append(turn, "\n\n");
            continue;
        }
        json_array_append_new(turns, json_pack("{s:s, s:o}", "role", role_of(chat, i), "content",
                                               json_from_text(turn->str)));
        g_string_truncate(turn, 0);
    }
    return turns;
}

static const char *url_of(const Chat *chat)
{
    return chat->lease ? chat->lease->url : chat->status->url;
}

static const char *key_of(const Chat *chat)
{
    return chat->lease ? chat->lease->key : chat->status->key;
}

static GString *request_body(const Chat *chat)
{
    const ModelStatus *status = chat->status;
    gboolean needs_room = chat->quirks & QUIRK_REASONS_AT_LENGTH && !chat->only_prefill;
    json_auto_t *turns = turns_to_json(chat);
    ChatCall call = {status->entry, turns, chat->request->max_tokens,
                     .traits = model_traits(status)};
    call.traits.quirks = chat->quirks;
    call.schema = chat->quirks & QUIRK_NO_SCHEMA ? NULL : chat->request->schema;
    if (needs_room || status->adapter->sets_window)
        call.window = model_context_tokens(status);
    if (needs_room) {
        int roomy = MIN(call.max_tokens * REASONING_ALLOWANCE, call.window / 2);
        call.max_tokens = MAX(call.max_tokens, roomy);
    }
    json_auto_t *body = status->adapter->request(&call);
    return json_to_text(body);
}

/* The templates of these families write the opening tag themselves. */
static gboolean expects_only_closing_tag(const Chat *chat)
{
    static Pattern family = {"(?i)deepseek-r1|\\bqwq\\b|-thinking\\b"};
    return chat->quirks & QUIRK_OMITS_OPENING_TAG || (!(chat->quirks & QUIRK_BELIES_ITS_NAME) &&
                                                      pattern_matches(&family, chat->status->name));
}

static void pass_text(const char *text, gpointer data)
{
    const ChatRequest *request = ((const Chat *)data)->request;
    if (request->sink)
        request->sink(text, request->sink_data);
}

static void pass_thinking(gpointer data)
{
    Chat *chat = data;
    if (!chat->announced_thinking && chat->request->on_thinking)
        chat->request->on_thinking(chat->request->sink_data);
    chat->announced_thinking = TRUE;
}

static gboolean feed(const char *bytes, gsize length, gpointer data)
{
    Attempt *attempt = data;
    gboolean wants_more = chat_stream_feed(&attempt->stream, bytes, length);
    gint64 now = g_get_monotonic_time();
    if (attempt->stream.model_bytes > 0 && !attempt->begun_at)
        attempt->begun_at = now;
    if (attempt->stream.finished && !attempt->finished_at)
        attempt->finished_at = now;
    return wants_more && !(attempt->chat->only_prefill && attempt->stream.model_bytes > 0);
}

static gboolean should_hang_up(gpointer data)
{
    const Attempt *attempt = data;
    gint64 patience = MAX_WAIT_FOR_COUNTS_MS * G_TIME_SPAN_MILLISECOND;
    return (attempt->finished_at && g_get_monotonic_time() > attempt->finished_at + patience) ||
           model_has_lost_consent(attempt->chat->status);
}

static void attempt_run(Attempt *attempt, Chat *chat)
{
    const ModelStatus *status = chat->status;
    *attempt = (Attempt){chat};
    chat_stream_init(&attempt->stream,
                     &(ChatStreamOptions){status->adapter->read, pass_text, pass_thinking, chat,
                                          expects_only_closing_tag(chat)});
    const Cancel cancel = {
        .parent = chat->request->cancel, .is_abandoned = should_hang_up, .data = attempt};
    if (cancel_requested(&cancel))
        return;

    g_autofree char *url = g_strconcat(url_of(chat), status->adapter->chat_path, NULL);
    g_autoptr(GString) body = request_body(chat);
    const HttpCall call = {url, key_of(chat), body->str, MAX_SILENCE_MS, &cancel, feed, attempt};
    attempt->asked_at = g_get_monotonic_time();
    http_perform(&call, &attempt->code, &attempt->broken);
    if (chat->request->pace && attempt->begun_at && attempt->finished_at)
        *chat->request->pace =
            (ChatPace){attempt->begun_at - attempt->asked_at,
                       attempt->finished_at - attempt->begun_at, attempt->stream.reply_tokens};
    if (attempt->stream.finished || !cancel_requested(&cancel))
        chat_stream_end(&attempt->stream);
}

/* No status marks an overflow: it comes as 400, 413 or 500, or in the body of a 200. */
static gboolean is_overflow(const Attempt *attempt)
{
    static Pattern words = {
        "(?i)context[ _](size|length|window)|\\bn_ctx\\b|max(imum|_)[ _]?model[ "
        "_]len|too many tokens|(prompt|input)\\b.{0,40}\\btoo long"};
    const ChatStream *stream = &attempt->stream;
    return stream->text_bytes == 0 &&
           (attempt->code == 413 || (stream->failure && pattern_matches(&words, stream->failure)));
}

static gboolean ran_out_while_reasoning(const ChatStream *stream)
{
    return stream->text_bytes == 0 && stream->reasoning.seen && stream->cut_short;
}

/* The quirks that would explain why the attempt gave no answer. */
static guint suspect_quirks(const Attempt *attempt)
{
    static struct {
        Pattern complaint;
        Quirk quirk;
    } signs[] = {
        {{"(?i)system (role|message|prompt)s? (is |are )?not (supported|allowed)|roles must "
          "alternate|only user and assistant roles"},
         QUIRK_NO_SYSTEM_ROLE},
        {{"chat_template_kwargs"}, QUIRK_NO_TEMPLATE_OPTIONS},
        {{"(?i)reasoning.effort"}, QUIRK_NO_REASONING_EFFORT},
        {{"stream_options"}, QUIRK_NO_STREAM_OPTIONS},
        {{"(?i)response.format|json.schema|\\bgrammar\\b"}, QUIRK_NO_SCHEMA},
    };
    const ChatStream *stream = &attempt->stream;
    if (ran_out_while_reasoning(stream) && !attempt->chat->only_prefill)
        return QUIRK_REASONS_AT_LENGTH;
    if (!stream->failure || stream->model_bytes > 0 || is_overflow(attempt))
        return 0;

    guint quirks = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
        if (pattern_matches(&signs[i].complaint, stream->failure))
            quirks |= signs[i].quirk;
    /* Only a server of no known make could object to a field without naming it. */
    gboolean refused = attempt->code == 400 || attempt->code == 422;
    return !quirks && refused && attempt->chat->status->adapter == &openai_adapter ? OPTIONAL_FIELDS
                                                                                   : quirks;
}

static void remember_quirks(const Chat *chat, const ReasoningFilter *reasoning)
{
    const ModelStatus *status = chat->status;
    Traits traits = model_traits(status);
    traits.quirks |= chat->quirks;
    if (reasoning->unopened)
        traits.quirks |= QUIRK_OMITS_OPENING_TAG;
    if (reasoning->misjudged)
        traits.quirks = (traits.quirks & ~(guint)QUIRK_OMITS_OPENING_TAG) | QUIRK_BELIES_ITS_NAME;
    model_remember_traits(status, &traits);
}

/* The server's words, without its full stop and without the key, should it have quoted that. */
static char *quote_failure(const Attempt *attempt)
{
    GString *text = g_string_new(attempt->stream.failure);
    if (key_of(attempt->chat))
        g_string_replace(text, key_of(attempt->chat), "[the key]", 0);
    if (g_str_has_suffix(text->str, "."))
        g_string_truncate(text, text->len - 1);
    return g_string_free(text, FALSE);
}

static gboolean judge_refusal(const Attempt *attempt, GError **error)
{
    const ModelStatus *status = attempt->chat->status;
    if (is_overflow(attempt))
        return error_set(error, HONE_ERROR_TOO_LARGE,
                         "The question does not fit in the model's context window. %s Or shorten "
                         "the question.",
                         status->own
                             ? "Raise HONE_MODEL_CONTEXT, if the model was trained for more."
                             : status->adapter->how_to_widen);
    g_autofree char *failure = attempt->stream.failure ? quote_failure(attempt) : NULL;
    if (status->own)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The model's server reported an error: %s. Ask again, or choose another "
                         "model.",
                         failure ? failure : "it gave no reason");
    if (attempt->code == 404)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The server at %s has no chat model called %s. %s", status->url,
                         status->name, status->adapter->how_to_add_a_model);
    if (attempt->code == 401)
        return error_set(error, HONE_ERROR_UNAVAILABLE, "The server at %s refused the question. %s",
                         status->url,
                         status->entry->cloud_host ? "Sign in with `ollama signin`."
                                                   : "Set HONE_MODEL_KEY to its key.");
    if (attempt->code / 100 == 3)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The model server redirects to another address, which Hone does not "
                         "follow. Give it the model server's own address.");
    if (!failure)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The model server answered with status %ld. Look at its log.",
                         attempt->code);
    return error_set(error, HONE_ERROR_UNAVAILABLE,
                     "The model server reported an error: %s. Ask again, or look at its log.",
                     failure);
}

/* Ollama's /v1 cuts a prompt down to the window, and its count of tokens is the only sign. */
static gboolean was_truncated(const Attempt *attempt)
{
    const ModelStatus *status = attempt->chat->status;
    if (status->adapter != &openai_adapter || attempt->stream.prompt_tokens <= 0)
        return FALSE;
    int window = model_reported_window(status);
    return window > 0 && attempt->stream.prompt_tokens >= window;
}

static gboolean judge(const Attempt *attempt, GError **error)
{
    const ChatStream *stream = &attempt->stream;
    if (!stream->finished && cancel_requested(attempt->chat->request->cancel))
        return error_set(error, HONE_ERROR_CANCELLED, "The reply was cancelled.");
    if (!stream->finished && model_has_lost_consent(attempt->chat->status))
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The reply was stopped, because that model no longer has your consent.");
    Lease *lease = attempt->chat->lease;
    g_autofree char *crash =
        lease && attempt->broken && !stream->finished ? lease_crash(lease) : NULL;
    if (crash)
        return error_set(error, HONE_ERROR_UNAVAILABLE, "The reply broke off. %s", crash);
    if (stream->failure || attempt->code >= 300)
        return judge_refusal(attempt, error);
    if (was_truncated(attempt))
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The server dropped part of the question to fit its window, so do not "
                         "rely on this reply. If it is Ollama, choose that kind of server.");
    if (ran_out_while_reasoning(stream))
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The model spent its whole reply on reasoning. Ask again, or choose a "
                         "model that answers directly.");
    if (attempt->broken && !stream->finished && stream->text_bytes == 0)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The connection to the model server failed: %s. Check that it is still "
                         "running, and ask again.",
                         attempt->broken->message);
    if (stream->text_bytes == 0)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "The model sent an empty reply. Ask again, perhaps in other words.");
    return stream->finished ||
           error_set(error, HONE_ERROR_UNAVAILABLE,
                     "The model server closed the connection before its reply was finished. Check "
                     "that it is still running, and ask again.");
}

/* Each round but the last adds a quirk, of which there are few. */
static gboolean converse(Chat *chat, ChatOutcome *outcome, GError **error)
{
    chat->quirks = model_traits(chat->status).quirks;
    for (;;) {
        g_auto(Attempt) attempt;
        attempt_run(&attempt, chat);
        guint suspected = suspect_quirks(&attempt);
        if (suspected & ~chat->quirks) {
            chat->quirks |= suspected;
            continue;
        }

        const ChatStream *stream = &attempt.stream;
        if (stream->model_bytes > 0)
            remember_quirks(chat, &stream->reasoning);
        *outcome = (ChatOutcome){stream->cut_short, stream->prompt_tokens, stream->cached_tokens};
        return judge(&attempt, error);
    }
}

static gboolean ask(const ModelStatus *status, const ChatRequest *request, ChatOutcome *outcome,
                    GError **error)
{
    g_autoptr(Lease) lease = status->own ? own_lease(status, request, error) : NULL;
    *outcome = (ChatOutcome){.prompt_tokens = -1, .cached_tokens = -1};
    return (lease || !status->own) &&
           converse(&(Chat){status, request, .lease = lease}, outcome, error);
}

gboolean model_chat(const ModelStatus *status, const ChatRequest *request, ChatOutcome *outcome,
                    GError **error)
{
    int *awaited = models_awaited(status->models);
    g_atomic_int_inc(awaited);
    gboolean is_whole = ask(status, request, outcome, error);
    g_atomic_int_add(awaited, -1);
    return is_whole;
}

static void collect(const char *text, gpointer reply)
{
    g_string_append(reply, text);
}

typedef struct {
    const int *awaited;
    gboolean has_given_way;
} Courtesy;

static gboolean gives_way(gpointer data)
{
    Courtesy *courtesy = data;
    return courtesy->has_given_way |= g_atomic_int_get(courtesy->awaited) > 0;
}

char *model_chat_in_background(const ModelStatus *status, const ChatRequest *request,
                               GError **error)
{
    for (;; g_usleep(CANCEL_POLL_MS * G_TIME_SPAN_MILLISECOND)) {
        Courtesy courtesy = {models_awaited(status->models)};
        const Cancel cancel = {
            .parent = request->cancel, .is_abandoned = gives_way, .data = &courtesy};
        g_autoptr(GString) reply = g_string_new(NULL);
        const ChatRequest own = {
            request->messages,         request->max_tokens,  &cancel, collect, reply,
            .schema = request->schema, .pace = request->pace};
        g_autoptr(GError) cause = NULL;
        if (ask(status, &own, &(ChatOutcome){0}, &cause))
            return g_string_free(g_steal_pointer(&reply), FALSE);
        if (!courtesy.has_given_way || cancel_requested(request->cancel)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return NULL;
        }
    }
}

void model_prefill(const ModelStatus *status, const GArray *messages, const Cancel *cancel)
{
    /* No server takes 0 tokens to mean that it should only read. */
    const ChatRequest request = {messages, 1, cancel};
    g_autoptr(Lease) lease =
        status->own
            ? supervisor_lease_if_ready(models_supervisor(status->models), status->own->file)
            : NULL;
    if (status->local && (lease || !status->own))
        converse(&(Chat){status, &request, .only_prefill = TRUE, .lease = lease}, &(ChatOutcome){0},
                 NULL);
}
