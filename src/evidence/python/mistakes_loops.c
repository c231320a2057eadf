/* Loops that end at once, never end, or spoil what they are working on. */

#include "evidence/python/flow.h"
#include "evidence/python/mistakes.h"

enum {
    /* Each of these searches the rest of its loop, so only the first few are tried. */
    MAX_SUSPECTS = 4
};

static const Piece *body_of(const Piece *loop)
{
    return piece_field(loop, "body");
}

static const Piece *last_statement(const Piece *block)
{
    const Piece *last = NULL;
    FOR_EACH_CHILD (statement, block)
        last = statement;
    return last;
}

static const Piece *find_mention(const Piece *within, const Name *name)
{
    for (guint i = 0; i < name->mentions->len; i++)
        if (piece_contains(within, name->mentions->pdata[i]))
            return name->mentions->pdata[i];
    return NULL;
}

/* The statement with which the body leaves the loop, whichever way it goes. */
static const Piece *find_certain_exit(const Piece *body)
{
    if (flow_of(body) & (FLOW_GOES_ON | FLOW_CONTINUES))
        return NULL;
    FOR_EACH_CHILD (statement, body)
        if (!(flow_of(statement) & FLOW_GOES_ON))
            return statement;
    return NULL;
}

/* `for x in items: return x` and `for x in items: break` are ways to take the first. */
static gboolean takes_the_first(const Piece *loop, const Piece *exit)
{
    return exit == piece_child(body_of(loop), 0) &&
           (!piece_child(exit, 0) ||
            pieces_spell_alike(piece_child(exit, 0), piece_field(loop, "left")));
}

void check_single_pass(Search *search, const Piece *loop)
{
    const Piece *exit = flow_is_while_true(loop) ? NULL : find_certain_exit(body_of(loop));
    if (!exit || takes_the_first(loop, exit))
        return;
    const char *kind = piece_is(exit, "return_statement")  ? "single pass return"
                       : piece_is(exit, "break_statement") ? "single pass break"
                       : piece_is(exit, "if_statement")    ? "single pass branches"
                                                           : NULL;
    if (!kind)
        return;
    const Piece *place = piece_is(exit, "if_statement") ? last_statement(exit) : exit;
    search_quote(search_report(search, place, kind), "loop", loop);
}

typedef enum {
    CHANGE_NONE,
    CHANGE_SHRINKS,
    CHANGE_GROWS,
} Change;

static Change change_by(const Piece *piece, const Piece *collection)
{
    const Piece *deleted = piece_is(piece, "delete_statement") ? piece_child(piece, 0) : NULL;
    if (piece_is(deleted, "subscript") && pieces_spell_alike(deleted + 1, collection))
        return CHANGE_SHRINKS;
    if (!pieces_spell_alike(call_receiver(piece), collection))
        return CHANGE_NONE;
    if (call_is_method(piece, "pop remove"))
        return CHANGE_SHRINKS;
    return call_is_method(piece, "append insert") ? CHANGE_GROWS : CHANGE_NONE;
}

/* `items` of `items`, `enumerate(items)` and `range(len(items))`; else NULL. */
static const Piece *looped_collection(const Piece *loop, gboolean *by_index)
{
    const Piece *sequence = piece_field(loop, "right");
    *by_index = call_is_builtin(sequence, "range") && call_argument_count(sequence) < 3;
    if (*by_index) {
        const Piece *stop = call_argument_at(sequence, call_argument_count(sequence) - 1);
        sequence = call_is_builtin(stop, "len") ? call_argument_at(stop, 0) : NULL;
    } else if (call_is_builtin(sequence, "enumerate")) {
        sequence = call_argument_at(sequence, 0);
    }
    return piece_is(sequence, "identifier attribute") ? sequence : NULL;
}

static gboolean assigns(const Piece *within, const Piece *variable)
{
    FOR_EACH_PIECE (piece, within)
        if (pieces_spell_alike(piece, variable) && piece_is_target(piece))
            return TRUE;
    return FALSE;
}

/* The first `collection[i]` in the loop, where `i` is the loop's variable. */
static const Piece *find_indexing(const Piece *loop, const Piece *collection)
{
    FOR_EACH_PIECE (piece, body_of(loop))
        if (piece_is(piece, "subscript") && pieces_spell_alike(piece + 1, collection) &&
            pieces_spell_alike(piece_field(piece, "subscript"), piece_field(loop, "left")))
            return piece;
    return NULL;
}

/* Whether the loop takes a further item after the change, and one that the change has moved. */
static gboolean upsets(const Piece *loop, const Piece *change, Change kind)
{
    Flow rest = flow_after(change, loop);
    if (kind == CHANGE_GROWS) /* Under a condition, it is how a queue is worked through. */
        return change->parent->parent == body_of(loop) && flow_of(body_of(loop)) == FLOW_GOES_ON;
    gboolean leaves_inner_loop = rest & FLOW_BREAKS && piece_around(change, LOOPS) != loop;
    return rest & (FLOW_GOES_ON | FLOW_CONTINUES) || leaves_inner_loop;
}

/* Taking one item out and putting one back leaves the length alone. */
static gboolean is_balanced(const Piece *loop, const Piece *collection)
{
    gboolean seen[] = {[CHANGE_GROWS] = FALSE};
    FOR_EACH_PIECE (piece, body_of(loop))
        seen[change_by(piece, collection)] = TRUE;
    return seen[CHANGE_SHRINKS] && seen[CHANGE_GROWS];
}

/* Under `while items:`, an item that one sweep skips is taken by the next. */
static gboolean is_swept_again(const Piece *loop, const Piece *collection)
{
    const Piece *condition = piece_field(piece_around(loop, "while_statement"), "condition");
    return collection->name && find_mention(condition, collection->name);
}

void check_changed_collection(Search *search, const Piece *loop)
{
    gboolean by_index;
    const Piece *collection = looped_collection(loop, &by_index);
    if (!collection || (by_index && !find_indexing(loop, collection)) ||
        assigns(body_of(loop), collection) || is_balanced(loop, collection) ||
        is_swept_again(loop, collection))
        return;
    guint suspects = 0;
    FOR_EACH_PIECE (piece, body_of(loop)) {
        Change change = change_by(piece, collection);
        if (!change || (by_index && change == CHANGE_GROWS) || suspects++ >= MAX_SUSPECTS ||
            !upsets(loop, piece, change))
            continue;
        Finding *finding = search_report(search, piece,
                                         change == CHANGE_GROWS ? "endless growth"
                                         : by_index             ? "loop shrinks by index"
                                                                : "loop shrinks");
        search_quote(finding, "collection", collection);
        search_quote(finding, "loop", loop);
        return;
    }
}

/* Whether only an assignment can change what this mention gives, as for a number. */
static gboolean is_used_as_number(const Piece *mention)
{
    const Piece *user = mention->parent;
    if (piece_is(user, "comparison_operator"))
        return text_is_among(user->sign, "< <= > >=") ||
               (text_is_among(user->sign, "== !=") &&
                piece_find(user, "integer string true false"));
    return piece_is(user, "binary_operator") || piece_has_role(mention, "subscript");
}

/* Whether another name may stand for the same list. */
static gboolean may_have_alias(const Name *name)
{
    for (guint i = 0; i < name->mentions->len; i++) {
        const Piece *mention = name->mentions->pdata[i], *user = mention->parent;
        const Piece *value = piece_is(user, "assignment") ? piece_field(user, "right") : NULL;
        if (piece_is(value, "identifier attribute subscript") ||
            piece_is(user, "expression_list list tuple pattern_list pair for_statement"))
            return TRUE;
    }
    return name->mentions->len == 0;
}

/* Whether running this one piece may change the inside of the list or object that a name holds. */
static gboolean may_alter(const Piece *piece, const Name *name, gboolean has_alias)
{
    if (piece_is(piece, "call")) {
        if (flow_call_is_pure(piece) || call_is_builtin(piece, "print input"))
            return FALSE;
        const Piece *object = call_receiver(piece);
        return has_alias || !call_is_method(piece, "add append extend insert pop remove") ||
               !piece_is(object, "identifier") || object->name == name;
    }
    if (piece_is(piece, "augmented_assignment"))
        return has_alias;
    return piece_is(piece, "subscript attribute") && piece_is_target(piece);
}

static gboolean may_change(const Piece *body, const Piece *variable)
{
    const Name *name = variable->name;
    gboolean is_number = is_used_as_number(variable), has_alias = may_have_alias(name);
    FOR_EACH_PIECE (piece, body)
        if ((piece->name == name && piece_is_target(piece)) ||
            (!is_number && may_alter(piece, name, has_alias)))
            return TRUE;
    return name->is_shared;
}

static gboolean may_leave(const Piece *loop)
{
    return flow_of(body_of(loop)) & ~(FLOW_GOES_ON | FLOW_CONTINUES) ||
           piece_find(loop, "yield await assert_statement") || piece_around(loop, "try_statement");
}

/* As a menu's loop does, through a function that ends the program. */
static gboolean may_exit_in_call(const Search *search, const Piece *loop)
{
    gboolean can_exit = pieces_name(search->pieces, "exit") ||
                        pieces_name(search->pieces, "quit") ||
                        pieces_name(search->pieces, "SystemExit");
    FOR_EACH_PIECE (piece, body_of(loop)) {
        const Piece *callee = call_method(piece) ? call_method(piece) : call_function(piece);
        if (can_exit && callee && callee->name && callee->name->is_defined)
            return TRUE;
    }
    return FALSE;
}

void check_unchanging_condition(Search *search, const Piece *loop)
{
    const Piece *condition = piece_field(loop, "condition");
    if (piece_find(condition, "attribute named_expression") || may_leave(loop) ||
        may_exit_in_call(search, loop))
        return;
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = 0;
    FOR_EACH_PIECE (piece, condition) {
        if (piece_is(piece, "call") && !flow_call_is_pure(piece))
            return;
        if (!piece_is_variable(piece) || piece_has_role(piece, "function"))
            continue;
        const Piece *first = find_mention(condition, piece->name);
        if (first && first != piece)
            continue;
        if (++count > MAX_SUSPECTS || may_change(body_of(loop), piece))
            return;
        g_string_append_printf(names, "%s`%.*s`", names->len ? " or " : "", (int)piece->length,
                               piece->text);
    }
    if (count == 0)
        return;
    Finding *finding = search_report(search, loop, "endless unchanging");
    finding_set(finding, "unchanged", names->str);
    search_quote(finding, "condition", condition);
    search_quote(finding, "loop", loop);
}

/* Whether going through this piece a second time would leave everything as the first time did. */
static gboolean is_idle(const Piece *part, const Piece *loop)
{
    FOR_EACH_PIECE (piece, part) {
        if (piece_is(piece, "call") && !flow_call_is_pure(piece) &&
            !call_is_builtin(piece, "print"))
            return FALSE;
        if (piece_is(piece, "attribute") && !piece_has_role(piece, "function"))
            return FALSE;
        if (piece_is_target(piece) && !(piece->name && piece_is(piece->parent, "assignment") &&
                                        find_mention(loop, piece->name) == piece &&
                                        !find_mention(piece_next(piece), piece->name)))
            return FALSE;
    }
    return !piece_find(part, "yield await");
}

/* The branches that were not taken on the way do not count, but their conditions do. */
static gboolean is_reached_idly(const Piece *jump, const Piece *loop)
{
    for (const Piece *step = jump; step != loop; step = step->parent) {
        if (!piece_is(step->parent, "block if_statement elif_clause else_clause while_statement"))
            return FALSE;
        for (const Piece *before = step->parent + 1; before < step; before = before->end)
            if (!piece_is(before, "block") &&
                !is_idle(piece_is(before, "elif_clause") ? before + 1 : before, loop))
                return FALSE;
    }
    return TRUE;
}

void check_idle_continue(Search *search, const Piece *loop)
{
    guint suspects = 0;
    FOR_EACH_PIECE (piece, body_of(loop)) {
        if (!piece_is(piece, "continue_statement") || piece_around(piece, LOOPS) != loop ||
            suspects++ >= MAX_SUSPECTS || !is_reached_idly(piece, loop))
            continue;
        search_quote(search_report(search, piece, "endless continue"), "loop", loop);
        return;
    }
}

/* `total += x` or `found.append(x)`, directly in this loop. */
static gboolean adds_to(const Piece *mention, const Piece *loop)
{
    const Piece *user = mention->parent;
    return piece_around(mention, LOOPS) == loop &&
           ((piece_is(user, "augmented_assignment") && piece_has_role(mention, "left")) ||
            (piece_has_role(mention, "object") && call_is_method(user->parent, "append")));
}

/* A total that is emptied on every pass, only added to in the loop, and read after it. */
void check_reset_in_loop(Search *search, const Piece *assignment)
{
    const Piece *total = assignment + 1, *body = assignment->parent->parent;
    const Piece *loop = piece_has_role(body, "body") ? body->parent : NULL;
    if (!piece_is(loop, "for_statement") || !total->name ||
        !piece_spells(piece_field(assignment, "right"), "0 [] () '' \"\""))
        return;
    const Piece *addition = NULL, *later = NULL;
    for (guint i = 0; i < total->name->mentions->len && !later; i++) {
        const Piece *mention = total->name->mentions->pdata[i];
        if (mention == total || mention->scope != total->scope || mention < loop)
            continue;
        if (!piece_contains(loop, mention))
            later = mention;
        else if (mention > total && adds_to(mention, loop))
            addition = mention;
        else
            return;
    }
    if (!addition || !later || piece_is_target(later) || flow_of(body) & FLOW_BREAKS)
        return;
    Finding *finding = search_report(search, assignment, "loop resets");
    search_quote(finding, "variable", total);
    search_quote(finding, "addition", addition);
    search_quote(finding, "loop", loop);
}

/* `for x in items: x = x * 2`, with nothing after it that could use the new `x`. */
void check_loop_variable_set(Search *search, const Piece *loop)
{
    const Piece *variable = piece_field(loop, "left"), *items = piece_field(loop, "right");
    const Piece *body = body_of(loop), *only = piece_child(piece_child(body, 0), 0);
    if (piece_child(body, 1) || !piece_is(items, "identifier") || !variable->name ||
        !piece_is(only, "assignment augmented_assignment") ||
        !pieces_spell_alike(only + 1, variable))
        return;
    /* `row += [0]` does change the row. */
    if (piece_is(only, "augmented_assignment") &&
        !piece_is(piece_field(only, "right"), "integer float string"))
        return;
    Finding *finding = search_report(search, only, "loop variable set");
    search_quote(finding, "variable", variable);
    search_quote(finding, "collection", items);
}
