/* Values that are thrown away, or are not what they seem to be. */

#include "base/pattern.h"
#include "evidence/python/flow.h"
#include "evidence/python/mistakes.h"

#define STRING_METHODS "capitalize casefold lower lstrip rstrip split strip swapcase title upper"
#define TEST_METHODS "isalnum isalpha isdigit islower isnumeric isspace isupper"
#define ACTION_METHODS "append clear close pop reverse sort"
#define TEMPTING_BUILTINS                                                                          \
    "abs all any dict float input int len list max min print range round set sorted str sum "      \
    "tuple type zip"

static gboolean is_module(const Piece *piece)
{
    const Piece *binding = piece && piece->name ? piece->name->binding : NULL;
    return piece_around(binding, "import_statement import_from_statement") != NULL;
}

/* The arguments tell these from the likes of `window.title("Game")` and `path.replace(other)`. */
static gboolean makes_a_string(const Piece *call)
{
    if (is_module(call_receiver(call)))
        return FALSE;
    if (call_is_method(call, "replace"))
        return call_argument_count(call) == 2 && !call_argument_at(call, 2);
    return call_is_method(call, STRING_METHODS) &&
           (!call_argument_at(call, 0) || call_is_method(call, "lstrip rstrip split strip"));
}

/* `list(map(print, items))` and the like are run for what they do on the way. */
static gboolean only_computes(const Piece *expression)
{
    FOR_EACH_PIECE (inner, expression)
        if (piece_is(inner, "call") && !flow_call_is_pure(inner))
            return FALSE;
    return !piece_find(expression, "named_expression await yield");
}

/* `count + 0` is how some write a branch that is to do nothing. */
static gboolean is_arithmetic(const Piece *expression)
{
    return piece_is(expression, "binary_operator") &&
           text_is_among(expression->sign, "+ - * / // % **") &&
           !piece_spells(piece_field(expression, "right"), "0 () []");
}

static gboolean is_own_function(const Piece *piece)
{
    const Name *name = piece_is_variable(piece) ? piece->name : NULL;
    return name && name->is_defined && name->bindings == 1;
}

void check_dropped_value(Search *search, const Piece *statement)
{
    const Piece *value = piece_bare(piece_child(statement, 0)), *left = piece_child(value, 0);
    if (piece_is(value, "assignment augmented_assignment") ||
        piece_next(piece_child(statement, 0)) || search_excuses(search, statement))
        return;

    if (is_arithmetic(value) && only_computes(value)) {
        Finding *finding = search_report(search, value, "dropped arithmetic");
        if (piece_is(left, "identifier subscript attribute"))
            search_quote(finding, "variable", left);
    } else if (g_str_equal(value->sign, "==") && piece_is(left, "identifier subscript attribute") &&
               !pieces_spell_alike(left, piece_next(left))) {
        search_quote(search_report(search, value, "dropped comparison"), "variable", left);
    } else if (makes_a_string(value)) {
        search_quote(search_report(search, value, "dropped string"), "object",
                     call_receiver(value));
    } else if (call_is_builtin(value, PURE_FUNCTIONS) && call_argument_at(value, 0) &&
               only_computes(value)) {
        search_quote(search_report(search, value, "dropped builtin"), "argument",
                     call_argument_at(value, 0));
    } else if (piece_is(value, "true false") && flow_is_last(statement)) {
        search_report(search, value, "dropped answer");
    } else if (is_own_function(value)) {
        search_report(search, value, "uncalled function");
    }
}

/* The count of arguments tells a list's methods from numpy's functions of the same names. */
static gboolean changes_in_place(const Piece *call)
{
    guint count = call_argument_count(call);
    if (is_module(call_receiver(call)))
        return piece_spells(call_receiver(call), "random") && call_is_method(call, "shuffle");
    return (count == 0 && call_is_method(call, "reverse sort")) ||
           (count == 1 && call_is_method(call, "append extend remove") &&
            !call_argument_at(call, 1)) ||
           (count == 2 && call_is_method(call, "insert"));
}

/* Then `return print(x)` is only a short way to leave. */
static gboolean result_is_ignored(const Piece *function)
{
    const Piece *name = piece_field(function, "name");
    gboolean is_called = FALSE;
    for (guint i = 0; name && i < name->name->mentions->len; i++) {
        const Piece *mention = name->name->mentions->pdata[i];
        if (mention == name)
            continue;
        if (!piece_has_role(mention, "function") ||
            !piece_is(mention->parent->parent, "expression_statement"))
            return FALSE;
        is_called |= !piece_contains(function, mention);
    }
    return is_called;
}

void check_none_used(Search *search, const Piece *call)
{
    gboolean is_returned = piece_is(call->parent, "return_statement");
    if (is_returned && search->request->trial != TRIAL_CALL && result_is_ignored(call->scope))
        return;
    if (is_returned && call_is_builtin(call, "print")) {
        search_report(search, call, "none print returned");
    } else if (piece_is(call->parent, "assignment") && call_is_builtin(call, "print")) {
        search_quote(search_report(search, call, "none print stored"), "variable",
                     piece_child(call->parent, 0));
    } else if (call_method(call) && (is_returned || flow_uses_value(call)) &&
               changes_in_place(call)) {
        Finding *finding = search_report(search, call, is_returned ? "none returned" : "none used");
        gboolean is_shuffle = is_module(call_receiver(call)) && call_argument_at(call, 0);
        search_quote(finding, "object",
                     is_shuffle ? call_argument_at(call, 0) : call_receiver(call));
    }
}

/* `push = stack.append` and `key=str.lower` are sound, so a method is suspect only where a
 * function is of no use. */
void check_method_not_called(Search *search, const Piece *attribute)
{
    const Piece *object = piece_field(attribute, "object"), *user = attribute->parent;
    const Piece *method = piece_field(attribute, "attribute");
    gboolean gives_value = piece_spells(method, "capitalize lower strip upper " TEST_METHODS);
    if (!(gives_value || piece_spells(method, ACTION_METHODS)) || method->name->bindings > 0 ||
        piece_spells(object, "self str list") || is_module(object))
        return;

    gboolean is_alone = piece_is(user, "expression_statement") && !search_excuses(search, user);
    gboolean is_tested =
        piece_has_role(attribute, "condition") || piece_is(user, "not_operator boolean_operator");
    gboolean is_compared =
        piece_is(user, "comparison_operator") && piece_find(user, "string true false");
    gboolean is_of_input = call_is_builtin(object, "input") && piece_is(user, "assignment");
    if (is_alone || (is_tested && piece_spells(method, TEST_METHODS)) ||
        (gives_value && (is_compared || is_of_input)))
        search_report(search, attribute, "uncalled method");
}

void check_reversed_sign(Search *search, const Piece *assignment)
{
    const Piece *right = piece_field(assignment, "right");
    if (right && right->text[-1] == '=' && right->text[0] == '+')
        search_quote(search_report(search, assignment, "reversed sign"), "variable",
                     piece_field(assignment, "left"));
}

void check_swap(Search *search, const Piece *first)
{
    const Piece *next = piece_next(first->parent), *second = piece_child(next, 0);
    const Piece *left = piece_field(first, "left"), *right = piece_field(first, "right");
    if (!piece_is(first->parent, "expression_statement") || !piece_is(second, "assignment") ||
        !pieces_spell_alike(left, piece_field(second, "right")) ||
        !pieces_spell_alike(right, piece_field(second, "left")) || pieces_spell_alike(left, right))
        return;
    Finding *finding = search_report(search, second, "swap");
    search_quote(finding, "left", left);
    search_quote(finding, "right", right);
}

static gboolean is_repeated_list(const Piece *piece)
{
    return piece_is(piece, "binary_operator") && g_str_equal(piece->sign, "*") &&
           piece_is(piece_field(piece, "left"), "list");
}

/* `grid[r][c] = v` or `grid[r].append(v)`. */
static const Piece *find_change_to_a_row(const Name *grid)
{
    for (guint i = 0; i < grid->mentions->len; i++) {
        const Piece *mention = grid->mentions->pdata[i], *row = mention->parent;
        if (!piece_is(row, "subscript") || !piece_has_role(mention, "value"))
            continue;
        if (piece_has_role(row, "value") && piece_is_target(row->parent))
            return row->parent;
        if (piece_has_role(row, "object") && call_is_method(row->parent->parent, "append"))
            return row->parent->parent;
    }
    return NULL;
}

void check_shared_rows(Search *search, const Piece *product)
{
    const Piece *grid = piece_is(product->parent, "assignment") ? product->parent + 1 : NULL;
    const Piece *row = is_repeated_list(product) ? piece_child(product + 1, 0) : NULL;
    if (!grid || !grid->name || !(piece_is(row, "list") || is_repeated_list(piece_bare(row))))
        return;
    const Piece *change = find_change_to_a_row(grid->name);
    if (!change)
        return;
    Finding *finding = search_report(search, product, "shared rows");
    search_quote(finding, "variable", grid);
    search_quote(finding, "change", change);
}

/* Whoever means exclusive or has nearly always another bitwise operator or `bin` nearby. */
static gboolean works_with_bits(const Piece *scope)
{
    FOR_EACH_PIECE (piece, scope)
        if (text_is_among(piece->sign, "& | ~ << >> &= |= ^= <<= >>=") ||
            piece_spells(piece, "bin") ||
            (piece_is(piece, "integer") && piece->length > 1 && piece->text[0] == '0'))
            return TRUE;
    return FALSE;
}

void check_power(Search *search, const Piece *operation)
{
    if (!g_str_equal(operation->sign, "^") || search->works_with_bits)
        return;
    const Piece *left = piece_field(operation, "left"), *right = piece_field(operation, "right");
    while (piece_is(right, "binary_operator")) /* `^` binds more loosely than arithmetic */
        right = piece_field(right, "left");
    if (!piece_spells(right, "2") && !piece_spells(left, "10"))
        return;
    search->works_with_bits = works_with_bits(operation->scope);
    if (!search->works_with_bits)
        search_report(search, operation, "power");
}

void check_missing_f(Search *search, const Piece *string)
{
    static Pattern field = {"^[\"'][^{]*\\{([A-Za-z_]\\w*)(?::[^{}]*)?\\}"};
    if (!piece_is(string->parent, "argument_list") ||
        !call_is_builtin(string->parent->parent, "print input"))
        return;
    g_autofree char *text = g_strndup(string->text, string->length);
    g_auto(GStrv) groups = pattern_groups(&field, text);
    const Name *name = groups ? pieces_name(search->pieces, groups[0]) : NULL;
    if (name && name->binding)
        search_quote(search_report(search, string, "missing f"), "variable", name->binding);
}

/* Whether the variable plainly holds no function. */
static gboolean is_given_data(const Piece *target)
{
    const Piece *value = piece_field(target->parent, "right");
    if (piece_is(target->parent, "for_statement"))
        return TRUE;
    return piece_is(target->parent, "assignment") && value &&
           (piece_is(value, "binary_operator dictionary float integer list list_comprehension set "
                            "string subscript tuple unary_operator") ||
            piece_spells(call_function(value), PURE_FUNCTIONS " input"));
}

/* At the top level a name is the built-in until it is assigned. In a function it never is. */
static const Piece *find_spoilt_call(const Piece *target)
{
    const GPtrArray *mentions = target->name->mentions;
    gboolean is_local = piece_is(target->scope, "function_definition");
    const Piece *from =
        piece_is(target->parent, "for_statement") ? piece_next(target) : target->parent;
    for (guint i = 0; i < mentions->len; i++) {
        const Piece *mention = mentions->pdata[i];
        if (piece_has_role(mention, "function") && piece_contains(target->scope, mention) &&
            (is_local || mention >= from->end))
            return mention->parent;
    }
    return NULL;
}

static gboolean is_first_in_scope(const Piece *target)
{
    const GPtrArray *mentions = target->name->mentions;
    for (guint i = 0; i < mentions->len; i++) {
        const Piece *mention = mentions->pdata[i];
        if (mention->scope == target->scope && piece_is_target(mention))
            return mention == target;
    }
    return FALSE;
}

/* A hidden built-in that is never wanted does no harm, unless a later cell comes to want it. */
void check_shadowed_builtin(Search *search, const Piece *target)
{
    if (!piece_has_role(target, "left") || !piece_spells(target, TEMPTING_BUILTINS) ||
        !is_given_data(target) || !is_first_in_scope(target) ||
        piece_is(target->scope, "class_definition"))
        return;
    const Piece *call = find_spoilt_call(target);
    if (call)
        search_quote(search_report(search, target, "shadowed builtin"), "call", call);
    else if (piece_is(target->scope, "module") && !search->request->trial)
        search_report(search, target, "shadowed builtin")->severity = SEVERITY_NOTE;
}
