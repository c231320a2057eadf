/* Decides what a question in a session gets. That is settled before a model is asked, which at most
 * words it. */
#pragma once

#include "notebook/messages.h"
#include "tutor/complexity.h"
#include "tutor/situation.h"

typedef struct {
    const Situation *situation;
    TutorAction action;
    TutorMode mode;
    const char *question;
    const json_t *last; /* the memo of the latest hint on this cell, or NULL */
    const Cancel *cancel;
    const char *item_id; /* for ACTION_MEETS */
    const char *call;    /* an expression in `n`, for a question about complexity; or NULL */
} Wish;

typedef struct {
    char *text;        /* the reply in Hone's own words; NULL if only a model can give one */
    char *brief;       /* for the model; NULL if `text` is the reply even where there is one */
    gboolean is_shown; /* `text` is part of the evidence */
    TutorMode mode;    /* that the model is to keep to */
    gboolean withholds;
    json_t *snippet;        /* for the code in `text`, or NULL */
    json_t *evidence;       /* more members for it */
    json_t *memo;           /* likewise */
    Complexity *complexity; /* NULL unless the question is about that */
} Plan;

/* May take some seconds, for a search. */
Plan *plan_make(const Means *means, const Wish *wish, GError **error);
void plan_free(Plan *plan);

/* The memo for Wish.last, from a list of Message. */
const json_t *plan_find_last(const GPtrArray *history, const Cell *cell);

/* Whether that hint asked what the code gives, as it must have for ACTION_PREDICT. */
gboolean plan_awaits_answer(const json_t *last);

/* Whether the conversation holds the present clue already. */
gboolean plan_has_told_clue(const json_t *last, const Cell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)
