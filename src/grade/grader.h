/* Grades a submission. Inputs go into the sandbox one at a time, the visible cases first, and what
 * comes back is compared out here: expected values never go in. Thread-safe. */
#pragma once

#include "grade/grade.h"
#include "run/runner.h"

typedef struct Grader Grader;

typedef struct {
    Language language;
    const char *code;     /* or the predicted output */
    const char *name;     /* the file name that it goes by; NULL for one of our choosing */
    const FileSet *files; /* the learner's other files; may be NULL */
    gboolean link_all;    /* every source among them belongs to the program */
    const Cancel *cancel; /* may be NULL */
    gboolean in_background;
} Submission;

/* Gives a RuleResult for each of the exercise's bounds, in an array that frees them. It comes from
 * the layer above, which can measure growth. */
typedef GPtrArray *BoundsJudge(Runner *runner, const Exercise *exercise,
                               const Submission *submission, GError **error);

/* `runner` must outlive it. */
Grader *grader_new(Runner *runner, BoundsJudge *judge_bounds);
void grader_free(Grader *grader);

Runner *grader_runner(const Grader *grader);

/* Fails if the submission is refused or cancelled, or if the fault is not the learner's. */
Grade *grader_grade(Grader *grader, const Exercise *exercise, const Submission *submission,
                    GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grader, grader_free)
