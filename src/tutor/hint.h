/* What each rung of the ladder says, in Hone's own words. All of it comes from runs, from the
 * exercise's written hints and from the concept cards, so it needs no model. */
#pragma once

#include "content/concepts.h"
#include "tutor/ladder.h"

typedef struct {
    Rung rung;
    GString *text;      /* Markdown */
    json_t *lines;      /* that it points to; may be NULL */
    gboolean is_proved; /* an edit of those was run, and passed */
    json_t *quiz; /* if it asks what the code gives: that case, with the real result. Or NULL */
} Hint;

/* The third rung puts the lines on record as a clue. Fails only if it is cancelled. */
Hint *hint_make(const Means *means, const Situation *situation, Rung rung, const Cancel *cancel,
                GError **error);
void hint_free(Hint *hint);

/* As the API spells it. */
const char *rung_name(Rung rung);

/* The API's Rung, which does not have the quiz's result. */
json_t *hint_to_json(const Hint *hint);

/* What the first rung asks, without its account of the failure. */
const char *hint_question(const Situation *situation);

/* Appends how the check or the run went, in a sentence or two. */
void hint_append_outcome(GString *text, const Situation *situation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hint, hint_free)
