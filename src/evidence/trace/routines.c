#include "evidence/trace/routines.h"

#include "base/json.h"
#include "base/text.h"
#include "evidence/trace/indexes.h"

#define LOOPS "for_statement while_statement do_statement for_range_loop"

enum {
    MAX_FUNCTIONS = 1000, /* of one file */
    MAX_LOOPS = 200,      /* of one function */
};

struct Routines {
    GHashTable *by_file; /* of arrays of Routine: the top level, and then in the source's order */
    GPtrArray *by_call;  /* borrowed */
};

typedef struct {
    TSNode top;
    Routine *routine;
    GArray *functions; /* of TSNode: those found so far, which wait for their own turn */
} Survey;

static void routine_free(gpointer data)
{
    Routine *routine = data;
    g_array_unref(routine->loops);
    json_decref(routine->indexes);
    g_free(routine);
}

static Lines lines_of(TSNode node)
{
    return (Lines){node_line(node), (int)ts_node_end_point(node).row + 1};
}

static void add_loop(Routine *routine, TSNode loop)
{
    TSNode body = node_field(loop, "body");
    if (ts_node_is_null(body) || routine->loops->len == MAX_LOOPS)
        return;
    LoopText text = {lines_of(loop), lines_of(body)};
    g_autoptr(GArray) statements = node_children(body, G_MAXUINT);
    if (text_is_among(ts_node_type(body), "block compound_statement") && statements->len > 0)
        text.body = (Lines){node_line(g_array_index(statements, TSNode, 0)),
                            lines_of(g_array_index(statements, TSNode, statements->len - 1)).last};
    if (!ts_node_is_null(node_field(loop, "alternative"))) /* Python's `else` is not repeated. */
        text.whole.last = text.body.last;
    g_array_append_val(routine->loops, text);
}

static gboolean survey_node(const TreeVisit *visit, gpointer data)
{
    Survey *survey = data;
    if (node_is_function(visit->node) && !ts_node_eq(visit->node, survey->top)) {
        g_array_append_val(survey->functions, visit->node);
        return FALSE;
    }
    if (text_is_among(visit->type, LOOPS))
        add_loop(survey->routine, visit->node);
    return TRUE;
}

/* Each comes after the one that it lies in. */
static GPtrArray *read_routines(Language language, const char *code)
{
    GPtrArray *routines = g_ptr_array_new_with_free_func(routine_free);
    g_autoptr(SyntaxTree) tree = tree_parse(language, code);
    if (!tree)
        return routines;
    g_autoptr(GArray) functions = g_array_new(FALSE, FALSE, sizeof(TSNode));
    TSNode root = tree_root(tree);
    g_array_append_val(functions, root);
    for (guint i = 0; i < MIN(functions->len, MAX_FUNCTIONS); i++) {
        Survey survey = {g_array_index(functions, TSNode, i), g_new(Routine, 1), functions};
        *survey.routine =
            (Routine){i ? lines_of(survey.top) : (Lines){1, G_MAXINT},
                      g_array_new(FALSE, FALSE, sizeof(LoopText)), indexes_find(tree, survey.top)};
        tree_walk_from(tree, survey.top, survey_node, &survey);
        g_ptr_array_add(routines, survey.routine);
    }
    return routines;
}

/* Where a call's steps were. */
typedef struct {
    const char *file;
    Lines lines;
} Extent;

static Extent *measure_calls(const Steps *steps)
{
    Extent *extents = g_new0(Extent, json_array_size(steps->calls));
    for (guint i = 0; i < steps->list->len; i++) {
        const Step *step = steps_at(steps, i);
        Extent *extent = &extents[step->call];
        if (step->event == EVENT_END || step->event == EVENT_CRASH)
            continue;
        if (!extent->file)
            *extent = (Extent){step->file ? step->file : "", {step->line, step->line}};
        else if (g_str_equal(extent->file, step->file ? step->file : ""))
            extent->lines =
                (Lines){MIN(extent->lines.first, step->line), MAX(extent->lines.last, step->line)};
    }
    return extents;
}

static Routine *find_innermost(const GPtrArray *routines, Lines lines)
{
    for (guint i = routines->len; i-- > 0;) {
        Routine *routine = routines->pdata[i];
        if (lines_hold(routine->lines, lines.first) && lines_hold(routine->lines, lines.last))
            return routine;
    }
    return NULL;
}

Routines *routines_new(Language language, const char *code, const json_t *files, const Steps *steps)
{
    Routines *self = g_new(Routines, 1);
    *self = (Routines){
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref),
        g_ptr_array_new()};
    g_autofree Extent *extents = measure_calls(steps);
    for (gsize call = 0; call < json_array_size(steps->calls); call++) {
        const char *file = extents[call].file;
        if (file && !g_hash_table_contains(self->by_file, file))
            g_hash_table_insert(
                self->by_file, g_strdup(file),
                read_routines(language, *file ? json_member_text(files, file) : code));
        g_ptr_array_add(
            self->by_call,
            file ? find_innermost(g_hash_table_lookup(self->by_file, file), extents[call].lines)
                 : NULL);
    }
    return self;
}

void routines_free(Routines *routines)
{
    g_hash_table_unref(routines->by_file);
    g_ptr_array_unref(routines->by_call);
    g_free(routines);
}

const Routine *routines_of_call(const Routines *routines, guint call)
{
    return routines->by_call->pdata[call];
}

json_t *routines_markers(const Routines *routines, const Steps *steps)
{
    json_t *markers = json_array();
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    for (guint call = 0; call < routines->by_call->len; call++) {
        Routine *routine = routines->by_call->pdata[call];
        if (!routine || !g_hash_table_add(done, routine))
            continue;
        const char *name = json_member_text(json_array_get(steps->calls, call), "name"), *array;
        json_t *indexes;
        json_object_foreach (routine->indexes, array, indexes)
            json_array_append_new(markers, json_pack("{s:s, s:s, s:O}", "function", name, "array",
                                                     array, "indexes", indexes));
    }
    return markers;
}
