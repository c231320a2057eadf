/* The tutor's actions in Hone's own words, for when there is no model to word them. Each returns
 * Markdown. */
#pragma once

#include "tutor/situation.h"

char *plain_explanation(const Situation *situation);
char *plain_approach(const Situation *situation);
char *plain_review(const Situation *situation);

/* The API's assessment, by the grade if there is one and otherwise by the run. */
const char *plain_assessment(const Situation *situation);
char *plain_feedback(const Situation *situation);
const char *plain_next_step(const Situation *situation);
