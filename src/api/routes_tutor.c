#include "api/routes.h"
#include "api/stream.h"
#include "base/fields.h"
#include "base/json.h"

static json_t *message_to_json(gconstpointer item)
{
    const Message *message = item;
    return json_pack("{s:s, s:s, s:o, s:s, s:s?, s:s, s:s?, s:s?, s:s, s:O?, s:O?}", "id",
                     message->id, "role", message_role(message), "content",
                     json_from_text(message->content->str), "mode", tutor_mode_names[message->mode],
                     "cell_id", message->cell_id, "status", message_status_names[message->status],
                     "label", message->label, "error", message->error, "time", message->time,
                     "evidence", message->evidence, "notices", message->notices);
}

static struct MHD_Response *list(const Request *request, GError **error)
{
    return reply_json(list_to_json(tutor_messages(request->services->tutor, request->id, error),
                                   message_to_json));
}

static void send_evidence(const json_t *evidence, gpointer stream)
{
    stream_send(stream, "evidence", json_deep_copy(evidence));
}

static void send_notice(const char *sentence, gpointer stream)
{
    stream_send(stream, "notice", json_from_text(sentence));
}

static void send_text(const char *text, gpointer stream)
{
    stream_send(stream, "delta", json_from_text(text));
}

static void send_snippet(const Snippet *snippet, gpointer stream)
{
    stream_send(stream, "snippet",
                json_pack("{s:o, s:s, s:s, s:b, s:b, s:o}", "code", json_from_text(snippet->code),
                          "language", language_names[snippet->language], "label",
                          label_names[snippet->label], "ran", snippet->was_run, "passed",
                          snippet->passed, "summary", json_from_text(snippet->summary)));
}

static void send_withheld(WithheldReason reason, const char *sentence, gpointer stream)
{
    stream_send(stream, "withheld",
                json_pack("{s:s, s:o}", "reason", withheld_reason_names[reason], "message",
                          json_from_text(sentence)));
}

static void send_thinking(gpointer stream)
{
    stream_send(stream, "thinking", json_true());
}

static json_t *answer(const Services *services, Stream *stream, gpointer exchange, GError **error)
{
    const TutorListener listener = {send_evidence, send_notice,   send_text, send_snippet,
                                    send_withheld, send_thinking, stream};
    g_autoptr(Message) reply =
        tutor_answer(services->tutor, exchange, &listener, stream_cancel(stream), error);
    if (!reply)
        return NULL;
    return json_pack("{s:s, s:o}", "label", reply->label, "message", message_to_json(reply));
}

static struct MHD_Response *ask(const Request *request, GError **error)
{
    const json_t *body = request->body;
    Question question = {request->id, .mode = -1};
    gboolean detach = FALSE;
    if (!field_require(body, "question", error) ||
        !field_text(body, "question", TUTOR_MAX_QUESTION_CHARACTERS, &question.text, error) ||
        !field_choice(body, "mode", tutor_mode_names, &question.mode, error) ||
        !field_text(body, "cell_id", FIELD_ANY_LENGTH, &question.cell_id, error) ||
        !field_flag(body, "detach", &detach, error))
        return NULL;

    Exchange *exchange = tutor_ask(request->services->tutor, &question, error);
    StreamLife life = detach ? STREAM_OUTLIVES_CONNECTION : STREAM_ENDS_WITH_CONNECTION;
    return exchange ? stream_reply(request, life, answer, exchange) : NULL;
}

static struct MHD_Response *cancel(const Request *request, GError **error)
{
    tutor_cancel(request->services->tutor, request->id);
    g_autoptr(Session) session = session_get(request->services->store, request->id, error);
    return reply_done(session != NULL);
}

const Route tutor_routes[] = {
    {"GET", "/api/sessions/{id}/messages", list, "Read the conversation", NULL, "[Message]"},
    {"POST", "/api/sessions/{id}/ask", ask, "Ask the tutor", "Question", NULL, "TutorEvent"},
    {"POST", "/api/sessions/{id}/ask/cancel", cancel, "Stop the tutor's reply", NULL, "Object"},
    {NULL},
};
