/* Statements and functions whose work is lost. */

#include "evidence/native/checks.h"
#include "syntax/library.h"

static gboolean is_own_copy(const Variable *variable, const Term *function)
{
    return variable && variable->is_automatic && term_contains(function, variable->name) &&
           !variable->is_reference;
}

/* Whether nothing that a function does can be seen outside it, but for its result. */
static gboolean keeps_to_itself(const Listing *listing, const Term *function)
{
    const Term *body = term_child(function, "body");
    for (const Term *term = body; term_contains(body, term); term++) {
        if (term_is(term, "assignment_expression update_expression") &&
            !is_own_copy(term_variable(term_first(term)), function))
            return FALSE;
        if (term_is(term, "call_expression") && !library_only_computes(call_name(term)) &&
            call_target(listing, term) != function)
            return FALSE;
        if (term_has_symbol(term, "<< >>") ||
            term_is(term, "new_expression delete_expression throw_statement gnu_asm_expression") ||
            (term->variable &&
             (term->variable->is_elusive || !variable_is_primitive(term->variable))))
            return FALSE;
    }
    return body && !function->is_broken;
}

static gboolean is_for_its_result(const Listing *listing, const Term *call)
{
    const Term *target = call_target(listing, call);
    if (!target)
        return call_object(call)
                   ? text_is_among(call_name(call), "substr") && !term_around(call, "try_statement")
                   : library_only_computes(call_name(call));
    return type_number_kind(term_child(target, "type")) != NUMBER_UNKNOWN &&
           !g_hash_table_contains(listing->overloaded, call_name(call)) &&
           target->size < MAX_JUDGED_FUNCTION_TERMS && keeps_to_itself(listing, target);
}

void check_dropped_result(Review *review, const Term *statement)
{
    const Term *value = term_first(statement);
    if (term_is(value, "call_expression") && is_for_its_result(review->listing, value))
        finding_set(review_report(review, value, "dropped-call"), "callee", call_name(value));
    /* With C++'s classes the compiler cannot know that an operator has no effect. */
    else if (term_is(value, "binary_expression") && term_has_symbol(value, "+ - * / == !=") &&
             term_base_variable(term_first(value)))
        review_report_operation(review, value, "dropped-operation");
}

static void report_parameter(Review *review, const Term *function, const Term *change,
                             const Variable *parameter)
{
    Finding *finding = review_report(review, change, "changed-parameter");
    finding_quote(finding, "function", function_name(function));
    finding_quote(finding, "parameter", parameter->name);
    finding_set(finding, "language", review->listing->language == LANGUAGE_C ? "c" : "cpp");
}

void check_idle_function(Review *review, const Term *function)
{
    if (!text_is_among(term_word(term_child(function, "type")), "void") ||
        !term_is(term_child(function, "declarator"), "function_declarator"))
        return;
    const Term *body = term_child(function, "body");
    for (const Term *term = body; term_contains(body, term); term++) {
        const Variable *changed = term_is(term, "assignment_expression update_expression")
                                      ? term_variable(term_first(term))
                                      : NULL;
        if (!changed || !changed->is_parameter)
            continue;
        if (keeps_to_itself(review->listing, function))
            report_parameter(review, function, term, changed);
        return;
    }
}

/* The statement's own expression, if that adds to the container or stores into it. */
static const Term *filling_of(const Term *mention)
{
    const Term *action = term_first(term_around(mention, "expression_statement"));
    gboolean grows =
        call_object(action) == mention &&
        text_is_among(call_name(action), "push_back emplace_back insert push clear resize");
    return grows || mention->access == ACCESS_SET || mention->access == ACCESS_UPDATE ? action
                                                                                      : NULL;
}

static void check_copy_is_read(Review *review, const Term *function, const Variable *copy)
{
    const Term *filling = NULL;
    for (guint i = 0; i < copy->mentions->len; i++) {
        const Term *mention = copy->mentions->pdata[i], *found = filling_of(mention);
        gboolean is_whole_statement =
            found &&
            term_base_variable(call_object(found) ? call_object(found) : term_first(found)) == copy;
        if (!is_whole_statement &&
            !text_is_among(call_name(mention->parent->parent), "size length"))
            return;
        filling = is_whole_statement ? found : filling;
    }
    if (filling)
        report_parameter(review, function, filling, copy);
}

void check_copied_container(Review *review, const Term *function)
{
    if (review->listing->language != LANGUAGE_CPP ||
        !text_is_among(term_word(term_child(function, "type")), "void"))
        return;
    for (const Term *parameter = term_first(function_parameters(function)); parameter;
         parameter = term_next(parameter)) {
        const Variable *copy = term_variable(term_child(parameter, "declarator"));
        if (copy && !term_within(copy->type, "abstract_pointer_declarator") &&
            text_is_among(term_word(term_within(copy->type, "type_identifier")),
                          "vector string map set stack queue"))
            check_copy_is_read(review, function, copy);
    }
}

static gboolean is_standard_input(const Term *stream)
{
    return stream && text_is_among(term_end(stream)[-1].word, "cin");
}

static gboolean only_prints(const Term *statement)
{
    return term_is(statement, "declaration") ? !term_within(statement, "call_expression")
                                             : term_has_symbol(term_first(statement), "<<");
}

void check_leftover_newline(Review *review, const Term *statement)
{
    const Term *read = term_first(statement), *stream = read;
    while (term_has_symbol(stream, ">>"))
        stream = term_first(stream);
    if (stream == read || !is_standard_input(stream) || !term_base_variable(term_last(read)))
        return;
    const Term *next = term_next(statement);
    while (only_prints(next))
        next = term_next(next);
    const Term *call = term_first(next);
    const Variable *line = term_variable(call_argument(call, 1));
    if (!text_is_among(call_name(call), "getline") || !is_standard_input(call_argument(call, 0)) ||
        !line || call_argument(call, 2))
        return;
    /* A `getline` whose line is never looked at is there to skip it. */
    for (guint i = 0; i + 1 < line->mentions->len; i++) {
        const Term *later = line->mentions->pdata[i + 1];
        if (term_contains(call, line->mentions->pdata[i]) &&
            !text_is_among(call_name(later->parent->parent), "getline")) {
            Finding *finding = review_report(review, call, "leftover-newline");
            finding_quote(finding, "read", read);
            finding_quote(finding, "variable", line->name);
        }
    }
}
