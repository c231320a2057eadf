/* Proves an exercise by running it: see "Verifying" in docs/authoring.md. Thread-safe. */
#pragma once

#include "base/words.h"
#include "grade/grader.h"

/* Each sentence starts with the file that it is about. */
typedef struct {
    const Exercise *exercise;
    Words *faults;
    Words *notices;      /* worth a teacher's attention, but no fault */
    gboolean remembered; /* it passed before and has not changed, so nothing was run */
} Proof;

Proof *proof_new(const Exercise *exercise);
void proof_free(Proof *proof);

/* What cannot be run, for whatever reason, is a fault. */
void verify_exercise(Proof *proof, Runner *runner, Grader *grader, const Cancel *cancel);

/* For the parts of verifying. `file` is a path, or a name in the exercise's folder. */
void proof_add(Words *sentences, const Exercise *exercise, const char *file, const char *format,
               ...) G_GNUC_PRINTF(4, 5);
void verify_examples(Proof *proof, Runner *runner, const Cancel *cancel);
void verify_inputs(Proof *proof, Runner *runner, const Cancel *cancel);
