/* Edits of Python's statements: what they say, where they stand, and what is missing between them.
 */

#include "evidence/repair/offer_python.h"

#include <string.h>

#define LOOPS "for_statement while_statement"
#define NESTS "for_statement while_statement if_statement"

enum {
    MAX_RESULT_BYTES = 12, /* of an expected value that a guard may return as it is */
    MAX_LEVELS_MOVED = 3,
};

/* NULL if the statement does not start its line. */
static const char *indent_of(Proposer *self, TSNode statement)
{
    guint start = ts_node_start_byte(statement),
          line = start - ts_node_start_point(statement).column;
    return strspn(self->code + line, " \t") == start - line
               ? proposer_format(self, "%.*s", (int)(start - line), self->code + line)
               : NULL;
}

/* The statement's text, for a place that is indented so. */
static const char *indented(Proposer *self, TSNode statement, const char *indent)
{
    const char *own = indent_of(self, statement);
    g_autoptr(GString) text = g_string_new(proposer_text(self, statement));
    g_string_replace(text, proposer_format(self, "\n%s", own ? own : ""),
                     proposer_format(self, "\n%s", indent), 0);
    return proposer_format(self, "%s", text->str);
}

static void offer_after(Proposer *self, EditKind kind, double likelihood, TSNode statement,
                        const char *text)
{
    const char *indent = indent_of(self, statement);
    guint end = ts_node_end_byte(statement);
    if (indent)
        offer_at(self, kind, likelihood, statement, end, end,
                 proposer_format(self, "\n%s%s", indent, text));
}

static void offer_before(Proposer *self, EditKind kind, double likelihood, TSNode statement,
                         const char *text)
{
    const char *indent = indent_of(self, statement);
    guint start = ts_node_start_byte(statement);
    if (indent)
        offer_at(self, kind, likelihood, statement, start, start,
                 proposer_format(self, "%s\n%s", text, indent));
}

static void move_beside(Proposer *self, double likelihood, TSNode statement, TSNode neighbour,
                        gboolean after)
{
    const char *indent = ts_node_is_null(neighbour) ? NULL : indent_of(self, neighbour);
    if (!indent)
        return;
    const char *text = indented(self, statement, indent);
    offer_move(self, EDIT_WRONG_BLOCK, likelihood, statement, "pass",
               after ? ts_node_end_byte(neighbour) : ts_node_start_byte(neighbour),
               after ? proposer_format(self, "\n%s%s", indent, text)
                     : proposer_format(self, "%s\n%s", text, indent));
}

static TSNode last_of(Proposer *self, TSNode block)
{
    const GArray *statements = proposer_children(self, block);
    return node_at(statements, statements->len - 1);
}

static void offer_moves_out(Proposer *self, TSNode statement)
{
    gboolean is_last = ts_node_is_null(node_after(statement));
    gboolean assigns = node_is(ts_node_named_child(statement, 0), "assignment");
    guint moved = 0;
    for (guint level = 2; level < self->path->len && moved < MAX_LEVELS_MOVED; level++) {
        TSNode nest = proposer_ancestor(self, level);
        if (node_is(nest, "function_definition"))
            break;
        if (!node_is_among(nest, NESTS))
            continue;
        self->anchor = node_line(nest);
        move_beside(self,
                    !is_last                     ? 0.3
                    : node_is_among(nest, LOOPS) ? 0.85
                                                 : 0.5,
                    statement, nest, TRUE);
        if (assigns && node_is_among(nest, LOOPS))
            move_beside(self, 0.6, statement, nest, FALSE);
        moved++;
    }
}

static void offer_moves(Proposer *self, TSNode statement)
{
    TSNode previous = node_before(statement);
    TSNode next = node_after(statement);
    if (node_is_among(next, LOOPS))
        move_beside(self, 0.5, statement, node_at(proposer_children(self, body_of(next)), 0),
                    FALSE);
    if (!ts_node_is_null(next) && !node_is(next, "function_definition"))
        offer_exchange(self, EDIT_ORDER, 0.4, statement, next);

    /* These may put it where the failing run goes, though it does not get to it now. */
    for (TSNode nest = previous; node_is_among(nest, NESTS);) {
        self->anchor = node_line(previous);
        nest = last_of(self, body_of(nest));
        move_beside(self, 0.6, statement, nest, TRUE);
    }
    offer_moves_out(self, statement);
    self->anchor = node_line(statement);
}

/* The simple things that a function might give back, the likeliest first. */
static GPtrArray *list_results(Proposer *self, TSNode place)
{
    static const char *const constants[] = {"0", "False", "True", "[]", "1", "-1", "None", "''"};
    GPtrArray *results = g_ptr_array_new();
    const GPtrArray *variables = proposer_variables(self, ts_node_start_byte(place));
    for (guint i = 0; i < variables->len; i++) {
        const Name *name = variables->pdata[i];
        g_ptr_array_add(results, (gpointer)name->text);
        if (name->is_sequence)
            g_ptr_array_add(results, (gpointer)proposer_format(self, "len(%s)", name->text));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(constants); i++)
        g_ptr_array_add(results, (gpointer)constants[i]);
    return results;
}

static void offer_guards(Proposer *self, TSNode statement, double likelihood)
{
    const char *expected = self->clues->is_program ? "" : self->clues->expected;
    gboolean is_short = *expected && strlen(expected) <= MAX_RESULT_BYTES;
    const GPtrArray *variables = proposer_variables(self, ts_node_start_byte(statement));
    for (guint i = 0; i < variables->len; i++) {
        const Name *name = variables->pdata[i];
        const char *tests[] = {
            proposer_format(self, "not %s", name->text),
            proposer_format(self, name->is_sequence ? "len(%s) == 1" : "%s == 1", name->text),
            proposer_format(self, name->is_sequence ? "len(%s) < 2" : "%s < 2", name->text),
        };
        const char *results[] = {is_short ? expected : "0", name->text, "0", "1", "False", "[]"};
        for (gsize test = 0; name->is_parameter && test < G_N_ELEMENTS(tests); test++)
            for (gsize result = 0; result < (test ? 2 : G_N_ELEMENTS(results)); result++)
                offer_before(
                    self, EDIT_MISSING_CASE, likelihood / (test || result > 1 ? 3 : 1), statement,
                    proposer_format(self, "if %s: return %s", tests[test], results[result]));
    }
}

static void offer_endings(Proposer *self, TSNode last)
{
    g_autoptr(GPtrArray) results = list_results(self, last);
    for (guint i = 0; i < results->len; i++) {
        const char *text = proposer_format(self, "return %s", (const char *)results->pdata[i]);
        offer_after(self, EDIT_MISSING_RETURN, 0.7, last, text);
    }
}

static void offer_return(Proposer *self, TSNode statement)
{
    static const char *const conversions[] = {"list", "tuple", "int",  "float",  "str",
                                              "abs",  "len",   "bool", "''.join"};
    TSNode value = node_at(proposer_children(self, statement), 0);
    g_autoptr(GPtrArray) results = list_results(self, statement);
    for (guint i = 0; i < results->len; i++)
        offer(self, EDIT_WRONG_RESULT, 0.45, statement, "return %s",
              (const char *)results->pdata[i]);
    if (!ts_node_is_null(proposer_enclosing(self, LOOPS))) {
        offer(self, EDIT_CONTROL_FLOW, 0.4, statement, "continue");
        offer(self, EDIT_CONTROL_FLOW, 0.3, statement, "break");
    }
    if (ts_node_is_null(value) || node_is_among(value, "integer true false none"))
        return;

    const char *text = proposer_text(self, value);
    TSNode owner = node_field(node_field(value, "function"), "object");
    if (node_is(owner, "identifier"))
        offer(self, EDIT_DROPPED_RESULT, 0.7, value, "(%s, %s)[1]", text,
              proposer_text(self, owner));
    offer_one_off(self, value, 0.6);
    offer(self, EDIT_CONDITION, 0.35, value, "not (%s)", text);
    offer(self, EDIT_ORDER, 0.4, value, "(%s)[::-1]", text);
    for (gsize i = 0; i < G_N_ELEMENTS(conversions); i++)
        offer(self, EDIT_WRONG_TYPE, 0.35, value, "%s(%s)", conversions[i], text);
    const GPtrArray *variables = proposer_variables(self, ts_node_start_byte(value));
    for (guint i = 0; i < variables->len; i++) {
        const Name *name = variables->pdata[i];
        if (name->is_parameter && !name->is_sequence)
            offer(self, EDIT_WRONG_RESULT, 0.3, value, "(%s)[:%s]", text, name->text);
    }
}

static void offer_assignment(Proposer *self, TSNode assignment)
{
    static const char *const starts[] = {"0",     "1",    "[]",           "()",           "''",
                                         "False", "None", "float('inf')", "-float('inf')"};
    TSNode left = node_field(assignment, "left"), right = node_field(assignment, "right");
    const char *target = proposer_text(self, left), *text = proposer_text(self, right);
    if (!ts_node_is_null(proposer_enclosing(self, LOOPS)))
        offer(self, EDIT_OPERATOR, 0.5, assignment, "%s += %s", target, text);
    if (node_is(right, "call") && node_is(node_field(right, "function"), "attribute"))
        offer(self, EDIT_DROPPED_RESULT, 0.8, assignment, "%s; %s = %s", text, target,
              proposer_text(self, node_field(node_field(right, "function"), "object")));
    if (node_is(right, "identifier"))
        offer(self, EDIT_SHARED_DATA, 0.5, right, "%s[:]", text);
    if (node_is(left, "identifier") && node_is(right, "identifier"))
        offer_exchange(self, EDIT_ORDER, 0.4, left, right);
    if (node_is_among(right, "identifier subscript call binary_operator")) {
        offer_one_off(self, right, 0.35);
        offer(self, EDIT_WRONG_PART, 0.25, right, "%s[0]", text);
        offer(self, EDIT_WRONG_PART, 0.25, right, "%s[1]", text);
        offer(self, EDIT_WRONG_TYPE, 0.2, right, "list(%s)", text);
    }
    if (node_is_among(right, "call binary_operator list_comprehension"))
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(starts); i++)
        offer(self, EDIT_START_VALUE, node_is_among(right, "identifier subscript") ? 0.2 : 0.45,
              right, "%s", starts[i]);
    const GPtrArray *variables = proposer_variables(self, ts_node_start_byte(assignment));
    for (guint i = 0; i < variables->len; i++) {
        const Name *name = variables->pdata[i];
        if (name->is_parameter && name->is_sequence) {
            offer(self, EDIT_START_VALUE, 0.4, right, "%s[0]", name->text);
            offer(self, EDIT_START_VALUE, 0.35, right, "len(%s)", name->text);
        } else if (name->is_parameter) {
            offer(self, EDIT_START_VALUE, 0.25, right, "%s", name->text);
        }
    }
}

static void offer_print(Proposer *self, TSNode statement, TSNode call)
{
    const GArray *arguments = proposer_children(self, node_field(call, "arguments"));
    if (!self->clues->is_program) {
        self->tag = "return for print";
        offer(self, EDIT_PRINT_FOR_RETURN, 1.1, statement, "return %s",
              proposer_text(self, node_at(arguments, arguments->len - 1)));
        return;
    }
    gboolean is_prompt = arguments->len == 1 && node_is(node_at(arguments, 0), "string");
    self->tag = is_prompt ? "no prompts" : NULL;
    offer(self, EDIT_EXTRA_OUTPUT, 0.8, statement, "pass");
}

/* Its value goes nowhere. */
static void offer_bare_expression(Proposer *self, TSNode statement, TSNode expression)
{
    const char *text = proposer_text(self, expression);
    TSNode function = node_field(expression, "function");
    if (tree_text_is(self->tree, function, "print")) {
        offer_print(self, statement, expression);
        return;
    }
    TSNode owner = node_is(function, "attribute") ? node_field(function, "object")
                   : node_is(expression, "call")
                       ? node_at(proposer_children(self, node_field(expression, "arguments")), 0)
                       : node_at(proposer_children(self, expression), 0);
    if (node_is_among(owner, "identifier subscript attribute"))
        offer(self, EDIT_DROPPED_RESULT, 0.7, statement, "%s = %s", proposer_text(self, owner),
              text);
    if (node_is(expression, "comparison_operator"))
        offer(self, EDIT_DROPPED_RESULT, 1, node_field(expression, "operators"), "=");
    gboolean gave_nothing = strstr(self->clues->actual, "None") || !*self->clues->actual;
    if (!ts_node_is_null(proposer_enclosing(self, "function_definition")))
        offer(self, gave_nothing ? EDIT_MISSING_RETURN : EDIT_DROPPED_RESULT,
              gave_nothing ? 0.7 : 0.3, statement, "return %s", text);
}

static void offer_condition(Proposer *self, TSNode statement)
{
    TSNode condition = node_field(statement, "condition");
    const char *text = proposer_text(self, condition);
    offer(self, EDIT_CONDITION, 0.5, condition, "not (%s)", text);
    offer(self, EDIT_CONDITION, 0.3, condition, "True");
    offer(self, EDIT_EXTRA_STATEMENT, 0.35, condition, "False");
    const GPtrArray *variables = proposer_variables(self, ts_node_start_byte(condition));
    for (guint i = 0; i < variables->len; i++) {
        const Name *name = variables->pdata[i];
        if (!name->is_parameter && !name->is_sequence)
            continue;
        offer(self, EDIT_MISSING_CASE, 0.5, condition, "not %s or (%s)", name->text, text);
        offer(self, EDIT_MISSING_CASE, 0.45, condition, "%s and (%s)", name->text, text);
        for (guint j = 0; name->is_sequence && j < variables->len; j++) {
            const char *index = ((const Name *)variables->pdata[j])->text;
            if (strstr(text, proposer_format(self, "%s[%s", name->text, index)))
                offer(self, EDIT_MISSING_CASE, 0.4, condition, "%s < len(%s) and (%s)", index,
                      name->text, text);
        }
    }
}

static void offer_branch(Proposer *self, TSNode statement)
{
    TSNode keyword = ts_node_child(statement, 0);
    TSNode last = last_of(self, node_field(statement, "consequence"));
    offer_condition(self, statement);
    if (node_is(statement, "elif_clause"))
        offer(self, EDIT_CONTROL_FLOW, 0.45, keyword, "if");
    else if (node_is(node_before(statement), "if_statement"))
        offer(self, EDIT_CONTROL_FLOW, 0.6, keyword, "elif");
    if (node_is(statement, "if_statement") && ts_node_is_null(node_field(statement, "alternative")))
        offer(self, EDIT_CONTROL_FLOW, 0.3, keyword, "while");
    if (!ts_node_is_null(proposer_enclosing(self, LOOPS)) && node_is(last, "expression_statement"))
        offer_after(self, EDIT_MISSING_STEP, 0.5, last, "break");
}

static void offer_while(Proposer *self, TSNode loop)
{
    TSNode last = last_of(self, body_of(loop));
    const char *condition = proposer_text(self, node_field(loop, "condition"));
    offer_condition(self, loop);
    const GPtrArray *variables = proposer_variables(self, ts_node_start_byte(loop));
    for (guint i = 0; !ts_node_is_null(last) && i < variables->len; i++) {
        const Name *name = variables->pdata[i];
        if (name->is_sequence || !strstr(condition, name->text))
            continue;
        offer_after(self, EDIT_MISSING_STEP, 0.7, last,
                    proposer_format(self, "%s += 1", name->text));
        offer_after(self, EDIT_MISSING_STEP, 0.7, last,
                    proposer_format(self, "%s -= 1", name->text));
    }
}

static void offer_for(Proposer *self, TSNode loop)
{
    TSNode items = node_field(loop, "right");
    const char *text = proposer_text(self, items);
    offer(self, EDIT_SHARED_DATA, 0.6, items, "list(%s)", text);
    offer(self, EDIT_ORDER, 0.35, items, "reversed(%s)", text);
    offer(self, EDIT_WRONG_TYPE, 0.5, items, "range(%s)", text);
    if (!node_is(items, "identifier"))
        return;
    offer(self, EDIT_WRONG_PART, 0.6, items, "range(len(%s))", text);
    offer(self, EDIT_OFF_BY_ONE, 0.35, items, "%s[1:]", text);
    offer(self, EDIT_WRONG_TYPE, 0.25, items, "%s.split()", text);
    if (node_is(node_field(loop, "left"), "pattern_list")) {
        offer(self, EDIT_WRONG_PART, 0.7, items, "enumerate(%s)", text);
        offer(self, EDIT_WRONG_PART, 0.7, items, "%s.items()", text);
    }
}

static gboolean is_inert(TSNode statement)
{
    return node_is_among(statement, "function_definition class_definition decorated_definition "
                                    "import_statement import_from_statement pass_statement") ||
           (node_is(statement, "expression_statement") &&
            node_is(ts_node_named_child(statement, 0), "string"));
}

static void offer_by_form(Proposer *self, TSNode statement)
{
    TSNode first = ts_node_named_child(statement, 0);
    if (node_is(statement, "return_statement"))
        offer_return(self, statement);
    else if (node_is_among(statement, "if_statement elif_clause"))
        offer_branch(self, statement);
    else if (node_is(statement, "while_statement"))
        offer_while(self, statement);
    else if (node_is(statement, "for_statement"))
        offer_for(self, statement);
    else if (node_is_among(statement, "break_statement continue_statement"))
        offer(self, EDIT_CONTROL_FLOW, 0.7, statement,
              node_is(statement, "break_statement") ? "continue" : "break");
    else if (node_is(first, "assignment"))
        offer_assignment(self, first);
    else if (node_is(statement, "expression_statement") && !node_is(first, "augmented_assignment"))
        offer_bare_expression(self, statement, first);
}

/* A guard is best put just before what would fail, so each of a function's own statements gets
 * some, and the first the likeliest. */
static void offer_missing(Proposer *self, TSNode statement)
{
    TSNode previous = node_before(statement);
    gboolean is_first = ts_node_is_null(previous) || is_inert(previous);
    if (!is_inert(statement) && (is_first || strchr(proposer_text(self, statement), '[')))
        offer_guards(self, statement, is_first ? 0.75 : 0.3);
    if (ts_node_is_null(node_after(statement)) && !node_is(statement, "return_statement")) {
        int anchor = self->anchor;
        self->anchor = is_inert(statement) ? 0 : anchor;
        offer_endings(self, statement);
        self->anchor = anchor;
    }
}

void python_offer_statement(Proposer *self, TSNode statement)
{
    if (node_is(proposer_ancestor(self, 2), "function_definition") &&
        node_is(proposer_ancestor(self, 1), "block"))
        offer_missing(self, statement);
    if (is_inert(statement))
        return;
    offer_by_form(self, statement);
    if (node_is(statement, "elif_clause"))
        return;
    offer(self, EDIT_EXTRA_STATEMENT, node_is_among(statement, NESTS) ? 0.3 : 0.5, statement,
          "pass");
    offer_moves(self, statement);
}
