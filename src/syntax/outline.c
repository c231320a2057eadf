#include "syntax/outline.h"

#include "syntax/use.h"

enum {
    FRAME_LIMIT = 400 /* bounds the search for a name */
};

Unit *outline_new_unit(Outline *outline, UnitKind kind)
{
    Unit *unit = g_new(Unit, 1);
    *unit = (Unit){kind, outline->units->len, .facts = g_array_new(FALSE, FALSE, sizeof(Fact)),
                   .links = g_array_new(FALSE, FALSE, sizeof(Link)), .most_arguments = G_MAXINT};
    g_ptr_array_add(outline->units, unit);
    return unit;
}

static void unit_free(gpointer data)
{
    Unit *unit = data;
    g_array_unref(unit->facts);
    g_array_unref(unit->links);
    g_free(unit);
}

void unit_link(Unit *from, Link link)
{
    g_array_append_val(from->links, link);
}

void unit_set_type(Unit *name, const char *type)
{
    name->type = !name->type || g_str_equal(name->type, type) ? type : "";
}

static Scope *scope_new(Outline *outline, Scope *parent)
{
    Scope *scope = g_new(Scope, 1);
    *scope = (Scope){parent, g_hash_table_new(g_str_hash, g_str_equal)};
    g_ptr_array_add(outline->scopes, scope);
    return scope;
}

static void scope_free(gpointer data)
{
    Scope *scope = data;
    g_hash_table_unref(scope->names);
    g_free(scope);
}

const char *outline_text(const Outline *outline, TSNode node)
{
    if (ts_node_is_null(node) || ts_node_end_byte(node) - ts_node_start_byte(node) > USE_TEXT_LIMIT)
        return "";
    g_autofree char *text = tree_text(outline->tree, node);
    /* Python reads names in this form, in which a full-width letter is the ordinary one. */
    g_autofree char *normal =
        g_str_is_ascii(text) ? NULL : g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    return g_string_chunk_insert_const(outline->facts->names, normal ? normal : text);
}

Frame *outline_frame(const Outline *outline)
{
    return &g_array_index(outline->frames, Frame, outline->frames->len - 1);
}

gboolean outline_in_doubt(const Outline *outline)
{
    return ts_node_start_byte(outline->node) >= outline_frame(outline)->doubtful_from;
}

void outline_open_frame(Outline *outline)
{
    Frame frame = *outline_frame(outline);
    frame.end_byte = ts_node_end_byte(outline->node);
    g_array_append_val(outline->frames, frame);
}

Scope *outline_open_scope(Outline *outline)
{
    outline_open_frame(outline);
    Frame *frame = outline_frame(outline);
    return frame->scope = scope_new(outline, frame->scope);
}

Unit *outline_open_unit(Outline *outline, UnitKind kind)
{
    outline_open_frame(outline);
    return outline_frame(outline)->unit = outline_new_unit(outline, kind);
}

Unit *outline_bind(Outline *outline, Scope *scope, const char *name)
{
    Unit *unit = g_hash_table_lookup(scope->names, name);
    if (!unit) {
        unit = outline_new_unit(outline, UNIT_NAME);
        g_hash_table_insert(scope->names, (char *)name, unit);
    }
    unit->is_certain |= !outline_in_doubt(outline) || scope != outline->global;
    return unit;
}

void outline_define(Outline *outline, Scope *scope, const char *name, Unit *unit)
{
    Fact fact = {FACT_DEFINITION, name, node_line(outline->node), outline_in_doubt(outline)};
    g_array_append_val(outline->facts->list, fact);
    unit_link(outline_bind(outline, scope, name), (Link){unit});
    if (scope->class && unit->kind == UNIT_FUNCTION)
        unit_link(outline_bind(outline, outline->members, name), (Link){unit});
    if (unit->kind == UNIT_CLASS)
        unit_link(outline_bind(outline, outline->qualifiers, name), (Link){unit});
}

Unit *outline_class(const Outline *outline, const char *name)
{
    const Unit *found = name ? g_hash_table_lookup(outline->qualifiers->names, name) : NULL;
    if (!found || found->links->len == 0)
        return NULL;
    Unit *class = g_array_index(found->links, Link, found->links->len - 1).target;
    return class->members ? class : NULL;
}

void outline_note(Outline *outline, FactKind kind, const char *name)
{
    Fact fact = {kind, name, node_line(outline->node), outline_in_doubt(outline)};
    Unit *unit = outline_frame(outline)->unit;
    g_array_append_val(unit ? unit->facts : outline->facts->list, fact);
}

void outline_refer(Outline *outline, Reference reference)
{
    reference.from = outline_frame(outline)->unit;
    reference.scope = outline_frame(outline)->scope;
    reference.byte = ts_node_start_byte(outline->node);
    reference.line = node_line(outline->node);
    reference.doubtful = outline_in_doubt(outline);
    if (reference.from)
        g_array_append_val(outline->references, reference);
}

void outline_leave_block(Outline *outline)
{
    Frame *block = outline_frame(outline);
    block->doubtful_from = MIN(block->doubtful_from, ts_node_end_byte(outline->node));
}

gboolean outline_is_at(const Outline *outline, TSNode node)
{
    return !ts_node_is_null(node) && ts_node_eq(outline->node, node);
}

gboolean outline_visit(Outline *outline, const TreeVisit *visit)
{
    outline->node = visit->node;
    while (ts_node_start_byte(visit->node) >= outline_frame(outline)->end_byte)
        g_array_set_size(outline->frames, outline->frames->len - 1);
    if (outline_is_at(outline, outline->dead)) {
        outline_open_frame(outline);
        outline_frame(outline)->doubtful_from = 0;
    }
    outline->facts->too_large |= outline->frames->len > FRAME_LIMIT;
    return !outline->facts->too_large && !g_str_equal(visit->type, "comment");
}

Outline *outline_new(Language language, const SyntaxTree *tree, gboolean has_entry, Facts *facts)
{
    Outline *outline = g_new(Outline, 1);
    *outline = (Outline){
        .language = language,
        .tree = tree,
        .has_entry = has_entry,
        .facts = facts,
        .units = g_ptr_array_new_with_free_func(unit_free),
        .scopes = g_ptr_array_new_with_free_func(scope_free),
        .references = g_array_new(FALSE, FALSE, sizeof(Reference)),
        .frames = g_array_new(FALSE, FALSE, sizeof(Frame)),
    };
    outline_new_unit(outline, UNIT_FUNCTION)->start = START_ALWAYS;
    outline->global = scope_new(outline, NULL);
    outline->members = scope_new(outline, NULL);
    outline->qualifiers = scope_new(outline, NULL);
    Frame whole = {UINT32_MAX, UINT32_MAX, NULL, outline->global};
    g_array_append_val(outline->frames, whole);
    return outline;
}

void outline_free(Outline *outline)
{
    g_ptr_array_unref(outline->units);
    g_ptr_array_unref(outline->scopes);
    g_array_unref(outline->references);
    g_array_unref(outline->frames);
    g_free(outline);
}
