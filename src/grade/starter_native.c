#include "grade/starter_native.h"

#include <math.h>
#include <string.h>

enum {
    EXAMPLE_MAX_BYTES = 70, /* of one argument, as a Python literal */
    EXAMPLE_MAX_NODES = 7,
};

/* Whether C has a literal for all of it. */
static gboolean is_plain(const Value *value)
{
    if (value->kind == VALUE_FLOAT)
        return isfinite(value->real);
    if (value->kind == VALUE_INT)
        return value->integer != G_MININT64;
    if (!value_has_items(value))
        return TRUE;
    if (value->kind >= VALUE_LINKED && value->items->len > EXAMPLE_MAX_NODES)
        return FALSE;
    for (guint i = 0; i < value->items->len; i++)
        if (!is_plain(value_item(value, i)))
            return FALSE;
    return TRUE;
}

static gboolean makes_an_example(const Case *test)
{
    for (guint i = 0; i < test->calls->len; i++) {
        const Value *arguments = g_array_index(test->calls, Call, i).arguments;
        for (guint j = 0; j < arguments->items->len; j++) {
            g_autofree char *text = value_to_text(value_item(arguments, j));
            if (strlen(text) > EXAMPLE_MAX_BYTES || !is_plain(value_item(arguments, j)))
                return FALSE;
        }
    }
    return TRUE;
}

const Case *starter_example(const Exercise *exercise)
{
    for (guint i = 0; i < exercise->cases->len; i++) {
        const Case *test = exercise->cases->pdata[i];
        if (!test->hidden && makes_an_example(test))
            return test;
    }
    return NULL;
}

static void append_string(GString *text, const GString *string)
{
    g_string_append_c(text, '"');
    for (gsize i = 0; string && i < string->len; i++) {
        guchar byte = (guchar)string->str[i];
        gboolean may_be_trigraph = byte == '?' && i > 0 && string->str[i - 1] == '?';
        if (byte == '"' || byte == '\\' || may_be_trigraph)
            g_string_append_printf(text, "\\%c", byte);
        else if (byte == '\n' || byte == '\t')
            g_string_append(text, byte == '\n' ? "\\n" : "\\t");
        else if (g_ascii_iscntrl(byte))
            g_string_append_printf(text, "\\%03o", byte);
        else
            g_string_append_c(text, (char)byte);
    }
    g_string_append_c(text, '"');
}

/* Where the links of the node at `index` lead. A tree's places come in pairs, a pair to a node. */
static guint first_link(const Type *type, const Value *nodes, guint index)
{
    guint place = 1;
    for (guint i = 0; i < index; i++)
        place += value_item(nodes, i)->kind == VALUE_NONE ? 0 : 2;
    return type->kind == TYPE_TREE ? place : index + 1;
}

static void append_node(GString *text, const Type *type, const Value *nodes, guint index,
                        const NodeSpelling *spelling)
{
    if (!nodes || !value_has_items(nodes) || index >= nodes->items->len ||
        value_item(nodes, index)->kind == VALUE_NONE) {
        g_string_append(text, spelling->null);
        return;
    }
    gboolean is_tree = type->kind == TYPE_TREE;
    g_string_append_printf(text, "%s%" G_GINT64_FORMAT,
                           is_tree ? spelling->tree_open : spelling->list_open,
                           value_item(nodes, index)->integer);
    for (guint link = 0; link < (is_tree ? 2 : 1); link++) {
        g_string_append(text, ", ");
        append_node(text, type, nodes, first_link(type, nodes, index) + link, spelling);
    }
    g_string_append(text, spelling->close);
}

static void append_items(GString *text, const Type *type, const Value *value,
                         const NodeSpelling *nodes)
{
    gboolean paired = type->kind == TYPE_DICT;
    g_string_append_c(text, '{');
    for (guint i = 0; value && i < value->items->len; i++) {
        g_string_append(text, i ? ", " : "");
        g_string_append(text, paired && i % 2 == 0 ? "{" : "");
        starter_append_literal(text, type->parts[i % type->part_count], value_item(value, i),
                               nodes);
        g_string_append(text, paired && i % 2 == 1 ? "}" : "");
    }
    g_string_append_c(text, '}');
}

void starter_append_literal(GString *text, const Type *type, const Value *value,
                            const NodeSpelling *nodes)
{
    if (type->kind == TYPE_BOOL)
        g_string_append(text, value && value->integer ? "true" : "false");
    else if (type->kind == TYPE_STR)
        append_string(text, value ? value->text : NULL);
    else if (type->kind == TYPE_LINKED || type->kind == TYPE_TREE)
        append_node(text, type, value, 0, nodes);
    else if (type->part_count > 0)
        append_items(text, type, value, nodes);
    else if (value)
        value_write(text, value, NULL, &(gsize){0});
    else
        g_string_append(text, type->kind == TYPE_FLOAT ? "0.0" : "0");
}

void starter_append_name(GString *text, const char *name)
{
    if (!strchr("*&", text->str[text->len - 1]))
        g_string_append_c(text, ' ');
    g_string_append(text, name);
}

gboolean starter_has_flag(const Exercise *exercise, const char *pattern)
{
    g_auto(GStrv) flags = run_options_flags(exercise->options);
    for (char **flag = flags; *flag; flag++)
        if (g_regex_match_simple(pattern, *flag, 0, 0))
            return TRUE;
    return FALSE;
}

void starter_excuse_unused(GString *text, const Exercise *exercise, const char *indent,
                           const char *name)
{
    if (starter_has_flag(exercise, "^-Werror") &&
        !starter_has_flag(exercise, "^-Wno-(error=)?unused-parameter$") &&
        starter_has_flag(exercise, "^-W(extra|everything|(error=)?unused-parameter)?$"))
        g_string_append_printf(text, "%s(void)%s;\n", indent, name);
}

static gboolean is_taken(const Signature *signature, const char *name)
{
    for (guint i = 0; i < signature->parameters->len; i++)
        if (g_str_equal(signature_parameter(signature, i)->name, name))
            return TRUE;
    return g_str_equal(signature->name, name);
}

char *starter_fresh_name(const Signature *signature, const char *wanted)
{
    GString *name = g_string_new(wanted);
    while (is_taken(signature, name->str))
        g_string_append_c(name, '_');
    return g_string_free(name, FALSE);
}
