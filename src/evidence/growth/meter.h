/* Counted runs of one program, which share a box and a build. One thread uses it. */
#pragma once

#include "evidence/growth/gauge.h"

typedef struct Meter Meter;

typedef enum {
    READING_TAKEN,
    READING_NO_INPUT,   /* none of that size and shape is valid, or it would be too large */
    READING_OVERRUN,    /* of the budget */
    READING_TIMED_OUT,  /* with work that was not counted */
    READING_FAILED,     /* on this input */
    READING_UNRUNNABLE, /* on any input: it does not compile, or is not allowed */
} ReadingStatus;

typedef struct {
    ReadingStatus status;
    guint n;

    /* Only if it was taken. */
    double work;
    double effort;      /* what it used of the budget, the making of arguments included */
    double heap, stack; /* peaks in bytes; the heap's is negative if it cannot be known */
    double depth;
    double cpu_seconds;
    double widest_number; /* in bits, if it is more than a word */
    double guessed;       /* items handed to library functions that have no price */
} Reading;

/* The runner, the assay and all that the submission points to must outlive it. */
Meter *meter_new(Runner *runner, const Assay *assay, const Submission *submission);
void meter_free(Meter *meter);

const Gauge *meter_gauge(const Meter *meter);

/* Fails only if it is cancelled, or the fault is not the program's. */
gboolean meter_read(Meter *meter, guint n, GrowthShape shape, guint seed, Reading *reading,
                    GError **error);

/* Why the latest run that failed did so, as a phrase: "IndexError: … on line 3". */
const char *meter_problem(const Meter *meter);

/* The name of a function that had no price, or NULL. */
const char *meter_unpriced(const Meter *meter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Meter, meter_free)
