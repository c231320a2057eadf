/* Exercises whose answer is given, with its lines out of order. */
#pragma once

#include "grade/grade.h"

/* The solution's lines that are not blank, in an order that depends only on the exercise. */
char *puzzle_shuffle(const Exercise *exercise, Language language);

/* The rule that the code is those lines and no others. */
RuleResult *puzzle_check(const Exercise *exercise, Language language, const char *code);
