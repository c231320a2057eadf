#include "notebook/messages.h"

#include "base/json.h"
#include "base/text.h"
#include "notebook/log.h"

#define COLUMNS                                                                                    \
    "id, session_id, role, mode, cell_id, content, status, label, error, time, evidence, notices"

const char *const message_status_names[] = {"streaming", "done", "cancelled", "failed", NULL};

const char *message_role(const Message *message)
{
    return message->from_tutor ? "tutor" : "learner";
}

void message_free(Message *message)
{
    g_free(message->id);
    g_free(message->session_id);
    g_free(message->cell_id);
    g_string_free(message->content, TRUE);
    g_free(message->label);
    g_free(message->error);
    g_free(message->time);
    json_decref(message->evidence);
    json_decref(message->notices);
    g_free(message);
}

static GPtrArray *from_rows(Rows *rows)
{
    GPtrArray *messages = g_ptr_array_new_with_free_func((GDestroyNotify)message_free);
    while (rows_next(rows)) {
        Message *message = g_new(Message, 1);
        *message = (Message){
            .id = g_strdup(rows_text(rows, 0)),
            .session_id = g_strdup(rows_text(rows, 1)),
            .from_tutor = g_str_equal(rows_text(rows, 2), "tutor"),
            .mode = (TutorMode)MAX(text_choice(tutor_mode_names, rows_text(rows, 3)), 0),
            .cell_id = g_strdup(rows_text(rows, 4)),
            .content = g_string_new(rows_text(rows, 5)),
            .status = (MessageStatus)MAX(text_choice(message_status_names, rows_text(rows, 6)), 0),
            .label = g_strdup(rows_text(rows, 7)),
            .error = g_strdup(rows_text(rows, 8)),
            .time = g_strdup(rows_text(rows, 9)),
            .evidence = rows_json(rows, 10),
            .notices = rows_json(rows, 11),
        };
        g_ptr_array_add(messages, message);
    }
    return messages;
}

GPtrArray *messages_list(Store *store, const char *session_id, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    log_require_session(transaction, session_id);
    g_autoptr(Rows) rows = transaction_query(
        transaction, "SELECT " COLUMNS " FROM messages WHERE session_id = ? ORDER BY number", "t",
        session_id);
    g_autoptr(GPtrArray) messages = from_rows(rows);
    return transaction_commit(transaction, error) ? g_steal_pointer(&messages) : NULL;
}

static void save(Transaction *transaction, const Message *message)
{
    const char *mode = tutor_mode_names[message->mode];
    const char *status = message_status_names[message->status];
    log_require_session(transaction, message->session_id);
    g_autoptr(GString) evidence = json_to_text(message->evidence);
    g_autoptr(GString) notices = json_to_text(message->notices);
    transaction_do(transaction,
                   "INSERT INTO messages (" COLUMNS ") "
                   "VALUES (?, ?, ?, ?, ?, ?6, ?7, ?8, ?9, ?, ?11, ?12) ON CONFLICT (id) DO UPDATE "
                   "SET content = ?6, status = ?7, label = ?8, error = ?9, evidence = ?11, "
                   "notices = ?12",
                   "tttttttttttt", message->id, message->session_id, message_role(message), mode,
                   message->cell_id, message->content->str, status, message->label, message->error,
                   message->time, evidence->str, notices->str);
    if (message->status != MESSAGE_STREAMING)
        log_append(transaction, message->session_id,
                   message->from_tutor ? "tutor_replied" : "tutor_asked",
                   json_pack("{s:s, s:s, s:s, s:s?, s:s, s:s?}", "message_id", message->id,
                             "content", message->content->str, "mode", mode, "cell_id",
                             message->cell_id, "status", status, "label", message->label));
}

static Message *message_new(const char *session_id, TutorMode mode, const char *cell_id)
{
    Message *message = g_new(Message, 1);
    *message = (Message){.id = log_new_id(),
                         .session_id = g_strdup(session_id),
                         .mode = mode,
                         .cell_id = g_strdup(cell_id),
                         .content = g_string_new(NULL),
                         .time = text_now(),
                         .evidence = json_null(),
                         .notices = json_array()};
    return message;
}

Message *messages_ask(Store *store, const char *session_id, TutorMode mode, const char *cell_id,
                      const char *question, json_t *evidence, GError **error)
{
    g_autoptr(Message) asked = message_new(session_id, mode, cell_id);
    g_string_assign(asked->content, question);
    asked->status = MESSAGE_DONE;
    g_autoptr(Message) reply = message_new(session_id, mode, cell_id);
    reply->from_tutor = TRUE;
    reply->evidence = evidence;

    g_autoptr(Transaction) transaction = store_begin(store);
    save(transaction, asked);
    save(transaction, reply);
    return transaction_commit(transaction, error) ? g_steal_pointer(&reply) : NULL;
}

gboolean messages_save_reply(Store *store, const Message *reply, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    save(transaction, reply);
    return transaction_commit(transaction, error);
}

gboolean messages_have_reply(Transaction *transaction, const char *session_id)
{
    g_autoptr(Rows) rows = transaction_query(
        transaction,
        "SELECT 1 FROM messages WHERE session_id = ? AND role = 'tutor' AND content != ''", "t",
        session_id);
    return rows_next(rows);
}

gboolean messages_recover(Store *store, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    g_autoptr(Rows) rows = transaction_query(
        transaction, "SELECT " COLUMNS " FROM messages WHERE status = 'streaming'", "");
    g_autoptr(GPtrArray) replies = from_rows(rows);
    for (guint i = 0; i < replies->len; i++) {
        Message *reply = replies->pdata[i];
        reply->status = MESSAGE_FAILED;
        reply->error = g_strdup("Hone was closed before this reply was finished. Ask again.");
        save(transaction, reply);
    }
    return transaction_commit(transaction, error);
}
