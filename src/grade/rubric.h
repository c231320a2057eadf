/* Judges an exercise's rubric rules from the syntax tree. Any thread may call it. */
#pragma once

#include "grade/grade.h"

/* Of RuleResult, one for each rule, in an array that frees them. */
GPtrArray *rubric_check(const Exercise *exercise, Language language, const char *code);

void rule_result_free(RuleResult *result);
