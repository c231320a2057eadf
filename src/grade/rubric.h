/* Judges an exercise's rubric rules from the syntax tree. Any thread may call it. */
#pragma once

#include "grade/grader.h"
#include "syntax/facts.h"

/* Of RuleResult, one for each rule, in an array that frees them. What a rule forbids is also
 * looked for in those of the learner's other files that the answer may use. */
GPtrArray *rubric_check(const Exercise *exercise, const Submission *submission);

/* What rules are judged by. */
typedef struct {
    Language language;
    const Facts *facts;
    const char *entry;        /* the function that those were found from, or NULL */
    gboolean counts_doubtful; /* code that may never run can satisfy a rule too */
} RuleJudge;

/* One rule, on one text. The result has no wording. */
RuleResult *rubric_judge(const RuleJudge *judge, const Rule *rule);

void rule_result_free(RuleResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RuleResult, rule_result_free)
