/* Splits a teacher's `assert call == value`, so that the value can stay outside the sandbox. */

#include "content/formats.h"
#include "syntax/tree.h"

#include <string.h>

static Value *literal_of(const SyntaxTree *tree, TSNode node)
{
    g_autofree char *text = tree_text(tree, node);
    return value_parse(text, strlen(text));
}

static TSNode child_of(TSNode node, guint index)
{
    g_autoptr(GArray) children = node_children(node, index + 1);
    return index < children->len ? g_array_index(children, TSNode, index) : (TSNode){0};
}

static void split_comparison(Case *test, const SyntaxTree *tree, TSNode comparison)
{
    TSNode sign = node_field(comparison, "operators");
    test->by_identity = tree_text_is(tree, sign, "is");
    if (!ts_node_is_null(child_of(comparison, 2)) ||
        (!test->by_identity && !tree_text_is(tree, sign, "==")))
        return;

    for (guint side = 0; side < 2 && !test->expression; side++) {
        g_autoptr(Value) expected = literal_of(tree, child_of(comparison, 1 - side));
        if (expected && (!test->by_identity || expected->kind <= VALUE_BOOL)) {
            test->expected = g_steal_pointer(&expected);
            test->expression = tree_text(tree, child_of(comparison, side));
        }
    }
}

/* Whether a call's answer is all that it asks. `isinstance(f(), int)` or `math.isclose(f(), 0.5)`
 * would take what is expected into the sandbox. */
static gboolean is_plain_call(const SyntaxTree *tree, TSNode call)
{
    g_autofree char *callee = tree_text(tree, node_field(call, "function"));
    g_autoptr(GArray) arguments = node_children(node_field(call, "arguments"), G_MAXUINT);
    for (guint i = 0; i < arguments->len; i++) {
        g_autofree char *argument = tree_text(tree, g_array_index(arguments, TSNode, i));
        if (g_regex_match_simple("\\w\\(", argument, 0, 0))
            return FALSE;
    }
    return node_is(call, "call") && node_is(node_field(call, "arguments"), "argument_list") &&
           !strchr(callee, '(');
}

static void split_condition(Case *test, const SyntaxTree *tree, TSNode condition)
{
    while (node_is(condition, "parenthesized_expression"))
        condition = child_of(condition, 0);
    if (node_is(condition, "comparison_operator")) {
        split_comparison(test, tree, condition);
        return;
    }
    gboolean negated = node_is(condition, "not_operator");
    TSNode call = negated ? node_field(condition, "argument") : condition;
    if (is_plain_call(tree, call)) {
        test->by_truth = TRUE;
        test->expected = value_new_integer(VALUE_BOOL, !negated);
        test->expression = tree_text(tree, call);
    }
}

typedef struct {
    TSNode assertion;
    guint count;
    gboolean is_last, runs;
    const char *fault;
} Search;

static gboolean find_assertions(const TreeVisit *visit, gpointer data)
{
    Search *search = data;
    gboolean asserts = g_str_equal(visit->type, "assert_statement");
    gboolean is_outermost =
        g_str_equal(visit->parent_type, "module") && !g_str_equal(visit->type, "comment");
    TSNode first = ts_node_named_child(visit->node, 0);
    if (ts_node_has_error(visit->node))
        search->fault = "is not valid Python";
    else if (asserts && node_is(first, "tuple"))
        search->fault = "asserts a tuple, which is always true. Take the parentheses away";
    else if (is_outermost && g_str_equal(visit->type, "expression_statement") &&
             node_is(first, "comparison_operator"))
        search->fault = "compares, but would never fail. Put `assert` in front";

    if (is_outermost) {
        search->is_last = asserts;
        search->runs |= !g_str_equal(visit->type, "function_definition") &&
                        !g_str_has_prefix(visit->type, "import");
    }
    search->assertion = asserts ? visit->node : search->assertion;
    search->count += asserts;
    return !asserts;
}

const char *format_split_statement(Case *test)
{
    g_autoptr(SyntaxTree) tree = tree_parse(LANGUAGE_PYTHON, test->statement);
    Search search = {0};
    if (tree_is_whole(tree))
        tree_walk(tree, find_assertions, &search);
    if (search.count > 0 && !search.runs && !search.fault)
        return "only defines a function, so its assertions never run. Call it";
    if (search.count != 1 || !search.is_last || search.fault)
        return search.fault;
    split_condition(test, tree, child_of(search.assertion, 0));
    if (test->expression)
        test->setup = g_strchomp(g_strndup(test->statement, ts_node_start_byte(search.assertion)));
    return NULL;
}
