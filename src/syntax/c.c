#include "syntax/c.h"

#include "syntax/use.h"

#include <string.h>

/* A walk that passes over what `#if 0` switches off. */
typedef struct {
    TreeVisitor *visitor;
    gpointer data;
    uint32_t skip_until_byte;
} LiveWalk;

static gboolean visit_if_live(const TreeVisit *visit, gpointer data)
{
    LiveWalk *walk = data;
    if (ts_node_start_byte(visit->node) < walk->skip_until_byte)
        return FALSE;
    if (g_str_equal(visit->type, "preproc_if") &&
        tree_text_is(visit->tree, node_field(visit->node, "condition"), "0")) {
        TSNode alternative = node_field(visit->node, "alternative");
        walk->skip_until_byte = ts_node_is_null(alternative) ? ts_node_end_byte(visit->node)
                                                             : ts_node_start_byte(alternative);
    }
    return walk->visitor(visit, walk->data);
}

static void walk_live_code(const SyntaxTree *tree, TreeVisitor *visitor, gpointer data)
{
    tree_walk(tree, visit_if_live, &(LiveWalk){visitor, data});
}

typedef struct {
    const SyntaxTree *tree;
    GPtrArray *uses;
    GHashTable *own_names;
} Reader;

/* The text between the delimiters of "text" or <text>. */
static char *unquoted_text(const SyntaxTree *tree, TSNode node)
{
    g_autofree char *text = tree_text(tree, node);
    gsize length = strlen(text);
    return length < 2 ? g_strdup("") : g_strndup(text + 1, MIN(length - 2, USE_TEXT_LIMIT));
}

static void read_include(Reader *reader, TSNode directive)
{
    TSNode path = node_field(directive, "path");
    gboolean local = node_is(path, "string_literal");
    if (!local && !node_is(path, "system_lib_string"))
        return;
    g_autofree char *name = unquoted_text(reader->tree, path);
    use_list_add(reader->uses, local ? USE_INCLUDE : USE_IMPORT, node_line(directive), name);
}

/* NULL unless the node is a name. The length is checked first, since a template argument can
 * hold a whole program. */
static char *callee_name(const SyntaxTree *tree, TSNode callee)
{
    gboolean method = node_is(callee, "field_expression");
    TSNode name = method ? node_field(callee, "field") : callee;
    if (ts_node_is_null(name) || !g_str_has_suffix(ts_node_type(name), "identifier") ||
        ts_node_end_byte(name) - ts_node_start_byte(name) > USE_TEXT_LIMIT)
        return NULL;
    g_autofree char *text = tree_text(tree, name);
    return g_strconcat(method ? "." : "", text + strspn(text, ": "), NULL);
}

static void read_call(Reader *reader, TSNode callee, TSNode argument_list)
{
    g_autofree char *name = callee_name(reader->tree, callee);
    if (!name)
        return;
    Use *use = use_list_add(reader->uses, USE_CALL, node_line(callee), name);
    g_autoptr(GArray) arguments = node_children(argument_list, 1);
    if (arguments->len > 0 && node_is(g_array_index(arguments, TSNode, 0), "string_literal"))
        use->argument = unquoted_text(reader->tree, g_array_index(arguments, TSNode, 0));
}

/* `std::ifstream in("a.txt");` calls a constructor. */
static void read_declaration(Reader *reader, TSNode declaration)
{
    TSNode value = node_field(node_field(declaration, "declarator"), "value");
    if (node_is(value, "argument_list") || node_is(value, "initializer_list"))
        read_call(reader, node_field(declaration, "type"), value);
}

static gboolean is_being_declared(const TreeVisit *visit)
{
    static const char *const named[] = {"preproc_def", "preproc_function_def", "struct_specifier",
                                        "class_specifier", NULL};
    static const char *const wrappers[] = {"parenthesized_declarator", "reference_declarator",
                                           NULL};
    return g_str_equal(visit->field, "declarator") ||
           g_strv_contains(wrappers, visit->parent_type) ||
           (g_str_equal(visit->field, "name") && g_strv_contains(named, visit->parent_type));
}

static gboolean read_node(const TreeVisit *visit, gpointer data)
{
    static const char *const names[] = {"identifier", "field_identifier", "type_identifier", NULL};
    Reader *reader = data;
    TSNode node = visit->node;
    if (g_str_equal(visit->type, "preproc_include"))
        read_include(reader, node);
    else if (g_str_equal(visit->type, "call_expression"))
        read_call(reader, node_field(node, "function"), node_field(node, "arguments"));
    else if (g_str_equal(visit->type, "declaration"))
        read_declaration(reader, node);
    else if (g_strv_contains(names, visit->type) && is_being_declared(visit))
        g_hash_table_add(reader->own_names, tree_text(reader->tree, node));
    return TRUE;
}

/* Scopes are not followed: a name that is declared anywhere is the program's own everywhere. */
GPtrArray *c_uses(const SyntaxTree *tree)
{
    g_autoptr(GPtrArray) written = use_list_new();
    g_autoptr(GHashTable) own_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    walk_live_code(tree, read_node, &(Reader){tree, written, own_names});

    GPtrArray *uses = use_list_new();
    for (guint i = 0; i < written->len; i++) {
        const Use *use = written->pdata[i];
        const char *bare_name = use->name + strspn(use->name, ".");
        if (use->kind != USE_CALL || !g_hash_table_contains(own_names, bare_name))
            use_list_add(uses, use->kind, use->line, use->name)->argument = g_strdup(use->argument);
    }
    return uses;
}

/* Takes any `main` outside bodies and prototypes for the definition. A missing brace or return
 * type leaves no definition in the tree, and that program should get the compiler's message. */
static gboolean find_main(const TreeVisit *visit, gpointer found)
{
    static const char *const elsewhere[] = {
        "compound_statement",
        "declaration",
        "field_declaration_list",
        "enumerator_list",
        "namespace_definition",
        "parameter_list",
        "qualified_identifier",
        "type_definition",
        "preproc_def",
        "preproc_function_def",
        NULL,
    };
    if (g_str_has_suffix(visit->type, "identifier") &&
        tree_text_is(visit->tree, visit->node, "main"))
        *(gboolean *)found = TRUE;
    return !g_strv_contains(elsewhere, visit->type) || ts_node_has_error(visit->node);
}

gboolean c_defines_main(const SyntaxTree *tree)
{
    gboolean found = FALSE;
    walk_live_code(tree, find_main, &found);
    return found;
}
