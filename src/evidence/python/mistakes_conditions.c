/* Conditions whose answer is always the same, or is a matter of luck. */

#include "evidence/python/mistakes.h"

#define LITERALS "integer float string"

static gboolean compares(const Piece *piece, const char *signs)
{
    return piece_is(piece, "comparison_operator") && text_is_among(piece->sign, signs) &&
           !piece_child(piece, 2);
}

static gboolean is_true_literal(const Piece *piece)
{
    return piece_is(piece, LITERALS) && !piece_spells(piece, "0 0.0 '' \"\"") &&
           !piece_find(piece, "interpolation");
}

static gboolean is_tested(const Piece *piece)
{
    while (piece_is(piece->parent, "boolean_operator not_operator parenthesized_expression"))
        piece = piece->parent;
    return piece_has_role(piece, "condition") || piece_is(piece->parent, "if_clause");
}

/* `x == 1 or 2`, and `"a" or "b" in word`. */
void check_bare_literal(Search *search, const Piece *joint)
{
    const Piece *left = piece_bare(piece_field(joint, "left"));
    const Piece *right = piece_bare(piece_field(joint, "right"));
    if (g_str_equal(joint->sign, "and") && g_str_equal(joint->parent->sign, "or"))
        return; /* `n == 1 and "item" or "items"` chooses a value. */
    if (compares(left, "== !=") && piece_is(right, LITERALS) &&
        piece_is(piece_child(left, 1), right->type)) {
        Finding *finding = search_report(search, joint, "bare alternative");
        search_quote(finding, "subject", piece_child(left, 0));
        search_quote(finding, "comparison", left);
        search_quote(finding, "literal", right);
        finding_set(finding, "sign", left->sign);
        finding_set(finding, "joint", joint->sign);
    } else if (is_true_literal(left) && is_tested(joint) &&
               piece_is(right, "comparison_operator")) {
        Finding *finding = search_report(search, joint, "bare first");
        search_quote(finding, "comparison", right);
        search_quote(finding, "literal", left);
        finding_set(finding, "joint", joint->sign);
    }
}

/* `x != 1 or x != 2`, and `x == 1 and x == 2`. */
void check_always_unequal(Search *search, const Piece *joint)
{
    const Piece *left = piece_bare(piece_field(joint, "left"));
    const Piece *right = piece_bare(piece_field(joint, "right"));
    gboolean is_or = g_str_equal(joint->sign, "or");
    if (!compares(left, is_or ? "!=" : "==") || !compares(right, left->sign))
        return;
    const Piece *subject = piece_child(left, 0);
    const Piece *one = piece_child(left, 1), *other = piece_child(right, 1);
    if (!pieces_spell_alike(subject, piece_child(right, 0)) || piece_find(subject, "call") ||
        !piece_is(one, LITERALS) || !piece_is(other, one->type) || pieces_spell_alike(one, other))
        return;
    Finding *finding = search_report(search, joint, is_or ? "always true" : "never true");
    search_quote(finding, "subject", subject);
    search_quote(finding, "one", one);
    search_quote(finding, "other", other);
}

void check_identity(Search *search, const Piece *comparison)
{
    const Piece *right = piece_child(comparison, 1);
    gboolean is_negated = g_str_equal(comparison->sign, "is not");
    if (!(is_negated || g_str_equal(comparison->sign, "is")) ||
        !piece_is(right, LITERALS " list dictionary tuple"))
        return;
    Finding *finding = search_report(search, comparison, "identity");
    search_quote(finding, "literal", right);
    finding_set(finding, "sign", comparison->sign);
    finding_set(finding, "cure", is_negated ? "!=" : "==");
}

/* The first such assignment, if the variable is never given anything but what `input()` returns. */
static const Piece *find_reading(const Piece *variable)
{
    const GPtrArray *mentions = variable->name ? variable->name->mentions : NULL;
    const Piece *first = NULL;
    for (guint i = 0; mentions && i < mentions->len; i++) {
        const Piece *mention = mentions->pdata[i];
        if (!piece_is_target(mention))
            continue;
        if (!piece_is(mention->parent, "assignment") ||
            !call_is_builtin(piece_field(mention->parent, "right"), "input"))
            return NULL;
        first = first ? first : mention->parent;
    }
    return first;
}

void check_text_against_number(Search *search, const Piece *comparison)
{
    const Piece *left = piece_child(comparison, 0), *right = piece_child(comparison, 1);
    if (!compares(comparison, "== !=") || !piece_is(right, "integer float"))
        return;
    const Piece *reading = call_is_builtin(left, "input") ? left : find_reading(left);
    if (!reading)
        return;
    Finding *finding = search_report(search, comparison, "text against number");
    search_quote(finding, "subject", left);
    search_quote(finding, "number", right);
    search_quote(finding, "reading", reading);
}

void check_type_against_text(Search *search, const Piece *comparison)
{
    const Piece *left = piece_child(comparison, 0), *right = piece_child(comparison, 1);
    if (!compares(comparison, "== !=") || !call_is_builtin(left, "type") ||
        !piece_is(right, "string"))
        return;
    Finding *finding = search_report(search, comparison, "type against text");
    search_quote(finding, "subject", left);
    search_quote(finding, "literal", right);
}
