#include "evidence/inputs/hunt.h"

#include "evidence/inputs/moves.h"

#include <math.h>

/* Of the configured time. */
#define ROUND_SHARE 0.125
#define SHRINKING_SHARE 0.25

/* Once a program has been seen to run out of time, each further wait is this short. */
#define IMPATIENT_SECONDS 0.1

enum {
    FIRST_ROUND = 80,
    LATER_ROUND = 400,
    MAX_SHRINKING_RUNS = 600,
};

typedef struct {
    Inquiry *inquiry;
    Trials *trials;
    Failure best;
    guint runs;
} Hunt;

/* Without an answer to compare, a crash counts only on an input that is surely valid, or where a
 * stored case crashes too. */
static gboolean counts(const Hunt *hunt, const Probe *probe, Verdict verdict)
{
    if (probe->is_judged || verdict == VERDICT_PASSED)
        return verdict != VERDICT_PASSED;
    return hunt->inquiry->exercise->inputs || (hunt->best.probe && verdict == hunt->best.verdict);
}

/* If the program fails, the probe becomes the best. */
static gboolean fails_on(Hunt *hunt, const Probe *probe)
{
    gboolean impatient = hunt->best.probe && hunt->best.verdict == VERDICT_TIME_LIMIT;
    g_autoptr(Answer) answer =
        inquiry_try(hunt->inquiry, hunt->trials, probe, impatient ? IMPATIENT_SECONDS : 0);
    hunt->runs++;
    if (!answer || !counts(hunt, probe, answer->verdict))
        return FALSE;
    hunt->best = (Failure){probe, answer->verdict};
    return TRUE;
}

/* Generates more probes, and tries those from number `first` on. */
static gboolean hunt_round(Hunt *hunt, guint first, guint count)
{
    const Probe *known = hunt->best.probe;
    double to_beat = known && !known->test->hidden ? known->weight : INFINITY;
    inquiry_allow(hunt->inquiry, ROUND_SHARE);
    inquiry_generate(hunt->inquiry, count);

    inquiry_allow(hunt->inquiry, ROUND_SHARE);
    g_autoptr(GPtrArray) probes = inquiry_by_weight(hunt->inquiry, first);
    for (guint i = 0; i < probes->len && inquiry_goes_on(hunt->inquiry); i++) {
        const Probe *probe = probes->pdata[i];
        if (probe->weight < to_beat && !probe->test->hidden && fails_on(hunt, probe))
            return TRUE;
    }
    return to_beat < INFINITY;
}

Failure hunt_lightest(Inquiry *inquiry, Trials *trials, Failure stored)
{
    Hunt hunt = {inquiry, trials, stored};
    inquiry_find_reference(inquiry);
    if (hunt_round(&hunt, 0, FIRST_ROUND) || hunt_round(&hunt, inquiry->probes->len, LATER_ROUND) ||
        inquiry->exercise->inputs || !inquiry->reference)
        return hunt.best;

    guint usual = inquiry->probes->len;
    inquiry->reach = REACH_EDGES;
    if (!hunt_round(&hunt, usual, LATER_ROUND)) {
        inquiry->reach = REACH_USUAL;
        g_ptr_array_set_size(inquiry->probes, (int)usual);
    }
    return hunt.best;
}

static gboolean try_lighter(Value *input, gpointer data)
{
    Hunt *hunt = data;
    const Probe *probe = inquiry_add(hunt->inquiry, input);
    return (probe && fails_on(hunt, probe)) || hunt->runs >= MAX_SHRINKING_RUNS ||
           !inquiry_goes_on(hunt->inquiry);
}

Failure hunt_shrink(Inquiry *inquiry, Trials *trials, Failure failure)
{
    Hunt hunt = {inquiry, trials, failure};
    inquiry_allow(inquiry, SHRINKING_SHARE);
    for (const Probe *last = NULL; hunt.best.probe != last && hunt.best.probe->input;) {
        last = hunt.best.probe;
        input_each_lighter(last->input, try_lighter, &hunt);
    }
    return hunt.best;
}
