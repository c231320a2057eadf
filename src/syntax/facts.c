/* Follows an outline's links from where the program is entered. */

#include "syntax/facts.h"

#include "syntax/c_macros.h"
#include "syntax/outline.h"

typedef enum {
    REACH_NONE,
    REACH_DOUBTFUL,
    REACH_SURE,
} Reach;

static Unit *unit_at(const Outline *outline, guint index)
{
    return outline->units->pdata[index];
}

static const Link *link_at(const Unit *unit, guint index)
{
    return &g_array_index(unit->links, Link, index);
}

/* Raises `start`, and all that it leads to, to that level. `reach` is by the units' indexes. */
static void spread(Unit *start, Reach level, Reach *reach)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    if (reach[start->index] < level) {
        reach[start->index] = level;
        g_ptr_array_add(waiting, start);
    }
    while (waiting->len > 0) {
        const Unit *unit = g_ptr_array_steal_index(waiting, waiting->len - 1);
        for (guint i = 0; i < unit->links->len; i++) {
            const Link *link = link_at(unit, i);
            Reach passed = link->doubtful ? REACH_DOUBTFUL : reach[unit->index];
            if (reach[link->target->index] < passed) {
                reach[link->target->index] = passed;
                g_ptr_array_add(waiting, link->target);
            }
        }
    }
}

/* Marks every unit that leads to a marked one. */
static void mark_backwards(const Outline *outline, gboolean *marked)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func((GDestroyNotify)g_slist_free);
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_ptr_array_set_size(sources, (int)outline->units->len);
    for (guint i = 0; i < outline->units->len; i++) {
        Unit *unit = unit_at(outline, i);
        for (guint j = 0; j < unit->links->len; j++) {
            guint target = link_at(unit, j)->target->index;
            sources->pdata[target] = g_slist_prepend(sources->pdata[target], unit);
        }
        if (marked[i])
            g_ptr_array_add(waiting, unit);
    }
    while (waiting->len > 0) {
        const Unit *unit = g_ptr_array_steal_index(waiting, waiting->len - 1);
        for (const GSList *item = sources->pdata[unit->index]; item; item = item->next) {
            Unit *source = item->data;
            if (!marked[source->index])
                g_ptr_array_add(waiting, source);
            marked[source->index] = TRUE;
        }
    }
}

/* What runs on loading counts if it can get at a variable that the entry uses, unless it prints or
 * calls the entry: then it is trying things out. */
static void spread_from_preparations(const Outline *outline, Reach *reach)
{
    guint count = outline->units->len;
    g_autofree gboolean *prepares = g_new0(gboolean, count);
    g_autofree gboolean *tries = g_new0(gboolean, count);
    const Unit *caller = unit_at(outline, 0);
    for (guint i = 0; i < count; i++)
        prepares[i] = unit_at(outline, i)->is_variable && reach[i] > REACH_NONE;
    for (guint i = 0; i < caller->links->len; i++)
        tries[link_at(caller, i)->target->index] = TRUE;
    mark_backwards(outline, prepares);
    mark_backwards(outline, tries);
    for (guint i = 0; i < count; i++) {
        Unit *unit = unit_at(outline, i);
        if (unit->start == START_LOADING && prepares[i] && !tries[i] && !unit->prints)
            spread(unit, REACH_SURE, reach);
    }
}

static Reach *find_reach(const Outline *outline)
{
    Reach *reach = g_new0(Reach, outline->units->len);
    /* Without its entry, nothing tells which part of the code is the answer. */
    gboolean all_counts = !outline->has_entry || unit_at(outline, 0)->links->len == 0;
    for (guint i = 0; i < outline->units->len; i++) {
        Unit *unit = unit_at(outline, i);
        if (unit->start == START_ALWAYS || (unit->kind == UNIT_IMPORT && !unit->is_referred_to))
            spread(unit, REACH_SURE, reach);
        else if (unit->start == START_UNSEEN || all_counts)
            spread(unit, REACH_DOUBTFUL, reach);
    }
    spread_from_preparations(outline, reach);
    return reach;
}

typedef enum {
    SEARCH_NEW,
    SEARCH_OPEN,
    SEARCH_DONE,
} SearchMark;

typedef struct {
    const Unit *unit;
    guint next_link;
} Step;

/* The line of a call that closes a cycle, or 0. Depth first, with a stack of its own. */
static int search_cycle(const Unit *start, Reach level, SearchMark *marks)
{
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_append_vals(path, &(Step){start}, 1);
    while (path->len > 0) {
        Step *step = &g_array_index(path, Step, path->len - 1);
        gboolean finished = step->next_link == step->unit->links->len;
        marks[step->unit->index] = finished ? SEARCH_DONE : SEARCH_OPEN;
        if (finished) {
            g_array_set_size(path, path->len - 1);
            continue;
        }
        const Link *link = link_at(step->unit, step->next_link++);
        if (!link->runs || (link->doubtful && level == REACH_SURE))
            continue;
        if (marks[link->target->index] == SEARCH_OPEN)
            return link->line;
        if (marks[link->target->index] == SEARCH_NEW)
            g_array_append_vals(path, &(Step){link->target}, 1);
    }
    return 0;
}

static void find_recursion(const Outline *outline, const Reach *reach, Reach level)
{
    g_autofree SearchMark *marks = g_new0(SearchMark, outline->units->len);
    Fact fact = {FACT_CONSTRUCT, "recursion", 0, level < REACH_SURE};
    for (guint i = 0; i < outline->units->len && !fact.line; i++)
        if (reach[i] >= level && marks[i] == SEARCH_NEW)
            fact.line = search_cycle(unit_at(outline, i), level, marks);
    if (fact.line)
        g_array_append_val(outline->facts->list, fact);
}

static void gather(const Outline *outline)
{
    g_autofree Reach *reach = find_reach(outline);
    for (guint i = 0; i < outline->units->len; i++) {
        const GArray *facts = unit_at(outline, i)->facts;
        for (guint j = 0; reach[i] > REACH_NONE && j < facts->len; j++) {
            Fact fact = g_array_index(facts, Fact, j);
            fact.doubtful |= reach[i] < REACH_SURE;
            g_array_append_val(outline->facts->list, fact);
        }
    }
    find_recursion(outline, reach, REACH_SURE);
    find_recursion(outline, reach, REACH_DOUBTFUL);
}

/* The innermost node with a fault, since the outer ones may start far above it. */
static gboolean find_error(const TreeVisit *visit, gpointer data)
{
    TSNode *fault = data;
    if (!ts_node_has_error(visit->node) ||
        (!ts_node_is_null(*fault) && ts_node_start_byte(visit->node) >= ts_node_end_byte(*fault)))
        return FALSE;
    *fault = visit->node;
    return TRUE;
}

/* Returns the line of the first syntax error, or 0. NULL is code that was too large to expand. */
static int read_code(Facts *facts, Language language, const char *code, const char *const *entries)
{
    g_autoptr(SyntaxTree) tree = code ? tree_parse(language, code) : NULL;
    if (!tree_is_whole(tree)) {
        facts->too_large = TRUE;
        return 0;
    }
    g_autoptr(Outline) outline = outline_new(language, tree, entries != NULL, facts);
    (language == LANGUAGE_PYTHON ? outline_read_python : outline_read_c)(outline);
    outline_link(outline, entries);
    gather(outline);
    TSNode fault = {0};
    tree_walk(tree, find_error, &fault);
    return ts_node_is_null(fault) ? 0 : node_line(fault);
}

/* What `#ifdef DEBUG` switches on is read too, as doubtful: a flag or a header could define it. */
static void read_native_code(Facts *facts, Language language, const char *code,
                             const char *const *entries)
{
    g_autofree char *likely = c_expand_macros(language, code, FALSE);
    g_autofree char *possible = c_expand_macros(language, code, TRUE);
    facts->error_line = read_code(facts, language, likely, entries);
    if (g_strcmp0(likely, possible) == 0)
        return;
    guint first = facts->list->len;
    read_code(facts, language, possible, entries);
    for (guint i = first; i < facts->list->len; i++)
        g_array_index(facts->list, Fact, i).doubtful = TRUE;
}

Facts *facts_find(Language language, const char *code, const char *const *entries)
{
    Facts *facts = g_new(Facts, 1);
    *facts = (Facts){g_array_new(FALSE, FALSE, sizeof(Fact)), g_string_chunk_new(1024)};
    if (language == LANGUAGE_PYTHON)
        facts->error_line = read_code(facts, language, code, entries);
    else
        read_native_code(facts, language, code, entries);
    return facts;
}

void facts_free(Facts *facts)
{
    g_array_unref(facts->list);
    g_string_chunk_free(facts->names);
    g_free(facts);
}
