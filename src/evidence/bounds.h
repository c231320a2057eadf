/* Judges bounds by measuring growth. A bound is kept or broken only where the measurement is clear;
 * otherwise it is undecided. Thread-safe. */
#pragma once

#include "evidence/growth/growth.h"

/* The result has no wording, and always a note that says what was measured. */
RuleResult *bounds_compare(const GrowthBound *bound, const Growth *growth);

/* The grader's BoundsJudge. */
GPtrArray *bounds_judge(Runner *runner, const Exercise *exercise, const Submission *submission,
                        GError **error);
