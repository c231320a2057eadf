/* The second rung's "what does your code give here?". A quiz is a visible case, as the API gives
 * it, and so has the result of the real run. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Whether what the learner typed reads as an answer to it, and not as another question. */
gboolean quiz_is_answered_by(const json_t *quiz, const char *typed);

/* Returns Markdown that tells the learner how their answer compares with the run. */
char *quiz_mark(const json_t *quiz, const char *typed, gboolean *is_right);
