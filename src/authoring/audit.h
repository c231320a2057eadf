/* Measures how well an exercise's cases do their job: see "Auditing" in docs/authoring.md. Its
 * times depend on the machine, so unlike verifying it passes no judgement. Thread-safe. */
#pragma once

#include "grade/grader.h"

/* A small change to the reference that every case lets through. */
typedef struct {
    int line;
    char *before, *after; /* the line */
    char *input;          /* on which it fails; NULL if none was found, so it may be harmless */
} Survivor;

typedef struct {
    const Exercise *exercise;
    guint mutants;
    GPtrArray *survivors;

    /* With large cases only. */
    double room;            /* how many times the reference's longest run fits the time limit */
    Verdict brute_on_large; /* VERDICT_SKIPPED if there is no brute force */

    char *disputed; /* the place of a stored case that brute force answers otherwise, or NULL */
    GError *error;
} Audit;

Audit *audit_new(const Exercise *exercise);
void audit_free(Audit *audit);

/* Whether it has a solution, and so anything to audit. */
gboolean audit_applies(const Exercise *exercise);

/* The same mutants each time, while the solution stays the same. */
void audit_exercise(Audit *audit, Runner *runner, const Cancel *cancel);
