/* Writes down a graded answer: in the session's log, on its checklist and in the learner's record.
 * For practice.c. */
#pragma once

#include "grade/grade.h"
#include "learner/history.h"
#include "learner/work.h"

/* `graded` is the answer as it was when it was graded. */
void attempt_record(Transaction *transaction, Catalog *catalog, const Cell *graded,
                    const Grade *grade, Moment now);
