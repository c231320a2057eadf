/* Runs one program on case after case, in one box for as long as that lasts. One thread uses it. */
#pragma once

#include "grade/compare.h"
#include "grade/grader.h"

typedef struct Trials Trials;

/* What a program did with a case. */
typedef struct {
    /* VERDICT_PASSED only means that there is something to compare. */
    Verdict verdict;
    Language language;
    RunResult *run;
    Value *value; /* what a call gave; NULL for a whole program, and after a failure */
} Answer;

/* The runner, the exercise, and the submission's name and `cancel` must outlive it. The submission
 * of a prediction is run as a whole program. */
Trials *trials_new(Runner *runner, const Exercise *exercise, const Submission *submission);
void trials_free(Trials *trials);

/* `seconds` is 0 for the exercise's limit. Fails only if the fault is not the program's. */
Answer *trials_run(Trials *trials, const Case *test, double seconds, GError **error);

/* The same as an experiment: see RunRequest. */
Answer *trials_try(Trials *trials, const Case *test, double seconds, GError **error);

/* What a case is sent as. */
GBytes *trials_input(const Trials *trials, const Case *test, GError **error);

/* What each run is made from, for a caller that runs a case in its own way. */
const RunRequest *trials_request(const Trials *trials);

/* An experiment with an input of the caller's making. */
typedef struct {
    Trial trial; /* TRIAL_NONE for the exercise's own kind */
    Slice input;
    gsize output_bytes; /* as in RunRequest */
} Feed;

Answer *trials_feed(Trials *trials, const Feed *feed, GError **error);

/* Compiles for experiments, and runs nothing. */
RunResult *trials_build(Trials *trials, GError **error);

/* Runs with no case at all, in a new box: what that reports can hold nothing hidden. */
Answer *trials_probe(Trials *trials, GError **error);

/* Compiles the submission with no harness, which an open brace or comment would run on into. */
RunResult *trials_compile_alone(Trials *trials, GError **error);

/* For Python of the exercise's own: calls the function `name` with a tuple. */
Answer *trials_call(Trials *trials, const char *name, const Value *arguments, GError **error);

void answer_free(Answer *answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trials, trials_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Answer, answer_free)
