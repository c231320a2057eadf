#include "authoring/variants/typing.h"

#include "grade/compare.h"

/* The values are only a sample, so a number that comes near the end of an int is a long. */
enum {
    LARGEST_INT = 1 << 24
};

static void append_guess(GString *text, const GPtrArray *values);

static const char *guess_number(const GPtrArray *values)
{
    const char *name = "int";
    for (guint i = 0; i < values->len; i++) {
        const Value *value = values->pdata[i];
        if (value->kind == VALUE_FLOAT)
            return "float";
        if (value->kind == VALUE_INT &&
            (value->integer > LARGEST_INT || value->integer < -LARGEST_INT))
            name = "long";
    }
    return name;
}

static void append_parts(GString *text, const GPtrArray *containers, guint count)
{
    for (guint part = 0; part < count; part++) {
        g_autoptr(GPtrArray) items = g_ptr_array_new();
        for (guint i = 0; i < containers->len; i++) {
            const Value *container = containers->pdata[i];
            for (guint j = part; value_has_items(container) && j < container->items->len;
                 j += count)
                g_ptr_array_add(items, value_item(container, j));
        }
        append_guess(g_string_append(text, part ? ", " : "["), items);
    }
    g_string_append_c(text, ']');
}

/* Goes by the first value that is something. Whether the others fit is found afterwards. */
static void append_guess(GString *text, const GPtrArray *values)
{
    static const char *const names[VALUE_TREE + 1] = {
        [VALUE_BOOL] = "bool",       [VALUE_STRING] = "str",   [VALUE_LIST] = "list",
        [VALUE_TUPLE] = "tuple",     [VALUE_SET] = "set",      [VALUE_DICT] = "dict",
        [VALUE_LINKED] = "ListNode", [VALUE_TREE] = "TreeNode"};
    const Value *first = &(Value){VALUE_NONE};
    for (guint i = 0; i < values->len && first->kind == VALUE_NONE; i++)
        first = values->pdata[i];

    g_string_append(text, names[first->kind] ? names[first->kind] : guess_number(values));
    if (first->kind == VALUE_TUPLE)
        append_parts(text, values, MIN(first->items->len, TYPE_MAX_PARTS));
    else if (first->kind >= VALUE_LIST && first->kind <= VALUE_DICT)
        append_parts(text, values, first->kind == VALUE_DICT ? 2 : 1);
}

char *typing_infer(const GPtrArray *values)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_guess(text, values);
    g_autoptr(Type) type = type_parse(text->str, NULL);
    for (guint i = 0; type && i < values->len; i++)
        if (!compare_type(type, values->pdata[i]))
            return NULL;
    return type ? type_to_text(type) : NULL;
}
