/* The checks that a variant must pass, each of which is a run. They return FALSE only for an error
 * that is not the variant's. Otherwise `*fault` is set to a sentence, or left NULL on a pass. */
#pragma once

#include "authoring/variant.h"
#include "authoring/variants/draft.h"

/* Makes `code` the reference, and its answers what the cases expect. */
gboolean check_reference(const VariantRequest *request, Draft *draft, const char *code,
                         char **fault, GError **error);

/* The rest need a reference. */

gboolean check_novelty(const VariantRequest *request, Draft *draft, char **fault, GError **error);

/* Loads the files as an exercise, and verifies that. */
gboolean check_files(const VariantRequest *request, const FileSet *files, char **fault,
                     GError **error);

/* How another program fares on the draft's cases. */
typedef struct {
    guint passed;
    gboolean is_broken; /* its first failure gave no answer at all */
    char *fault;        /* about that failure; NULL if it passes them all */
} Showing;

/* The input of the first failure becomes a witness. It stops at a failure once it has a pass too,
 * or has failed several times. */
gboolean check_rival(const VariantRequest *request, Draft *draft, const char *code,
                     Showing *showing, GError **error);
