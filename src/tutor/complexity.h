/* Answers a question about complexity from a measurement, or says that there is none. */
#pragma once

#include "evidence/growth/growth.h"
#include "tutor/situation.h"

/* What the learner is told of a model's answer that no measurement stands behind. */
#define COMPLEXITY_UNMEASURED "Hone has not measured this, so the answer is reasoning to verify."

typedef struct {
    Growth *growth;       /* NULL unless the code was run at rising sizes */
    gboolean is_measured; /* and at least one of its classes is clear */
    char *text;           /* the answer in Hone's own words */
} Complexity;

gboolean complexity_is_asked(const char *question);

/* Measures the situation's code if the question is about that, which takes a few seconds at most.
 * `call` is an expression in `n`, or NULL. Fails only if it is cancelled. */
Complexity *complexity_answer(const Means *means, const Situation *situation, const char *question,
                              const char *call, const Cancel *cancel, GError **error);
void complexity_free(Complexity *complexity);

/* What a model is told with the question. */
char *complexity_brief(const Complexity *complexity, const Templates *templates, TutorMode mode);

/* The `complexity` of the API's Evidence. */
json_t *complexity_to_json(const Complexity *complexity);

/* A sentence if a model's reply names classes, and none of them is one that was measured; or else
 * NULL. `complexity` may be NULL. */
char *complexity_find_dissent(const Complexity *complexity, const char *reply);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Complexity, complexity_free)
