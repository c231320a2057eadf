#include "evidence/inputs/moves.h"

#include "content/inputs.h"

#include <math.h>

enum {
    SMALL_NUMBER = 9,
    TRIES_FOR_A_MATCH = 20,
};

static void add_parts(GPtrArray *parts, const Value *value)
{
    g_ptr_array_add(parts, (gpointer)value);
    for (guint i = 0; value_has_items(value) && i < value->items->len; i++)
        add_parts(parts, value_item(value, i));
}

GPtrArray *input_parts(const Value *input)
{
    GPtrArray *parts = g_ptr_array_new();
    add_parts(parts, input);
    return parts;
}

static gboolean is_plain_number(const Value *value)
{
    return value->kind == VALUE_INT || (value->kind == VALUE_FLOAT && isfinite(value->real));
}

double input_weight(const Value *input)
{
    double weight = INPUT_PART_WEIGHT;
    if (input->kind == VALUE_STRING)
        return weight + INPUT_PART_WEIGHT * (double)inputs_length(input);
    if (is_plain_number(input)) {
        double number = value_to_real(input);
        return weight + MIN(log2(1 + fabs(number)), 64) + (number < 0) / 2.0 +
               (number != trunc(number)) * 4 + (number * 2 != trunc(number * 2)) * 4;
    }
    for (guint i = 0; value_has_items(input) && i < input->items->len; i++)
        weight += input_weight(value_item(input, i));
    return weight;
}

/* How many things can be cut from it: characters, items or entries. */
static guint length_of(const Value *value)
{
    return value->kind == VALUE_TREE ? value->items->len : inputs_length(value);
}

static guint entry_width(const Value *container)
{
    return container->kind == VALUE_DICT ? 2 : 1;
}

static gssize byte_offset(const Value *string, guint index)
{
    return g_utf8_offset_to_pointer(string->text->str, index) - string->text->str;
}

static gboolean is_call(const Value *value)
{
    return value->kind == VALUE_TUPLE && value->items->len > 0 &&
           value_item(value, 0)->kind == VALUE_OTHER;
}

static gboolean holds_calls(const Value *value)
{
    return value->kind == VALUE_LIST && value->items->len > 0 && is_call(value_item(value, 0));
}

static gboolean is_divisible(const Value *value)
{
    return (value_has_items(value) && !is_call(value)) ||
           (value->kind == VALUE_STRING &&
            g_utf8_validate_len(value->text->str, value->text->len, NULL));
}

static void cut(Value *value, guint from, guint count)
{
    if (value->kind == VALUE_STRING) {
        gssize start = byte_offset(value, from);
        g_string_erase(value->text, start, byte_offset(value, from + count) - start);
    } else {
        g_ptr_array_remove_range(value->items, from * entry_width(value),
                                 count * entry_width(value));
    }
}

static void set_number(Value *value, double number)
{
    if (value->kind == VALUE_FLOAT)
        value->real = number + 0.0; /* never -0, which prints as another number */
    else if (fabs(number) < 0x1p62)
        value->integer = (gint64)number;
}

/* A tree's items end where no node is left for them to hang from. */
static void settle(Value *value)
{
    if (!value_has_items(value))
        return;
    guint count = 0;
    for (guint room = 1; count < value->items->len && room > 0; count++) {
        settle(value_item(value, count));
        if (value->kind == VALUE_TREE)
            room = value_item(value, count)->kind == VALUE_NONE ? room - 1 : room + 1;
    }
    g_ptr_array_set_size(value->items, (int)count);
    value_settle(value);
}

/* The making of an input's lighter neighbours. */
typedef struct {
    const Value *input;
    const GPtrArray *parts;
    double weight;
    InputVisitor *visitor;
    gpointer data;
} Neighbours;

/* Takes `changed`. */
static gboolean offer(const Neighbours *self, Value *changed)
{
    settle(changed);
    if (input_weight(changed) < self->weight)
        return self->visitor(changed, self->data);
    value_free(changed);
    return FALSE;
}

/* Lists that go together, the rows of a grid, and a number that counts them, can only shrink
 * together. Inner parts go first, since a cut frees what it holds. */
static gboolean cut_alike(const GPtrArray *parts, const Value *model, guint from, guint count)
{
    guint length = length_of(model), changed = 0;
    for (guint i = parts->len; i-- > 1;) {
        Value *part = parts->pdata[i];
        if (part->kind == VALUE_INT && part->integer == length)
            part->integer -= count;
        else if (part->kind == model->kind && is_divisible(part) && length_of(part) == length)
            cut(part, from, count);
        else
            continue;
        changed++;
    }
    return changed > 1;
}

/* The same for a grid's columns alone, where it is square. */
static void cut_column(Value *grid, guint column)
{
    for (guint i = 0; i < grid->items->len; i++)
        if (is_divisible(value_item(grid, i)) && column < length_of(value_item(grid, i)))
            cut(value_item(grid, i), column, 1);
}

typedef enum {
    CUT_ALONE,
    CUT_ALIKE,
    CUT_COLUMN,
} CutKind;

static gboolean offer_cut(const Neighbours *self, guint place, CutKind kind, guint from,
                          guint count)
{
    g_autoptr(Value) changed = value_copy(self->input);
    g_autoptr(GPtrArray) parts = input_parts(changed);
    if (kind == CUT_ALONE)
        cut(parts->pdata[place], from, count);
    else if (kind == CUT_COLUMN)
        cut_column(parts->pdata[place], from);
    else if (!cut_alike(parts, self->parts->pdata[place], from, count))
        return FALSE;
    return offer(self, g_steal_pointer(&changed));
}

static gboolean offer_cuts(const Neighbours *self, guint place)
{
    const Value *part = self->parts->pdata[place];
    guint length = is_divisible(part) ? length_of(part) : 0;
    for (guint count = length; count > 0; count /= 2)
        for (guint end = length; end >= count; end -= count)
            if (offer_cut(self, place, CUT_ALONE, end - count, count) ||
                (place > 0 && offer_cut(self, place, CUT_ALIKE, end - count, count)))
                return TRUE;

    gboolean is_grid = place > 0 && length > 1 && part->kind == VALUE_LIST;
    for (guint column = is_grid ? length_of(value_item(part, 0)) : 0; column-- > 0;)
        if (offer_cut(self, place, CUT_COLUMN, column, 1))
            return TRUE;
    return FALSE;
}

/* Alone, and then with the numbers that equal it, which a failure often depends on. */
static gboolean offer_number(const Neighbours *self, guint place, double number)
{
    const Value *old = self->parts->pdata[place];
    for (int together = 0; together <= 1; together++) {
        g_autoptr(Value) changed = value_copy(self->input);
        g_autoptr(GPtrArray) parts = input_parts(changed);
        int count = 0;
        for (guint i = 0; i < parts->len; i++) {
            Value *part = parts->pdata[i];
            if (i == place || (together && is_plain_number(part) && value_order(part, old) == 0)) {
                set_number(part, number);
                count++;
            }
        }
        if (count > together && offer(self, g_steal_pointer(&changed)))
            return TRUE;
    }
    return FALSE;
}

static gboolean offer_numbers(const Neighbours *self, guint place)
{
    const Value *part = self->parts->pdata[place];
    double number = is_plain_number(part) ? value_to_real(part) : 0, whole = trunc(number);
    for (int small = 0; small <= SMALL_NUMBER && small < fabs(number); small++)
        if (offer_number(self, place, small) ||
            (number < 0 && small > 0 && offer_number(self, place, -small)))
            return TRUE;
    if (number != whole)
        return offer_number(self, place, whole) ||
               offer_number(self, place, whole + copysign(0.5, number));
    if (number < 0 && offer_number(self, place, -number))
        return TRUE;
    for (int halvings = 1; fabs(whole) > SMALL_NUMBER && halvings < 64; halvings++) {
        double step = trunc(ldexp(whole, -halvings));
        if (step != 0 && offer_number(self, place, whole - step))
            return TRUE;
    }
    return FALSE;
}

gboolean input_each_lighter(const Value *input, InputVisitor *visitor, gpointer data)
{
    g_autoptr(GPtrArray) parts = input_parts(input);
    const Neighbours self = {input, parts, input_weight(input), visitor, data};
    for (guint place = 0; place < parts->len; place++)
        if (offer_cuts(&self, place))
            return TRUE;
    for (guint place = 0; place < parts->len; place++)
        if (offer_numbers(&self, place))
            return TRUE;
    return FALSE;
}

static guint draw_below(GRand *random, guint count)
{
    return (guint)g_rand_int_range(random, 0, (gint32)count);
}

/* One of the values that is of that kind; or the model itself, if none turns up. */
static const Value *draw_like(const Value *model, const GPtrArray *values, GRand *random)
{
    for (int tries = 0; values->len > 0 && tries < TRIES_FOR_A_MATCH; tries++) {
        const Value *value = values->pdata[draw_below(random, values->len)];
        if (value->kind == model->kind && is_call(value) == is_call(model) &&
            holds_calls(value) == holds_calls(model))
            return value;
    }
    return model;
}

static void replace(Value *old, const Value *model)
{
    Value *copy = value_copy(model), kept = *old;
    *old = *copy;
    *copy = kept;
    value_free(copy);
}

static void vary_number(Value *number, const GPtrArray *pool, GRand *random)
{
    double choices[] = {
        value_to_real(number) + 1,
        value_to_real(number) - 1,
        -value_to_real(number),
        trunc(value_to_real(number) * g_rand_double_range(random, 0, 2)),
        g_rand_int_range(random, -SMALL_NUMBER / 2, SMALL_NUMBER + 1),
        value_to_real(draw_like(number, pool, random)) + g_rand_int_range(random, -1, 2),
    };
    set_number(number, choices[draw_below(random, G_N_ELEMENTS(choices))]);
}

static void grow_string(Value *string, const GPtrArray *pool, GRand *random)
{
    const Value *source = g_rand_boolean(random) ? string : draw_like(string, pool, random);
    if (!is_divisible(source) || length_of(source) == 0)
        return;
    gunichar character = g_utf8_get_char(
        source->text->str + byte_offset(source, draw_below(random, length_of(source))));
    if (draw_below(random, 4) == 0)
        character = g_unichar_islower(character) ? g_unichar_toupper(character)
                                                 : g_unichar_tolower(character);
    g_string_insert_unichar(
        string->text, byte_offset(string, draw_below(random, length_of(string) + 1)), character);
}

/* With an entry of its own, or of another container's. */
static void grow_container(Value *container, const GPtrArray *pool, GRand *random)
{
    const Value *source = g_rand_boolean(random) ? container : draw_like(container, pool, random);
    if (length_of(source) == 0)
        return;
    guint width = entry_width(container), from = draw_below(random, length_of(source)) * width;
    guint to = draw_below(random, length_of(container) + 1) * width;
    Value *entry[2] = {value_copy(value_item(source, from)),
                       width > 1 ? value_copy(value_item(source, from + 1)) : NULL};
    for (guint i = 0; i < width; i++)
        g_ptr_array_insert(container->items, (int)(to + i), entry[i]);
}

static void vary_length(Value *part, const GPtrArray *parts, const GPtrArray *pool, GRand *random)
{
    guint length = length_of(part), way = draw_below(random, 5);
    g_autoptr(Value) model = way == 0 ? value_copy(part) : NULL;
    if (length > 0 && model)
        cut_alike(parts, model, draw_below(random, length), 1);
    else if (length > 0 && way <= 2)
        cut(part, draw_below(random, length), 1);
    else if (part->kind == VALUE_STRING)
        grow_string(part, pool, random);
    else
        grow_container(part, pool, random);
}

Value *input_vary(const Value *input, const GPtrArray *pool, GRand *random)
{
    Value *changed = value_copy(input);
    g_autoptr(GPtrArray) parts = input_parts(changed);
    Value *part = parts->pdata[draw_below(random, parts->len)];
    guint way = draw_below(random, 4);
    if (part->kind == VALUE_BOOL)
        part->integer = !part->integer;
    else if (way == 0 && part != changed && part->kind != VALUE_OTHER)
        replace(part, draw_like(part, g_rand_boolean(random) ? parts : pool, random));
    else if (is_plain_number(part))
        vary_number(part, pool, random);
    else if (is_divisible(part))
        vary_length(part, parts, pool, random);
    settle(changed);
    return changed;
}
