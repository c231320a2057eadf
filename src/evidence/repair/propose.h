/* Lists the small edits that might mend a program. */
#pragma once

#include "base/language.h"
#include "evidence/repair/edit.h"

/* What is known of the failure. None of it comes from a hidden case. */
typedef struct {
    gboolean is_program;           /* what it prints is the answer */
    const char *expected, *actual; /* on one input: the output, or a literal. Both may be empty */
    const char *reference;         /* lends its constants, and nothing else; may be empty */
} Clues;

/* Of Edit, in an array that frees them. Empty if the code is too long to read. */
GPtrArray *propose_edits(Language language, const char *code, const Clues *clues);
