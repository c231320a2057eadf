#include "evidence/bounds.h"

#include "grade/rubric.h"

enum {
    MIN_TELLING_SIZE = 16 /* code that fails sooner has shown too little to be judged by */
};

static GrowthClass class_of(const GrowthSeries *series, Resource resource)
{
    const GArray *points = series->points;
    guint reach = points->len > 0 ? g_array_index(points, GrowthPoint, points->len - 1).n : 0;
    if (reach < MIN_TELLING_SIZE && series->time != GROWTH_EXPONENTIAL)
        return GROWTH_UNCLEAR;
    return resource == RESOURCE_TIME ? series->time : series->space;
}

static GrowthClass class_of_all(const Growth *growth, Resource resource)
{
    if (!growth->worst || class_of(growth->worst, resource) == GROWTH_UNCLEAR)
        return GROWTH_UNCLEAR;
    return resource == RESOURCE_TIME ? growth->time : growth->space;
}

static gboolean is_over(const GrowthBound *bound, GrowthClass measured)
{
    return measured != GROWTH_UNCLEAR && measured > bound->limit;
}

/* The one series that settles it, or NULL if it takes them all. A shape that is clearly over the
 * limit breaks the bound, whatever is unclear about the others. */
static const GrowthSeries *find_decisive(const GrowthBound *bound, const Growth *growth)
{
    const GrowthSeries *worst = NULL;
    for (guint i = 0; i < growth->series->len; i++) {
        const GrowthSeries *series = growth->series->pdata[i];
        GrowthClass measured = class_of(series, bound->resource);
        if (bound->on_average && series->shape == GROWTH_SHAPE_RANDOM)
            return series;
        if (is_over(bound, measured) && (!worst || measured > class_of(worst, bound->resource)))
            worst = series;
    }
    return worst;
}

static char *note_on_doubt(const GrowthBound *bound, const Growth *growth)
{
    if (growth->needs)
        return g_strconcat("Not measured. ", growth->needs->message, NULL);
    return g_strdup_printf("The %s fits no class clearly on the inputs that Hone tried, so this "
                           "is neither kept nor broken.",
                           bound->resource == RESOURCE_TIME ? "work" : "memory");
}

static char *note_on_class(const GrowthBound *bound, GrowthClass measured,
                           const GrowthSeries *decisive, const char *call)
{
    static const char *const inputs[] = {
        [GROWTH_SHAPE_RANDOM] = "random inputs",
        [GROWTH_SHAPE_SORTED] = "sorted inputs",
        [GROWTH_SHAPE_REVERSED] = "inputs in reverse order",
        [GROWTH_SHAPE_EQUAL] = "inputs whose items are all equal",
        [GROWTH_SHAPE_GIVEN] = "the inputs that Hone tried",
        [GROWTH_SHAPE_PRIME] = "prime numbers",
    };
    GString *note = g_string_new(NULL);
    g_string_printf(note, "Measured on %s, the %s grows as %s",
                    inputs[decisive ? decisive->shape : GROWTH_SHAPE_GIVEN],
                    bound->resource == RESOURCE_TIME ? "work" : "memory",
                    growth_class_names[measured]);
    if (!is_over(bound, measured))
        return g_string_free(g_string_append(note, ". That is evidence, and no proof."), FALSE);
    g_string_append_printf(note, ", where %s is the most allowed. Hone ran %s.",
                           growth_class_names[bound->limit], call);
    if (bound->resource == RESOURCE_SPACE)
        g_string_append(note, " Copies, the result and calls that have yet to return all count.");
    return g_string_free(note, FALSE);
}

RuleResult *bounds_compare(const GrowthBound *bound, const Growth *growth)
{
    const GrowthSeries *decisive = find_decisive(bound, growth);
    GrowthClass measured =
        decisive ? class_of(decisive, bound->resource) : class_of_all(growth, bound->resource);
    RuleResult *result = g_new(RuleResult, 1);
    if (measured == GROWTH_UNCLEAR)
        *result = (RuleResult){.note = note_on_doubt(bound, growth), .is_undecided = TRUE};
    else
        *result = (RuleResult){.passed = !is_over(bound, measured),
                               .note = note_on_class(bound, measured, decisive, growth->call)};
    result->bound = resource_names[bound->resource];
    return result;
}

GPtrArray *bounds_judge(Runner *runner, const Exercise *exercise, const Submission *submission,
                        GError **error)
{
    g_autoptr(GPtrArray) results = g_ptr_array_new_with_free_func((GDestroyNotify)rule_result_free);
    GrowthRequest request = {*submission, exercise->options, .exercise = exercise};
    g_autoptr(Growth) growth = NULL;
    for (guint i = 0; i < exercise->bounds->len; i++) {
        const GrowthBound *bound = exercise->bounds->pdata[i];
        if (!growth || g_strcmp0(bound->call, request.call) != 0) {
            g_clear_pointer(&growth, growth_free);
            request.call = bound->call;
            if (!(growth = growth_measure(runner, &request, error)))
                return NULL;
        }
        RuleResult *result = bounds_compare(bound, growth);
        result->text = g_strdup(exercise->requirements->pdata[bound->requirement]);
        g_ptr_array_add(results, result);
    }
    return g_steal_pointer(&results);
}
