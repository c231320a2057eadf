/* What a learner is shown of a visible case. */
#pragma once

#include "grade/trials.h"

/* Fills in the texts, the marks and the note, and takes the run's diagnostics. With no `answer`,
 * only the input and what is expected. */
void display_case(CaseResult *result, const Exercise *exercise, const Case *test, Answer *answer);

/* The same for a prediction, whose expected text stays back until it is right. */
void display_prediction(CaseResult *result, const char *prediction, gsize difference);
