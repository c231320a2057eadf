/* What was tried, where the learner was stuck, what got them out and how much help they took. No
 * model has a part in it. */
#pragma once

#include "timeline/story/story.h"

/* Adds it to a Markdown document, under headings of level 2. */
void summary_write(GString *markdown, const Story *story);

/* The same as prose, short enough for a small model, and with no code or time of day. */
char *summary_facts(const Story *story);

/* The API's Summary, without its `write_up`. */
json_t *summary_to_json(const Story *story);

/* Whether the work was last seen to pass its checks; with none, to run. */
gboolean summary_ends_well(const Story *story);
