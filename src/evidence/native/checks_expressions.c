/* Operators that do not mean what they seem to. */

#include "evidence/native/checks.h"

#define LITERALS "number_literal char_literal string_literal"

static const Term *left_of(const Term *operation)
{
    return term_unwrap(term_child(operation, "left"));
}

static const Term *right_of(const Term *operation)
{
    return term_unwrap(term_child(operation, "right"));
}

/* The name of the variable or function of a floating type that receives a value, or NULL. */
static const Term *real_receiver(const Listing *listing, const Term *value)
{
    const Term *user = value->parent;
    if (term_is(user, "assignment_expression init_declarator") && term_last(user) == value)
        return term_number_kind(listing, term_first(user)) == NUMBER_REAL ? term_first(user) : NULL;
    if (!term_is(user, "return_statement"))
        return NULL;
    const Term *function = term_around(user, "function_definition lambda_expression");
    return type_number_kind(term_child(function, "type")) == NUMBER_REAL ? function_name(function)
                                                                         : NULL;
}

static gint64 whole_literal(const Term *term)
{
    return term_is(term, "number_literal") ? g_ascii_strtoll(term->word, NULL, 0) : 0;
}

/* Beside `n % 60`, the whole part of `n / 60` is just what is wanted. */
static gboolean wants_whole_part(const Term *division)
{
    const Term *function = term_around(division, "function_definition");
    if (function && function->size > MAX_JUDGED_FUNCTION_TERMS)
        return TRUE;
    for (const Term *term = function; term_contains(function, term); term++)
        if (term_has_symbol(term, "% %=") && term_equals(right_of(term), right_of(division)))
            return TRUE;
    return FALSE;
}

void check_whole_division(Review *review, const Term *division)
{
    const Listing *listing = review->listing;
    if (!term_has_symbol(division, "/") || term_number_kind(listing, division) != NUMBER_WHOLE)
        return;
    gint64 dividend = whole_literal(left_of(division)), divisor = whole_literal(right_of(division));
    const Term *value = term_wrap(division);
    if (dividend > 0 && divisor > 0 && dividend < divisor) {
        review_report_operation(review, division, "zero-fraction");
        return;
    }
    gboolean is_cast = term_is(value->parent, "cast_expression");
    if (is_cast && term_number_kind(listing, value->parent) == NUMBER_REAL)
        value = term_wrap(value->parent);
    while (term_is(value->parent, "binary_expression") && term_has_symbol(value->parent, "*") &&
           !term_equals(right_of(value->parent), right_of(division)))
        value = term_wrap(value->parent);
    const Term *receiver = real_receiver(listing, value);
    if (!receiver || divisor == 1 || (dividend > 0 && divisor > 0 && dividend % divisor == 0) ||
        wants_whole_part(division))
        return;
    Finding *finding = review_report_operation(review, division, "whole-division");
    finding_quote(finding, "receiver", receiver);
    finding_set(finding, "cast", is_cast ? "yes" : NULL);
}

/* The comparison with which one side of `&&` or `||` ends. */
static const Term *last_test(const Term *side, const char *symbol)
{
    return term_has_symbol(side, symbol) ? right_of(side) : side;
}

void check_bare_alternative(Review *review, const Term *choice)
{
    const Term *test = last_test(left_of(choice), choice->symbol), *bare = right_of(choice);
    if (!term_has_symbol(choice, "|| &&") || !term_has_symbol(test, "== !=") ||
        !term_is(bare, LITERALS) || text_is_among(bare->word, "0"))
        return;
    /* As in `assert(p != NULL && "out of memory")`. */
    if (term_is(bare, "string_literal") && !term_is(right_of(test), "string_literal"))
        return;
    Finding *finding = review_report_operation(review, choice, "bare-alternative");
    finding_quote(finding, "subject", left_of(test));
    finding_quote(finding, "test", test);
    finding_set(finding, "comparison", test->symbol);
}

static gboolean is_constant(const Term *term)
{
    return term_is(term, "number_literal char_literal") || text_is_among(term_word(term), "EOF");
}

/* `c = getchar()` leaves its value in `c`. */
static const Term *subject_of(const Term *test)
{
    const Term *subject = left_of(test);
    return term_is(subject, "assignment_expression") ? left_of(subject) : subject;
}

const Term *test_impossible_subject(const Term *choice)
{
    if (!term_has_symbol(choice, "|| &&"))
        return NULL;
    const char *comparison = term_has_symbol(choice, "||") ? "!=" : "==";
    const Term *first = last_test(left_of(choice), choice->symbol), *second = right_of(choice);
    gboolean is_impossible = term_has_symbol(first, comparison) &&
                             term_has_symbol(second, comparison) && is_constant(right_of(first)) &&
                             is_constant(right_of(second)) &&
                             !term_equals(right_of(first), right_of(second)) &&
                             term_equals(subject_of(first), left_of(second)) &&
                             !term_within(second, "call_expression update_expression");
    return is_impossible ? left_of(second) : NULL;
}

void check_impossible_test(Review *review, const Term *choice)
{
    const Term *subject = test_impossible_subject(choice);
    if (!subject)
        return;
    Finding *finding = review_report_operation(review, choice, "impossible-test");
    finding_quote(finding, "subject", subject);
    finding_quote(finding, "one", right_of(last_test(left_of(choice), choice->symbol)));
    finding_quote(finding, "other", right_of(right_of(choice)));
}

void check_chained_comparison(Review *review, const Term *outer)
{
    const Term *inner = term_child(outer, "left");
    gboolean ascends = term_has_symbol(outer, "< <=") && term_has_symbol(inner, "< <=");
    gboolean descends = term_has_symbol(outer, "> >=") && term_has_symbol(inner, "> >=");
    if ((ascends || descends) && term_base_variable(right_of(inner)))
        finding_quote(review_report_operation(review, outer, "chained-comparison"), "middle",
                      right_of(inner));
}

/* A `char *` may be a place within a string, which it makes sense to compare. */
static gboolean is_whole_string(const Term *term)
{
    int subscripts = 0;
    for (; term_is(term, "subscript_expression"); term = term_child(term, "argument"))
        subscripts++;
    const Variable *variable = term_variable(term);
    return variable && text_is_among(term_word(variable->type), "char") &&
           variable->dimensions > 0 && variable->pointers + variable->dimensions - subscripts == 1;
}

static gboolean is_fixed_text(const Term *term)
{
    const Variable *variable = term_variable(term);
    return variable && variable->is_parameter && variable->pointers == 1 &&
           text_is_among(term_word(variable->type), "char") &&
           !variable_change(variable, variable->scope, NULL);
}

void check_compared_strings(Review *review, const Term *test)
{
    if (!term_has_symbol(test, "== !="))
        return;
    const Term *left = left_of(test), *right = right_of(test);
    gboolean is_element = term_is(left, "subscript_expression");
    if (is_whole_string(left) && (is_whole_string(right) || (is_element && is_fixed_text(right))))
        review_report_operation(review, test, "compared-strings");
}

void check_caret_as_power(Review *review, const Term *operation)
{
    if (!term_has_symbol(operation, "^") || review->listing->uses_bits)
        return;
    const Term *exponent = term_child(operation, "right");
    while (term_is(exponent, "binary_expression"))
        exponent = term_first(exponent);
    if (text_is_among(term_word(exponent), "2") ||
        text_is_among(term_word(term_first(operation)), "10"))
        review_report_operation(review, operation, "caret-as-power");
}

void check_text_plus_number(Review *review, const Term *sum)
{
    /* Some write `"st" + (n == 1)` or `" " + !i` to skip a character. */
    const Variable *number = term_variable(right_of(sum));
    if (term_has_symbol(sum, "+") && term_is(left_of(sum), "string_literal") && number &&
        !text_is_among(term_word(number->type), "bool") &&
        term_number_kind(review->listing, right_of(sum)) == NUMBER_WHOLE)
        review_report_operation(review, sum, "text-plus-number");
}

void check_reversed_operator(Review *review, const Term *assignment)
{
    const Term *value = term_child(assignment, "right");
    if (term_has_symbol(assignment, "=") && value && value->start[-1] == '=' &&
        value->start[0] == '+' && value->start[1] != '+')
        review_report_operation(review, assignment, "reversed-operator");
}

void check_self_assignment(Review *review, const Term *assignment)
{
    const Variable *variable = term_variable(left_of(assignment));
    if (review->listing->language == LANGUAGE_CPP && term_has_symbol(assignment, "=") && variable &&
        variable->is_parameter && variable == term_variable(right_of(assignment)))
        review_report_operation(review, assignment, "self-assignment");
}
