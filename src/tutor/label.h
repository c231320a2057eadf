/* How much a reply gives away, judged by the code in it and never by the model's own say-so. */
#pragma once

/* "hint" if its code blocks add nothing to the learner's code, "solution" if they add a function
 * or a good many lines, and otherwise "partial". `learner_code` may be NULL. */
const char *label_reply(const char *reply, const char *learner_code);
