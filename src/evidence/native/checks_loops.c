/* Loops that end too soon, never end, or lose their place. */

#include "evidence/native/checks.h"
#include "evidence/native/loops.h"

#define RESIZERS "push_back emplace_back pop_back insert erase clear resize"

static Finding *report_loop(Review *review, const Term *loop, const Term *at, const char *kind)
{
    Finding *finding = review_report(review, at, kind);
    loop_describe(finding, loop);
    return finding;
}

void check_frozen_loop(Review *review, const Term *loop)
{
    if (loop_is_frozen(review->listing, loop) && !loop_has_exit(review->listing, loop))
        finding_quote(report_loop(review, loop, loop, "frozen-loop"), "step",
                      term_child(loop, "update"));
}

void check_backward_loop(Review *review, const Term *loop)
{
    const Term *step = loop_regress(review->listing, loop);
    if (step && !loop_has_exit(review->listing, loop))
        finding_quote(report_loop(review, loop, loop, "backward-loop"), "step", step);
}

/* The last `return` in a statement, if every way through it comes to one. */
static const Term *sure_return(const Term *statement)
{
    if (term_is(statement, "compound_statement else_clause"))
        return sure_return(term_last(statement));
    if (term_is(statement, "if_statement") && sure_return(term_child(statement, "consequence")))
        return sure_return(term_child(statement, "alternative"));
    return term_is(statement, "return_statement") ? statement : NULL;
}

void check_first_pass_return(Review *review, const Term *loop)
{
    const Term *body = term_child(loop, "body"), *ending = sure_return(body);
    if (!ending || term_within(body, "continue_statement goto_statement") || review->listing->jumps)
        return;
    /* `for (x : set) return x;` is a way to take any one element. */
    gboolean is_alone = term_first(body) == ending || body == ending;
    if (is_alone && term_is(loop, "for_range_loop"))
        return;
    Finding *finding = report_loop(review, loop, ending, "first-pass-return");
    const Term *choice = term_around(ending, "if_statement");
    if (term_contains(body, choice))
        finding_quote(finding, "condition", term_condition(choice));
}

void check_empty_loop(Review *review, const Term *loop)
{
    const Term *body = term_child(loop, "body"), *next = term_next(loop);
    if (term_is(body, "expression_statement") && !term_first(body) &&
        term_is(next, "compound_statement"))
        finding_set_number(report_loop(review, loop, body, "empty-loop"), "block_line", next->line);
}

static const Variable *counter_of(const Term *loop)
{
    const Term *step = term_child(loop, "update");
    return term_is(step, "update_expression") ? term_variable(term_first(step)) : NULL;
}

void check_shared_counter(Review *review, const Term *loop)
{
    const Term *start = term_child(loop, "initializer");
    const Variable *counter = counter_of(loop);
    if (!counter || !term_has_symbol(start, "=") || term_variable(term_first(start)) != counter ||
        !term_is(term_last(start), "number_literal"))
        return;
    const Term *outer = term_around(loop->parent, LOOPS);
    while (outer && counter_of(outer) != counter)
        outer = term_around(outer->parent, LOOPS);
    /* The outer loop may be done with its counter, or have it put back. */
    const Term *block = loop->parent;
    if (!outer || term_is(term_last(block), "break_statement return_statement") ||
        variable_change(counter, term_child(outer, "body"), loop))
        return;
    Finding *finding = report_loop(review, outer, loop, "shared-counter");
    finding_quote(finding, "counter", counter->name);
}

static gboolean ends_the_loop(const Term *call)
{
    const Term *statement = term_around(call, "expression_statement");
    return term_is(statement ? term_last(statement->parent) : NULL,
                   "break_statement return_statement");
}

/* What a range-for runs over, or what gives a `for` its iterator. */
static const Term *container_of(const Term *loop)
{
    if (term_is(loop, "for_range_loop"))
        return term_child(loop, "right");
    const Term *call = term_within(term_child(loop, "initializer"), "call_expression");
    return text_is_among(call_name(call), "begin") && term_child(loop, "update") ? call_object(call)
                                                                                 : NULL;
}

/* A list, a map or a set keeps its other elements in place. */
static gboolean moves_elements(const Variable *variable)
{
    for (const Term *term = variable->type; term_contains(variable->type, term); term++)
        if (term_is(term, "type_identifier"))
            return text_is_among(term->word, "vector string deque");
    return FALSE;
}

static gboolean erases_current(const Term *loop, const Term *call)
{
    const Variable *current = term_base_variable(call_argument(call, 0));
    return text_is_among(call_name(call), "erase") && current &&
           term_contains(loop, current->name) &&
           !term_contains(term_child(loop, "body"), current->name);
}

void check_changed_container(Review *review, const Term *loop)
{
    const Variable *container = term_variable(container_of(loop));
    const Term *body = term_child(loop, "body");
    for (const Term *call = body; container && term_contains(body, call); call++) {
        if (term_variable(call_object(call)) != container ||
            !text_is_among(call_name(call), RESIZERS) ||
            !term_is(call->parent, "expression_statement") || ends_the_loop(call) ||
            !(moves_elements(container) || erases_current(loop, call)))
            continue;
        const Variable *iterator = counter_of(loop);
        if (iterator && variable_change(iterator, body, call))
            return;
        Finding *finding = report_loop(review, loop, call, "changed-container");
        finding_quote(finding, "container", container->name);
        finding_quote(finding, "iterator", iterator ? iterator->name : NULL);
        return;
    }
}

static gboolean is_filled(const Term *mention)
{
    const Term *user = mention->parent;
    if (term_has_symbol(user, ">>"))
        return term_plays(mention, "right") && term_is(user->parent, "expression_statement");
    return term_is(user, "assignment_expression update_expression") &&
           term_first(user) == mention && term_is(user->parent, "expression_statement");
}

void check_changed_copy(Review *review, const Term *loop)
{
    const Variable *copy = term_variable(term_child(loop, "declarator"));
    if (!copy || copy->mentions->len == 0 || term_within(term_child(loop, "body"), LOOPS))
        return;
    const Term *last = copy->mentions->pdata[copy->mentions->len - 1];
    const Term *statement = term_around(last, "expression_statement");
    for (const Term *term = statement; term_contains(statement, term); term++) {
        if (term->variable != copy || !is_filled(term))
            continue;
        Finding *finding = report_loop(review, loop, term->parent, "changed-copy");
        finding_quote(finding, "copy", copy->name);
        finding_quote(finding, "type", copy->type);
        finding_quote(finding, "container", term_child(loop, "right"));
    }
}

void check_unsigned_countdown(Review *review, const Term *loop)
{
    const Term *test = term_condition(loop);
    const Variable *counter = counter_of(loop);
    if (!counter || !counter->type || !term_has_symbol(test, ">=") ||
        term_variable(term_first(test)) != counter ||
        !text_is_among(term_word(term_last(test)), "0"))
        return;
    g_autofree char *type = term_quote(counter->type);
    if ((g_str_has_prefix(type, "unsigned") || g_str_has_suffix(type, "size_t")) &&
        !g_str_has_suffix(type, "ssize_t") && !loop_has_exit(review->listing, loop))
        finding_set(report_loop(review, loop, test, "unsigned-countdown"), "type", type);
}
