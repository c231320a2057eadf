/* Checks values against the description of an exercise's inputs. */

#include "base/error.h"
#include "content/inputs.h"

#include <math.h>
#include <string.h>

static gboolean fits_count(const Bindings *bindings, const Span *span, gint64 count)
{
    Interval interval = {count, count};
    return !bindings_measure(bindings, span, &interval) ||
           (count >= interval.least && count <= interval.most);
}

static gboolean fits_real(const Bindings *bindings, const Span *span, double real)
{
    Interval interval = {.least_real = real, .most_real = real};
    return !bindings_measure(bindings, span, &interval) ||
           (real >= interval.least_real && real <= interval.most_real);
}

static gboolean is_among(const Value *choices, const Value *value)
{
    for (guint i = 0; i < choices->items->len; i++)
        if (value_order(value_item(choices, i), value) == 0)
            return TRUE;
    return FALSE;
}

static gboolean is_spelt_from(const char *alphabet, const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (!g_utf8_strchr(alphabet, -1, g_utf8_get_char(text)))
            return FALSE;
    return TRUE;
}

/* Each node of a tree goes in beside its parent. */
GPtrArray *inputs_items_in_order(const Value *container)
{
    g_autoptr(GQueue) order = g_queue_new();
    g_autoptr(GPtrArray) parents = g_ptr_array_new();
    for (guint i = 0; i < container->items->len; i++) {
        Value *item = value_item(container, i);
        GList *parent = container->kind == VALUE_TREE && i > 0 ? parents->pdata[(i - 1) / 2] : NULL;
        if (parent && item->kind == VALUE_NONE)
            continue;
        GList *link = g_list_prepend(NULL, item);
        if (!parent)
            g_queue_push_tail_link(order, link);
        else if (i % 2 == 1)
            g_queue_insert_before_link(order, parent, link);
        else
            g_queue_insert_after_link(order, parent, link);
        g_ptr_array_add(parents, link);
    }
    GPtrArray *items = g_ptr_array_new();
    for (const GList *link = order->head; link; link = link->next)
        g_ptr_array_add(items, link->data);
    return items;
}

/* Whether each item is after the one before it, by at least `step`. */
static gboolean rises(const GPtrArray *items, int step)
{
    for (guint i = 1; i < items->len; i++)
        if (value_order(items->pdata[i], items->pdata[i - 1]) < step)
            return FALSE;
    return TRUE;
}

typedef struct {
    const Inputs *inputs;
    Bindings *bindings;
    double magnitude; /* of a number that has no range */
} Check;

static const char *find_fault(const Check *check, const Shape *shape, const Value *value);

static const char *find_fault_in_items(const Check *check, const Shape *shape,
                                       const Value *container)
{
    g_autoptr(GPtrArray) items = inputs_items_in_order(container);
    for (guint i = 0; i < items->len; i++) {
        guint part = container->kind == VALUE_TUPLE ? i : container->kind == VALUE_DICT ? i % 2 : 0;
        const char *fault = find_fault(check, shape->parts[part], items->pdata[i]);
        if (fault)
            return fault;
        if (shape->same_length && inputs_length(items->pdata[i]) != inputs_length(items->pdata[0]))
            return "same_length";
    }
    if (shape->sorted && !rises(items, 0))
        return "sorted";
    if (shape->distinct)
        g_ptr_array_sort(items, value_order_pointers);
    return shape->distinct && !rises(items, 1) ? "distinct" : NULL;
}

/* The key of the description that the value breaks, or NULL. */
static const char *find_fault(const Check *check, const Shape *shape, const Value *value)
{
    const Bindings *bindings = check->bindings;
    if (shape->one_of)
        return is_among(shape->one_of, value) ? NULL : "one_of";
    if (value_is_number(value) && !shape->range.given)
        return fabs(value_to_real(value)) > check->magnitude ? "range" : NULL;
    if (value->kind == VALUE_INT)
        return fits_count(bindings, &shape->range, value->integer) ? NULL : "range";
    if (value->kind == VALUE_FLOAT)
        return fits_real(bindings, &shape->range, value->real) ? NULL : "range";
    if (!fits_count(bindings, &shape->length, inputs_length(value)))
        return "length";
    if (shape->alphabet && !is_spelt_from(shape->alphabet, value->text->str))
        return "alphabet";
    return value_has_items(value) ? find_fault_in_items(check, shape, value) : NULL;
}

static gboolean admit_value(const Check *check, const char *name, const Value *value,
                            GError **error)
{
    const char *fault = find_fault(check, inputs_find(check->inputs, name)->shape, value);
    bindings_set(check->bindings, name, value);
    return !fault || error_set(error, HONE_ERROR_INVALID,
                               "`%s` does not fit its `%s` under `inputs`.", name, fault);
}

static gboolean admit(const Exercise *exercise, const Case *test, double magnitude, GError **error)
{
    g_autoptr(Bindings) bindings = bindings_new();
    const Check check = {exercise->inputs, bindings, magnitude};
    for (guint i = 0; test->variables && i < test->variables->items->len; i++)
        if (!admit_value(&check, g_array_index(check.inputs->variables, Variable, i).name,
                         value_item(test->variables, i), error))
            return FALSE;
    for (guint i = 0; i < test->calls->len; i++) {
        const Call *call = &g_array_index(test->calls, Call, i);
        for (guint j = 0; j < call->arguments->items->len; j++)
            if (!admit_value(&check, signature_parameter(call_signature(exercise, call), j)->name,
                             value_item(call->arguments, j), error))
                return FALSE;
    }
    if (exercise->kind == EXERCISE_CLASS &&
        !fits_count(bindings, &exercise->inputs->calls, test->calls->len - 1))
        return error_set(error, HONE_ERROR_INVALID,
                         "The number of calls does not fit `calls` under `inputs`.");
    return TRUE;
}

gboolean inputs_admit(const Exercise *exercise, const Case *test, GError **error)
{
    return admit(exercise, test, INFINITY, error);
}

gboolean inputs_admit_made(const Exercise *exercise, const Case *test)
{
    return admit(exercise, test, INPUTS_MAGNITUDE, NULL);
}
