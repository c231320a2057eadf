/* The steps of native_examine, and what they share. */
#pragma once

#include "evidence/finding.h"
#include "evidence/native/variables.h"

typedef struct {
    const RunRequest *request;
    const RunResult *result;
    GPtrArray *findings;
    GHashTable *listings; /* by file name, made when first needed */
} Examination;

/* Of one of the learner's files, or of their program if `file` is NULL. Never NULL. */
const Listing *examination_listing(Examination *examination, const char *file);

/* Whether the program said that its input had ended, or that a read had failed. */
gboolean input_is_dead(const RunResult *result);

/* Sets the place of a finding, within the file that it has. */
void finding_move(Finding *finding, const Listing *listing, const char *position);

/* Sets a fact to a term's text, if there is a term. */
void finding_quote(Finding *finding, const char *name, const Term *term);

/* Whether the fact is one of the words in a list that spaces divide. */
gboolean finding_has(const Finding *finding, const char *name, const char *words);

/* Whether a fact of one finding is known, and the same as a fact of another. */
gboolean findings_share(const Finding *finding, const char *fact, const Finding *other,
                        const char *other_fact);

/* Sets the facts that tell what stands at a finding's place. Returns the innermost term there. */
const Term *place_describe(Finding *finding, const Listing *listing);

/* Each adds the facts that the rules for one kind of finding need. */
void names_describe(Finding *finding, const Listing *listing, const Term *term);
void header_describe(Finding *finding, const Listing *listing);
void format_describe(Finding *finding, const Term *term);
void compiler_describe(Finding *finding, Examination *examination);
void linker_describe(Finding *finding, Examination *examination);
void crash_describe(Finding *finding, Examination *examination);
void values_describe(Finding *finding, Examination *examination);

/* The first argument of a call to scanf that is a number where its address is needed, or NULL. */
const Term *format_missing_address(const Listing *listing, const Term *call);

/* If the braces do not match and the compiler tripped on that, puts it in place of its errors. */
void braces_blame(Examination *examination);

/* Drops the compiler's and the linker's findings that only follow from another. */
void cascade_prune(Examination *examination);

/* Names the loop in which a program was when it had to be stopped. */
void stuck_locate(Examination *examination);

/* Adds the mistakes that raise nothing, unless the compiler or the crash has told of them. */
void mistakes_find(Examination *examination);
