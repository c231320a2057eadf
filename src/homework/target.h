/* Which code a check is about. docs/homework.md has the rules. */
#pragma once

#include "homework/desk.h"

typedef struct {
    GPtrArray *scripts; /* of Script: one, or for a rule any number; none if there is a problem */
    char *callee;       /* the learner's function or class that a call is to; otherwise NULL */
    char *problem;      /* a sentence, or NULL */
} Target;

Target *target_find(const Desk *desk, const CheckRecord *record);
void target_free(Target *target);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Target, target_free)
