/* Finds what each reference means. Types are known only as far as a declaration or a constructor
 * call shows them, so a method is otherwise found by its name alone. */

#include "syntax/outline.h"

enum {
    DEFINITION_LIMIT = 16 /* that one reference is weighed against */
};

/* On an object of unknown type these are the library's, even if the program has its own. */
static const char *const library_methods[] = {
    "add",      "append", "appendleft", "assign",     "at",      "back",  "begin",    "clear",
    "contains", "copy",   "count",      "discard",    "emplace", "empty", "end",      "erase",
    "extend",   "find",   "format",     "front",      "get",     "index", "insert",   "items",
    "join",     "keys",   "length",     "lower",      "merge",   "pop",   "pop_back", "pop_front",
    "popleft",  "push",   "push_back",  "push_front", "put",     "read",  "remove",   "replace",
    "reset",    "resize", "reverse",    "rotate",     "size",    "sort",  "split",    "strip",
    "swap",     "top",    "union",      "unique",     "update",  "upper", "values",   "write",
    NULL,
};

static const char *const hiding_functions[] = {"eval", "exec", "globals", NULL};

static Unit *name_in(const Scope *scope, const char *name)
{
    return g_hash_table_lookup(scope->names, name);
}

/* Python's methods do not see their class's names; those of C++ do. */
static Unit *look_up(const Outline *outline, const Reference *reference, const char *name)
{
    gboolean is_python = outline->language == LANGUAGE_PYTHON;
    for (const Scope *scope = reference->scope; scope; scope = scope->parent) {
        Unit *found = name_in(scope, name);
        gboolean is_innermost = scope == reference->scope;
        if (!found || (is_python && scope->class && !is_innermost))
            continue;
        if (reference->byte >= found->bound_at || (is_python && !is_innermost))
            return found;
    }
    return NULL;
}

static const Unit *enclosing_class(const Scope *scope)
{
    while (scope && !scope->class)
        scope = scope->parent;
    return scope ? scope->class : NULL;
}

static void note_outside(const Outline *outline, const Reference *reference, const char *name,
                         gboolean doubtful)
{
    if (reference->kind != REFERENCE_CALL && reference->kind != REFERENCE_VALUE)
        return;
    Fact fact = {FACT_CALL, name, reference->line, reference->doubtful || doubtful};
    g_array_append_val(reference->from->facts, fact);
    if (outline->language == LANGUAGE_PYTHON && reference->receiver_kind == RECEIVER_NONE &&
        g_strv_contains(hiding_functions, name)) {
        fact.kind = FACT_HIDING;
        g_array_append_val(reference->from->facts, fact);
    }
}

/* A statement's own calls are over before any function runs, but a function that it stores may be
 * called through the name that it sets. */
static gboolean may_run(const Reference *reference, const Unit *target)
{
    if (reference->kind != REFERENCE_CALL && reference->kind != REFERENCE_VALUE)
        return FALSE;
    if (reference->from->kind != UNIT_FUNCTION)
        return reference->kind == REFERENCE_VALUE && target->kind == UNIT_FUNCTION;
    return target->kind != UNIT_CLASS || reference->kind == REFERENCE_CALL;
}

static gboolean accepts(const Unit *unit, int arguments)
{
    return arguments == ANY_ARGUMENTS ||
           (arguments >= unit->least_arguments && arguments <= unit->most_arguments);
}

/* Returns FALSE if the name has only overloads that the call does not fit. */
static gboolean link_to_name(const Reference *reference, Unit *name, gboolean surely)
{
    gboolean doubtful = reference->doubtful || !surely;
    guint count = name->links->len;
    gboolean found = count == 0;
    name->is_referred_to = TRUE;
    if (name->is_variable || count > DEFINITION_LIMIT) {
        unit_link(reference->from, (Link){name, reference->line, FALSE, doubtful});
        found = TRUE;
    }
    for (guint i = 0; i < MIN(count, DEFINITION_LIMIT); i++) {
        Link link = g_array_index(name->links, Link, count - 1 - i);
        if (!accepts(link.target, reference->arguments))
            continue;
        link.target->is_referred_to = TRUE;
        unit_link(reference->from,
                  (Link){link.target, reference->line, surely && may_run(reference, link.target),
                         doubtful || link.doubtful});
        found = TRUE;
    }
    return found;
}

/* A method that its own class calls may be overridden, so its namesakes are reached too. They
 * make no recursion. */
static void link_overrides(const Outline *outline, const Reference *reference)
{
    Unit *any = name_in(outline->members, reference->name);
    if (!any || reference->kind != REFERENCE_CALL)
        return;
    Reference need = *reference;
    need.kind = REFERENCE_NEED;
    link_to_name(&need, any, TRUE);
}

static void link_plain(const Outline *outline, const Reference *reference)
{
    Unit *name = look_up(outline, reference, reference->name);
    const Unit *class =
        outline->language == LANGUAGE_CPP ? enclosing_class(reference->scope) : NULL;
    if (class && !name)
        name = name_in(outline->members, reference->name); /* perhaps inherited */
    else if (class && name == name_in(class->members, reference->name))
        link_overrides(outline, reference);
    if (!name || !link_to_name(reference, name, TRUE))
        note_outside(outline, reference, reference->name, FALSE);
    else if (name->imported)
        note_outside(outline, reference, name->imported, FALSE);
    else if (!name->is_certain)
        note_outside(outline, reference, reference->name, TRUE);
}

/* The variable, field, class or module before the dot; or NULL. */
static const Unit *receiver_name(const Outline *outline, const Reference *reference)
{
    if (reference->receiver_kind == RECEIVER_FIELD)
        return name_in(outline->members, reference->receiver);
    if (reference->receiver_kind == RECEIVER_NAME)
        return look_up(outline, reference, reference->receiver);
    return NULL;
}

static const Unit *receiver_class(const Outline *outline, const Reference *reference)
{
    if (reference->receiver_kind == RECEIVER_SELF)
        return enclosing_class(reference->scope);
    const Unit *name = receiver_name(outline, reference);
    return outline_class(outline, name && name->type ? name->type : reference->receiver);
}

static void link_member(const Outline *outline, const Reference *reference)
{
    const Unit *class = receiver_class(outline, reference);
    Unit *exact = class ? name_in(class->members, reference->name) : NULL;
    if (exact && reference->receiver_kind == RECEIVER_SELF)
        link_overrides(outline, reference);
    if (exact && link_to_name(reference, exact, TRUE))
        return;

    const Unit *receiver = receiver_name(outline, reference);
    if (receiver && receiver->imported) {
        note_outside(outline, reference, reference->name, FALSE);
        return;
    }
    Unit *any = name_in(outline->members, reference->name);
    gboolean is_call = reference->kind == REFERENCE_CALL;
    gboolean is_common = g_strv_contains(library_methods, reference->name);
    gboolean is_own = any && any->links->len > 0 && (class || reference->by_pointer || !is_common);
    if (is_own && (reference->receiver_kind == RECEIVER_PARENT || !is_call)) {
        Reference need = *reference;
        need.kind = REFERENCE_NEED;
        link_to_name(&need, any, TRUE);
    } else if (!(any && link_to_name(reference, any, is_own) && is_own)) {
        gboolean is_field = !is_call && (!is_common || (any && any->is_variable));
        if (!is_field)
            note_outside(outline, reference, reference->name, FALSE);
    }
}

static void link_qualified(const Outline *outline, const Reference *reference)
{
    Reference global = *reference;
    global.scope = outline->global;
    if (outline_class(outline, reference->receiver))
        link_member(outline, reference);
    else if (!*reference->receiver || name_in(outline->qualifiers, reference->receiver))
        link_plain(outline, &global);
    else
        note_outside(outline, reference, reference->name, FALSE);
}

static void link_reference(const Outline *outline, const Reference *reference)
{
    if (reference->receiver_kind == RECEIVER_NONE)
        link_plain(outline, reference);
    else if (reference->receiver_kind == RECEIVER_QUALIFIER)
        link_qualified(outline, reference);
    else
        link_member(outline, reference);
}

static void link_change(const Outline *outline, const Reference *reference)
{
    Unit *name = look_up(outline, reference, reference->name);
    if (name) {
        name->is_variable = TRUE;
        unit_link(name, (Link){reference->from, .doubtful = reference->doubtful});
    }
}

static void link_entries(Outline *outline, const char *const *entries)
{
    Reference call = {REFERENCE_CALL,
                      entries[0],
                      ANY_ARGUMENTS,
                      .from = outline->units->pdata[0],
                      .scope = outline->global,
                      .byte = UINT32_MAX};
    Unit *name = name_in(outline->global, entries[0]);
    if (name)
        link_to_name(&call, name, TRUE);
    const Unit *class = outline_class(outline, entries[0]);
    for (const char *const *method = entries + 1; *method; method++) {
        name = class ? name_in(class->members, *method) : NULL;
        name = name ? name : name_in(outline->members, *method);
        if (name)
            link_to_name(&call, name, TRUE);
    }
}

void outline_link(Outline *outline, const char *const *entries)
{
    const GArray *references = outline->references;
    for (guint i = 0; i < references->len; i++)
        if (g_array_index(references, Reference, i).kind == REFERENCE_CHANGE)
            link_change(outline, &g_array_index(references, Reference, i));
    for (guint i = 0; i < references->len; i++)
        link_reference(outline, &g_array_index(references, Reference, i));
    if (entries)
        link_entries(outline, entries);
    else if (outline->language != LANGUAGE_PYTHON)
        link_entries(outline, (const char *[]){"main", NULL});
}
