/* A model reads a handout, one piece at a time, and says what it asks for. */
#pragma once

#include "homework/revision.h"
#include "model/model.h"
#include "tutor/templates.h"

enum {
    PERUSAL_MAX_PIECES = 60
};

typedef struct Perusal Perusal;

/* It borrows all three, and the model must be reachable. */
Perusal *perusal_new(const Sheet *sheet, const ModelStatus *model, const Templates *templates);
void perusal_free(Perusal *perusal);

typedef struct {
    int done, total; /* pieces; the total grows if one has to be halved */
    int unusable;    /* of those done, how many got no list in reply */
    gboolean is_cut; /* the handout has more pieces than are read */
} PerusalCounts;

PerusalCounts perusal_counts(const Perusal *perusal);

/* Reads the next piece, or halves it if it does not fit the model's window. */
gboolean perusal_advance(Perusal *perusal, const Cancel *cancel, GError **error);

/* Of Amendment, in the sheet's order: those so far whose quotations are in the handout. */
const GArray *perusal_amendments(Perusal *perusal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Perusal, perusal_free)
