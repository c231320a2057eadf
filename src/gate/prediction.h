/* In a prediction the answer is what the program prints, and any text can give it away. */
#pragma once

#include "gate/gate.h"

typedef struct Prediction Prediction;

/* NULL unless the exercise is a prediction. */
Prediction *prediction_new(const GateContext *context);
void prediction_free(Prediction *prediction);

/* Counts the lines of the output that the text tells, and returns what it and the texts before it
 * add up to; LABEL_HINT if it tells none. */
Label prediction_hear(Prediction *prediction, const char *text);
