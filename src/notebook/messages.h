/* A session's conversation with the tutor. */
#pragma once

#include "notebook/sessions.h"

typedef enum {
    MESSAGE_STREAMING,
    MESSAGE_DONE,
    MESSAGE_CANCELLED,
    MESSAGE_FAILED,
} MessageStatus;

/* By MessageStatus; ends with NULL. */
extern const char *const message_status_names[];

typedef struct {
    char *id;
    char *session_id;
    gboolean from_tutor;
    TutorMode mode;
    char *cell_id; /* may be NULL */
    GString *content;
    MessageStatus status;
    char *label; /* these two may be NULL */
    char *error;
    char *time;
    json_t *evidence; /* what a reply was based on; JSON null for a question */
    json_t *notices;  /* a list of sentences for the learner */
} Message;

/* Of Message, oldest first. */
GPtrArray *messages_list(Store *store, const char *session_id, GError **error);

/* Stores a question and an empty, streaming reply to it, which is returned. Takes `evidence`. */
Message *messages_ask(Store *store, const char *session_id, TutorMode mode, const char *cell_id,
                      const char *question, json_t *evidence, GError **error);

/* Stores the reply as it stands. Once it is no longer streaming, that is an event. */
gboolean messages_save_reply(Store *store, const Message *reply, GError **error);

/* Marks as failed the replies that were streaming when Hone last ended. */
gboolean messages_recover(Store *store, GError **error);

/* Whether the tutor has said anything in the session, even in a reply that is not finished. */
gboolean messages_have_reply(Transaction *transaction, const char *session_id);

const char *message_role(const Message *message);
void message_free(Message *message);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Message, message_free)
