#include "timeline/breakage/hunt.h"

int hunt_good(const Hunt *hunt)
{
    int index = hunt->count - 1;
    for (; index >= 0; index--) {
        const Reading *reading = hunt->attempts[index].reading;
        if (reading && reading->verdict == VERDICT_PASSED)
            break;
    }
    return index;
}

static gboolean fails_alike(const Reading *one, const Reading *other)
{
    return one && one->verdict == other->verdict && g_str_equal(one->conduct, other->conduct);
}

/* A rewrite fails from its first keystroke, but is not yet the edit that the learner made. Nor
 * is the first half of a change in two places, which mostly ends in an error. */
static gboolean ends_an_edit(const Hunt *hunt, int index)
{
    const Reading *reading = hunt->attempts[index].reading;
    const Reading *today = hunt->attempts[hunt->count - 1].reading;
    Rest rest = past_version(hunt->past, (guint)index)->rest;
    return reading && (fails_alike(reading, today) ||
                       (rest >= REST_MOVED_ON && reading->verdict == VERDICT_WRONG_ANSWER &&
                        today->verdict == VERDICT_WRONG_ANSWER) ||
                       (rest >= REST_TESTED && !verdict_cannot_run(reading->verdict)));
}

/* Edits that came between the break and the run that showed it, and made no difference, are left
 * out. */
int hunt_bad(const Hunt *hunt, int good)
{
    int end = good + 1, first = good + 1;
    while (!ends_an_edit(hunt, end))
        end++;
    while (!fails_alike(hunt->attempts[first].reading, hunt->attempts[end].reading))
        first++;
    return first;
}

int hunt_count_untried(const Hunt *hunt, int after, int before)
{
    int count = 0;
    for (int i = after + 1; i < before; i++)
        count += !hunt->attempts[i].is_tried;
    return count;
}

static int find_middle(const Hunt *hunt, int after, int before)
{
    int to_skip = hunt_count_untried(hunt, after, before) / 2;
    for (int i = after + 1; i < before; i++)
        if (!hunt->attempts[i].is_tried && to_skip-- == 0)
            return i;
    return -1;
}

/* A pass is likeliest far from any known failure, not long ago, and where the learner ran the code.
 */
static int find_likeliest_pass(const Hunt *hunt, int after)
{
    static const double weights[] = {
        [REST_PAUSED] = 1, [REST_MOVED_ON] = 2, [REST_TESTED] = 8, [REST_SUCCEEDED] = 32};
    int best = -1, previous = after, next = after + 1;
    double best_score = 0;
    for (int i = after + 1; i < hunt->count; i++) {
        previous = hunt->attempts[i].reading ? i : previous;
        while (next < i || !hunt->attempts[next].reading)
            next++;
        double score = weights[past_version(hunt->past, (guint)i)->rest] *
                       MIN(i - previous, next - i) / (hunt->count - i);
        if (!hunt->attempts[i].is_tried && score >= best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

int hunt_next(const Hunt *hunt)
{
    int good = hunt_good(hunt);
    int middle = good < 0 ? -1 : find_middle(hunt, good, hunt_bad(hunt, good));
    return middle >= 0 ? middle : find_likeliest_pass(hunt, good);
}
