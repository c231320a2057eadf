/* Diagnoses the answer of a session, and puts what the learner is then shown on record. It takes no
 * place in the session's queue, so runs and checks go on beside it. */
#pragma once

#include "evidence/diagnosis.h"
#include "learner/practice.h"

typedef struct ClueSearch ClueSearch;

/* Of the answer and the files as they are saved now. Fails for a prediction. */
ClueSearch *clue_search_new(const Practice *practice, const char *session_id, ClueDepth depth,
                            GError **error);
void clue_search_free(ClueSearch *search);

/* Fails, and records nothing, if it is cancelled or the answer has changed meanwhile. */
Diagnosis *clue_search_run(const ClueSearch *search, Runner *runner, const Cancel *cancel,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClueSearch, clue_search_free)
