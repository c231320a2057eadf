#include "evidence/inputs/habits.h"

#include "content/inputs.h"
#include "evidence/inputs/moves.h"
#include "evidence/inputs/statement.h"

#include <math.h>
#include <string.h>

enum {
    WITNESSES = 3, /* so many different values make a regularity more than chance */
    SMALL_NUMBER = 9,
    CLOSE_NUMBERS_FROM = 100,
    MAX_RECORD_WIDTH = 12,
    MAX_COLUMNS = 6,
    MAX_LENGTH_GAIN = 4,
};

/* Of one value. */
enum {
    TRAIT_NOT_ZERO = 1 << 0,
    TRAIT_RISING = 1 << 1,
    TRAIT_FALLING = 1 << 2,
    TRAIT_DISTINCT = 1 << 3,
    TRAIT_EVEN_ROWS = 1 << 4,
    TRAIT_SQUARE = 1 << 5,
    TRAIT_DISTINCT_COLUMN = 1 << 6, /* and a bit for each further column */
};

/* Of two parts of a record. */
enum {
    TIE_AT_MOST = 1 << 0,
    TIE_UNEQUAL = 1 << 1,
    TIE_SAME_LENGTH = 1 << 2,
    TIE_WITHIN_LENGTH = 1 << 3,
    TIE_INDEXES = 1 << 4,
    TIE_COUNTS = 1 << 5,
    TIE_MEMBER = 1 << 6,
    TIE_ITEMS_AT_MOST = 1 << 7,
    TIE_ITEMS_BELOW = 1 << 8,
};

typedef struct {
    guint traits;
    double least, most; /* of a number, or else of the length */
} Bounds;

struct Habit {
    guint kinds;                    /* a bit for each ValueKind */
    Bounds bounds[REACH_EDGES + 1]; /* by Reach */
    GPtrArray *shown;               /* the visible values; borrowed */

    gboolean is_label;      /* a string is one of those shown, and not free text */
    GHashTable *neighbours; /* in free text, the classes of characters that follow one another */

    GPtrArray
        *parts;  /* of Habit: a record's fields, a dictionary's keys and values, or the items */
    guint *ties; /* a record's, by pair of fields; NULL for all else */
};

static gboolean are_distinct(GPtrArray *values)
{
    g_ptr_array_sort(values, value_order_pointers);
    for (guint i = 1; i < values->len; i++)
        if (value_order(values->pdata[i - 1], values->pdata[i]) == 0)
            return FALSE;
    return TRUE;
}

static guint count_different(const GPtrArray *values)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    g_ptr_array_extend(sorted, (GPtrArray *)values, NULL, NULL);
    g_ptr_array_sort(sorted, value_order_pointers);
    guint count = sorted->len > 0;
    for (guint i = 1; i < sorted->len; i++)
        count += value_order(sorted->pdata[i - 1], sorted->pdata[i]) != 0;
    return count;
}

/* A tie in a column leaves the order of the rows open, so that two right answers may differ. */
static guint traits_of_columns(const GPtrArray *rows)
{
    guint traits = 0;
    for (guint column = 0; column < MAX_COLUMNS; column++) {
        g_autoptr(GPtrArray) cells = g_ptr_array_new();
        for (guint i = 0; i < rows->len; i++) {
            const Value *row = rows->pdata[i];
            if (value_has_items(row) && column < row->items->len)
                g_ptr_array_add(cells, value_item(row, column));
        }
        traits |= are_distinct(cells) ? (guint)TRAIT_DISTINCT_COLUMN << column : 0;
    }
    return traits;
}

static guint traits_of(const Value *value)
{
    if (value_is_number(value))
        return value_to_real(value) == 0 ? ~(guint)TRAIT_NOT_ZERO : ~0U;
    if (!value_has_items(value) || value->kind == VALUE_DICT)
        return ~0U;

    g_autoptr(GPtrArray) items = inputs_items_in_order(value);
    guint traits = TRAIT_NOT_ZERO | TRAIT_RISING | TRAIT_FALLING | TRAIT_EVEN_ROWS | TRAIT_SQUARE;
    for (guint i = 0; i < items->len; i++) {
        const Value *item = items->pdata[i], *previous = items->pdata[i ? i - 1 : 0];
        int order = value_order(previous, item);
        traits &= ~(guint)((order > 0 ? TRAIT_RISING : 0) | (order < 0 ? TRAIT_FALLING : 0) |
                           (inputs_length(item) != inputs_length(previous) ? TRAIT_EVEN_ROWS : 0) |
                           (inputs_length(item) != items->len ? TRAIT_SQUARE : 0));
    }
    return traits | traits_of_columns(items) | (are_distinct(items) ? TRAIT_DISTINCT : 0);
}

static gboolean is_quantity(const Value *value)
{
    return value->kind == VALUE_INT || value->kind == VALUE_FLOAT;
}

static gboolean has_length(const Value *value)
{
    return value->kind == VALUE_STRING || value_has_items(value);
}

static double measure_of(const Value *value)
{
    return is_quantity(value) ? value_to_real(value) : inputs_length(value);
}

static guint ties_to_container(const Value *value, const Value *container)
{
    guint ties = 0;
    if (value->kind == VALUE_INT) {
        gint64 number = value->integer, length = inputs_length(container);
        ties = (number <= length ? TIE_WITHIN_LENGTH : 0) | (number < length ? TIE_INDEXES : 0) |
               (number == length ? TIE_COUNTS : 0) | TIE_ITEMS_AT_MOST | TIE_ITEMS_BELOW;
    }
    g_autoptr(GPtrArray) parts = input_parts(container);
    for (guint i = 1; i < parts->len; i++) {
        const Value *part = parts->pdata[i];
        int order = value_order(part, value);
        ties |= order == 0 ? TIE_MEMBER : 0;
        if (part->kind == VALUE_INT)
            ties &=
                ~(guint)((order > 0 ? TIE_ITEMS_AT_MOST : 0) | (order >= 0 ? TIE_ITEMS_BELOW : 0));
    }
    return ties;
}

static guint ties_of(const Value *left, const Value *right)
{
    if (is_quantity(left) && is_quantity(right)) {
        int order = value_order(left, right);
        return (order <= 0 ? TIE_AT_MOST : 0) | (order != 0 ? TIE_UNEQUAL : 0);
    }
    gboolean same_length =
        has_length(left) && has_length(right) && inputs_length(left) == inputs_length(right);
    return (same_length ? TIE_SAME_LENGTH : 0) |
           (has_length(right) ? ties_to_container(left, right) : 0);
}

static gunichar class_of(gunichar character)
{
    return g_unichar_isupper(character)   ? 'A'
           : g_unichar_isalpha(character) ? 'a'
           : g_unichar_isgraph(character) ? '.'
                                          : character;
}

/* Adds the pairs if `learning`, and otherwise says whether they are all there. The text's two ends
 * count as characters. */
static gboolean check_neighbours(GHashTable *neighbours, const char *text, gboolean learning)
{
    for (gunichar previous = 0; *text || previous; text = *text ? g_utf8_next_char(text) : text) {
        gunichar class = class_of(g_utf8_get_char(text));
        gpointer pair = GUINT_TO_POINTER(previous << 16 ^ class);
        if (learning)
            g_hash_table_add(neighbours, pair);
        else if (!g_hash_table_contains(neighbours, pair))
            return FALSE;
        previous = class;
    }
    return TRUE;
}

/* A text with digits has a grammar that we cannot guess, and one that the solution spells out is a
 * command or a category. */
static gboolean looks_like_label(const GString *text, const char *solution)
{
    g_autofree char *single = g_strdup_printf("'%s'", text->str);
    g_autofree char *twofold = g_strdup_printf("\"%s\"", text->str);
    return strpbrk(text->str, "0123456789") || !g_utf8_validate_len(text->str, text->len, NULL) ||
           (text->len > 0 && (strstr(solution, single) || strstr(solution, twofold)));
}

static void learn_text(Habit *habit, const GPtrArray *all, const HabitSources *sources)
{
    habit->neighbours = g_hash_table_new(NULL, NULL);
    habit->is_label = count_different(all) * 3 <= all->len * 2;
    for (guint i = 0; i < all->len && !habit->is_label; i++) {
        const Value *value = all->pdata[i];
        if (value->kind == VALUE_STRING)
            habit->is_label = looks_like_label(value->text, sources->solution) ||
                              !check_neighbours(habit->neighbours, value->text->str, TRUE);
    }
}

/* Where a value stands. */
typedef enum {
    PLACE_ARGUMENT,
    PLACE_ITEM,
    PLACE_FIELD, /* of a record among the items */
} Place;

static Bounds learn_bounds(const GPtrArray *all, gboolean is_number)
{
    Bounds bounds = {~0U, INFINITY, -INFINITY};
    for (guint i = 0; i < all->len; i++) {
        bounds.traits &= traits_of(all->pdata[i]);
        bounds.least = MIN(bounds.least, measure_of(all->pdata[i]));
        bounds.most = MAX(bounds.most, measure_of(all->pdata[i]));
    }
    if (!is_number && (bounds.least < bounds.most || count_different(all) < WITNESSES))
        bounds = (Bounds){bounds.traits, MIN(bounds.least, 2), bounds.most + MAX_LENGTH_GAIN};
    return bounds;
}

/* A lower limit that is not small is only an example, unless the statement names one near it or all
 * the numbers are close together, as years are. It is never a hidden case's. */
static double lower_limit(Bounds bounds, const GPtrArray *shown, const char *statement)
{
    if (bounds.least <= SMALL_NUMBER)
        return bounds.least;
    double named = statement_number_between(statement, bounds.least / 2, bounds.least);
    if (named > 0 || bounds.least < MAX(bounds.most / 2, CLOSE_NUMBERS_FROM))
        return MAX(named, 1);
    return learn_bounds(shown, TRUE).least;
}

/* A function that should not get 0 or nothing mostly says so, or its reference raises an error. A
 * program's reference prints something whatever it reads, so there the statement has to invite it.
 */
static gboolean invites_nothing(const HabitSources *sources)
{
    return !sources->is_program || statement_says(sources->statement, SAYS_NOTHING_IS_ALLOWED);
}

/* In these two, a habit stays where the statement speaks of it. */

static Bounds stretch_number(Bounds bounds, Place place, const HabitSources *sources)
{
    const char *statement = sources->statement;
    if (!invites_nothing(sources) || statement_says(statement, SAYS_LOWER_LIMIT) ||
        bounds.least > SMALL_NUMBER)
        return bounds;
    gboolean has_sign = place == PLACE_ITEM && !statement_says(statement, SAYS_NOT_NEGATIVE);
    bounds.least = MIN(bounds.least, has_sign ? -SMALL_NUMBER : 0);
    bounds.traits &= ~(guint)TRAIT_NOT_ZERO;
    return bounds;
}

static Bounds stretch_sequence(Bounds bounds, const GPtrArray *all, const HabitSources *sources)
{
    const char *statement = sources->statement;
    if (bounds.least < bounds.most && !statement_says(statement, SAYS_NOT_EMPTY))
        bounds.least = MIN(bounds.least, invites_nothing(sources) ? 0 : 1);
    if (count_different(all) <= WITNESSES && !statement_says(statement, SAYS_ORDERED))
        bounds.traits &= ~(guint)(TRAIT_RISING | TRAIT_FALLING);
    if (!statement_says(statement, SAYS_DISTINCT))
        bounds.traits &= ~(guint)TRAIT_DISTINCT;
    return bounds;
}

/* Tuples of one length, unless they are only the same kind of row over and over. */
static guint record_width(const GPtrArray *all)
{
    const Value *first = all->pdata[0];
    gboolean has_plain_field = FALSE;
    for (guint i = 0; i < all->len; i++) {
        const Value *value = all->pdata[i];
        if (value->kind != VALUE_TUPLE || value->items->len != first->items->len)
            return 0;
        for (guint field = 0; field < value->items->len; field++)
            has_plain_field |= !value_has_items(value_item(value, field));
    }
    return has_plain_field && first->items->len <= MAX_RECORD_WIDTH ? first->items->len : 0;
}

static Habit *learn(const GPtrArray *all, guint shown, Place place, const HabitSources *sources);

/* Of every `stride`th item of each value, from `first`. NULL if there are none. */
static Habit *learn_part(const GPtrArray *all, guint shown, guint first, guint stride, Place place,
                         const HabitSources *sources)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    guint items_shown = 0;
    for (guint i = 0; i < all->len; i++) {
        const Value *value = all->pdata[i];
        for (guint j = first; value_has_items(value) && j < value->items->len; j += stride)
            g_ptr_array_add(items, value_item(value, j));
        items_shown = i < shown ? items->len : items_shown;
    }
    return items->len > 0 ? learn(items, items_shown, place, sources) : NULL;
}

static guint *learn_ties(const GPtrArray *records, guint width)
{
    guint *ties = g_new(guint, (gsize)width * width);
    for (guint pair = 0; pair < width * width; pair++) {
        ties[pair] = pair / width == pair % width ? 0 : ~0U;
        for (guint i = 0; i < records->len && ties[pair]; i++)
            ties[pair] &= ties_of(value_item(records->pdata[i], pair / width),
                                  value_item(records->pdata[i], pair % width));
    }
    return ties;
}

static gboolean has_kind(const Habit *habit, ValueKind kind)
{
    return (habit->kinds >> kind & 1) != 0;
}

static Habit *learn(const GPtrArray *all, guint shown, Place place, const HabitSources *sources)
{
    Habit *habit = g_new0(Habit, 1);
    habit->shown = g_ptr_array_new();
    habit->parts = g_ptr_array_new_with_free_func((GDestroyNotify)habit_free);
    for (guint i = 0; i < all->len; i++) {
        habit->kinds |= 1U << ((const Value *)all->pdata[i])->kind;
        if (i < shown)
            g_ptr_array_add(habit->shown, all->pdata[i]);
    }
    gboolean is_number = has_kind(habit, VALUE_INT) || has_kind(habit, VALUE_FLOAT);
    Bounds usual = learn_bounds(all, is_number);
    if (is_number && usual.least < usual.most)
        usual.most = statement_range_end(sources->statement, usual.most);
    if (is_number)
        usual.least = lower_limit(usual, habit->shown, sources->statement);
    habit->bounds[REACH_USUAL] = habit->bounds[REACH_EDGES] = usual;
    if (is_number && usual.least < usual.most)
        habit->bounds[REACH_EDGES] = stretch_number(usual, place, sources);
    else if (!is_number && place == PLACE_ARGUMENT)
        habit->bounds[REACH_EDGES] = stretch_sequence(usual, all, sources);
    if (has_kind(habit, VALUE_STRING))
        learn_text(habit, all, sources);

    guint width = record_width(all), count = width ? width : has_kind(habit, VALUE_DICT) ? 2 : 1;
    gboolean is_call = width && value_item(all->pdata[0], 0)->kind == VALUE_OTHER;
    Place inner = is_call ? PLACE_ARGUMENT : count > 1 ? PLACE_FIELD : PLACE_ITEM;
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(habit->parts, learn_part(all, shown, i, count, inner, sources));
    habit->ties = width ? learn_ties(all, width) : NULL;
    return habit;
}

Habit *habit_learn(const GPtrArray *all, guint shown, const HabitSources *sources)
{
    return learn(all, shown, PLACE_ARGUMENT, sources);
}

void habit_free(Habit *habit)
{
    if (!habit)
        return;
    g_ptr_array_unref(habit->shown);
    g_clear_pointer(&habit->neighbours, g_hash_table_unref);
    g_ptr_array_unref(habit->parts);
    g_free(habit->ties);
    g_free(habit);
}

static gboolean was_shown(const Habit *habit, const Value *value)
{
    for (guint i = 0; i < habit->shown->len; i++)
        if (value_order(habit->shown->pdata[i], value) == 0)
            return TRUE;
    return FALSE;
}

static gboolean has_shown(const Habit *habit, gunichar character)
{
    for (guint i = 0; i < habit->shown->len; i++) {
        const Value *value = habit->shown->pdata[i];
        if (value->kind == VALUE_STRING && g_utf8_strchr(value->text->str, -1, character))
            return TRUE;
    }
    return FALSE;
}

static gboolean admits_text(const Habit *habit, const char *text)
{
    for (const char *next = text; *next; next = g_utf8_next_char(next))
        if (!has_shown(habit, g_unichar_tolower(g_utf8_get_char(next))) &&
            !has_shown(habit, g_unichar_toupper(g_utf8_get_char(next))))
            return FALSE;
    return check_neighbours(habit->neighbours, text, FALSE);
}

static gboolean admits_ties(const Habit *habit, const Value *record, Reach reach)
{
    guint width = habit->parts->len, kept = reach == REACH_EDGES ? ~(guint)TIE_UNEQUAL : ~0U;
    for (guint pair = 0; pair < width * width; pair++) {
        guint ties = habit->ties[pair] & kept;
        if (ties &&
            ties & ~ties_of(value_item(record, pair / width), value_item(record, pair % width)))
            return FALSE;
    }
    return TRUE;
}

static gboolean admits_parts(const Habit *habit, const Value *container, Reach reach)
{
    for (guint i = 0; i < container->items->len; i++) {
        const Value *item = value_item(container, i);
        const Habit *part = habit->parts->pdata[i % habit->parts->len];
        gboolean is_gap = container->kind == VALUE_TREE && item->kind == VALUE_NONE;
        if (!is_gap && (!part || !habit_admits(part, item, reach)))
            return FALSE;
    }
    return TRUE;
}

gboolean habit_admits(const Habit *habit, const Value *value, Reach reach)
{
    const Bounds *bounds = &habit->bounds[reach];
    if (!has_kind(habit, value->kind))
        return value->kind == VALUE_NONE && bounds->least == 0 &&
               (has_kind(habit, VALUE_LINKED) || has_kind(habit, VALUE_TREE));
    if (habit->ties)
        return value->items->len == habit->parts->len && admits_parts(habit, value, reach) &&
               admits_ties(habit, value, reach);
    if (value->kind <= VALUE_BOOL)
        return TRUE;
    if (!is_quantity(value) && !value_has_items(value) &&
        (value->kind != VALUE_STRING || habit->is_label))
        return was_shown(habit, value);

    if (measure_of(value) < bounds->least || measure_of(value) > bounds->most ||
        bounds->traits & ~traits_of(value))
        return FALSE;
    if (value->kind == VALUE_STRING)
        return admits_text(habit, value->text->str);
    return !value_has_items(value) || admits_parts(habit, value, reach);
}
