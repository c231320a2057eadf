/* What the model is told. The wording is in content/prompts/. */
#pragma once

#include "learner/work.h"
#include "model/model.h"
#include "notebook/cells.h"
#include "notebook/messages.h"

typedef struct {
    TutorMode mode;
    const char *question;
    const Cell *cell;         /* may be NULL */
    const GPtrArray *history; /* of Message, without this question */
    const Work *work;         /* NULL unless the session has an exercise */
} PromptParts;

typedef struct {
    GArray *messages; /* of ChatMessage: the rules, then turns that alternate, the user's first */
    char *left_out;   /* a sentence for the learner, or NULL if everything fitted */
    gsize bytes;
} Prompt;

/* Fits the parts into about `budget` bytes. The rules always stay whole; then come the exercise,
 * the question, the clue, the last check, the run, the code, and as much of the conversation as is
 * left room for. */
Prompt *prompt_build(const PromptParts *parts, gsize budget);
void prompt_free(Prompt *prompt);

/* Whether the cell has been edited since its last run. */
gboolean prompt_run_is_stale(const Cell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prompt, prompt_free)
