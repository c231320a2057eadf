/* Mistakes that raise nothing, found in the text alone. A check stays silent unless nearly every
 * program that it fits is wrong. content/explanations/mistake/python*.yaml words what they find. */
#pragma once

#include "evidence/finding.h"
#include "evidence/python/pieces.h"

/* An array of findings, in the order of the source. */
GPtrArray *search_for_mistakes(const RunRequest *request, const Pieces *pieces);

/* The rest is for the checks. */

typedef struct {
    const RunRequest *request;
    const Pieces *pieces;
    GPtrArray *findings;
    gboolean works_with_bits; /* once that has been seen */
} Search;

/* Adds a warning whose message is "python KIND", with the piece's text as the fact `code`. */
Finding *search_report(Search *search, const Piece *piece, const char *kind);

/* Gives the finding the piece's text as the fact `name`, and its line as `name_line`. */
void search_quote(Finding *finding, const char *name, const Piece *piece);

/* Whether a statement that is only an expression has a point even so: a cell shows its last one,
 * and one under `try` may be there to see whether it raises. */
gboolean search_excuses(const Search *search, const Piece *statement);

/* Each is given every piece of the type that mistakes.c names for it. */
typedef void Check(Search *search, const Piece *piece);

/* mistakes_values.c */
Check check_dropped_value, check_none_used, check_method_not_called, check_reversed_sign,
    check_swap, check_shared_rows, check_power, check_missing_f, check_shadowed_builtin;

/* mistakes_conditions.c */
Check check_bare_literal, check_always_unequal, check_identity, check_text_against_number,
    check_type_against_text;

/* mistakes_loops.c */
Check check_single_pass, check_changed_collection, check_unchanging_condition, check_idle_continue,
    check_reset_in_loop, check_loop_variable_set;

/* mistakes_functions.c */
Check check_function_uses, check_missing_return, check_unreachable, check_mutable_default,
    check_constructor_name;
