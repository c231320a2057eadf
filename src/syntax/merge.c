#include "syntax/merge.h"

#include "base/pattern.h"
#include "syntax/tree.h"

#include <string.h>

/* An outermost definition or statement. */
typedef struct {
    char *lead; /* the blanks and comments before it */
    char *text;
    char *name;       /* that it defines, or NULL */
    GString *before;  /* in the base: what has been put in ahead of it */
    gboolean is_done; /* in the base: it has been replaced */
} Unit;

static void unit_free(gpointer data)
{
    Unit *unit = data;
    g_free(unit->lead);
    g_free(unit->text);
    g_free(unit->name);
    g_string_free(unit->before, TRUE);
    g_free(unit);
}

/* Python's guard counts as a definition, of a name that no function can have. */
static char *name_of(const SyntaxTree *tree, TSNode node, const char *text)
{
    static Pattern guard = {"^if\\s+__name__\\s*=="};
    if (pattern_matches(&guard, text))
        return g_strdup("__main__ guard");
    if (node_is(node, "decorated_definition") || node_is(node, "template_declaration"))
        node = node_last_child(node);
    if (ts_node_is_null(node_field(node, "body")))
        return NULL;
    TSNode name = node_field(node, "name");
    for (TSNode inner = node; !ts_node_is_null(inner = node_field(inner, "declarator"));)
        name = inner;
    if (node_is(name, "reference_declarator"))
        name = node_field(node_last_child(name), "declarator");
    return ts_node_is_null(name) ? NULL : tree_text(tree, name);
}

static void add_unit(GPtrArray *units, const char *from, const char *start, const char *end)
{
    Unit *unit = g_new(Unit, 1);
    *unit = (Unit){g_strndup(from, (gsize)(start - from)), g_strndup(start, (gsize)(end - start)),
                   .before = g_string_new(NULL)};
    g_ptr_array_add(units, unit);
}

/* Of Unit, which add up to the code. The last has only a lead. */
static GPtrArray *split(Language language, const char *code)
{
    GPtrArray *units = g_ptr_array_new_with_free_func(unit_free);
    g_autoptr(SyntaxTree) tree = tree_parse(language, code);
    g_autoptr(GArray) nodes = tree ? node_children(tree_root(tree), G_MAXUINT) : NULL;
    const char *from = code, *last = code + strlen(code);
    for (guint i = 0; nodes && i < nodes->len; i++) {
        TSNode node = g_array_index(nodes, TSNode, i);
        const char *start = MAX(code + ts_node_start_byte(node), from);
        const char *end = MAX(code + ts_node_end_byte(node), start);
        while (end > start && g_ascii_isspace(end[-1]))
            end--;
        end += end[strspn(end, " ")] == ';' ? strspn(end, " ") + 1 : 0; /* a struct's */
        add_unit(units, from, start, end);
        Unit *unit = units->pdata[units->len - 1];
        unit->name = name_of(tree, node, unit->text);
        from = end;
    }
    add_unit(units, from, last, last);
    return units;
}

/* Overloads are replaced in their order. */
static Unit *find_namesake(const GPtrArray *base, const Unit *unit)
{
    for (guint i = 0; unit->name && i < base->len; i++) {
        Unit *other = base->pdata[i];
        if (!other->is_done && g_strcmp0(other->name, unit->name) == 0)
            return other;
    }
    return NULL;
}

static gboolean starts_program(const Unit *unit)
{
    return g_strcmp0(unit->name, "main") == 0 || g_strcmp0(unit->name, "__main__ guard") == 0;
}

/* Imports and helpers go before all that is replaced, and what follows the last replacement goes
 * before the start of the program, if that comes after it. */
static void place_ends(const GPtrArray *base, const char *opening, const char *closing)
{
    Unit *first = NULL, *last = base->pdata[base->len - 1];
    gboolean is_past_all = TRUE;
    for (guint i = base->len; i-- > 0;) {
        Unit *unit = base->pdata[i];
        is_past_all &= !unit->is_done;
        first = unit->is_done ? unit : first;
        last = is_past_all && starts_program(unit) ? unit : last;
    }
    g_string_prepend((first ? first : last)->before, opening);
    g_string_append(last->before, closing);
}

static void append_new(GString *text, const char *piece, const char *base, const char *after)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(piece));
    if (*trimmed && !(base && strstr(base, trimmed)))
        g_string_append_printf(text, "%s%s", trimmed, after);
}

static char *join(const GPtrArray *units)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < units->len; i++) {
        const Unit *unit = units->pdata[i];
        if (unit->before->len == 0) {
            g_string_append(text, unit->lead);
        } else {
            /* A comment that ends the line above stays there. */
            gsize tail = i > 0 ? strcspn(unit->lead, "\n") : 0;
            g_string_append_printf(text, "%.*s%s%s", (int)tail, unit->lead, i > 0 ? "\n\n" : "",
                                   unit->before->str);
            append_new(text, unit->lead + tail, NULL, "\n");
        }
        g_string_append(text, unit->text);
    }
    g_autofree char *joined = g_strchomp(g_string_free(text, FALSE));
    return g_strconcat(joined, "\n", NULL);
}

char *merge_code(Language language, const char *base, const char *addition)
{
    g_autoptr(GPtrArray) units = split(language, base), added = split(language, addition);
    g_autoptr(GHashTable) present = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < units->len; i++)
        g_hash_table_add(present, g_strdup(((const Unit *)units->pdata[i])->text));

    g_autofree char *opening = NULL;
    g_autoptr(GString) waiting = g_string_new(NULL);
    for (guint i = 0; i < added->len; i++) {
        Unit *unit = added->pdata[i], *namesake = find_namesake(units, unit);
        append_new(waiting, unit->lead, base, "\n");
        if (!namesake) {
            if (!g_hash_table_contains(present, unit->text))
                append_new(waiting, unit->text, NULL, unit->name ? "\n\n" : "\n");
            continue;
        }
        if (opening)
            g_string_append(namesake->before, waiting->str);
        else
            opening = g_strdup(waiting->str);
        g_string_truncate(waiting, 0);
        g_free(namesake->text);
        namesake->text = g_steal_pointer(&unit->text);
        namesake->is_done = TRUE;
    }
    place_ends(units, opening ? opening : "", waiting->str);
    return join(units);
}
