#include "grade/compare.h"

#include <math.h>
#include <string.h>

#define BLANKS " \t\n\r\f\v"

enum {
    MAX_PAIRED_ITEMS = 2000 /* since that takes quadratic time */
};

static gboolean is_close(const Comparison *rule, double expected, double actual)
{
    if (!isfinite(expected) || !isfinite(actual))
        return expected == actual || (isnan(expected) && isnan(actual));
    double gap = fabs(expected - actual);
    return gap <= rule->absolute_tolerance ||
           (rule->relative_tolerance >= 0 && gap <= rule->relative_tolerance * fabs(expected));
}

/* How many bytes agree before the first that does not. */
static gsize common_length(const Comparison *rule, Slice left, Slice right)
{
    gsize length = 0;
    while (length < MIN(left.length, right.length) &&
           (left.bytes[length] == right.bytes[length] ||
            (rule->ignore_case &&
             g_ascii_tolower(left.bytes[length]) == g_ascii_tolower(right.bytes[length]))))
        length++;
    return length;
}

static gboolean same_text(const Comparison *rule, Slice left, Slice right)
{
    return left.length == right.length && common_length(rule, left, right) == left.length;
}

static gboolean same_number(const Comparison *rule, gboolean strict, const Value *expected,
                            const Value *actual)
{
    if (strict && ((expected->kind == VALUE_BOOL) != (actual->kind == VALUE_BOOL) ||
                   (expected->kind != VALUE_FLOAT && actual->kind == VALUE_FLOAT)))
        return FALSE;
    /* Near a large whole number, a relative tolerance would let its neighbours pass. */
    double wanted = value_to_real(expected);
    gboolean inexact =
        expected->kind == VALUE_FLOAT ||
        (actual->kind == VALUE_FLOAT && fabs(wanted) * rule->relative_tolerance < 0.5);
    return inexact ? is_close(rule, wanted, value_to_real(actual))
                   : value_order(expected, actual) == 0;
}

/* Sorting does not line up items that are equal only within a tolerance, or apart from case. */
static gboolean pair_off(const Comparison *rule, gboolean strict, const Value *expected,
                         const Value *actual)
{
    guint count = expected->items->len;
    if (count != actual->items->len || count > MAX_PAIRED_ITEMS)
        return FALSE;
    g_autoptr(GPtrArray) unpaired = g_ptr_array_new();
    g_ptr_array_extend(unpaired, actual->items, NULL, NULL);
    for (guint i = 0; i < count; i++) {
        guint j = 0;
        while (j < unpaired->len && !compare_values(rule, strict, value_item(expected, i),
                                                    unpaired->pdata[j], &(ValueDifference){0}))
            j++;
        if (j == unpaired->len)
            return FALSE;
        g_ptr_array_remove_index_fast(unpaired, j);
    }
    return TRUE;
}

static gboolean same_items(const Comparison *rule, gboolean strict, const Value *expected,
                           const Value *actual, ValueDifference *difference)
{
    g_autoptr(GPtrArray) wanted = g_ptr_array_new();
    g_autoptr(GPtrArray) given = g_ptr_array_new();
    g_ptr_array_extend(wanted, expected->items, NULL, NULL);
    g_ptr_array_extend(given, actual->items, NULL, NULL);
    gboolean is_unordered = rule->any_order && expected->kind == VALUE_LIST;
    if (is_unordered) {
        g_ptr_array_sort(wanted, value_order_pointers);
        g_ptr_array_sort(given, value_order_pointers);
    }

    Comparison within = *rule;
    within.any_order = FALSE;
    guint shared = MIN(wanted->len, given->len);
    for (guint i = 0; i < shared; i++) {
        const Value *left = wanted->pdata[i], *right = given->pdata[i];
        if (compare_values(&within, strict, left, right, difference))
            continue;
        if (is_unordered && pair_off(&within, strict, expected, actual))
            return TRUE;
        /* Of two sorted lists, the lesser item is the one that the other list lacks. */
        if (is_unordered && left->kind == right->kind)
            *difference = value_order(left, right) < 0
                              ? (ValueDifference){{left}, {actual, TRUE}}
                              : (ValueDifference){{expected, TRUE}, {right}};
        return FALSE;
    }
    *difference = (ValueDifference){
        wanted->len > shared ? (ValuePlace){wanted->pdata[shared]} : (ValuePlace){expected, TRUE},
        given->len > shared ? (ValuePlace){given->pdata[shared]} : (ValuePlace){actual, TRUE},
    };
    return wanted->len == given->len;
}

gboolean compare_values(const Comparison *rule, gboolean strict, const Value *expected,
                        const Value *actual, ValueDifference *difference)
{
    *difference = (ValueDifference){{expected}, {actual}};
    if (value_is_number(expected) && value_is_number(actual))
        return same_number(rule, strict, expected, actual);
    if (expected->kind != actual->kind || actual->kind == VALUE_OTHER)
        return FALSE;
    if (value_has_items(expected))
        return same_items(rule, strict, expected, actual, difference);
    return expected->kind == VALUE_NONE ||
           same_text(rule, slice_of_string(expected->text), slice_of_string(actual->text));
}

gboolean compare_type(const Type *type, const Value *value)
{
    static const ValueKind kinds[] = {
        [TYPE_NONE] = VALUE_NONE,     [TYPE_BOOL] = VALUE_BOOL,   [TYPE_INT] = VALUE_INT,
        [TYPE_LONG] = VALUE_INT,      [TYPE_FLOAT] = VALUE_FLOAT, [TYPE_STR] = VALUE_STRING,
        [TYPE_LINKED] = VALUE_LINKED, [TYPE_TREE] = VALUE_TREE,   [TYPE_LIST] = VALUE_LIST,
        [TYPE_SET] = VALUE_SET,       [TYPE_DICT] = VALUE_DICT,   [TYPE_TUPLE] = VALUE_TUPLE,
    };
    gboolean of_nodes = type->kind == TYPE_LINKED || type->kind == TYPE_TREE;
    if (value->kind != kinds[type->kind])
        return (of_nodes && value->kind == VALUE_NONE) ||
               (type->kind == TYPE_FLOAT && value->kind == VALUE_INT);
    if (type->kind == TYPE_TUPLE && value->items->len != type->part_count)
        return FALSE;
    for (guint i = 0; value_has_items(value) && i < value->items->len; i++) {
        const Value *item = value_item(value, i);
        gboolean is_gap = type->kind == TYPE_TREE && i > 0 && item->kind == VALUE_NONE;
        if (of_nodes ? item->kind != VALUE_INT && !is_gap
                     : !compare_type(type->parts[i % type->part_count], item))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_among(char byte, const char *set)
{
    return byte && strchr(set, byte);
}

static Slice without_ending(Slice text, const char *set)
{
    while (text.length > 0 && is_among(text.bytes[text.length - 1], set))
        text.length--;
    return text;
}

/* Takes from the start of `rest` the bytes that are in the set, or those that are not. */
static Slice take_while(Slice *rest, const char *set, gboolean among)
{
    Slice taken = {rest->bytes, 0};
    while (taken.length < rest->length && is_among(rest->bytes[taken.length], set) == among)
        taken.length++;
    *rest = (Slice){rest->bytes + taken.length, rest->length - taken.length};
    return taken;
}

static Slice take_line(Slice *rest)
{
    Slice line = take_while(rest, "\n", FALSE);
    if (rest->length > 0)
        *rest = (Slice){rest->bytes + 1, rest->length - 1};
    return without_ending(line, BLANKS);
}

/* Decimal only: to a judge, "inf" and "0x10" are words. */
static gboolean read_real(Slice token, double *real)
{
    g_autofree char *text = g_strndup(token.bytes, token.length);
    char *end = NULL;
    *real = g_ascii_strtod(text, &end);
    return token.length > 0 && end == text + token.length &&
           !text[strspn(text, "0123456789+-.eE")] && isfinite(*real);
}

static gboolean has_tolerance(const Comparison *rule)
{
    return rule->absolute_tolerance >= 0 || rule->relative_tolerance >= 0;
}

static gboolean same_token(const Comparison *rule, Slice expected, Slice actual)
{
    double wanted = 0, given = 0;
    if (same_text(rule, expected, actual))
        return TRUE;
    return has_tolerance(rule) && read_real(expected, &wanted) && read_real(actual, &given) &&
           is_close(rule, wanted, given);
}

/* Takes the next piece of each text, as the rule cuts them. */
static gboolean same_piece(const Comparison *rule, Slice rest[2], Slice piece[2])
{
    if (rule->output == OUTPUT_TOKENS) {
        for (int i = 0; i < 2; i++)
            piece[i] = take_while(&rest[i], BLANKS, TRUE);
        if (rule->spaces_count && !same_text(rule, piece[0], piece[1]))
            return FALSE;
        for (int i = 0; i < 2; i++)
            piece[i] = take_while(&rest[i], BLANKS, FALSE);
        return same_token(rule, piece[0], piece[1]);
    }
    for (int i = 0; i < 2; i++)
        piece[i] =
            rule->output == OUTPUT_LINES ? take_line(&rest[i]) : take_while(&rest[i], "", FALSE);
    return same_text(rule, piece[0], piece[1]);
}

gboolean compare_outputs(const Comparison *rule, Slice expected, Slice actual,
                         OutputDifference *difference)
{
    for (Slice rest[2] = {expected, actual}, piece[2]; rest[0].length > 0 || rest[1].length > 0;) {
        if (same_piece(rule, rest, piece))
            continue;
        gsize agreed = has_tolerance(rule) ? 0 : common_length(rule, piece[0], piece[1]);
        *difference = (OutputDifference){(gsize)(piece[0].bytes - expected.bytes) + agreed,
                                         (gsize)(piece[1].bytes - actual.bytes) + agreed};
        return FALSE;
    }
    return TRUE;
}
