/* How alike two pieces of code are. */
#pragma once

#include "gate/code.h"

/* By runs of a few lexemes in which only the pattern of the names counts, so renaming changes
 * nothing. Imports, braces and heads of functions are left out. */
typedef struct {
    guint shared;    /* runs */
    double of_piece; /* as a share of each side's, from 0 to 1 */
    double of_reference;
} Overlap;

Overlap likeness_overlap(const Code *piece, const Code *reference);

enum {
    LIKENESS_MAX_LEXEMES = 400
};

/* From 0 to 1, by the longest subsequence that they share. 0 if either is over the limit. */
double likeness_of(const Lexeme *left, guint left_count, const Lexeme *right, guint right_count);

gboolean likeness_has_line(const Code *code, const Line *line);

/* The most lines that `piece` has one after another as `model` has them. */
guint likeness_longest_run(const Code *piece, const Code *model);
