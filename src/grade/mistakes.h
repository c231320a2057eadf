/* Recognises a known mistake by what a submission does, not by how it reads. Thread-safe. */
#pragma once

#include "grade/trials.h"

/* Remembers what each known mistake did with each case, so that it is run at most once. */
typedef struct Mistakes Mistakes;

Mistakes *mistakes_new(Runner *runner);
void mistakes_free(Mistakes *mistakes);

/* What a program did with a case, in a few words: its wrong answer, or how it failed. The answer
 * has been judged. */
char *mistakes_conduct(const Answer *answer);

/* The first mistake that conducts itself alike on every case, as the exercise compares answers, and
 * keeps and breaks the same rules; NULL if there is none. One that cannot be run does not match.
 * `conducts` has one for each stored case that was run. An answer whose first failure is to run out
 * of time on a large case has the exercise's `slowness`. */
const Mistake *mistakes_recognise(Mistakes *mistakes, const Exercise *exercise,
                                  const Submission *submission, const Grade *grade,
                                  const GPtrArray *conducts);
