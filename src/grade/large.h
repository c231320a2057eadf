/* Cases that are too large to write out. A function of check.py makes the input when it is needed,
 * in a box of its own, and nothing of it is kept. */
#pragma once

#include "grade/grader.h"

/* The case with its input and what it expects, which the reference answers if the exercise does not
 * say. `cancel` may be NULL. */
Case *large_make(Runner *runner, const Exercise *exercise, const Case *large, const Cancel *cancel,
                 GError **error);

/* Sets `*verdict` to that of the first large case that the submission fails, or to VERDICT_PASSED.
 */
gboolean large_try(Runner *runner, const Exercise *exercise, const Submission *submission,
                   Verdict *verdict, GError **error);
