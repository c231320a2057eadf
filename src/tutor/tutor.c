#include "tutor/tutor.h"

#include "notebook/files.h"
#include "references/references.h"
#include "tutor/prompt.h"

#include <string.h>

enum {
    BYTES_PER_TOKEN = 3, /* for code; prose packs better, so this errs on the safe side */
    MAX_REPLY_TOKENS = 1536,
    MAX_ATTEMPTS = 4,
    SAVE_INTERVAL_US = 500 * 1000,
};

struct Tutor {
    Models *models;
    Runner *runner;
    Store *store;
    const Practice *practice;
    GMutex mutex;
    GCond changed;
    GHashTable *answering; /* Exchange by session id */
};

struct Exchange {
    Tutor *tutor;
    char *session_id;
    char *question;
    Cell *cell;
    Work *work; /* NULL unless the session has an exercise */
    GPtrArray *history;
    Message *reply;
    Cancel cancel;

    /* `reply`, once it has text. It and its text change under the tutor's mutex, so that other
     * threads can read them. */
    const Message *growing;

    const TutorListener *listener;
    const Prompt *unannounced; /* until the model has accepted it */
    gint64 saved_at;
    Gate *gate;
};

Tutor *tutor_new(Models *models, Runner *runner, const Practice *practice)
{
    Tutor *tutor = g_new(Tutor, 1);
    *tutor = (Tutor){models, runner, practice->store, practice,
                     .answering = g_hash_table_new(g_str_hash, g_str_equal)};
    g_mutex_init(&tutor->mutex);
    g_cond_init(&tutor->changed);
    return tutor;
}

void tutor_free(Tutor *tutor)
{
    g_hash_table_unref(tutor->answering);
    g_cond_clear(&tutor->changed);
    g_mutex_clear(&tutor->mutex);
    g_free(tutor);
}

static Exchange *exchange_new(Tutor *tutor, const Question *question, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&tutor->mutex);
    if (g_hash_table_contains(tutor->answering, question->session_id)) {
        error_set(error, HONE_ERROR_CONFLICT,
                  "The tutor is still answering the last question. Wait, or cancel that first.");
        return NULL;
    }
    Exchange *exchange = g_new(Exchange, 1);
    *exchange = (Exchange){tutor, g_strdup(question->session_id), g_strdup(question->text)};
    g_hash_table_insert(tutor->answering, exchange->session_id, exchange);
    return exchange;
}

static void exchange_free(Exchange *exchange)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&exchange->tutor->mutex);
    g_hash_table_remove(exchange->tutor->answering, exchange->session_id);
    g_cond_broadcast(&exchange->tutor->changed);
    g_free(exchange->session_id);
    g_free(exchange->question);
    g_clear_pointer(&exchange->cell, cell_free);
    g_clear_pointer(&exchange->work, work_free);
    g_clear_pointer(&exchange->history, g_ptr_array_unref);
    g_clear_pointer(&exchange->reply, message_free);
    g_free(exchange);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Exchange, exchange_free)

static gboolean find_cell(Exchange *exchange, const char *asked_id, GError **error)
{
    Store *store = exchange->tutor->store;
    if (!asked_id && exchange->work && exchange->work->answer->position >= 0)
        asked_id = exchange->work->answer->id;
    g_autofree char *id =
        asked_id ? g_strdup(asked_id) : cells_find_current(store, exchange->session_id);
    if (!id)
        return TRUE;
    exchange->cell = cell_get(store, id, error);
    return exchange->cell &&
           (g_str_equal(exchange->cell->session_id, exchange->session_id) ||
            error_set(error, HONE_ERROR_NOT_FOUND,
                      "The cell \"%s\" belongs to another session. Choose one of this session's.",
                      id));
}

static json_t *gather_evidence(const Cell *cell, const Work *work)
{
    gboolean is_answer = cell && work && g_str_equal(cell->id, work->answer->id);
    const json_t *grade = is_answer ? json_object_get(work->check, "grade") : NULL;
    const json_t *run = cell ? cell->last_run : NULL;
    json_auto_t *none = json_array();
    return json_pack("{s:s?, s:O?, s:b, s:O, s:O*}", "cell_id", cell ? cell->id : NULL, "outcome",
                     json_object_get(run, "outcome"), "stale", cell && prompt_run_is_stale(cell),
                     "diagnostics", run ? json_object_get(run, "diagnostics") : none, "check",
                     json_object_get(grade, "summary"));
}

Exchange *tutor_ask(Tutor *tutor, const Question *question, GError **error)
{
    if (!question->text[strspn(question->text, " \t\r\n")]) {
        error_set(error, HONE_ERROR_INVALID, "\"question\" is blank. Type what you want to ask.");
        return NULL;
    }
    g_autoptr(Exchange) exchange = exchange_new(tutor, question, error);
    if (!exchange ||
        !(exchange->history = messages_list(tutor->store, question->session_id, error)))
        return NULL;
    exchange->work = practice_read(tutor->practice, question->session_id, NULL);
    if (!find_cell(exchange, question->cell_id, error))
        return NULL;

    const SessionChange change = {.mode = question->mode};
    g_autoptr(Session) session = session_update(tutor->store, question->session_id, &change, error);
    if (session)
        exchange->reply = messages_ask(tutor->store, session->id, session->mode,
                                       exchange->cell ? exchange->cell->id : NULL, question->text,
                                       gather_evidence(exchange->cell, exchange->work), error);
    return exchange->reply ? g_steal_pointer(&exchange) : NULL;
}

static void give_notice(Exchange *exchange, const char *sentence)
{
    json_array_append_new(exchange->reply->notices, json_string(sentence));
    exchange->listener->notice(sentence, exchange->listener->data);
}

static void grow_reply(Exchange *exchange, const char *text)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&exchange->tutor->mutex);
    g_string_append(exchange->reply->content, text);
    exchange->growing = exchange->reply;
}

/* The reply is saved now and then as it grows, so that a crash loses little of it. */
static void take_text(const char *text, gpointer data)
{
    Exchange *exchange = data;
    const TutorListener *listener = exchange->listener;
    grow_reply(exchange, text);
    if (g_get_monotonic_time() - exchange->saved_at > SAVE_INTERVAL_US) {
        messages_save_reply(exchange->tutor->store, exchange->reply, NULL);
        exchange->saved_at = g_get_monotonic_time();
    }
    listener->text(text, listener->data);
}

static void take_snippet(const Snippet *snippet, gpointer data)
{
    const TutorListener *listener = ((Exchange *)data)->listener;
    listener->snippet(snippet, listener->data);
}

static void take_withheld(WithheldReason reason, const char *sentence, gpointer data)
{
    const TutorListener *listener = ((Exchange *)data)->listener;
    listener->withheld(reason, sentence, listener->data);
}

static void take_thinking(gpointer data)
{
    const TutorListener *listener = ((Exchange *)data)->listener;
    listener->thinking(listener->data);
}

static void feed_gate(const char *text, gpointer exchange)
{
    Exchange *asked = exchange;
    const Prompt *prompt = g_steal_pointer(&asked->unannounced);
    if (prompt && prompt->left_out)
        give_notice(asked, prompt->left_out);

    /* Before the learner can read a word, so that a pass meanwhile does not count as alone. */
    if (prompt && asked->work)
        practice_note_tutor(asked->tutor->practice, asked->session_id, NULL);
    gate_feed(asked->gate, text);
}

/* Our count of tokens is an estimate, so a prompt that the server refuses is halved and sent again.
 */
static gboolean converse(Exchange *exchange, const ModelStatus *status, GError **error)
{
    const PromptParts parts = {exchange->reply->mode, exchange->question, exchange->cell,
                               exchange->history, exchange->work};
    int window = model_context_tokens(status);
    int reply_tokens = MAX(MIN(window / 4, MAX_REPLY_TOKENS), 1);
    gsize budget = (gsize)(window - reply_tokens) * BYTES_PER_TOKEN;

    for (int attempt = 1;; attempt++) {
        g_autoptr(Prompt) prompt = prompt_build(&parts, budget);
        const ChatRequest request = {prompt->messages, reply_tokens, &exchange->cancel,
                                     feed_gate,        exchange,     take_thinking};
        exchange->unannounced = prompt;
        g_autoptr(GError) cause = NULL;
        ChatOutcome outcome;
        if (model_chat(status, &request, &outcome, &cause)) {
            if (outcome.cut_short)
                give_notice(exchange, "The reply was cut off at its length limit.");
            return TRUE;
        }
        if (error_code(cause) != HONE_ERROR_TOO_LARGE || attempt == MAX_ATTEMPTS) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return FALSE;
        }
        budget = prompt->bytes / 2;
    }
}

Message *tutor_answer(Tutor *tutor, Exchange *exchange, const TutorListener *listener,
                      const Cancel *cancel, GError **error)
{
    G_GNUC_UNUSED g_autoptr(Exchange) owned = exchange;
    exchange->listener = listener;
    exchange->cancel.parent = cancel;
    listener->evidence(exchange->reply->evidence, listener->data);

    g_autoptr(GError) cause = NULL;
    g_autoptr(Words) own = words_new(), earlier = words_new();
    for (guint i = 0; i < exchange->history->len; i++) {
        const Message *message = exchange->history->pdata[i];
        words_add(message->from_tutor ? earlier : own, message->content->str);
    }
    words_add(own, exchange->question);
    const Cell *cell = exchange->cell;
    const json_t *grade = exchange->work ? json_object_get(exchange->work->check, "grade") : NULL;
    g_autoptr(FileSet) files = files_list(tutor->store, exchange->session_id, NULL);
    const GateContext context = {
        .runner = tutor->runner,
        .exercise = exchange->work ? exchange->work->exercise : NULL,
        .language = cell ? cell->language : LANGUAGE_PYTHON,
        .code = cell && cell->kind == CELL_CODE ? cell->content : NULL,
        .files = files,
        .own = own,
        .earlier = earlier,
        .fact = !grade                                               ? FACT_UNKNOWN
                : json_is_true(json_object_get(grade, "all_passed")) ? FACT_PASSES
                                                                     : FACT_FAILS,
        .verdict = json_member_text(grade, "summary"),
        .knows_link = references_know_link,
        .withholds = exchange->reply->mode == TUTOR_SOCRATIC,
        .cancel = &exchange->cancel,
    };
    g_autoptr(Gate) gate =
        gate_new(&context, &(GateListener){take_text, take_snippet, take_withheld, exchange});
    exchange->gate = gate;
    g_autoptr(ModelStatus) status = model_status(tutor->models);
    if (status->reachable)
        converse(exchange, status, &cause);
    else
        error_set(&cause, HONE_ERROR_UNAVAILABLE, "%s", status->problem);

    Label label = gate_finish(gate);
    Message *reply = exchange->reply;
    reply->status = !cause                                      ? MESSAGE_DONE
                    : error_code(cause) == HONE_ERROR_CANCELLED ? MESSAGE_CANCELLED
                                                                : MESSAGE_FAILED;
    if (reply->status != MESSAGE_FAILED || reply->content->len > 0)
        reply->label = g_strdup(label_names[label]);
    if (reply->status == MESSAGE_FAILED)
        reply->error = g_utf8_make_valid(cause->message, -1);

    if (!messages_save_reply(tutor->store, reply, error))
        return NULL;
    if (reply->status == MESSAGE_FAILED) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    return g_steal_pointer(&exchange->reply);
}

GPtrArray *tutor_messages(Tutor *tutor, const char *session_id, GError **error)
{
    GPtrArray *messages = messages_list(tutor->store, session_id, error);
    if (!messages || messages->len == 0)
        return messages;
    Message *last = messages->pdata[messages->len - 1];
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&tutor->mutex);
    const Exchange *exchange = g_hash_table_lookup(tutor->answering, session_id);
    if (exchange && exchange->growing && g_str_equal(exchange->growing->id, last->id))
        g_string_assign(last->content, exchange->growing->content->str);
    return messages;
}

void tutor_cancel(Tutor *tutor, const char *session_id)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&tutor->mutex);
    for (Exchange *exchange; (exchange = g_hash_table_lookup(tutor->answering, session_id));) {
        cancel_request(&exchange->cancel);
        g_cond_wait(&tutor->changed, &tutor->mutex);
    }
}
