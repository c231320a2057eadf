/* Holds a model's write-up to the facts that it was given. It goes by words and numbers, and knows
 * only English, so it errs on the side of leaving a sentence out. docs/summary.md has the rules. */
#pragma once

#include "timeline/story/story.h"

/* The sentences of the Markdown `reply` that keep to `facts`, as prose on one line. `*dropped`
 * counts the others. */
char *veracity_sift(const Story *story, const char *facts, const char *reply, int *dropped);
