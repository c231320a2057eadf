/* Reads the outline of a C or C++ program whose macros have been expanded. A namespace's names are
 * taken for global ones. */

#include "syntax/outline_c_names.h"

#include <string.h>

typedef struct {
    Outline *outline;
    TSNode call;               /* the latest, whose function is the next node to be visited */
    TSNode declaration;        /* the latest */
    TSNode defined;            /* the name of the latest function */
    TSNode parameters;         /* those of the latest function or lambda */
    TSNode assignment;         /* the latest, or the latest declarator with a value */
    GHashTable *labels;        /* those passed in this function */
    GHashTable *with_defaults; /* the names of prototypes that give default arguments */
} Reader;

static void link_global(const Reader *reader, Unit *name, gboolean may_be_prototype)
{
    Outline *outline = reader->outline;
    Unit *statement = outline_frame(outline)->unit;
    if (!statement)
        return;
    unit_link(name, (Link){statement});
    if (may_be_prototype) {
        statement->most_arguments = -1; /* no call leads to it */
    } else if (node_is(outline->node, "identifier") &&
               !c_is_constant(outline, reader->declaration)) {
        name->is_variable = TRUE;
        outline_note(outline, FACT_CONSTRUCT, "global");
    }
}

/* A prototype defines nothing, but `vector<int> counts(size);` looks just like one. */
static void read_declared_name(const Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    Scope *scope = outline_frame(outline)->scope;
    TSNode type = node_field(reader->declaration, "type");
    gboolean may_be_prototype = g_str_equal(visit->parent_type, "function_declarator");
    const char *text = outline_text(outline, visit->node);
    if (may_be_prototype && strchr(outline_text(outline, reader->declaration), '='))
        g_hash_table_add(reader->with_defaults, (char *)text);
    if (may_be_prototype &&
        (outline->language == LANGUAGE_C || scope->class || node_is(type, "primitive_type")))
        return;

    Unit *name = outline_bind(outline, scope, text);
    if (scope->class)
        unit_set_type(outline_bind(outline, outline->members, text),
                      c_class_of_type(outline, type));
    else if (scope == outline->global)
        link_global(reader, name, may_be_prototype);
    else
        name->bound_at = ts_node_start_byte(visit->node);
    if (!g_str_equal(visit->type, "type_identifier"))
        unit_set_type(name, c_class_of_type(outline, type));
}

static Reference reference_to(const Reader *reader, const TreeVisit *visit, TSNode name)
{
    Reference reference = {REFERENCE_VALUE, outline_text(reader->outline, name), ANY_ARGUMENTS};
    if (g_str_equal(visit->field, "function")) {
        reference.kind = REFERENCE_CALL;
        reference.arguments = (int)ts_node_named_child_count(node_field(reader->call, "arguments"));
    } else if (g_str_equal(visit->field, "type") &&
               g_str_equal(visit->parent_type, "new_expression")) {
        reference.kind = REFERENCE_CALL;
    } else if (node_is(name, "type_identifier") || node_is(name, "namespace_identifier") ||
               g_str_equal(visit->parent_type, "expression_statement")) {
        reference.kind = REFERENCE_NEED;
    }
    return reference;
}

/* The parts of `a::b<c>` are read with the whole, but `a` and `c` are visited for their own sake.
 */
static gboolean read_name(Reader *reader, const TreeVisit *visit)
{
    static const char *const wholes[] = {"qualified_identifier", "template_function",
                                         "template_type", NULL};
    Outline *outline = reader->outline;
    if (outline_is_at(outline, reader->defined))
        return FALSE;
    if (g_str_equal(visit->field, "name") && g_strv_contains(wholes, visit->parent_type))
        return TRUE;
    if (c_is_being_declared(visit)) {
        read_declared_name(reader, visit);
    } else if (!g_str_equal(visit->type, "field_identifier")) {
        const char *qualifier = NULL;
        Reference reference =
            reference_to(reader, visit, c_plain_name(outline, visit->node, &qualifier));
        reference.receiver_kind = qualifier ? RECEIVER_QUALIFIER : RECEIVER_NONE;
        reference.receiver = qualifier;
        outline_refer(outline, reference);
    }
    return TRUE;
}

static gboolean read_field(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    if (!g_str_equal(visit->field, "function"))
        return TRUE;
    TSNode object = node_field(visit->node, "argument");
    Reference call =
        reference_to(reader, visit, c_plain_name(outline, node_field(visit->node, "field"), NULL));
    call.by_pointer = tree_text_is(outline->tree, node_field(visit->node, "operator"), "->");
    call.receiver_kind = node_is(object, "this") ? RECEIVER_SELF : RECEIVER_OTHER;
    if (node_is(object, "identifier")) {
        call.receiver_kind = RECEIVER_NAME;
        call.receiver = outline_text(outline, object);
    } else if (node_is(object, "field_expression")) {
        call.receiver_kind = RECEIVER_FIELD;
        call.receiver = outline_text(outline, node_field(object, "field"));
    }
    outline_refer(outline, call);
    return TRUE;
}

/* A lambda recurses by `self(self, …)`, and a function object by `(*this)(…)`. */
static gboolean read_call(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    Unit *unit = outline_frame(outline)->unit;
    const char *callee = outline_text(outline, node_field(visit->node, "function"));
    g_autoptr(GArray) arguments = node_children(node_field(visit->node, "arguments"), 1);
    gboolean passes_itself =
        *callee && arguments->len > 0 &&
        tree_text_is(outline->tree, g_array_index(arguments, TSNode, 0), callee);
    if (unit && unit->takes_itself && (passes_itself || g_str_equal(callee, "(*this)")))
        unit_link(unit, (Link){unit, node_line(visit->node), TRUE, outline_in_doubt(outline)});
    reader->call = visit->node;
    return TRUE;
}

/* An own `operator<<` is mostly for printing, so it counts only for code that has a `<<`. */
static gboolean read_operation(Reader *reader, const TreeVisit *visit)
{
    if (tree_text_is(reader->outline->tree, node_field(visit->node, "operator"), "<<"))
        outline_refer(reader->outline, (Reference){REFERENCE_NEED, "operator<<", ANY_ARGUMENTS});
    return TRUE;
}

/* Overloads are told apart by how many arguments they take. */
static void count_parameters(const Reader *reader, Unit *function, const char *name)
{
    const char *text = outline_text(reader->outline, reader->parameters);
    if (reader->outline->language == LANGUAGE_C || !*text || strstr(text, "...") ||
        g_str_equal(text, "(void)"))
        return;
    g_autoptr(GArray) parameters = node_children(reader->parameters, G_MAXUINT);
    function->most_arguments = (int)parameters->len;
    for (guint i = 0; i < parameters->len; i++)
        function->least_arguments +=
            node_is(g_array_index(parameters, TSNode, i), "parameter_declaration");
    if (g_hash_table_contains(reader->with_defaults, name))
        function->least_arguments = 0;
}

static void link_method(const Reader *reader, Unit *class, const char *name, Unit *method)
{
    static const char *const unnamed[] = {"", "begin", "end", NULL};
    Outline *outline = reader->outline;
    int line = node_line(outline->node);
    gboolean constructs = outline_class(outline, name) == class;
    if (constructs || *name == '~' || g_str_has_prefix(name, "operator") ||
        g_strv_contains(unnamed, name))
        unit_link(class, (Link){method, line, constructs, FALSE});
    else
        g_array_append_vals(class->facts, &(Fact){FACT_CONSTRUCT, "class", line}, 1);
    if (!constructs)
        outline_define(outline, class->members, name, method);
}

static gboolean read_function(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    TSNode declarator = c_function_declarator(visit->node);
    const char *qualifier = NULL;
    reader->defined = node_field(declarator, "declarator");
    const char *name = outline_text(outline, c_plain_name(outline, reader->defined, &qualifier));
    Scope *scope = outline_frame(outline)->scope;
    Unit *class = qualifier ? outline_class(outline, qualifier) : scope->class;
    if (g_str_equal(visit->parent_type, "friend_declaration"))
        class = NULL;

    Unit *function = outline_open_unit(outline, UNIT_FUNCTION);
    reader->parameters = node_field(declarator, "parameters");
    count_parameters(reader, function, name);
    g_hash_table_remove_all(reader->labels);
    if (class) {
        link_method(reader, class, name, function);
        function->takes_itself = g_str_equal(name, "operator()");
        outline_frame(outline)->scope = class->members;
    } else {
        outline_define(outline, outline->global, name, function);
        if (g_str_has_prefix(name, "operator") && !g_str_equal(name, "operator<<"))
            function->start = START_UNSEEN;
    }
    outline_open_scope(outline);
    return TRUE;
}

static gboolean read_assignment(Reader *reader, const TreeVisit *visit)
{
    reader->assignment = visit->node;
    return TRUE;
}

/* One that is declared with a name runs only if the name is used. */
static gboolean read_lambda(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    Frame outer = *outline_frame(outline);
    gboolean is_declared = outline_is_at(outline, node_field(reader->assignment, "value"));
    gboolean is_assigned = outline_is_at(outline, node_field(reader->assignment, "right"));
    TSNode target = node_field(reader->assignment, is_declared ? "declarator" : "left");
    gboolean is_named = (is_declared || is_assigned) && node_is(target, "identifier");
    Unit *lambda = outline_open_unit(outline, UNIT_FUNCTION);
    lambda->takes_itself = TRUE;
    if (is_named)
        outline_define(outline, outer.scope, outline_text(outline, target), lambda);
    if (outer.unit && !(is_named && is_declared))
        unit_link(outer.unit,
                  (Link){lambda, node_line(visit->node), TRUE, outline_in_doubt(outline)});
    reader->parameters = node_field(node_field(visit->node, "declarator"), "parameters");
    outline_open_scope(outline);
    outline_note(outline, FACT_CONSTRUCT, "lambda");
    return TRUE;
}

/* A struct is a class once it has a method. */
static gboolean read_class(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    if (ts_node_is_null(node_field(visit->node, "body")))
        return TRUE;
    Frame outer = *outline_frame(outline);
    Unit *class = outline_open_unit(outline, UNIT_CLASS);
    class->most_arguments = outline->language == LANGUAGE_C ? -1 : G_MAXINT;
    TSNode name = c_plain_name(outline, node_field(visit->node, "name"), NULL);
    outline_define(outline, outer.scope, outline_text(outline, name), class);
    if (g_str_equal(visit->parent_type, "type_definition"))
        outline_define(outline, outer.scope,
                       outline_text(outline, node_field(reader->declaration, "declarator")), class);
    if (outer.unit && !g_str_equal(visit->parent_type, "compound_statement"))
        unit_link(outer.unit, (Link){class});
    class->members = outline_open_scope(outline);
    class->members->class = class;
    if (g_str_equal(visit->type, "class_specifier"))
        outline_note(outline, FACT_CONSTRUCT, "class");
    return TRUE;
}

static gboolean read_namespace(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    const char *name = outline_text(outline, node_field(visit->node, "name"));
    if (!g_str_equal(name, "std"))
        outline_bind(outline, outline->qualifiers, name);
    return TRUE;
}

static gboolean read_declaration(Reader *reader, const TreeVisit *visit)
{
    reader->declaration = visit->node;
    if (!outline_frame(reader->outline)->unit)
        outline_open_unit(reader->outline, UNIT_STATEMENT)->start = START_LOADING;
    if (g_str_equal(visit->type, "for_range_loop"))
        outline_open_scope(reader->outline);
    return TRUE;
}

/* The parameters of a prototype or a handler go out of scope at once. */
static gboolean read_parameters(Reader *reader, const TreeVisit *visit G_GNUC_UNUSED)
{
    if (!outline_is_at(reader->outline, reader->parameters))
        outline_open_scope(reader->outline);
    return TRUE;
}

static gboolean read_block(Reader *reader, const TreeVisit *visit G_GNUC_UNUSED)
{
    outline_open_scope(reader->outline);
    return TRUE;
}

/* `do { … } while (0)` is how a macro makes one statement, and no loop. */
static gboolean read_condition(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    gboolean is_if = g_str_equal(visit->type, "if_statement");
    TSNode condition = node_last_child(node_field(visit->node, "condition"));
    gboolean is_false = node_is(condition, "false") || tree_text_is(outline->tree, condition, "0");
    if (is_false && g_str_equal(visit->type, "do_statement"))
        return TRUE;
    if (is_false)
        outline->dead = node_field(visit->node, is_if ? "consequence" : "body");
    outline_note(outline, FACT_CONSTRUCT, is_if ? "if" : "while");
    return TRUE;
}

static gboolean read_return(Reader *reader, const TreeVisit *visit)
{
    if (g_str_equal(visit->parent_type, "compound_statement"))
        outline_leave_block(reader->outline);
    return TRUE;
}

static gboolean read_label(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    const char *label = outline_text(outline, node_field(visit->node, "label"));
    if (g_str_equal(visit->type, "labeled_statement")) {
        g_hash_table_add(reader->labels, (char *)label);
        outline_frame(outline)->doubtful_from = UINT32_MAX;
    } else if (g_hash_table_contains(reader->labels, label)) {
        outline_note(outline, FACT_CONSTRUCT, "backward goto");
    }
    return TRUE;
}

static gboolean read_include(Reader *reader, const TreeVisit *visit)
{
    Facts *facts = reader->outline->facts;
    const char *path = outline_text(reader->outline, node_field(visit->node, "path"));
    gssize length = (gssize)strlen(path) - 2;
    if (length > 0) {
        Fact fact = {FACT_IMPORT, g_string_chunk_insert_len(facts->names, path + 1, length),
                     node_line(visit->node)};
        g_array_append_val(facts->list, fact);
    }
    return FALSE;
}

static const struct {
    const char *type;
    gboolean (*read)(Reader *reader, const TreeVisit *visit);
    const char *construct;
} readings[] = {
    {"identifier", read_name},
    {"field_identifier", read_name},
    {"type_identifier", read_name},
    {"namespace_identifier", read_name},
    {"qualified_identifier", read_name},
    {"template_function", read_name},
    {"template_type", read_name},
    {"field_expression", read_field},
    {"call_expression", read_call},
    {"binary_expression", read_operation},
    {"init_declarator", read_assignment},
    {"assignment_expression", read_assignment},
    {"declaration", read_declaration},
    {"field_declaration", read_declaration},
    {"parameter_declaration", read_declaration},
    {"optional_parameter_declaration", read_declaration},
    {"type_definition", read_declaration},
    {"alias_declaration", read_declaration},
    {"for_range_loop", read_declaration, "for"},
    {"for_statement", read_block, "for"},
    {"compound_statement", read_block},
    {"parameter_list", read_parameters},
    {"function_definition", read_function},
    {"lambda_expression", read_lambda},
    {"class_specifier", read_class},
    {"struct_specifier", read_class},
    {"union_specifier", read_class},
    {"namespace_definition", read_namespace},
    {"if_statement", read_condition},
    {"while_statement", read_condition},
    {"do_statement", read_condition},
    {"return_statement", read_return},
    {"labeled_statement", read_label},
    {"goto_statement", read_label, "goto"},
    {"preproc_include", read_include},
    {"try_statement", NULL, "try"},
    {"co_yield_statement", NULL, "yield"},
};

static gboolean read_node(const TreeVisit *visit, gpointer data)
{
    Reader *reader = data;
    if (!outline_visit(reader->outline, visit))
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(readings); i++) {
        if (!g_str_equal(visit->type, readings[i].type))
            continue;
        if (readings[i].construct)
            outline_note(reader->outline, FACT_CONSTRUCT, readings[i].construct);
        return !readings[i].read || readings[i].read(reader, visit);
    }
    return TRUE;
}

void outline_read_c(Outline *outline)
{
    g_autoptr(GHashTable) labels = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) with_defaults = g_hash_table_new(g_str_hash, g_str_equal);
    tree_walk(outline->tree, read_node,
              &(Reader){outline, .labels = labels, .with_defaults = with_defaults});
}
