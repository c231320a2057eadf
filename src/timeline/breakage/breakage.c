#include "timeline/breakage/breakage.h"

#include "timeline/breakage/hunt.h"

enum {
    MAX_RUNS = 500,
    REPEATS = 2, /* of today's failure */
    MAX_SECONDS = 60,
    CONFIRMING_SECONDS = 20, /* after this, a break that has been pinned down is the answer */
};

struct Breakage {
    Store *store;
    Desk *desk;
    Probe *probe;
};

static Probe *choose_probe(const Practice *practice, Runner *runner, Desk *desk,
                           const BreakageRequest *request, GError **error)
{
    const char *cell_id = request->cell_id;
    if (cell_id && request->check_id) {
        error_set(error, HONE_ERROR_INVALID, "Give \"cell_id\" or \"check_id\", and not both.");
        return NULL;
    }
    if (desk->session->exercise_id && !request->check_id) {
        g_autoptr(Work) work = practice_read(practice, request->session_id, cell_id ? NULL : error);
        if (!work && !cell_id)
            return NULL;
        if (work && (!cell_id || g_str_equal(cell_id, work->answer->id))) {
            SavedAnswer *answer = practice_answer(practice, request->session_id, error);
            return answer ? probe_of_exercise(runner, answer, request->case_index, error) : NULL;
        }
    }
    if (request->case_index >= 0)
        error_set(error, HONE_ERROR_INVALID, "Only an exercise's answer has a \"case\".");
    else if (request->check_id)
        return probe_of_check(runner, desk, request->check_id, error);
    else if (cell_id)
        return probe_of_cell(runner, practice->store, desk, cell_id, request->input, error);
    else
        error_set(error, HONE_ERROR_INVALID, "Say what fails, with \"cell_id\" or \"check_id\".");
    return NULL;
}

Breakage *breakage_new(const Practice *practice, Runner *runner, const BreakageRequest *request,
                       GError **error)
{
    g_autoptr(Desk) desk = desk_read(practice->store, request->session_id, error);
    Probe *probe = desk ? choose_probe(practice, runner, desk, request, error) : NULL;
    if (!probe)
        return NULL;
    Breakage *breakage = g_new(Breakage, 1);
    *breakage = (Breakage){practice->store, g_steal_pointer(&desk), probe};
    return breakage;
}

void breakage_free(Breakage *breakage)
{
    probe_free(breakage->probe);
    desk_free(breakage->desk);
    g_free(breakage);
}

/* One search. */
typedef struct {
    Probe *probe;
    Desk *desk;
    Past *past;
    Hunt hunt;
    gint64 started;
    BreakageListener *listener;
    gpointer data;
} Quest;

static gboolean has_taken(const Quest *quest, int seconds)
{
    return g_get_monotonic_time() - quest->started >= seconds * G_TIME_SPAN_SECOND;
}

static gboolean is_out_of_time(gpointer quest)
{
    return has_taken(quest, MAX_SECONDS);
}

static int count_tried(const Quest *quest)
{
    return MAX((int)g_hash_table_size(quest->probe->readings) - 1, 0);
}

static gboolean should_stop(const Quest *quest)
{
    const Hunt *hunt = &quest->hunt;
    int good = hunt_good(hunt);
    return count_tried(quest) >= MAX_RUNS || cancel_requested(quest->probe->cancel) ||
           (good >= 0 && has_taken(quest, CONFIRMING_SECONDS) &&
            hunt_count_untried(hunt, good, hunt_bad(hunt, good)) == 0);
}

static int count_left(const Hunt *hunt)
{
    return hunt_count_untried(hunt, hunt_good(hunt), hunt->count);
}

static void tell_progress(const Quest *quest)
{
    int tried = count_tried(quest), left = MIN(count_left(&quest->hunt), MAX_RUNS - tried);
    json_auto_t *progress = json_pack("{s:i, s:i}", "tried", tried, "left", left);
    quest->listener("progress", progress, quest->data);
}

static gboolean try_version(Quest *quest, int index, GError **error)
{
    Attempt *attempt = &quest->hunt.attempts[index];
    int tried = count_tried(quest);
    attempt->is_tried =
        past_is_unfinished(quest->past, (guint)index) ||
        (past_visit(quest->past, (guint)index, quest->desk, error) &&
         quest->probe->class->read(quest->probe, quest->desk, &attempt->reading, error));
    if (count_tried(quest) > tried)
        tell_progress(quest);
    return attempt->is_tried;
}

/* The old versions are to be read again, if the probe has more to ask. No run is repeated. */
static gboolean widen(Quest *quest)
{
    const ProbeClass *class = quest->probe->class;
    if (hunt_good(&quest->hunt) >= 0 || !class->widen || !class->widen(quest->probe))
        return FALSE;
    for (int i = 0; i < quest->hunt.count - 1; i++)
        quest->hunt.attempts[i] = (Attempt){0};
    return TRUE;
}

/* Being stopped is no failure here: what has been learnt by then is the answer. */
static gboolean pursue(Quest *quest, GError **error)
{
    g_autoptr(GError) cause = NULL;
    do {
        for (int next; !cause && !should_stop(quest) && (next = hunt_next(&quest->hunt)) >= 0;)
            try_version(quest, next, &cause);
    } while (count_left(&quest->hunt) == 0 && widen(quest));
    if (!cause || error_code(cause) == HONE_ERROR_CANCELLED)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

/* The API's Breakage with no edit. Takes `summary`. */
static json_t *describe(const Quest *quest, char *summary, const Reading *today,
                        gboolean is_complete)
{
    g_autofree char *owned = summary;
    return json_pack("{s:b, s:o, s:O?, s:i, s:b, s:n, s:n, s:[]}", "found", FALSE, "summary",
                     json_from_text(owned), "case", today ? today->shown : NULL, "tried",
                     count_tried(quest), "complete", is_complete, "good", "edit", "other_edits");
}

static json_t *describe_miss(const Quest *quest, const Reading *today)
{
    const ProbeClass *class = quest->probe->class;
    gboolean is_complete = count_left(&quest->hunt) == 0 && !quest->past->is_cut;
    const char *summary = is_complete ? class->tell_miss(quest->probe)
                                      : "No earlier version that was tried works, but the history "
                                        "is too long for one search to try them all.";
    return describe(quest, g_strdup(summary), today, is_complete);
}

/* Of a break at which the learner changed nothing. `output` may be NULL. */
static char *tell_no_edit(const ProbeClass *class, const char *output)
{
    return output
               ? g_strdup_printf("%s %s until a run changed the file `%s`. Look at the code that "
                                 "changes it, and at what each run leaves for the next.",
                                 class->noun, class->success, output)
               : g_strdup_printf("%s once %s, but Hone found no edit between then and its failure.",
                                 class->noun, class->success);
}

static json_t *conclude(Quest *quest, const Reading *today, GError **error)
{
    const Hunt *hunt = &quest->hunt;
    int good = hunt_good(hunt);
    if (good < 0)
        return describe_miss(quest, today);
    const char *output = NULL;
    json_auto_t *edits =
        past_compare(quest->past, (guint)good, (guint)hunt_bad(hunt, good), &output, error);
    if (!edits)
        return NULL;

    const ProbeClass *class = quest->probe->class;
    gboolean is_complete = count_left(hunt) == 0;
    if (json_array_size(edits) == 0)
        return describe(quest, tell_no_edit(class, output), today, is_complete);
    json_t *json = describe(
        quest,
        g_strdup_printf("%s %s before this edit, and not after it.%s", class->noun, class->success,
                        is_complete ? ""
                                    : " There was no time to try every later version, so it "
                                      "may have worked again in between."),
        today, is_complete);
    const Version *version = past_version(quest->past, (guint)good);
    json_object_update_new(json, json_pack("{s:b, s:{s:I, s:s}, s:O, s:O}", "found", TRUE, "good",
                                           "seq", (json_int_t)version->seq, "time", version->time,
                                           "edit", json_array_get(edits, 0), "other_edits", edits));
    json_array_remove(edits, 0);
    return json;
}

/* A failure that comes by chance would be laid to whichever edit happened to pass before it. */
static gboolean test_steadiness(Quest *quest, Verdict verdict, gboolean *is_by_chance,
                                GError **error)
{
    int repeats = verdict == VERDICT_TIME_LIMIT || verdict_cannot_run(verdict) ? 0 : REPEATS;
    for (int i = 0; i < repeats && !*is_by_chance; i++)
        if (!probe_repeat(quest->probe, quest->desk, is_by_chance, error))
            return FALSE;
    return TRUE;
}

static json_t *seek(Quest *quest, GError **error)
{
    const ProbeClass *class = quest->probe->class;
    const Reading *today = NULL;
    char *excuse = NULL;
    int last = quest->hunt.count - 1;
    if (!past_visit(quest->past, (guint)last, quest->desk, error) ||
        !class->begin(quest->probe, quest->desk, &today, &excuse, error))
        return NULL;
    if (!today)
        return describe(quest, excuse, NULL, TRUE);

    gboolean is_by_chance = FALSE;
    if (!test_steadiness(quest, today->verdict, &is_by_chance, error))
        return NULL;
    if (is_by_chance)
        return describe(
            quest,
            g_strdup_printf("%s fails only some of the time, so no one run of an old version would "
                            "tell. Look for what differs between runs, such as random numbers.",
                            class->noun),
            today, TRUE);
    quest->hunt.attempts[last] = (Attempt){TRUE, today};
    return pursue(quest, error) ? conclude(quest, today, error) : NULL;
}

json_t *breakage_find(Breakage *breakage, const Cancel *cancel, BreakageListener *listener,
                      gpointer data, GError **error)
{
    Probe *probe = breakage->probe;
    Desk *desk = breakage->desk;
    g_autoptr(Past) past =
        past_read(breakage->store, desk->session->id, probe->only_cell, cancel, error);
    if (!past)
        return NULL;
    guint count = past->versions->len;
    g_autofree Attempt *attempts = g_new0(Attempt, count);
    Quest quest = {probe,    desk, past, {past, attempts, (int)count}, g_get_monotonic_time(),
                   listener, data};
    const Cancel in_time = {.parent = cancel, .is_abandoned = is_out_of_time, .data = &quest};
    probe->cancel = &in_time;
    tell_progress(&quest);

    json_t *answer = seek(&quest, error);
    probe->cancel = NULL;
    return answer;
}
