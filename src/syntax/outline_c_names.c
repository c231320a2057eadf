#include "syntax/outline_c_names.h"

enum {
    NAME_DEPTH_LIMIT = 16 /* of the declarators, qualifiers and templates around a name */
};

TSNode c_plain_name(const Outline *outline, TSNode node, const char **qualifier)
{
    for (int depth = 0; depth < NAME_DEPTH_LIMIT && !ts_node_is_null(node_field(node, "name"));
         depth++) {
        if (node_is(node, "qualified_identifier") && qualifier) {
            TSNode scope = node_field(node, "scope");
            *qualifier = outline_text(
                outline, node_is(scope, "template_type") ? node_field(scope, "name") : scope);
        }
        node = node_field(node, "name");
    }
    return node;
}

const char *c_class_of_type(const Outline *outline, TSNode type)
{
    const char *name = outline_text(outline, c_plain_name(outline, type, NULL));
    if (!g_str_has_suffix(name, "_ptr"))
        return name;
    TSNode pointer = node_is(type, "qualified_identifier") ? node_field(type, "name") : type;
    return outline_text(outline,
                        node_field(node_last_child(node_field(pointer, "arguments")), "type"));
}

gboolean c_is_constant(const Outline *outline, TSNode declaration)
{
    g_autoptr(GArray) parts = node_children(declaration, 4);
    for (guint i = 0; i < parts->len; i++)
        if (g_str_has_prefix(outline_text(outline, g_array_index(parts, TSNode, i)), "const") &&
            node_is(g_array_index(parts, TSNode, i), "type_qualifier"))
            return TRUE;
    return FALSE;
}

gboolean c_is_being_declared(const TreeVisit *visit)
{
    static const char *const wrappers[] = {"parenthesized_declarator", "reference_declarator",
                                           "structured_binding_declarator", NULL};
    static const char *const named[] = {"enumerator", "alias_declaration", NULL};
    return g_str_equal(visit->field, "declarator") ||
           g_strv_contains(wrappers, visit->parent_type) ||
           (g_str_equal(visit->field, "name") && g_strv_contains(named, visit->parent_type));
}

TSNode c_function_declarator(TSNode node)
{
    TSNode found = {0};
    for (int depth = 0; depth < NAME_DEPTH_LIMIT && !ts_node_is_null(node); depth++) {
        if (node_is(node, "function_declarator") || node_is(node, "abstract_function_declarator"))
            found = node;
        gboolean wraps =
            node_is(node, "reference_declarator") || node_is(node, "parenthesized_declarator");
        node = wraps ? node_last_child(node) : node_field(node, "declarator");
    }
    return found;
}
