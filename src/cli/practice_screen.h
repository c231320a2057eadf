/* What `hone practice` prints. */
#pragma once

#include "learner/work.h"

/* All that is needed to solve it, and the hints taken so far. `reason` may be NULL. */
void screen_exercise(const Work *work, const char *reason);

/* After the label, and folded between words to fit a terminal. Code and tables stay as they are. */
void screen_prose(const char *label, const char *markdown);

void screen_numbered(const char *lines);
void screen_checklist(const Work *work);
void screen_hint(const Work *work, guint index);

/* The hint that the last check earned, or the offer of it. */
void screen_mistake(const Work *work);

/* The offer of the next clue, if there is one. */
void screen_next_clue(const Work *work);

/* From the API's Progress. */
void screen_progress(const json_t *progress);

/* From the API's `after_pass`: what the pass counts for, and the reference solution. */
void screen_pass(const json_t *after_pass);
