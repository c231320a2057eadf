/* The facts that any rule may use to speak of what stands at a finding's place. They are listed in
 * content/explanations/native-facts.md. */

#include "evidence/native/examination.h"
#include "evidence/native/loops.h"

#include <string.h>

#define OPERATIONS "binary_expression assignment_expression update_expression init_declarator"

static void set_span(Finding *finding, const char *name, const char *start, const char *end)
{
    g_autofree char *text = quote_code(start, end);
    finding_set(finding, name, text);
}

static gboolean is_word_byte(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || (guchar)byte >= 0x80;
}

/* The text alone, which is all there is to go by around a syntax error. */
static void describe_text(Finding *finding, const Listing *listing, const char *position)
{
    g_autofree char *bare = listing_bare_line(listing, finding->place.line);
    const char *start = listing_position(listing, finding->place.line, 1);
    const char *end = start + strlen(g_strchomp(bare));
    position = MIN(position + strspn(position, " \t"), end);
    set_span(finding, "text", start, end);
    set_span(finding, "before_text", start, position);
    set_span(finding, "after", position, end);
    finding_set_number(finding, "line_number", finding->place.line);
    g_autofree char *before = g_strndup(bare, (gsize)(position - start));
    finding_set(finding, "before", g_strstrip(before));

    const char *token_end = position;
    while (token_end < end && is_word_byte(*token_end))
        token_end++;
    set_span(finding, "token", position, token_end + (token_end == position && position < end));

    int open = 0;
    for (const char *c = bare; *c; c++)
        open += (*c == '(') - (*c == ')');
    finding_set_number(finding, "open_parentheses", open);
}

/* The nearest of those types, within the term's own statement. */
static const Term *expression_around(const Term *term, const char *types)
{
    while (term && !term_is(term, types) && !g_str_has_suffix(term->type, "_statement"))
        term = term->parent;
    return term_is(term, types) ? term : NULL;
}

static void describe_operation(Finding *finding, const Term *operation)
{
    if (!operation)
        return;
    finding_quote(finding, "operation", operation);
    const Term *left = term_first(operation);
    finding_quote(finding, "left",
                  term_is(operation, "init_declarator") ? term_within(left, "identifier") : left);
    finding_quote(finding, "right", term_last(operation));
    finding_set(finding, "operator", *operation->symbol ? operation->symbol : "=");
}

static void describe_signature(Finding *finding, const Term *function)
{
    const Term *parameters = function_parameters(function);
    if (!parameters)
        return;
    set_span(finding, "signature", function->start, parameters->end);
    finding_set_number(finding, "signature_line", function->line);
    gboolean is_void = term_count(parameters) == 1 && term_first(parameters)->size == 2 &&
                       text_is_among(term_end(parameters)[-1].word, "void");
    finding_set_number(finding, "wanted", is_void ? 0 : term_count(parameters));
}

static void describe_call(Finding *finding, const Listing *listing, const Term *call,
                          const Term *term)
{
    if (!call)
        return;
    const Term *target = call_target(listing, call);
    finding_quote(finding, "call", call);
    finding_quote(finding, "called", term_child(call, "function"));
    finding_set(finding, "callee", call_name(call));
    finding_set_number(finding, "given", term_count(term_child(call, "arguments")));
    if (!g_hash_table_contains(listing->overloaded, call_name(call)))
        describe_signature(finding, target);
    if (finding_get(finding, "wanted") && !findings_share(finding, "wanted", finding, "given") &&
        !term_within(function_parameters(target), "optional_parameter_declaration"))
        finding_set(finding, "miscounted", "yes");

    const Term *parameter = term_first(function_parameters(target));
    for (const Term *argument = call_argument(call, 0); argument; argument = term_next(argument)) {
        if (term_contains(argument, term)) {
            finding_quote(finding, "argument", argument);
            finding_quote(finding, "parameter", parameter);
        }
        parameter = term_next(parameter);
    }
}

static void describe_function(Finding *finding, const Term *function)
{
    const Term *name = function_name(function), *parameters = function_parameters(function);
    if (!name || !parameters)
        return;
    finding_quote(finding, "function", name);
    set_span(finding, "heading", function->start, parameters->end);
    finding_quote(finding, "outer_function",
                  function_name(term_around(function->parent, "function_definition")));
}

const Term *place_describe(Finding *finding, const Listing *listing)
{
    const char *position = listing_position(listing, finding->place.line, finding->place.column);
    if (!position)
        return NULL;
    describe_text(finding, listing, position);

    const Term *term = listing_term_at(listing, position);
    finding_quote(finding, "literal", term_around(term, "char_literal"));
    describe_operation(finding, expression_around(term, OPERATIONS));
    describe_call(finding, listing, expression_around(term, "call_expression"), term);
    describe_function(finding, term_around(term, "function_definition"));
    loop_describe(finding, term_around(term, LOOPS));

    const Term *member = expression_around(term, "field_expression");
    finding_quote(finding, "owner", term_child(member, "argument"));
    finding_quote(finding, "member", term_child(member, "field"));
    const Term *subscript = expression_around(term, "subscript_expression");
    finding_quote(finding, "array", term_child(subscript, "argument"));
    finding_quote(finding, "index", subscript_index(subscript));
    finding_quote(finding, "statement",
                  term_around(term, "expression_statement return_statement declaration"));
    finding_quote(finding, "condition",
                  term_condition(term_around(term, "if_statement switch_statement " LOOPS)));
    return term;
}
