/* Recognises a known mistake by what a submission does, not by how it reads. Thread-safe. */
#pragma once

#include "grade/trials.h"

/* Remembers what each known mistake did with each case, so that it is run at most once. */
typedef struct Mistakes Mistakes;

Mistakes *mistakes_new(Runner *runner);
void mistakes_free(Mistakes *mistakes);

/* A hash of a judged answer: equal for two programs that did the same. Never 0. */
guint mistakes_fingerprint(const Answer *answer);

/* The first mistake that has the same fingerprint on every case, and keeps and breaks the same
 * rules; NULL if there is none. One that cannot be run does not match. */
const Mistake *mistakes_recognise(Mistakes *mistakes, const Exercise *exercise,
                                  const Submission *submission, const Grade *grade,
                                  const guint *fingerprints);
