/* How far an answer is from the right one, so that a search can tell when it is getting warmer. */
#pragma once

#include "evidence/inquiry.h"

/* A pass is 0. A wrong answer is between these two, by how much of its text differs. */
#define MISS_LEAST 1.0
#define MISS_MOST 3.0

/* The answer has been judged. */
double miss_measure(const Probe *probe, const Answer *answer);

/* A literal, or a program's output; empty if there is none. Both are valid UTF-8. */
char *miss_expected(const Probe *probe);
char *miss_actual(const Answer *answer);
