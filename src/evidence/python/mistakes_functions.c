/* Functions that do not give back what their callers count on. */

#include "base/pattern.h"
#include "evidence/python/flow.h"
#include "evidence/python/mistakes.h"

#define BUILTIN_METHODS                                                                            \
    "copy count find format get index items join keys pop read replace split strip values"

/* What a function's own statements do. */
typedef struct {
    const Piece *name;
    const Piece *value_return; /* the first, or NULL */
    const Piece *last_print;   /* a `print` with which the function ends, or NULL */
    gboolean returns_true, returns_false, returns_other;
    gboolean has_effects;
    gboolean is_unusual; /* a generator, a coroutine, a stub, or decorated */
} Conduct;

static gboolean is_parameter(const Piece *function, const Piece *variable)
{
    FOR_EACH_PIECE (piece, piece_field(function, "parameters"))
        if (piece->name == variable->name)
            return TRUE;
    return FALSE;
}

static gboolean has_effect(const Piece *function, const Piece *piece)
{
    if (piece_is(piece, "call"))
        return !flow_call_is_pure(piece) &&
               !pieces_spell_alike(call_function(piece), piece_field(function, "name"));
    if (piece_is(piece, "augmented_assignment") && piece[1].name)
        return is_parameter(function, piece + 1); /* which may be the caller's list */
    return (piece_is(piece, "subscript attribute") && piece_is_target(piece)) ||
           piece_is(piece, "global_statement nonlocal_statement raise_statement assert_statement");
}

static void note_return(Conduct *conduct, const Piece *statement)
{
    const Piece *value = piece_bare(piece_child(statement, 0));
    if (!value || piece_is(value, "none"))
        return;
    conduct->value_return = conduct->value_return ? conduct->value_return : statement;
    conduct->returns_true |= piece_is(value, "true");
    conduct->returns_false |= piece_is(value, "false");
    conduct->returns_other |= !piece_is(value, "true false");
}

static gboolean is_stub(const Piece *body)
{
    FOR_EACH_CHILD (statement, body)
        if (!piece_is(statement, "pass_statement raise_statement") &&
            !(piece_is(statement, "expression_statement") &&
              piece_is(statement + 1, "string ellipsis")))
            return FALSE;
    return TRUE;
}

static Conduct conduct_of(const Piece *function)
{
    const Piece *body = piece_field(function, "body");
    Conduct conduct = {piece_field(function, "name")};
    conduct.is_unusual = g_str_has_prefix(function->text, "async") || is_stub(body) ||
                         piece_is(function->parent, "decorated_definition");
    FOR_EACH_PIECE (piece, body) {
        conduct.has_effects = conduct.has_effects || has_effect(function, piece);
        if (piece->scope != function)
            continue;
        conduct.is_unusual |= piece_is(piece, "yield");
        if (piece_is(piece, "return_statement"))
            note_return(&conduct, piece);
        if (call_is_builtin(piece, "print") && flow_is_last(piece->parent))
            conduct.last_print = piece;
    }
    return conduct;
}

/* The mentions of a function that a name stands for and nothing else does; else NULL. */
static const GPtrArray *mentions_of(const Piece *function, const Conduct *conduct)
{
    const Name *name = conduct->name->name;
    gboolean is_method = piece_is(function->scope, "class_definition");
    return conduct->is_unusual || is_method || name->bindings != 1 ? NULL : name->mentions;
}

static const Piece *find_use_of_result(const GPtrArray *mentions)
{
    for (guint i = 0; i < mentions->len; i++) {
        const Piece *mention = mentions->pdata[i];
        if (piece_has_role(mention, "function") && flow_uses_value(mention->parent))
            return mention->parent;
    }
    return NULL;
}

/* If it is not, its caller is an exercise or a later cell, which will want the result. */
static gboolean is_called_elsewhere(const Piece *function, const GPtrArray *mentions)
{
    for (guint i = 0; i < mentions->len; i++)
        if (!piece_contains(function, mentions->pdata[i]))
            return TRUE;
    return FALSE;
}

static void report_call(Search *search, const Piece *call, const char *kind, const Conduct *conduct)
{
    search_quote(search_report(search, call, kind), "function", conduct->name);
}

static void check_mention(Search *search, const Piece *function, const Conduct *conduct,
                          const Piece *mention, gboolean result_matters)
{
    if (piece_has_role(mention, "condition") || piece_is(mention->parent, "not_operator")) {
        search_report(search, mention, "uncalled condition");
        return;
    }
    const Piece *call = piece_has_role(mention, "function") ? mention->parent : NULL;
    const Piece *statement = call ? call->parent : NULL;
    if (!piece_is(statement, "expression_statement") || !conduct->value_return ||
        search_excuses(search, statement))
        return;
    if (mention->scope == function && result_matters && flow_is_last(statement))
        report_call(search, call, "dropped recursion", conduct);
    else if (!conduct->has_effects)
        report_call(search, call, "dropped call", conduct);
}

/* A method is known only by its name, so not by one that the built-in types have too. */
static void check_method_uses(Search *search, const Piece *method, const Conduct *conduct)
{
    if (conduct->is_unusual || conduct->value_return || !conduct->last_print ||
        conduct->name->name->bindings != 1 || piece_spells(conduct->name, BUILTIN_METHODS))
        return;
    FOR_EACH_PIECE (call, pieces_root(search->pieces)) {
        if (call_method(call) && call_method(call)->name == conduct->name->name &&
            !piece_contains(method, call) && flow_uses_value(call)) {
            Finding *finding = search_report(search, conduct->last_print, "prints its result");
            search_quote(finding, "function", conduct->name);
            search_quote(finding, "use", call);
            return;
        }
    }
}

void check_function_uses(Search *search, const Piece *function)
{
    Conduct conduct = conduct_of(function);
    const GPtrArray *mentions = mentions_of(function, &conduct);
    if (piece_is(function->scope, "class_definition"))
        check_method_uses(search, function, &conduct);
    if (!mentions)
        return;
    const Piece *use = find_use_of_result(mentions);
    if (use && !conduct.value_return) {
        Finding *finding = conduct.last_print
                               ? search_report(search, conduct.last_print, "prints its result")
                               : search_report(search, conduct.name, "returns nothing");
        search_quote(finding, "function", conduct.name);
        search_quote(finding, "use", use);
    }
    gboolean result_matters =
        use || !conduct.has_effects || !is_called_elsewhere(function, mentions);
    guint before = search->findings->len;
    for (guint i = 0; i < mentions->len && search->findings->len == before; i++)
        check_mention(search, function, &conduct, mentions->pdata[i], result_matters);
}

/* Most functions that seem to run off their end never do: their `elif`s cover every case, or their
 * loop always finds its item. One that can give only half of a yes or no is another matter. */
void check_missing_return(Search *search, const Piece *function)
{
    const Piece *body = piece_field(function, "body");
    if (!(flow_of(body) & FLOW_GOES_ON) ||
        piece_find(body, "try_statement with_statement match_statement"))
        return;
    Conduct conduct = conduct_of(function);
    if (conduct.is_unusual || conduct.returns_other || conduct.has_effects ||
        conduct.returns_true == conduct.returns_false)
        return;
    Finding *finding = search_report(search, conduct.name, "returns half");
    finding_set(finding, "given", conduct.returns_true ? "True" : "False");
    finding_set(finding, "missing", conduct.returns_true ? "False" : "True");
}

/* What is left of a starter, or a second way out, is harmless. */
static gboolean does_work(const Piece *statement)
{
    if (piece_is(statement, "expression_statement"))
        return !piece_is(statement + 1, "string ellipsis");
    return !piece_is(statement, "pass_statement break_statement continue_statement "
                                "return_statement function_definition");
}

void check_unreachable(Search *search, const Piece *block)
{
    FOR_EACH_CHILD (exit, block) {
        if (!piece_is(exit, "return_statement break_statement continue_statement"))
            continue;
        if (piece_next(exit) && does_work(piece_next(exit)))
            search_quote(search_report(search, piece_next(exit), "unreachable"), "exit", exit);
        return;
    }
}

static gboolean changes_contents(const Piece *mention)
{
    const Piece *user = mention->parent;
    return (piece_has_role(mention, "object") &&
            call_is_method(user->parent, "add append extend insert")) ||
           (piece_has_role(mention, "left") && piece_is(user, "augmented_assignment"));
}

/* A dictionary as a default is left alone, since that is a known way to remember results. */
void check_mutable_default(Search *search, const Piece *parameter)
{
    const Piece *variable = piece_field(parameter, "name"),
                *value = piece_field(parameter, "value");
    if (!variable->name || !(piece_is(value, "list") || call_is_builtin(value, "list set")))
        return;
    const GPtrArray *mentions = variable->name->mentions;
    for (guint i = 0; i < mentions->len; i++) {
        const Piece *mention = mentions->pdata[i];
        if (mention == variable || mention->scope != variable->scope)
            continue;
        if (changes_contents(mention)) {
            Finding *finding = search_report(search, parameter, "mutable default");
            search_quote(finding, "variable", variable);
            search_quote(finding, "change", mention);
            return;
        }
        if (piece_is_target(mention))
            return;
    }
}

void check_constructor_name(Search *search, const Piece *function)
{
    static Pattern near_init = {
        "^(?:_init_{0,2}|__init_?|___+init_*|_*init___+|__(?:innit|inti|Init|INIT)__)$"};
    const Piece *name = piece_field(function, "name");
    const Name *proper = pieces_name(search->pieces, "__init__");
    if (!piece_is(function->scope, "class_definition") || (proper && proper->is_defined))
        return;
    g_autofree char *spelling = g_strndup(name->text, name->length);
    gboolean takes_arguments =
        piece_is(piece_child(piece_field(function, "parameters"), 1), "identifier");
    if (pattern_matches(&near_init, spelling) || (piece_spells(name, "__int__") && takes_arguments))
        search_report(search, name, "constructor name");
}
