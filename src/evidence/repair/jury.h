/* Puts a program and its edits before the inputs: first a few, the jury, which cheaply tell how
 * near each is to right; then all the rest; and at last a real grading. */
#pragma once

#include "evidence/repair/propose.h"
#include "evidence/repair/screen.h"
#include "evidence/repair/suspects.h"

typedef struct Jury Jury;

/* The failure is that of the learner's program. */
Jury *jury_new(Inquiry *inquiry, Failure failure);
void jury_free(Jury *jury);

const ScreenClass *jury_screen(const Jury *jury);

/* What the unedited program does with the jury. */
typedef struct {
    guint jurors; /* how many were heard; more may join later */
    double miss;  /* in all */
    Suspects *suspects;

    /* The first juror that it fails, which an edit is tried on first. The rest is NULL without. */
    const Probe *target;
    double target_miss;
    Trace *trace;
    char *expected, *actual; /* empty for a hidden case */
} Hearing;

Hearing *jury_hear(Jury *jury, const char *code);
void hearing_free(Hearing *hearing);

/* An edit that does better than the unedited program. */
typedef struct {
    Edit *edit;
    double miss; /* 0 only if it passes every input, and every stored case as the grader runs it */
} Improvement;

/* Tries some of the `count` edits of the program that was last heard, from the first, and returns
 * how many. Adds to `improvements` in the edits' order, and stops at one with no miss. */
guint jury_try(Jury *jury, const char *code, const Hearing *hearing, Edit *const *edits,
               guint count, GArray *improvements);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Jury, jury_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hearing, hearing_free)
