/* The tutor outside a session. The caller brings the conversation, and nothing is stored. */
#pragma once

#include "notebook/messages.h"
#include "tutor/situation.h"

enum {
    CHAT_MAX_MESSAGES = 1000,
    CHAT_MAX_CHARACTERS = 200000, /* of one message */
    CHAT_MAX_PAGE_CHARACTERS = 50000,
};

/* What a chat or an evaluation is about. Each pointer may be NULL, and is borrowed. */
typedef struct {
    const char *exercise_id;
    int language; /* -1 for the exercise's first, or else Python */
    const char *code;
    const char *section;
    const char *page;
    TutorMode mode;
} Topic;

typedef struct Chat Chat;

/* Fails for an unknown exercise. It copies what it needs. */
Chat *chat_new(const Means *means, const Topic *topic, GError **error);
void chat_free(Chat *chat);

/* Neighbours from one side become one turn. */
void chat_add(Chat *chat, gboolean from_tutor, const char *text);

/* Fails unless the learner spoke last and there is a model. */
gboolean chat_begin(Chat *chat, GError **error);

/* Returns the API's ChatReply. */
json_t *chat_reply(Chat *chat, const Audience *audience, const Cancel *cancel, GError **error);

/* Runs the topic's code, and returns the API's Evaluation. `input` and `question` may be NULL. */
json_t *chat_evaluate(Chat *chat, const char *input, const char *question, const Cancel *cancel,
                      GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Chat, chat_free)
