/* Judges an exercise's rubric rules from the syntax tree. Any thread may call it. */
#pragma once

#include "grade/grader.h"

/* Of RuleResult, one for each rule, in an array that frees them. What a rule forbids is also
 * looked for in those of the learner's other files that the answer may use. */
GPtrArray *rubric_check(const Exercise *exercise, const Submission *submission);

void rule_result_free(RuleResult *result);
