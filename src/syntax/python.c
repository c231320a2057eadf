/* One walk notes what each scope binds and every name that is read. The names are looked up
 * afterwards, because a function may use what is defined or imported below it. */

#include "syntax/python.h"

#include "syntax/use.h"

#include <string.h>

enum {
    DOTTED_PARTS_LIMIT = 8,
    SCOPE_DEPTH_LIMIT = 32,
    STAR_IMPORT_LIMIT = 8,
    ARGUMENT_WORDS_LIMIT = 8,
};

typedef struct Scope Scope;
struct Scope {
    Scope *parent;
    guint depth;
    uint32_t end_byte;
    gboolean is_class;
    GHashTable *bindings; /* a name to what it imports; to NULL if it is the program's own */
};

typedef struct {
    const SyntaxTree *tree;
    GPtrArray *scopes;
    Scope *scope;
    GPtrArray *written; /* every Use as it was spelt, the program's own names among them */
    GHashTable *scope_of_use;
    GPtrArray *star_modules;
    TSNode call; /* the latest, whose function is the next node to be visited */
} Reader;

static void scope_free(gpointer data)
{
    Scope *scope = data;
    g_hash_table_unref(scope->bindings);
    g_free(scope);
}

static void open_scope(Reader *reader, uint32_t end_byte, gboolean is_class)
{
    Scope *parent = reader->scope;
    guint depth = parent ? parent->depth + 1 : 0;
    if (depth > SCOPE_DEPTH_LIMIT)
        return;
    GHashTable *bindings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    reader->scope = g_new(Scope, 1);
    *reader->scope = (Scope){parent, depth, end_byte, is_class, bindings};
    g_ptr_array_add(reader->scopes, reader->scope);
}

/* An import outranks an assignment, as in `try: import x` / `except ImportError: x = None`. */
static void bind_name(Reader *reader, const char *name, const char *imported)
{
    if (imported || !g_hash_table_contains(reader->scope->bindings, name))
        g_hash_table_insert(reader->scope->bindings, g_strdup(name), g_strdup(imported));
}

gboolean python_is_being_bound(const TreeVisit *visit)
{
    static const struct {
        const char *parent_type;
        const char *field;
    } places[] = {
        {"assignment", "left"},
        {"for_statement", "left"},
        {"for_in_clause", "left"},
        {"named_expression", "name"},
        {"default_parameter", "name"},
        {"typed_default_parameter", "name"},
        {"typed_parameter", ""},
        {"parameters", ""},
        {"lambda_parameters", ""},
        {"as_pattern_target", ""},
        {"pattern_list", ""},
        {"tuple_pattern", ""},
        {"list_pattern", ""},
        {"list_splat_pattern", ""},
        {"dictionary_splat_pattern", ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++)
        if (g_str_equal(visit->parent_type, places[i].parent_type) &&
            g_str_equal(visit->field, places[i].field))
            return TRUE;
    return FALSE;
}

/* `module` is what follows `from`, or NULL. `item` is one of the things that follow `import`. */
static void read_imported_item(Reader *reader, const char *module, TSNode item)
{
    gboolean aliased = node_is(item, "aliased_import");
    g_autofree char *name = tree_text(reader->tree, aliased ? node_field(item, "name") : item);
    const char *dot = !module || g_str_has_suffix(module, ".") ? "" : ".";
    g_autofree char *full = g_strconcat(module ? module : "", dot, name, NULL);
    const Use *use = use_list_add(reader->written, USE_IMPORT, node_line(item), full);

    if (aliased) {
        g_autofree char *alias = tree_text(reader->tree, node_field(item, "alias"));
        bind_name(reader, alias, use->name);
    } else {
        name[strcspn(name, ".")] = '\0';
        bind_name(reader, name, module ? use->name : name);
    }
}

static void read_import(Reader *reader, TSNode statement)
{
    TSNode source = node_field(statement, "module_name");
    char *module = NULL;
    if (!ts_node_is_null(source)) {
        g_autofree char *name = tree_text(reader->tree, source);
        module = use_list_add(reader->written, USE_IMPORT, node_line(source), name)->name;
    }

    g_autoptr(GArray) items = node_children(statement, G_MAXUINT);
    for (guint i = module ? 1 : 0; i < items->len; i++) {
        TSNode item = g_array_index(items, TSNode, i);
        if (node_is(item, "dotted_name") || node_is(item, "aliased_import"))
            read_imported_item(reader, module, item);
        else if (module && node_is(item, "wildcard_import") &&
                 reader->star_modules->len < STAR_IMPORT_LIMIT)
            g_ptr_array_add(reader->star_modules, module);
    }
}

/* Adds a string's text up to its first replacement field, after a space if `words` has some. */
static void append_string(GString *words, const SyntaxTree *tree, TSNode string)
{
    if (!node_is(string, "string"))
        return;
    TSNode content = ts_node_named_child(string, 1);
    if (!node_is(content, "string_content"))
        return;
    g_autofree char *text = tree_text(tree, content);
    g_string_append_printf(words, "%s%.*s", words->len ? " " : "", USE_TEXT_LIMIT, text);
}

/* The strings of a list are joined, so that a command reads the same in either spelling. */
static char *literal_argument(const SyntaxTree *tree, TSNode call)
{
    g_autoptr(GArray) arguments = node_children(node_field(call, "arguments"), 1);
    if (arguments->len == 0)
        return NULL;
    TSNode argument = g_array_index(arguments, TSNode, 0);
    if (node_is(argument, "keyword_argument"))
        argument = node_field(argument, "value");

    GString *words = g_string_new(NULL);
    if (node_is(argument, "list") || node_is(argument, "tuple")) {
        g_autoptr(GArray) items = node_children(argument, ARGUMENT_WORDS_LIMIT);
        for (guint i = 0; i < items->len; i++)
            append_string(words, tree, g_array_index(items, TSNode, i));
    } else {
        append_string(words, tree, argument);
    }
    return g_string_free(words, words->len == 0);
}

/* "a.b.c" if the node is no more than that; else NULL. */
static char *dotted_name(const SyntaxTree *tree, TSNode node)
{
    TSNode parts[DOTTED_PARTS_LIMIT];
    gsize count = 0;
    for (; node_is(node, "attribute") && count < DOTTED_PARTS_LIMIT;
         node = node_field(node, "object"))
        parts[count++] = node_field(node, "attribute");
    if (!node_is(node, "identifier"))
        return NULL;

    g_autofree char *first = tree_text(tree, node);
    GString *name = g_string_new(first);
    while (count > 0) {
        g_autofree char *part = tree_text(tree, parts[--count]);
        g_string_append_printf(name, ".%s", part);
    }
    return g_string_free(name, FALSE);
}

/* Returns FALSE if the node is more than a dotted name. */
static gboolean read_name(Reader *reader, const TreeVisit *visit)
{
    g_autofree char *name = dotted_name(reader->tree, visit->node);
    if (!name)
        return FALSE;
    if (g_str_equal(visit->type, "identifier") && python_is_being_bound(visit)) {
        bind_name(reader, name, NULL);
        return TRUE;
    }

    gboolean called = g_str_equal(visit->field, "function");
    UseKind kind = called ? USE_CALL : USE_MENTION;
    Use *use = use_list_add(reader->written, kind, node_line(visit->node), name);
    if (called)
        use->argument = literal_argument(reader->tree, reader->call);
    g_hash_table_insert(reader->scope_of_use, use, reader->scope);
    return TRUE;
}

static void read_definition(Reader *reader, TSNode definition)
{
    g_autofree char *name = tree_text(reader->tree, node_field(definition, "name"));
    bind_name(reader, name, NULL);
    open_scope(reader, ts_node_end_byte(definition), node_is(definition, "class_definition"));
}

/* Whether an identifier only labels something, as in `x.label`, `f(label=1)` or `def label`. */
static gboolean is_label(const TreeVisit *visit)
{
    return g_str_equal(visit->field, "attribute") ||
           (g_str_equal(visit->field, "name") && !python_is_being_bound(visit));
}

static gboolean read_node(const TreeVisit *visit, gpointer data)
{
    static const char *const imports[] = {"import_statement", "import_from_statement", NULL};
    static const char *const definitions[] = {"function_definition", "class_definition", "lambda",
                                              NULL};
    Reader *reader = data;
    while (ts_node_start_byte(visit->node) >= reader->scope->end_byte)
        reader->scope = reader->scope->parent;

    if (g_str_equal(visit->type, "identifier") || g_str_equal(visit->type, "attribute"))
        return !is_label(visit) && !read_name(reader, visit);
    if (g_strv_contains(imports, visit->type)) {
        read_import(reader, visit->node);
        return FALSE;
    }
    if (g_strv_contains(definitions, visit->type))
        read_definition(reader, visit->node);
    else if (g_str_equal(visit->type, "call"))
        reader->call = visit->node;
    return TRUE;
}

/* What a class binds is seen in its own body, but not from its methods. */
static gboolean look_up(const Scope *start, const char *name, const char **imported)
{
    for (const Scope *scope = start; scope; scope = scope->parent)
        if ((scope == start || !scope->is_class) &&
            g_hash_table_lookup_extended(scope->bindings, name, NULL, (gpointer *)imported))
            return TRUE;
    return FALSE;
}

static void add_resolved(GPtrArray *uses, const Use *written, const char *owner, const char *dot,
                         const char *rest)
{
    g_autofree char *name = g_strconcat(owner, dot, rest, NULL);
    use_list_add(uses, written->kind, written->line, name)->argument = g_strdup(written->argument);
}

/* A name that nothing binds may be a built-in or come from any star import, so it counts as all
 * of those. With a dot in it, it is taken for a module that an earlier cell imported. */
static void resolve(const Reader *reader, const Use *written, GPtrArray *uses)
{
    const char *rest = written->name + strcspn(written->name, ".");
    g_autofree char *first = g_strndup(written->name, (gsize)(rest - written->name));
    const char *imported = NULL;
    if (look_up(g_hash_table_lookup(reader->scope_of_use, written), first, &imported)) {
        if (imported)
            add_resolved(uses, written, imported, "", rest);
    } else if (*rest) {
        add_resolved(uses, written, g_str_equal(first, "__builtins__") ? "builtins" : first, "",
                     rest);
    } else {
        for (guint i = 0; i < reader->star_modules->len; i++)
            add_resolved(uses, written, reader->star_modules->pdata[i], ".", first);
        add_resolved(uses, written, "builtins", ".", first);
    }
}

GPtrArray *python_uses(const SyntaxTree *tree)
{
    g_autoptr(GPtrArray) scopes = g_ptr_array_new_with_free_func(scope_free);
    g_autoptr(GPtrArray) written = use_list_new();
    g_autoptr(GHashTable) scope_of_use = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) star_modules = g_ptr_array_new();
    Reader reader = {tree, scopes, NULL, written, scope_of_use, star_modules};
    open_scope(&reader, UINT32_MAX, FALSE);
    tree_walk(tree, read_node, &reader);

    GPtrArray *uses = use_list_new();
    for (guint i = 0; i < written->len; i++) {
        const Use *use = written->pdata[i];
        if (use->kind == USE_IMPORT)
            use_list_add(uses, USE_IMPORT, use->line, use->name);
        else
            resolve(&reader, use, uses);
    }
    return uses;
}
