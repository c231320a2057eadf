#include "learner/nearest.h"

#include "learner/names.h"

typedef struct {
    const Exercise *exercise;
    gboolean same_pattern;
    const char *concept; /* the first that is shared, or NULL */
    int closeness;
} Neighbour;

/* A shared concept counts for more than a step in difficulty or another kind of answer. */
static Neighbour compare(const Exercise *exercise, const Exercise *other)
{
    Neighbour neighbour = {other,
                           exercise->pattern && g_strcmp0(exercise->pattern, other->pattern) == 0,
                           .closeness = (exercise->kind == other->kind) -
                                        ABS((int)exercise->difficulty - (int)other->difficulty)};
    for (char **concept = exercise->concepts; *concept; concept++) {
        if (g_strv_contains((const char *const *)other->concepts, *concept)) {
            neighbour.concept = neighbour.concept ? neighbour.concept : *concept;
            neighbour.closeness += 2;
        }
    }
    return neighbour;
}

static gboolean is_nearer(const Neighbour *one, const Neighbour *other)
{
    if (!one->same_pattern && !one->concept)
        return FALSE;
    if (!other->exercise)
        return TRUE;
    return one->same_pattern != other->same_pattern ? one->same_pattern
                                                    : one->closeness > other->closeness;
}

static char *explain(const Neighbour *nearest)
{
    if (nearest->same_pattern)
        return g_strdup_printf("Already in the bank: the nearest problem on the pattern “%s” that "
                               "you have not solved.",
                               nearest->exercise->pattern);
    g_autofree char *name = concept_name(nearest->concept);
    return g_strdup_printf("The bank has no other unsolved problem on this pattern. This one is "
                           "the nearest, as it also practises %s.",
                           name);
}

json_t *nearest_describe(const Mastery *mastery, const Exercise *exercise)
{
    Neighbour nearest = {NULL};
    for (guint i = 0; i < mastery->standings->len; i++) {
        const Standing *standing = mastery->standings->pdata[i];
        Neighbour neighbour = compare(exercise, standing->exercise);
        if (!g_str_equal(standing->exercise->id, exercise->id) &&
            standing->status < STATUS_ASSISTED && is_nearer(&neighbour, &nearest))
            nearest = neighbour;
    }
    if (!nearest.exercise)
        return json_null();
    g_autofree char *reason = explain(&nearest);
    return json_pack("{s:s, s:s, s:b, s:s}", "exercise_id", nearest.exercise->id, "title",
                     nearest.exercise->title, "same_pattern", nearest.same_pattern, "reason",
                     reason);
}
