/* Answers a learner's question about a cell: the evidence first, then the model's words. Every
 * exchange is stored, however it ends. Thread-safe. */
#pragma once

#include "base/cancel.h"
#include "gate/gate.h"
#include "learner/practice.h"
#include "model/model.h"
#include "notebook/messages.h"

enum {
    TUTOR_MAX_QUESTION_CHARACTERS = 20000
};

typedef struct Tutor Tutor;

/* A question that has been stored and is not yet answered. */
typedef struct Exchange Exchange;

typedef struct {
    const char *session_id;
    const char *text;
    int mode;            /* a TutorMode, which the session then keeps; -1 for the session's */
    const char *cell_id; /* NULL for an exercise's answer, or else the cell that ran last */
} Question;

typedef struct {
    void (*evidence)(const json_t *evidence, gpointer data);
    void (*notice)(const char *sentence, gpointer data);
    void (*text)(const char *text, gpointer data);
    void (*snippet)(const Snippet *snippet, gpointer data);
    void (*withheld)(WithheldReason reason, const char *sentence, gpointer data);
    void (*thinking)(gpointer data);
    gpointer data;
} TutorListener;

/* All three must outlive it. */
Tutor *tutor_new(Models *models, Runner *runner, const Practice *practice);
void tutor_free(Tutor *tutor);

/* Refuses a second question while the session's first is being answered. */
Exchange *tutor_ask(Tutor *tutor, const Question *question, GError **error);

/* Answers and frees the exchange. Returns the stored reply, which may have been cancelled. */
Message *tutor_answer(Tutor *tutor, Exchange *exchange, const TutorListener *listener,
                      const Cancel *cancel, GError **error);

/* Of Message, oldest first. A reply that is under way has all its text so far, saved or not. */
GPtrArray *tutor_messages(Tutor *tutor, const char *session_id, GError **error);

/* Returns once the session's reply, if there is one, has been stopped and stored. */
void tutor_cancel(Tutor *tutor, const char *session_id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tutor, tutor_free)
