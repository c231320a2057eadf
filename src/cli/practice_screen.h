/* What `hone practice` prints. */
#pragma once

#include "learner/work.h"

/* All that is needed to solve it, and the hints taken so far. `reason` may be NULL. */
void screen_exercise(const Work *work, const char *reason);

void screen_numbered(const char *lines);
void screen_checklist(const Work *work);
void screen_hint(const Work *work, guint index);

/* From the API's `after_pass`: what the pass counts for, and the reference solution. */
void screen_pass(const json_t *after_pass);
