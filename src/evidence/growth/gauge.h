/* What differs by language when a run is counted. The other ends are runtime/python/hone_meter and
 * runtime/native/meter.c. */
#pragma once

#include "evidence/growth/assay.h"

/* The input of one run. */
typedef struct {
    guint n;
    guint seed;
    const Case *test; /* NULL for ASSAY_EXPRESSION */
} Probe;

typedef struct {
    /* The effort after which a run is given up: some tens of milliseconds. */
    guint budget;
    guint max_n; /* of inputs that hold n items */

    /* `code` with whatever makes the assay's calls. Its lines keep their numbers. */
    char *(*program)(const Assay *assay, const char *code);

    /* The standard input of a TRIAL_MEASURE. */
    GString *(*request)(const Assay *assay, const Probe *probe);
} Gauge;

extern const Gauge python_gauge, native_gauge;

/* Asks Python for the text that an expression in `n` gives, as an "input" record. */
GString *gauge_request_input(const char *expression, guint n, guint seed);
