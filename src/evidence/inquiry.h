/* What the steps of one diagnosis share: the inputs to try programs on, and the means to judge
 * them. It remembers its first error, after which every run gives NULL. One thread uses it. */
#pragma once

#include "evidence/inputs/space.h"
#include "grade/judge.h"

enum {
    PROBE_WHOLE_WEIGHT = 1000000 /* of one with no `input`, besides its length in bytes */
};

/* A stored case, or a generated one. */
typedef struct {
    const Case *test;
    Value *input;       /* may be NULL, as it is for a hidden case */
    double weight;      /* see moves.h */
    gboolean is_made;   /* by us, so the probe owns `test` */
    gboolean is_judged; /* otherwise no answer is known, and only a crash is a failure */
} Probe;

typedef struct {
    const Probe *probe; /* NULL if there is no failure */
    Verdict verdict;
} Failure;

typedef struct {
    Runner *runner;
    const Exercise *exercise;
    Submission submission;
    Space *space;
    Reach reach;
    Judge *judge;
    Trials *reference; /* NULL unless the exercise has one that passes its examples */

    GPtrArray *probes; /* the stored cases in their order, and then the generated ones */
    GHashTable *drawn; /* the text of each input that has been considered */
    gint64 deadline;
    gboolean ran_out_of_time; /* in any step so far */
    GError *error;
} Inquiry;

/* All three must outlive it. It starts with the stored cases only. */
Inquiry *inquiry_new(Runner *runner, const Exercise *exercise, const Submission *submission);
void inquiry_free(Inquiry *inquiry);

/* Gives the next step that share of the configured time. A run that has begun is not cut short. */
void inquiry_allow(Inquiry *inquiry, double share);

/* FALSE after an error, a cancellation or the deadline. */
gboolean inquiry_goes_on(Inquiry *inquiry);

/* One that fails an example, or cannot be run on this machine, is no authority. */
void inquiry_find_reference(Inquiry *inquiry);

/* Adds up to `count` generated probes. */
void inquiry_generate(Inquiry *inquiry, guint count);

/* Adds a probe, which expects what the reference answers. NULL if the input is not valid, or is not
 * new. Takes `input`. */
const Probe *inquiry_add(Inquiry *inquiry, Value *input);

/* Of Probe, borrowed: those from number `first` on, the lightest first. */
GPtrArray *inquiry_by_weight(const Inquiry *inquiry, guint first);

/* Makes `answer->verdict` final. Takes a NULL answer for an error that has been noted. */
Answer *inquiry_judge(Inquiry *inquiry, const Probe *probe, Answer *answer);

/* Runs and judges, without diagnostics. `seconds` is 0 for the exercise's limit. */
Answer *inquiry_try(Inquiry *inquiry, Trials *trials, const Probe *probe, double seconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inquiry, inquiry_free)
