/* Reads the outline of a Python program. */

#include "syntax/outline.h"
#include "syntax/python.h"

#include <string.h>

typedef struct {
    Outline *outline;
    TSNode assignment; /* the latest */
    uint32_t parameters_end;
    TSNode classes; /* the second argument of the latest `isinstance` */
} Reader;

static TSNode argument_of(TSNode call, guint index)
{
    g_autoptr(GArray) arguments = node_children(node_field(call, "arguments"), index + 1);
    return index < arguments->len ? g_array_index(arguments, TSNode, index) : (TSNode){0};
}

static gboolean in_function(const Outline *outline)
{
    return outline_frame(outline)->unit->kind == UNIT_FUNCTION;
}

/* Outside a function, a name has its outer meaning until the code binds it. */
static Unit *bind_name(Outline *outline, const char *name, uint32_t byte)
{
    Scope *scope = outline_frame(outline)->scope;
    gboolean is_new = !g_hash_table_contains(scope->names, name);
    Unit *unit = outline_bind(outline, scope, name);
    if (is_new && (scope == outline->global || scope->class))
        unit->bound_at = byte;
    return unit;
}

static void note_class_of_value(const Reader *reader, Unit *name)
{
    TSNode value = node_field(reader->assignment, "right");
    while (node_is(value, "assignment") || node_is(value, "conditional_expression"))
        value = ts_node_named_child(value, ts_node_named_child_count(value) - 1);
    if (outline_is_at(reader->outline, node_field(reader->assignment, "left")) &&
        !node_is(value, "none"))
        unit_set_type(name, outline_text(reader->outline, node_field(value, "function")));
}

static void read_binding(const Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    const Frame *frame = outline_frame(outline);
    uint32_t end = ts_node_end_byte(visit->node);
    if (!ts_node_is_null(reader->assignment))
        end = MAX(end, ts_node_end_byte(reader->assignment));
    Unit *name = bind_name(outline, outline_text(outline, visit->node), end);
    note_class_of_value(reader, name);
    if (ts_node_start_byte(visit->node) < reader->parameters_end) {
        name->bound_at = reader->parameters_end; /* for `def f(sorted=sorted)` */
    } else if (frame->scope == outline->global) {
        name->is_variable = TRUE;
        unit_link(name, (Link){frame->unit, .doubtful = outline_in_doubt(outline)});
    }
}

static ReferenceKind kind_of_reference(const TreeVisit *visit)
{
    if (g_str_equal(visit->field, "function"))
        return REFERENCE_CALL;
    gboolean is_idle = g_str_equal(visit->parent_type, "expression_statement");
    return is_idle || g_str_equal(visit->field, "object") ? REFERENCE_NEED : REFERENCE_VALUE;
}

static gboolean read_identifier(Reader *reader, const TreeVisit *visit)
{
    if (python_is_being_bound(visit))
        read_binding(reader, visit);
    else if (!g_str_equal(visit->field, "attribute") && !g_str_equal(visit->field, "name"))
        outline_refer(reader->outline,
                      (Reference){kind_of_reference(visit),
                                  outline_text(reader->outline, visit->node), ANY_ARGUMENTS});
    return FALSE;
}

/* Notes that code outside functions changes the variable at the start of `a.b[c]`. */
static void read_change(Outline *outline, TSNode target)
{
    if (in_function(outline))
        return;
    for (int depth = 0; depth < 8 && !node_is(target, "identifier"); depth++)
        target = node_field(target, node_is(target, "attribute") ? "object" : "value");
    if (node_is(target, "identifier"))
        outline_refer(outline,
                      (Reference){REFERENCE_CHANGE, outline_text(outline, target), ANY_ARGUMENTS});
}

static void describe_receiver(const Outline *outline, TSNode object, Reference *reference)
{
    const char *text = outline_text(outline, object);
    TSNode maker = node_field(object, "function");
    reference->receiver_kind = RECEIVER_OTHER;
    if (g_str_equal(text, "self") || g_str_equal(text, "cls")) {
        reference->receiver_kind = RECEIVER_SELF;
    } else if (node_is(object, "identifier")) {
        reference->receiver_kind = RECEIVER_NAME;
        reference->receiver = text;
    } else if (node_is(object, "attribute")) {
        reference->receiver_kind = RECEIVER_FIELD;
        reference->receiver = outline_text(outline, node_field(object, "attribute"));
    } else if (tree_text_is(outline->tree, maker, "super")) {
        reference->receiver_kind = RECEIVER_PARENT;
    } else if (node_is(maker, "identifier")) {
        reference->receiver = outline_text(outline, maker); /* perhaps a class */
    }
}

static gboolean read_attribute(Reader *reader, const TreeVisit *visit)
{
    static const char *const fillers[] = {"add",     "append",     "appendleft", "extend", "insert",
                                          "reverse", "setdefault", "sort",       "update", NULL};
    Outline *outline = reader->outline;
    const char *name = outline_text(outline, node_field(visit->node, "attribute"));
    if (python_is_being_bound(visit)) {
        Unit *field = outline_bind(outline, outline->members, name);
        field->is_variable = TRUE;
        note_class_of_value(reader, field);
        return TRUE;
    }
    Reference reference = {kind_of_reference(visit), name, ANY_ARGUMENTS};
    describe_receiver(outline, node_field(visit->node, "object"), &reference);
    outline_refer(outline, reference);
    if (reference.kind == REFERENCE_CALL && g_strv_contains(fillers, name))
        read_change(outline, visit->node);
    return TRUE;
}

static gboolean read_assignment(Reader *reader, const TreeVisit *visit)
{
    TSNode target = node_field(visit->node, "left");
    if (g_str_equal(visit->type, "assignment"))
        reader->assignment = visit->node;
    if (g_str_equal(visit->type, "augmented_assignment") || !node_is(target, "identifier"))
        read_change(reader->outline, target);
    return TRUE;
}

/* NULL unless the node is a plain string. */
static const char *string_content(const Outline *outline, TSNode node)
{
    gboolean is_plain = node_is(node, "string") && ts_node_named_child_count(node) == 3 &&
                        node_is(ts_node_named_child(node, 1), "string_content");
    const char *text = is_plain ? outline_text(outline, ts_node_named_child(node, 1)) : NULL;
    return text && !strchr(text, '\\') ? text : NULL;
}

/* Some functions take a name as a string. */
static gboolean read_call(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    TSNode function = node_field(visit->node, "function");
    const char *name = outline_text(
        outline, node_is(function, "attribute") ? node_field(function, "attribute") : function);
    gboolean imports = g_str_equal(name, "__import__") || g_str_equal(name, "import_module");
    gboolean gets = g_str_equal(name, "getattr");
    if (imports || gets || g_str_equal(name, "methodcaller")) {
        const char *named = string_content(outline, argument_of(visit->node, gets ? 1 : 0));
        if (!named)
            outline_note(outline, FACT_HIDING, name);
        else if (imports)
            outline_note(outline, FACT_IMPORT, named);
        else
            outline_refer(outline,
                          (Reference){REFERENCE_CALL, named, ANY_ARGUMENTS, RECEIVER_OTHER});
    } else if (g_str_equal(name, "isinstance")) {
        reader->classes = argument_of(visit->node, 1);
    } else if (g_str_equal(name, "print") || g_str_equal(name, "input")) {
        outline_frame(outline)->unit->prints = TRUE;
    }
    return TRUE;
}

/* An import outside functions is a unit, so that it counts only for the code that uses it. */
static void read_imported_item(Outline *outline, const char *module, TSNode item)
{
    gboolean aliased = node_is(item, "aliased_import");
    const char *written = outline_text(outline, aliased ? node_field(item, "name") : item);
    g_autofree char *path = g_strconcat(module, *module ? "." : "", written, NULL);
    g_autofree char *first = g_strndup(written, strcspn(written, "."));
    GStringChunk *texts = outline->facts->names;
    Unit *name = bind_name(outline,
                           aliased ? outline_text(outline, node_field(item, "alias"))
                                   : g_string_chunk_insert_const(texts, first),
                           0);
    name->imported = written;

    Fact fact = {FACT_IMPORT, g_string_chunk_insert_const(texts, path), node_line(item),
                 outline_in_doubt(outline)};
    Unit *unit = outline_frame(outline)->unit;
    if (!in_function(outline)) {
        unit = outline_new_unit(outline, UNIT_IMPORT);
        unit->is_referred_to = fact.doubtful;
        unit_link(name, (Link){unit});
    }
    g_array_append_val(unit->facts, fact);
}

static gboolean read_import(Reader *reader, const TreeVisit *visit)
{
    const char *module = outline_text(reader->outline, node_field(visit->node, "module_name"));
    g_autoptr(GArray) items = node_children(visit->node, G_MAXUINT);
    for (guint i = *module ? 1 : 0; i < items->len; i++)
        read_imported_item(reader->outline, module, g_array_index(items, TSNode, i));
    return FALSE;
}

static gboolean read_global(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    Scope *scope = outline_frame(outline)->scope;
    outline_note(outline, FACT_CONSTRUCT, "global");
    g_autoptr(GArray) names = node_children(visit->node, G_MAXUINT);
    for (guint i = 0; i < names->len; i++) {
        const char *text = outline_text(outline, g_array_index(names, TSNode, i));
        gboolean was_bound = g_hash_table_contains(outline->global->names, text);
        Unit *name = outline_bind(outline, outline->global, text);
        name->is_certain &= was_bound;
        name->is_variable = TRUE;
        g_hash_table_insert(scope->names, (char *)text, name);
        outline_refer(outline, (Reference){REFERENCE_NEED, text, ANY_ARGUMENTS});
    }
    return FALSE;
}

/* After `del sorted`, the name is the built-in's again. */
static gboolean read_delete(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    const char *text = outline_text(outline, ts_node_named_child(visit->node, 0));
    Unit *name = g_hash_table_lookup(outline_frame(outline)->scope->names, text);
    if (name && !name->is_variable)
        name->is_certain = FALSE;
    return TRUE;
}

/* Python calls a class's special methods unasked, and a parent from a library may call any. */
static void link_method(Unit *class, const char *name, Unit *method, int line)
{
    gboolean constructs = g_str_equal(name, "__init__");
    if (g_str_has_prefix(name, "__") && g_str_has_suffix(name, "__"))
        unit_link(class, (Link){method, line, constructs, FALSE});
    else if (class->has_parent)
        unit_link(class, (Link){method, line, FALSE, TRUE});
}

/* Opens the unit of a `def` or a `class`, whose decorators are a part of it. */
static Unit *open_definition(Outline *outline, TSNode definition)
{
    const char *text = outline_text(outline, node_field(definition, "name"));
    Scope *scope = outline_frame(outline)->scope;
    Unit *name = bind_name(outline, text, ts_node_end_byte(definition));
    gboolean is_class = node_is(definition, "class_definition");
    Unit *unit = outline_open_unit(outline, is_class ? UNIT_CLASS : UNIT_FUNCTION);
    if (name->links->len > 0 && !outline_in_doubt(outline)) /* it replaces the one before */
        g_array_index(name->links, Link, name->links->len - 1).doubtful = TRUE;
    outline_define(outline, scope, text, unit);
    if (scope->class)
        link_method(scope->class, text, unit, node_line(definition));
    return unit;
}

static gboolean read_decorated(Reader *reader, const TreeVisit *visit)
{
    gboolean is_global = outline_frame(reader->outline)->scope == reader->outline->global;
    open_definition(reader->outline, node_field(visit->node, "definition"))->start =
        is_global ? START_LOADING : START_NEVER;
    return TRUE;
}

static gboolean read_definition(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    Unit *unit = g_str_equal(visit->parent_type, "decorated_definition")
                     ? outline_frame(outline)->unit
                     : open_definition(outline, visit->node);
    Scope *scope = outline_open_scope(outline);
    if (unit->kind == UNIT_CLASS) {
        scope->class = unit;
        unit->members = scope;
        unit->has_parent = !ts_node_is_null(node_field(visit->node, "superclasses"));
        outline_note(outline, FACT_CONSTRUCT, "class");
    }
    return TRUE;
}

/* One that is given a name runs only if the name is used. */
static gboolean read_lambda(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    Frame outer = *outline_frame(outline);
    TSNode target = node_field(reader->assignment, "left");
    Unit *lambda = outline_open_unit(outline, UNIT_FUNCTION);
    if (outline_is_at(reader->outline, node_field(reader->assignment, "right")) &&
        node_is(target, "identifier"))
        outline_define(outline, outer.scope, outline_text(outline, target), lambda);
    else
        unit_link(outer.unit,
                  (Link){lambda, node_line(visit->node), TRUE, outline_in_doubt(outline)});
    outline_open_scope(outline);
    outline_note(outline, FACT_CONSTRUCT, "lambda");
    return TRUE;
}

static gboolean read_parameters(Reader *reader, const TreeVisit *visit)
{
    reader->parameters_end = ts_node_end_byte(visit->node);
    return TRUE;
}

/* Its `for` breaks a rule against those, but is not the loop that a rule asks for. */
static gboolean read_comprehension(Reader *reader, const TreeVisit *visit)
{
    Outline *outline = reader->outline;
    outline_note(outline, FACT_CONSTRUCT, "comprehension");
    Fact fact = {FACT_CONSTRUCT, "for", node_line(visit->node), TRUE};
    g_array_append_val(outline_frame(outline)->unit->facts, fact);
    outline_open_scope(outline);
    return TRUE;
}

/* What follows `if __name__ == "__main__":` is not for the caller of a function. */
static gboolean read_condition(Reader *reader, const TreeVisit *visit)
{
    static const char *const never[] = {"False", "0", "None", NULL};
    Outline *outline = reader->outline;
    gboolean is_if = g_str_equal(visit->type, "if_statement");
    const char *condition = outline_text(outline, node_field(visit->node, "condition"));
    gboolean is_guard =
        is_if && g_regex_match_simple("^__name__ *== *.__main__.$", condition, G_REGEX_RAW, 0);
    if (g_strv_contains(never, condition) || (is_guard && outline->has_entry))
        outline->dead = node_field(visit->node, is_if ? "consequence" : "body");
    if (!is_guard)
        outline_note(outline, FACT_CONSTRUCT, is_if ? "if" : "while");
    return TRUE;
}

static gboolean read_block(Reader *reader, const TreeVisit *visit G_GNUC_UNUSED)
{
    outline_open_frame(reader->outline);
    return TRUE;
}

static gboolean read_return(Reader *reader, const TreeVisit *visit G_GNUC_UNUSED)
{
    outline_leave_block(reader->outline);
    return TRUE;
}

/* `list[int]` does not call `list`. */
static gboolean pass_over(Reader *reader G_GNUC_UNUSED, const TreeVisit *visit G_GNUC_UNUSED)
{
    return FALSE;
}

static const struct {
    const char *type;
    gboolean (*read)(Reader *reader, const TreeVisit *visit);
    const char *construct;
} readings[] = {
    {"identifier", read_identifier},
    {"attribute", read_attribute},
    {"call", read_call},
    {"assignment", read_assignment},
    {"augmented_assignment", read_assignment},
    {"block", read_block},
    {"return_statement", read_return},
    {"if_statement", read_condition},
    {"while_statement", read_condition},
    {"import_statement", read_import},
    {"import_from_statement", read_import},
    {"global_statement", read_global},
    {"delete_statement", read_delete},
    {"decorated_definition", read_decorated},
    {"function_definition", read_definition},
    {"class_definition", read_definition},
    {"lambda", read_lambda},
    {"parameters", read_parameters},
    {"lambda_parameters", read_parameters},
    {"list_comprehension", read_comprehension},
    {"set_comprehension", read_comprehension},
    {"dictionary_comprehension", read_comprehension},
    {"generator_expression", read_comprehension},
    {"type", pass_over},
    {"for_statement", .construct = "for"},
    {"conditional_expression", .construct = "if"},
    {"if_clause", .construct = "if"},
    {"try_statement", .construct = "try"},
    {"with_statement", .construct = "with"},
    {"yield", .construct = "yield"},
};

/* An assignment counts through its name, and an assertion is a test. */
static void open_statement(Outline *outline, const TreeVisit *visit)
{
    Unit *unit = outline_open_unit(outline, UNIT_STATEMENT);
    if (!outline->has_entry)
        unit->start = START_ALWAYS;
    else if (!node_is(ts_node_named_child(visit->node, 0), "assignment") &&
             !g_str_equal(visit->type, "assert_statement"))
        unit->start = START_LOADING;
}

static gboolean read_node(const TreeVisit *visit, gpointer data)
{
    Reader *reader = data;
    if (!outline_visit(reader->outline, visit) || outline_is_at(reader->outline, reader->classes))
        return FALSE;
    if (!*visit->parent_type)
        return TRUE;
    if (!outline_frame(reader->outline)->unit)
        open_statement(reader->outline, visit);
    for (gsize i = 0; i < G_N_ELEMENTS(readings); i++) {
        if (!g_str_equal(visit->type, readings[i].type))
            continue;
        if (readings[i].read)
            return readings[i].read(reader, visit);
        outline_note(reader->outline, FACT_CONSTRUCT, readings[i].construct);
    }
    return TRUE;
}

void outline_read_python(Outline *outline)
{
    tree_walk(outline->tree, read_node, &(Reader){outline});
}
