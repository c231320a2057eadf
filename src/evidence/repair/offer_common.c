/* The edits of expressions that are alike in all our languages. */

#include "base/pattern.h"
#include "evidence/repair/proposer.h"

#include <string.h>

static const Confusion operators[] = {
    {"< <=", EDIT_BOUNDARY, 1},         {"> >=", EDIT_BOUNDARY, 1},
    {"< >", EDIT_COMPARISON, 0.8},      {"<= >=", EDIT_COMPARISON, 0.8},
    {"== !=", EDIT_COMPARISON, 0.8},    {"< <= > >= == !=", EDIT_COMPARISON, 0.6},
    {"and or", EDIT_CONDITION, 0.8},    {"&& ||", EDIT_CONDITION, 0.8},
    {"+ -", EDIT_OPERATOR, 0.6},        {"/ %", EDIT_OPERATOR, 0.6},
    {"+ - * / %", EDIT_OPERATOR, 0.35}, {"+= -=", EDIT_OPERATOR, 0.6},
    {"= +=", EDIT_OPERATOR, 0.5},       {"+= *=", EDIT_OPERATOR, 0.3},
    {"*= /= %=", EDIT_OPERATOR, 0.3},   {NULL},
};

void offer_confusions(Proposer *self, const Confusion *table, TSNode token)
{
    const char *own = proposer_text(self, token);
    for (; table->words; table++) {
        g_auto(GStrv) words =
            text_is_among(own, table->words) ? g_strsplit(table->words, " ", -1) : NULL;
        for (char **word = words; word && *word; word++) {
            self->tag = proposer_format(self, "%s for %s", *word, own);
            offer(self, table->kind, table->likelihood, token, "%s", *word);
        }
    }
}

void offer_other_operators(Proposer *self, TSNode token)
{
    offer_confusions(self, operators, token);
}

static void offer_borrowed_numbers(Proposer *self, TSNode number)
{
    static Pattern constant = {"(?<![\\w.])(?:[2-9]|[1-9]\\d+|\\d+\\.\\d+)(?![\\w.])"};
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(pattern_regex(&constant), self->clues->reference, 0, &match);
    for (int count = 0; count < MAX_BORROWED && g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *other = g_match_info_fetch(match, 0);
        count += offer(self, EDIT_WRONG_CONSTANT, 0.3, number, "%s", other) != NULL;
    }
}

void offer_other_numbers(Proposer *self, TSNode number, EditKind kind)
{
    const char *text = proposer_text(self, number);
    gint64 value = 0;
    gboolean is_whole = g_ascii_string_to_signed(text, 10, G_MININT32, G_MAXINT32, &value, NULL);
    for (int step = -1; is_whole && step <= 1; step += 2) {
        self->tag = proposer_format(self, "%s %+d as %d", text, step, kind);
        offer(self, kind, value + step < 0 ? 0.4 : 0.7, number, "(%" G_GINT64_FORMAT ")",
              value + step);
    }
    if (!is_whole || value > 1)
        offer(self, kind == EDIT_OFF_BY_ONE ? EDIT_WRONG_CONSTANT : kind, 0.3, number, "(0)");
    offer_borrowed_numbers(self, number);
}

void offer_one_off(Proposer *self, TSNode expression, double likelihood)
{
    if (node_is_among(expression, "integer float number_literal string string_literal char_literal "
                                  "list tuple true false none null slice"))
        return;
    const char *text = proposer_text(self, expression);
    offer(self, EDIT_OFF_BY_ONE, likelihood, expression, "((%s) + 1)", text);
    offer(self, EDIT_OFF_BY_ONE, likelihood, expression, "((%s) - 1)", text);
}

void offer_exchange(Proposer *self, EditKind kind, double likelihood, TSNode first, TSNode second)
{
    guint gap = ts_node_end_byte(first);
    const char *text = proposer_format(self, "%s%.*s%s", proposer_text(self, second),
                                       (int)(ts_node_start_byte(second) - gap), self->code + gap,
                                       proposer_text(self, first));
    offer_at(self, kind, likelihood, first, ts_node_start_byte(first), ts_node_end_byte(second),
             text);
}

static void offer_other_brackets(Proposer *self, TSNode node, TSNode left, TSNode right)
{
    const char *sign = proposer_text(self, node_field(node, "operator"));
    if (node_is(right, ts_node_type(node)))
        offer(self, EDIT_PRECEDENCE, 0.6, node, "((%s %s %s) %s %s)", proposer_text(self, left),
              sign, proposer_text(self, node_field(right, "left")),
              proposer_text(self, node_field(right, "operator")),
              proposer_text(self, node_field(right, "right")));
    if (node_is(left, ts_node_type(node)))
        offer(self, EDIT_PRECEDENCE, 0.5, node, "(%s %s (%s %s %s))",
              proposer_text(self, node_field(left, "left")),
              proposer_text(self, node_field(left, "operator")),
              proposer_text(self, node_field(left, "right")), sign, proposer_text(self, right));
}

void offer_binary(Proposer *self, TSNode node)
{
    TSNode left = node_field(node, "left"), right = node_field(node, "right");
    const char *sign = proposer_text(self, node_field(node, "operator"));
    gboolean is_logic = text_is_among(sign, "and or && ||");
    offer_other_operators(self, node_field(node, "operator"));
    if (!is_logic && !text_is_among(sign, "+ - * / // % **"))
        return;

    gboolean adds_one = text_is_among(sign, "+ -") && tree_text_is(self->tree, right, "1");
    EditKind kind = is_logic ? EDIT_CONDITION : adds_one ? EDIT_OFF_BY_ONE : EDIT_OPERATOR;
    offer(self, kind, adds_one ? 0.8 : 0.45, node, "(%s)", proposer_text(self, left));
    if (!adds_one)
        offer(self, kind, 0.4, node, "(%s)", proposer_text(self, right));
    if (!adds_one && !g_str_equal(sign, "*"))
        offer_exchange(self, EDIT_ORDER, 0.55, left, right);
    offer_other_brackets(self, node, left, right);
}
