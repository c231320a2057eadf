/* One attempt at a new problem on the pattern of an exercise. The model words a question and writes
 * programs; Hone supplies the inputs, and takes every expected value from a run. docs/variants.md
 * has the stages. Thread-safe. */
#pragma once

#include "grade/grader.h"
#include "model/model.h"
#include "tutor/templates.h"

enum {
    VARIANT_MAX_REPAIRS = 3
};

/* In the order in which they are passed. */
typedef enum {
    VARIANT_STATEMENT, /* the model words a problem */
    VARIANT_REFERENCE, /* its solution answers every input */
    VARIANT_NOVELTY,   /* the original's solution does not solve it */
    VARIANT_VERIFY,    /* as `hone content verify` does */
    VARIANT_AGREEMENT, /* a second solution, from the statement alone, gives the same answers */
    VARIANT_MISTAKE,   /* the learner's kind of mistake fails; preferred, so none falls here */
    VARIANT_SURVIVED,
} VariantStage;

/* By VariantStage, as the API spells them; ends with NULL. */
extern const char *const variant_stage_names[];

/* What went wrong for the learner. Each member may be NULL. */
typedef struct {
    char *note;    /* in their own words */
    char *code;    /* an answer of theirs that failed */
    char *failure; /* how it failed */
    char *kind;    /* of the mistake, as in a Grade */
} Steering;

/* Told as each stage begins, with a NULL `fault`, and again with a sentence if it fails. */
typedef void VariantWatcher(VariantStage stage, const char *fault, gpointer data);

typedef struct {
    const Exercise *original;
    const ModelStatus *model; /* reachable */
    const Templates *templates;
    Runner *runner;
    Grader *grader;
    int max_repairs;      /* how often a failure may be handed back to the model */
    const Cancel *cancel; /* this and the rest may be NULL */
    const Steering *steering;
    VariantWatcher *watch;
    gpointer watch_data;
} VariantRequest;

typedef struct {
    VariantStage stage; /* at which it last fell, or VARIANT_SURVIVED */
    char *fault;        /* why it fell, or NULL */
    int repairs;

    /* Of one that survived. */
    char *title;
    FileSet *files; /* its folder */
    gboolean catches_mistake;
} Variant;

/* Fails, with a sentence for the learner, unless the exercise is one that variants can be made of.
 */
gboolean variant_applies(const Exercise *original, GError **error);

/* Stores nothing, and gives way to the learner's questions and runs. A variant that falls is a
 * result. This fails if it is cancelled or does not apply, or if the model or the sandbox does. */
Variant *variant_attempt(const VariantRequest *request, GError **error);
void variant_free(Variant *variant);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Variant, variant_free)
