/* Runs a model's code in the sandbox, within one reply's allowance of programs and time. */
#pragma once

#include "gate/candidates.h"

enum {
    AUDITION_ERROR_BYTES = 40
};

typedef struct {
    gboolean was_run;
    gboolean is_unsure; /* it could not be run, or was not given all the time that it may take */
    Verdict failure;    /* the first */
    guint passed, tried;
    char error[AUDITION_ERROR_BYTES]; /* the exception's name, from audition_run_alone; or empty */
} Score;

typedef struct Audition Audition;

Audition *audition_new(const Task *task);
void audition_free(Audition *audition);

/* Starts the allowance for one piece of the reply. */
void audition_begin(Audition *audition);

/* Puts it to the cases, and stops once it cannot pass `needed` of them. */
Score audition_try(Audition *audition, const Candidate *candidate, guint needed);

/* As a program, with no input. */
Score audition_run_alone(Audition *audition, Language language, const char *code);

/* How many cases are passed by the best constant answer, or by handing an argument back. */
guint audition_chance(Audition *audition);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Audition, audition_free)
