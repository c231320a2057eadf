/* What a variant takes from its original: the kind, the parameters' types and the inputs. Since
 * both take the same inputs, the original's solution can be tried on the variant as it stands, and
 * the model has no input to invent. One thread uses it. */
#pragma once

#include "base/words.h"
#include "grade/judge.h"

enum {
    MOULD_MAX_SPECIMENS = 100
};

/* An input, and what the original's solution answers. */
typedef struct {
    Case *source;     /* in the original's terms, expecting that answer */
    Value *arguments; /* a function's, as a tuple; otherwise NULL */
    Answer *answer;
    char *text; /* as it is shown */
    gboolean is_example;
} Specimen;

typedef struct {
    const Exercise *original;
    ExerciseKind kind;    /* a function, a class or a program */
    Words *names, *types; /* of a function's parameters */
    GPtrArray *specimens; /* the original's examples, and then generated ones from the shortest */
    Judge *judge;         /* the original's */
} Mould;

/* variant_applies must hold. No hidden case is among the specimens. Fails if there are too few. */
Mould *mould_new(const Exercise *original, Runner *runner, const Cancel *cancel, GError **error);
void mould_free(Mould *mould);

/* The specimen as a case of the variant, which expects nothing yet. */
Case *mould_case(const Mould *mould, guint index);

static inline const Specimen *mould_specimen(const Mould *mould, guint index)
{
    return mould->specimens->pdata[index];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mould, mould_free)
