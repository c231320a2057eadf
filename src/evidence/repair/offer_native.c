/* The names of a C or C++ program, and the edits of its expressions and declarations. An edit that
 * does not compile costs a build, so these keep to the declared types. */

#include "evidence/repair/offer_native.h"

#include "base/pattern.h"
#include "base/text.h"

#include <string.h>

#define SCOPES                                                                                     \
    "compound_statement for_statement for_range_loop function_definition field_declaration_list "  \
    "translation_unit"

/* Nearly every program ends with `return 0;`, and it is seldom what is wrong. */
#define RITUAL_SCALE 0.2

#define DECLARATIONS "declaration parameter_declaration field_declaration for_range_loop"
#define DECLARATORS "init_declarator array_declarator pointer_declarator reference_declarator"

static const Confusion words[] = {
    {"++ --", EDIT_OPERATOR, 0.5},
    {"true false", EDIT_WRONG_CONSTANT, 0.7},
    {"min max", EDIT_WRONG_FUNCTION, 0.8},
    {"toupper tolower", EDIT_WRONG_FUNCTION, 0.6},
    {"isupper islower isalpha isdigit isalnum", EDIT_WRONG_FUNCTION, 0.5},
    {"floor ceil round", EDIT_WRONG_FUNCTION, 0.5},
    {"abs fabs", EDIT_WRONG_FUNCTION, 0.5},
    {"front back", EDIT_WRONG_FUNCTION, 0.6},
    {"lower_bound upper_bound", EDIT_BOUNDARY, 0.8},
    {"first second", EDIT_WRONG_PART, 0.6},
    {"INT_MIN INT_MAX", EDIT_START_VALUE, 0.7},
    {NULL},
};

static const Confusion links[] = {{"left right", EDIT_WRONG_VARIABLE, 0.6}, {NULL}};

gboolean native_is_scalar(const Name *name)
{
    static Pattern scalar = {"^(?:(?:unsigned|signed|long|short|int|char|float|double|bool|"
                             "(?:std::)?(?:size_t|u?int\\d+_t)) ?)+$"};
    return pattern_matches(&scalar, name->type);
}

/* The declaration of the name being visited, or the null node. `*marks` counts the stars and
 * brackets that the name has. */
static TSNode find_declaration(const Proposer *self, const TreeVisit *visit, int *marks)
{
    guint level = 1;
    *marks = 0;
    for (; node_is_among(proposer_ancestor(self, level), DECLARATORS); level++)
        *marks +=
            node_is_among(proposer_ancestor(self, level), "array_declarator pointer_declarator");
    gboolean declares = g_str_equal(visit->field, "declarator") ||
                        g_str_equal(visit->parent_type, "reference_declarator");
    TSNode declaration = proposer_ancestor(self, level);
    return declares && node_is_among(declaration, DECLARATIONS) ? declaration : (TSNode){0};
}

static void learn(Proposer *self, const TreeVisit *visit)
{
    int marks = 0;
    TSNode declaration = text_is_among(visit->type, "identifier field_identifier")
                             ? find_declaration(self, visit, &marks)
                             : (TSNode){0};
    TSNode scope = proposer_enclosing(self, SCOPES);
    gboolean is_parameter = node_is(declaration, "parameter_declaration");
    if (ts_node_is_null(declaration) || (is_parameter && !node_is(scope, "function_definition")))
        return;
    const char *type = proposer_text(self, node_field(declaration, "type"));
    guint from = node_is(declaration, "field_declaration") ? ts_node_start_byte(scope)
                 : node_is(proposer_ancestor(self, 1), "init_declarator")
                     ? ts_node_end_byte(proposer_ancestor(self, 1))
                     : ts_node_end_byte(visit->node);
    proposer_declare(self, (Name){proposer_text(self, visit->node),
                                  proposer_format(self, "%s%.*s", type, marks, "****"), from,
                                  ts_node_end_byte(scope), is_parameter,
                                  .is_sequence = strstr(type, "vector") || strstr(type, "string")});
}

static gboolean can_stand_for(const Name *other, const Name *own)
{
    return (g_str_equal(other->type, own->type) && !g_str_equal(own->type, "auto")) ||
           (native_is_scalar(other) && native_is_scalar(own) &&
            !strpbrk(other->type, "fb") == !strpbrk(own->type, "fb"));
}

static void offer_variable(Proposer *self, const TreeVisit *visit)
{
    guint byte = ts_node_start_byte(visit->node);
    const Name *own = proposer_find(self, proposer_text(self, visit->node), byte);
    gboolean is_changed = g_str_equal(visit->field, "left") &&
                          g_str_equal(visit->parent_type, "assignment_expression");
    const GPtrArray *variables = proposer_variables(self, byte);
    for (guint i = 0; own && i < variables->len; i++) {
        const Name *other = variables->pdata[i];
        if (can_stand_for(other, own))
            offer(self, EDIT_WRONG_VARIABLE,
                  (is_changed ? 0.3 : 0.45) * (g_str_equal(other->type, own->type) ? 1 : 0.5),
                  visit->node, "%s", other->text);
    }
    if (own && strchr(own->type, '*') && g_str_equal(visit->parent_type, "binary_expression") &&
        strstr(own->type, "ListNode"))
        offer(self, EDIT_OFF_BY_ONE, 0.4, visit->node, "%s->next", own->text);
}

static void offer_start_values(Proposer *self, TSNode told, guint start, guint end,
                               const char *lead, double likelihood)
{
    static const char *const values[] = {"0", "1", "-2147483647", "2147483647"};
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
        self->tag = i == 0 && *lead ? "all start at 0" : NULL;
        offer_at(self, EDIT_START_VALUE, likelihood / (i ? 1.5 : 1), told, start, end,
                 proposer_format(self, "%s%s", lead, values[i]));
    }
}

/* Whether the first thing that is done with it, after `from`, may be to read it. */
static gboolean may_be_read_unset(Proposer *self, const Name *name)
{
    g_autofree char *escaped = g_regex_escape_string(name->text, -1);
    g_autoptr(GRegex) use =
        g_regex_new(proposer_format(self, "(&|>>\\s*)?\\b%s\\b(\\s*=(?![=+-]))?", escaped),
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return use && g_regex_match_full(use, self->code, name->to, (int)name->from, 0, &match, NULL) &&
           g_match_info_get_match_count(match) == 1;
}

static void offer_declared(Proposer *self, const TreeVisit *visit, TSNode declaration)
{
    TSNode node = visit->node, parent = proposer_ancestor(self, 1);
    guint end = ts_node_end_byte(node_is(parent, "init_declarator") ? parent : node);
    const Name *name = proposer_find(self, proposer_text(self, node), end);
    if (!name)
        return;
    if (node_is(parent, "declaration") && native_is_scalar(name))
        offer_start_values(self, node, end, end, " = ", may_be_read_unset(self, name) ? 1 : 0.2);
    if (node_is(parent, "init_declarator") && ts_node_named_child_count(declaration) == 2 &&
        proposer_find(self, name->text, ts_node_start_byte(declaration)))
        offer_at(self, EDIT_WRONG_VARIABLE, 0.9, node, ts_node_start_byte(declaration),
                 ts_node_start_byte(node), "");
    if (node_is(parent, "parameter_declaration") && name->is_sequence)
        offer(self, EDIT_SHARED_DATA, 0.4, node, "&%s", name->text);
    if (node_is(parent, "array_declarator") && node_is(proposer_ancestor(self, 2), "declaration") &&
        node_is(declaration, "declaration")) {
        TSNode size = node_field(parent, "size");
        offer(self, EDIT_TOO_SMALL, 0.4, size, "(%s) * 4 + 100", proposer_text(self, size));
        offer_at(self, EDIT_START_VALUE, 0.3, node, ts_node_end_byte(parent),
                 ts_node_end_byte(parent), " = {0}");
    }
}

static void offer_identifier(Proposer *self, const TreeVisit *visit)
{
    int marks = 0;
    TSNode declaration = find_declaration(self, visit, &marks);
    if (!ts_node_is_null(declaration)) {
        offer_declared(self, visit, declaration);
        return;
    }
    if (!proposer_find(self, proposer_text(self, visit->node), ts_node_start_byte(visit->node)))
        offer_confusions(self, words, visit->node);
    offer_variable(self, visit);
}

static void offer_type(Proposer *self, const TreeVisit *visit)
{
    static const char *const wider[][2] = {
        {"int", "long"}, {"int", "double"}, {"float", "double"}, {"char", "int"}};
    for (gsize i = 0; g_str_equal(visit->parent_type, "declaration") && i < G_N_ELEMENTS(wider);
         i++)
        if (tree_text_is(self->tree, visit->node, wider[i][0]))
            offer(self, i == 1 ? EDIT_WRONG_TYPE : EDIT_TOO_SMALL, 0.3, visit->node, "%s",
                  wider[i][1]);
}

/* Whether adding 1 to it is likely to compile. */
static gboolean is_countable(Proposer *self, TSNode node)
{
    const Name *name = proposer_find(self, proposer_text(self, node), ts_node_start_byte(node));
    return name ? native_is_scalar(name)
                : node_is_among(node, "identifier binary_expression call_expression");
}

static void offer_operation(Proposer *self, TSNode node)
{
    TSNode left = node_field(node, "left"), right = node_field(node, "right");
    const char *sign = proposer_text(self, node_field(node, "operator"));
    const char *first = proposer_text(self, left), *second = proposer_text(self, right);
    if (g_str_equal(sign, "<<") && strstr(first, "cout")) {
        offer(self, EDIT_EXTRA_OUTPUT, 0.6, node, "%s", first);
        offer(self, EDIT_OUTPUT_FORMAT, 0.5, node, "%s << %s << '\\n'", first, second);
        offer(self, EDIT_OUTPUT_FORMAT, 0.5, node, "%s << %s << ' '", first, second);
    }
    offer_binary(self, node);
    if (text_is_among(sign, "< <= > >= == !=") && is_countable(self, right))
        offer_one_off(self, right, 0.4);
    if (g_str_equal(sign, "/"))
        offer(self, EDIT_WRONG_TYPE, 0.7, node, "((double)(%s) / (%s))", first, second);
    if (text_is_among(sign, "* +") && is_countable(self, left))
        offer(self, EDIT_TOO_SMALL, 0.25, node, "((long)(%s) %s %s)", first, sign, second);
    if (text_is_among(sign, "== !=") && node_is(right, "string_literal"))
        offer(self, EDIT_COMPARISON, 0.5, node, "(__builtin_strcmp(%s, %s) %s 0)", first, second,
              sign);
}

static void offer_assignment(Proposer *self, const TreeVisit *visit)
{
    TSNode node = visit->node, sign = node_field(node, "operator"),
           right = node_field(node, "right");
    TSNode left = node_field(node, "left");
    if (text_is_among(visit->parent_type, "parenthesized_expression condition_clause") &&
        tree_text_is(self->tree, sign, "="))
        offer(self, EDIT_COMPARISON, 1, sign, "==");
    if (node_is(right, "binary_expression") &&
        !g_str_equal(visit->parent_type, "expression_statement"))
        offer(self, EDIT_PRECEDENCE, 0.9, node, "(%s = %s) %s %s", proposer_text(self, left),
              proposer_text(self, node_field(right, "left")),
              proposer_text(self, node_field(right, "operator")),
              proposer_text(self, node_field(right, "right")));
    if (!node_is(left, "identifier") || is_countable(self, left))
        offer_other_operators(self, sign);
    if (is_countable(self, right))
        offer_one_off(self, right, 0.3);
    if (node_is(left, "identifier") && node_is(right, "identifier"))
        offer_exchange(self, EDIT_ORDER, 0.4, left, right);
}

static void offer_scan(Proposer *self, const GArray *arguments)
{
    static Pattern field = {"%\\*?\\d*(?:[hlz]*[a-zA-Z]|\\[[^]]+\\])"};
    for (guint i = 0; i < arguments->len; i++) {
        TSNode argument = node_at(arguments, i);
        const char *text = proposer_text(self, argument);
        if (node_is(argument, "subscript_expression") ||
            (node_is(argument, "identifier") && is_countable(self, argument)))
            offer(self, EDIT_INPUT_FORMAT, 1, argument, "&%s", text);
        if (!node_is(argument, "string_literal"))
            continue;
        g_autoptr(GString) bare = g_string_new(NULL);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(pattern_regex(&field), text, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_autofree char *found = g_match_info_fetch(match, 0);
            g_string_append_printf(bare, " %s", found);
        }
        offer(self, EDIT_INPUT_FORMAT, 0.8, argument, "\"%s\"", bare->str);
        if (g_string_replace(bare, "%f", "%lf", 0) || g_string_replace(bare, "%s", "%[^\\n]", 0))
            offer(self, EDIT_INPUT_FORMAT, 0.6, argument, "\"%s\"", bare->str);
    }
}

static void offer_call(Proposer *self, TSNode call)
{
    const char *callee = proposer_text(self, node_field(call, "function"));
    const GArray *arguments = proposer_children(self, node_field(call, "arguments"));
    if (text_is_among(callee, NATIVE_READERS)) {
        offer_scan(self, arguments);
        return;
    }
    for (guint i = 0; i < arguments->len; i++) {
        TSNode argument = node_at(arguments, i);
        if (!is_countable(self, argument))
            continue;
        offer_one_off(self, argument, 0.35);
        if (i + 1 < arguments->len && is_countable(self, node_at(arguments, i + 1)))
            offer_exchange(self, EDIT_WRONG_ARGUMENTS, 0.55, argument, node_at(arguments, i + 1));
    }
}

static void offer_string(Proposer *self, TSNode literal)
{
    static Pattern field = {"%[-+0#]*\\d*(?:\\.\\d+)?[hlzL]*[a-zA-Z]"};
    TSNode call = proposer_enclosing(self, "call_expression");
    const char *callee = proposer_text(self, node_field(call, "function"));
    if (!text_is_among(callee, NATIVE_READERS) &&
        !node_is_among(proposer_ancestor(self, 1), "preproc_include linkage_specification"))
        offer_other_texts(self, literal, pattern_regex(&field), self->clues->is_program);
}

static void offer_character(Proposer *self, TSNode literal)
{
    const Clues *clues = self->clues;
    char wanted = clues->expected[text_shared_start(clues->expected, clues->actual)];
    gboolean is_printed = clues->is_program && node_is(proposer_ancestor(self, 1), "argument_list");
    EditKind kind = is_printed ? EDIT_OUTPUT_FORMAT : EDIT_WRONG_CONSTANT;
    for (const char *other = proposer_format(self, " \n%c", wanted); *other; other++)
        offer(self, kind, *other == wanted ? 0.7 : 0.3, literal, "((char)%d)", *other);
    if (node_is(proposer_ancestor(self, 1), "binary_expression") && strstr(self->code, "getc"))
        offer(self, EDIT_MISSING_CASE, 0.5, literal, "EOF");
}

static void offer_number(Proposer *self, const TreeVisit *visit)
{
    TSNode node = visit->node, parent = proposer_ancestor(self, 1);
    const char *sign = proposer_text(self, node_field(parent, "operator"));
    gboolean starts = node_is(parent, "init_declarator") || g_str_equal(sign, "=");
    if (node_is_among(parent, "array_declarator case_statement"))
        return;
    offer_other_numbers(self, node,
                        starts                                   ? EDIT_START_VALUE
                        : node_is(parent, "return_statement")    ? EDIT_WRONG_RESULT
                        : text_is_among(sign, "< <= > >= == !=") ? EDIT_BOUNDARY
                                                                 : EDIT_OFF_BY_ONE);
    if (starts && !node_is(proposer_enclosing(self, SCOPES), "for_statement"))
        offer_start_values(self, node, ts_node_start_byte(node), ts_node_end_byte(node), "", 0.5);
}

static void offer_subscript(Proposer *self, TSNode node)
{
    TSNode index = node_field(node, "index");
    if (ts_node_is_null(index))
        index = node_at(proposer_children(self, node_field(node, "indices")), 0);
    if (!ts_node_is_null(index) && is_countable(self, index))
        offer_one_off(self, index, 0.55);
}

static void offer_expression(Proposer *self, const TreeVisit *visit)
{
    TSNode node = visit->node;
    if (node_is(node, "identifier"))
        offer_identifier(self, visit);
    else if (node_is_among(node, "true false field_identifier") &&
             !g_str_equal(visit->field, "declarator"))
        offer_confusions(self, strstr(self->code, "->left") ? links : words, node);
    else if (node_is(node, "number_literal"))
        offer_number(self, visit);
    else if (node_is(node, "char_literal"))
        offer_character(self, node);
    else if (node_is(node, "string_literal"))
        offer_string(self, node);
    else if (node_is(node, "binary_expression"))
        offer_operation(self, node);
    else if (node_is(node, "assignment_expression"))
        offer_assignment(self, visit);
    else if (node_is(node, "update_expression"))
        offer_confusions(self, words, node_field(node, "operator"));
    else if (node_is(node, "unary_expression"))
        offer(self, EDIT_CONDITION, 0.5, node, "(%s)",
              proposer_text(self, node_field(node, "argument")));
    else if (node_is(node, "conditional_expression"))
        offer_exchange(self, EDIT_CONDITION, 0.6, node_field(node, "consequence"),
                       node_field(node, "alternative"));
    else if (node_is(node, "call_expression"))
        offer_call(self, node);
    else if (node_is(node, "subscript_expression"))
        offer_subscript(self, node);
    else if (node_is(node, "primitive_type"))
        offer_type(self, visit);
    else if (node_is(node, "preproc_arg") && g_ascii_isdigit(*proposer_text(self, node)))
        offer(self, EDIT_TOO_SMALL, 0.3, node, "((%.*s) * 4 + 100)",
              (int)strspn(proposer_text(self, node), "0123456789"), proposer_text(self, node));
}

static gboolean is_statement(TSNode node)
{
    return g_str_has_suffix(ts_node_type(node), "_statement") || node_is(node, "for_range_loop");
}

static void offer_node(Proposer *self, const TreeVisit *visit)
{
    /* Each statement says when it runs. A declaration counts as the block that it is in. */
    guint level = 0;
    while (level < self->path->len && !is_statement(proposer_ancestor(self, level)))
        level++;
    self->anchor = level < self->path->len ? node_line(proposer_ancestor(self, level)) : 0;
    self->scale = tree_text_is(self->tree, proposer_ancestor(self, level), "return 0;") &&
                          self->clues->is_program
                      ? RITUAL_SCALE
                      : 1;
    if (level == 0)
        native_offer_statement(self, visit->node);
    else if (!ts_node_has_error(visit->node))
        offer_expression(self, visit);
}

const ProposerClass native_proposer = {learn, offer_node};
