/* The recursion here is as deep as the code's indentation, which Python holds to 100 levels. */

#include "evidence/python/flow.h"

#define PURE_METHODS                                                                               \
    "count endswith find index isalnum isalpha isdigit islower isspace isupper items join keys "   \
    "lower split startswith strip upper values"

static Flow flow_from(const Piece *statement)
{
    Flow flow = FLOW_GOES_ON;
    for (; statement && flow & FLOW_GOES_ON; statement = piece_next(statement))
        flow = (flow & ~FLOW_GOES_ON) | flow_of(statement);
    return flow;
}

/* Of all the blocks that belong to the statement or to its clauses. */
static Flow flow_of_branches(const Piece *statement)
{
    Flow flow = 0;
    FOR_EACH_CHILD (child, statement)
        if (piece_is(child, "block") && !piece_is(statement, "match_statement"))
            flow |= flow_of(child);
        else if (piece_is(child, "block") || g_str_has_suffix(child->type, "_clause"))
            flow |= flow_of_branches(child);
    return flow;
}

static gboolean has_else(const Piece *statement)
{
    FOR_EACH_CHILD (child, statement)
        if (piece_is(child, "else_clause"))
            return TRUE;
    return FALSE;
}

static Flow flow_of_loop(const Piece *loop)
{
    Flow body = flow_of(piece_field(loop, "body"));
    Flow flow = (body & (FLOW_RETURNS | FLOW_RAISES)) | (body & FLOW_BREAKS ? FLOW_GOES_ON : 0);
    if (flow_is_while_true(loop))
        return flow;
    return flow | flow_of(piece_field(piece_field(loop, "alternative"), "body"));
}

static gboolean ends_the_program(const Piece *call)
{
    return call_is_builtin(call, "exit quit") ||
           (piece_spells(call_receiver(call), "sys os") && call_is_method(call, "exit _exit"));
}

Flow flow_of(const Piece *statement)
{
    const Piece *first = piece_child(statement, 0);
    if (piece_is(statement, "block"))
        return flow_from(first);
    if (piece_is(statement, "return_statement"))
        return FLOW_RETURNS;
    if (piece_is(statement, "break_statement"))
        return FLOW_BREAKS;
    if (piece_is(statement, "continue_statement"))
        return FLOW_CONTINUES;
    if (piece_is(statement, "raise_statement") ||
        (piece_is(statement, "assert_statement") && piece_is(first, "false")) ||
        (piece_is(statement, "expression_statement") && ends_the_program(first)))
        return FLOW_RAISES;
    if (piece_is(statement, "if_statement"))
        return flow_of_branches(statement) | (has_else(statement) ? 0 : FLOW_GOES_ON);
    if (piece_is(statement, LOOPS))
        return flow_of_loop(statement);
    if (piece_is(statement, "try_statement with_statement match_statement"))
        return flow_of_branches(statement) | FLOW_GOES_ON;
    return FLOW_GOES_ON;
}

Flow flow_after(const Piece *statement, const Piece *outer)
{
    Flow flow = FLOW_GOES_ON;
    for (; statement != outer && flow & FLOW_GOES_ON; statement = statement->parent)
        if (piece_is(statement->parent, "block"))
            flow = (flow & ~FLOW_GOES_ON) | flow_from(piece_next(statement));
    return flow;
}

gboolean flow_is_while_true(const Piece *loop)
{
    return piece_is(loop, "while_statement") &&
           piece_spells(piece_bare(piece_field(loop, "condition")), "True 1");
}

gboolean flow_is_last(const Piece *statement)
{
    for (; !piece_is(statement, "function_definition"); statement = statement->parent) {
        gboolean is_followed = piece_is(statement->parent, "block") && piece_next(statement);
        if (is_followed || !piece_is(statement->parent, "block if_statement elif_clause "
                                                        "else_clause function_definition"))
            return FALSE;
    }
    return TRUE;
}

gboolean flow_call_is_pure(const Piece *call)
{
    return call_is_builtin(call, PURE_FUNCTIONS " all any enumerate isinstance range type zip") ||
           call_is_method(call, PURE_METHODS);
}

gboolean flow_uses_value(const Piece *expression)
{
    while (piece_is(expression->parent, "parenthesized_expression"))
        expression = expression->parent;
    const Piece *user = expression->parent;
    if (piece_is(user, "argument_list"))
        return !ends_the_program(user->parent) &&
               !piece_spells(call_function(user->parent), "SystemExit");
    return piece_has_role(expression, "condition") ||
           piece_is(user, "assignment augmented_assignment attribute binary_operator "
                          "comparison_operator for_statement interpolation keyword_argument "
                          "subscript");
}
