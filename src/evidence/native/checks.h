/* The mistakes that neither compiler is sure to warn of. A check must keep quiet when in doubt. */
#pragma once

#include "evidence/native/examination.h"

enum {
    MAX_JUDGED_FUNCTION_TERMS = 1500 /* since each call or division has it read again */
};

typedef struct {
    const Listing *listing;
    GPtrArray *found; /* of Finding */
} Review;

/* Is given each term of the types for which src/evidence/native/mistakes.c lists it. */
typedef void Check(Review *review, const Term *term);

/* Adds the finding "native KIND" at a term, with that term's text as the fact `code`. */
Finding *review_report(Review *review, const Term *term, const char *kind);

/* The same, with the facts `left`, `operator` and `right`. */
Finding *review_report_operation(Review *review, const Term *operation, const char *kind);

/* The `x` of `x != 1 || x != 2` or of `x == 1 && x == 2`; NULL for any other term. */
const Term *test_impossible_subject(const Term *choice);

Check check_frozen_loop, check_backward_loop, check_first_pass_return, check_empty_loop,
    check_shared_counter, check_changed_container, check_changed_copy, check_unsigned_countdown;

Check check_whole_division, check_bare_alternative, check_impossible_test, check_chained_comparison,
    check_compared_strings, check_caret_as_power, check_text_plus_number, check_reversed_operator,
    check_self_assignment;

Check check_dropped_result, check_idle_function, check_copied_container, check_leftover_newline;
