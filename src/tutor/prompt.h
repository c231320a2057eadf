/* What the model is told. A server reads again only what differs from the last prompt, so each
 * prompt is made to start with the one before: earlier turns are repeated to the letter, and a fact
 * stands in the turn from which it has been as it is now. */
#pragma once

#include "notebook/sessions.h"
#include "tutor/situation.h"

/* A question and its reply. */
typedef struct {
    const char *question; /* NULL in the last turn of a prompt that is sent ahead */
    const char *brief;    /* what the model was asked to do with it, or NULL */
    const char *reply;    /* NULL in the last turn */
    const json_t *stamps; /* see prompt_stamps; NULL if the facts were as they are now */
} Turn;

typedef struct {
    const Templates *templates;
    const Situation *situation;
    TutorMode mode;
    const GArray *turns; /* of Turn, oldest first; at least one */
    const char *only;    /* if not NULL, the model is told nothing but to reword this */
} PromptParts;

typedef struct {
    GArray *messages; /* of ChatMessage: the rules, then turns that alternate, the user's first */
    char *left_out;   /* a sentence for the learner, or NULL if everything fitted */
    gsize bytes;
} Prompt;

/* Fits the parts into about `budget` bytes. The rules always stay whole; then come the task, the
 * facts, the question, and as much of the conversation as is left room for. */
Prompt *prompt_build(const PromptParts *parts, gsize budget);
void prompt_free(Prompt *prompt);

/* By which a later prompt can tell which facts have changed. */
json_t *prompt_stamps(const Situation *situation);

enum {
    PROMPT_NO_REMINDER = -1
};

/* A Turn's brief: Hone's `finding` and the template `task`, each of which may be NULL; then a
 * reminder of a TutorMode, which comes last since a small model heeds what it read last. */
char *prompt_brief(const Templates *templates, const char *finding, const char *task, int reminder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prompt, prompt_free)
