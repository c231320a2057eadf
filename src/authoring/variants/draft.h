/* A variant while it is being made. */
#pragma once

#include "authoring/variants/mould.h"

typedef struct {
    const Mould *mould;
    char *name;   /* of the function or the class; NULL for a program */
    Words *names; /* of a function's parameters */

    /* Fit to run and judge programs by. Once there is a reference it has a case for each of the
     * mould's specimens, in the same order. */
    Exercise *exercise;

    /* The cases that show something, and so are among those that are stored. */
    gboolean is_witness[MOULD_MAX_SPECIMENS];
} Draft;

/* What the model's reply should look like. */
json_t *draft_schema(const Mould *mould);

/* Fails with a sentence that the model can act on. */
Draft *draft_read(const Mould *mould, const char *reply, GError **error);
void draft_free(Draft *draft);

/* The program in the model's reply, without the demonstration that often follows a definition. */
char *draft_read_code(const Draft *draft, const char *reply);

/* Gives a function its result's type, as it is written in a signature. */
void draft_set_result(Draft *draft, const char *type);

/* Python, with no result's type while that is not known. NULL for a program. */
char *draft_starter(const Draft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)
