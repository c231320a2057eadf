/* Decides whether an answer is right: by comparing it, or by asking the exercise's check.py, which
 * runs in a box of its own. One thread uses it. */
#pragma once

#include "grade/compare.h"
#include "grade/trials.h"

typedef struct Judge Judge;

/* All three must outlive it; `cancel` may be NULL. */
Judge *judge_new(Runner *runner, const Exercise *exercise, const Cancel *cancel);
void judge_free(Judge *judge);

/* Makes `answer->verdict` final. Fails only if the fault is not the learner's. */
gboolean judge_answer(Judge *judge, const Case *test, Answer *answer, GError **error);

/* Sets `*valid` to whether check.py's `valid`, if there is one, accepts the case's input. */
gboolean judge_input(Judge *judge, const Case *test, gboolean *valid, GError **error);

/* Fails, with the reason, unless check.py's `check` accepts what the case itself expects. */
gboolean judge_example(Judge *judge, const Case *test, GError **error);

/* Makes a case that expects nothing yet expect what a solution answered. */
void judge_expect(Case *test, const Answer *answer);

/* The plain comparisons, with the case's rule. */
gboolean judge_value(const Exercise *exercise, const Case *test, const Value *actual,
                     ValueDifference *difference);
const Comparison *judge_rule(const Exercise *exercise, const Case *test);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Judge, judge_free)
