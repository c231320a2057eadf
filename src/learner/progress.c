#include "learner/progress.h"

#include "learner/names.h"
#include "learner/next.h"

#include <string.h>

enum {
    RECENT_COUNT = 20
};

typedef struct {
    const char *kind;
    int count;
    Moment last;
    GHashTable *exercises; /* a set of ids */
} Tally;

typedef struct {
    char date[sizeof "YYYY-MM-DD"];
    int attempts, solved, hints;
    int level_counts[LEVEL_COUNT];
} Day;

typedef struct {
    const Entry *entry;
    Credit credit;
} Attempt;

/* What is gathered while the entries go into a Mastery. */
typedef struct {
    Mastery *mastery;
    GTimeZone *zone;
    GArray *days;
    GHashTable *tallies; /* by kind */
    GArray *attempts;
    int hints, solutions;
} Survey;

static void tally_free(gpointer tally)
{
    g_hash_table_unref(((Tally *)tally)->exercises);
    g_free(tally);
}

static void survey_clear(Survey *survey)
{
    mastery_free(survey->mastery);
    g_time_zone_unref(survey->zone);
    g_array_unref(survey->days);
    g_hash_table_unref(survey->tallies);
    g_array_unref(survey->attempts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

static Day *find_day(Survey *survey, Moment moment)
{
    GArray *days = survey->days;
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(moment / G_TIME_SPAN_SECOND);
    g_autoptr(GDateTime) local = g_date_time_to_timezone(utc, survey->zone);
    int year = 0, month = 0, number = 0;
    g_date_time_get_ymd(local, &year, &month, &number);
    Day day = {0};
    g_snprintf(day.date, sizeof day.date, "%04d-%02d-%02d", year, month, number);
    if (days->len == 0 || strcmp(day.date, g_array_index(days, Day, days->len - 1).date) > 0)
        g_array_append_val(days, day);
    return &g_array_index(days, Day, days->len - 1);
}

static void count_mistake(Survey *survey, const Entry *entry)
{
    Tally *tally = g_hash_table_lookup(survey->tallies, entry->mistake);
    if (!tally) {
        tally = g_new(Tally, 1);
        *tally = (Tally){entry->mistake, .exercises = g_hash_table_new(g_str_hash, g_str_equal)};
        g_hash_table_insert(survey->tallies, (gpointer)entry->mistake, tally);
    }
    tally->count++;
    tally->last = entry->time;
    g_hash_table_add(tally->exercises, (gpointer)entry->exercise_id);
}

static void survey_add(Survey *survey, const Entry *entry)
{
    const Attempt attempt = {entry, mastery_add(survey->mastery, entry)};
    Day *day = find_day(survey, entry->time);
    memcpy(day->level_counts, survey->mastery->level_counts, sizeof day->level_counts);
    gboolean is_hint = entry->kind == ENTRY_HINT || entry->kind == ENTRY_EARNED_HINT;
    day->hints += is_hint;
    survey->hints += is_hint;
    survey->solutions += entry->kind == ENTRY_SOLUTION;
    if (entry->kind != ENTRY_ATTEMPT)
        return;
    day->attempts++;
    day->solved += attempt.credit > CREDIT_REPEAT;
    g_array_append_val(survey->attempts, attempt);
    if (entry->mistake && !entry->is_repeat)
        count_mistake(survey, entry);
}

static int count_status(const GPtrArray *standings, Status least, Status most)
{
    int count = 0;
    for (guint i = 0; i < standings->len; i++) {
        Status status = ((const Standing *)standings->pdata[i])->status;
        count += least <= status && status <= most;
    }
    return count;
}

static json_t *concepts_to_json(const Mastery *mastery, Moment now)
{
    json_t *list = json_array();
    for (guint i = 0; i < mastery->concepts->len; i++) {
        const Concept *concept = mastery->concepts->pdata[i];
        const GPtrArray *standings = concept->standings;
        json_array_append_new(
            list,
            json_pack("{s:s, s:s, s:s, s:i, s:i, s:i, s:i, s:o, s:b, s:s?}", "id", concept->id,
                      "title", concept->title, "level", level_names[concept->level], "attempts",
                      concept->attempts, "solved_alone",
                      count_status(standings, STATUS_SOLVED, STATUS_SOLVED), "solved_with_help",
                      count_status(standings, STATUS_ASSISTED, STATUS_ASSISTED), "exercise_count",
                      (int)standings->len, "due",
                      concept->due ? moment_to_json(concept->due) : json_null(), "is_due",
                      concept_is_due(concept, now), "recurring_mistake", concept->habit));
    }
    return list;
}

static json_t *totals_to_json(const Survey *survey)
{
    const GPtrArray *standings = survey->mastery->standings;
    return json_pack("{s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "exercises", (int)standings->len,
                     "attempted", count_status(standings, STATUS_ATTEMPTED, STATUS_SOLVED),
                     "solved", count_status(standings, STATUS_ASSISTED, STATUS_SOLVED),
                     "solved_alone", count_status(standings, STATUS_SOLVED, STATUS_SOLVED),
                     "attempts", (int)survey->attempts->len, "hints", survey->hints, "solutions",
                     survey->solutions);
}

static json_t *days_to_json(const GArray *days)
{
    json_t *list = json_array();
    for (guint i = 0; i < days->len; i++) {
        const Day *day = &g_array_index(days, Day, i);
        json_t *levels = json_object();
        for (int level = LEVEL_FRAGILE; level < LEVEL_COUNT; level++)
            json_object_set_new(levels, level_names[level], json_integer(day->level_counts[level]));
        json_array_append_new(list, json_pack("{s:s, s:i, s:i, s:i, s:o}", "date", day->date,
                                              "attempts", day->attempts, "solved", day->solved,
                                              "hints", day->hints, "levels", levels));
    }
    return list;
}

static int compare_tallies(gconstpointer left, gconstpointer right)
{
    const Tally *first = left, *second = right;
    return first->count != second->count ? second->count - first->count
                                         : strcmp(first->kind, second->kind);
}

static json_t *tally_to_json(const Tally *tally)
{
    json_t *exercises = json_array();
    g_autoptr(GList) ids =
        g_list_sort(g_hash_table_get_keys(tally->exercises), (GCompareFunc)strcmp);
    for (const GList *id = ids; id; id = id->next)
        json_array_append_new(exercises, json_string(id->data));
    g_autofree char *title = mistake_title(tally->kind);
    return json_pack("{s:s, s:s, s:i, s:o, s:o}", "kind", tally->kind, "title", title, "count",
                     tally->count, "exercises", exercises, "last", moment_to_json(tally->last));
}

static json_t *mistakes_to_json(GHashTable *by_kind)
{
    json_t *list = json_array();
    g_autoptr(GList) tallies = g_list_sort(g_hash_table_get_values(by_kind), compare_tallies);
    for (const GList *tally = tallies; tally; tally = tally->next)
        json_array_append_new(list, tally_to_json(tally->data));
    return list;
}

static json_t *recent_to_json(const Survey *survey, GHashTable *sessions)
{
    json_t *list = json_array();
    for (guint i = survey->attempts->len; i-- > 0 && json_array_size(list) < RECENT_COUNT;) {
        const Attempt *attempt = &g_array_index(survey->attempts, Attempt, i);
        const Entry *entry = attempt->entry;
        const Exercise *exercise = mastery_standing(survey->mastery, entry->exercise_id)->exercise;
        gboolean exists = g_hash_table_contains(sessions, entry->session_id);
        json_array_append_new(
            list,
            json_pack("{s:o, s:s, s:o, s:b, s:b, s:b, s:s?}", "time", moment_to_json(entry->time),
                      "exercise_id", exercise->id, "title", json_from_text(exercise->title),
                      "passed", entry->passed, "unaided", credit_is_unaided(attempt->credit),
                      "is_repeat", attempt->credit == CREDIT_REPEAT, "session_id",
                      exists ? entry->session_id : NULL));
    }
    return list;
}

/* The text and the rating are recorded apart, and again at each change. The latest of each wins. */
static json_t *reflections_to_json(const Mastery *mastery, const History *history)
{
    json_t *list = json_array();
    json_auto_t *by_session = json_object();
    for (guint i = history->entries->len; i-- > 0;) {
        const Entry *entry = history_at(history, i);
        const Standing *standing = mastery_standing(mastery, entry->exercise_id);
        if (entry->kind != ENTRY_REFLECTION || !standing)
            continue;
        json_t *merged = json_object_get(by_session, entry->session_id);
        if (!merged && json_array_size(list) == RECENT_COUNT)
            continue;
        if (!merged) {
            merged =
                json_pack("{s:o, s:s, s:o}", "time", moment_to_json(entry->time), "exercise_id",
                          entry->exercise_id, "title", json_from_text(standing->exercise->title));
            json_array_append(list, merged);
            json_object_set_new(by_session, entry->session_id, merged);
        }
        json_object_update_missing_new(
            merged,
            json_pack("{s:o*, s:o*}", "confidence",
                      entry->confidence ? json_integer(entry->confidence) : NULL, "reflection",
                      entry->reflection ? json_from_text(entry->reflection) : NULL));
    }
    return list;
}

json_t *progress_to_json(const Catalog *catalog, const History *history, GHashTable *sessions,
                         Moment now)
{
    g_auto(Survey) survey = {
        .mastery = mastery_new(catalog, NULL),
        .zone = g_time_zone_new_local(),
        .days = g_array_new(FALSE, FALSE, sizeof(Day)),
        .tallies = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, tally_free),
        .attempts = g_array_new(FALSE, FALSE, sizeof(Attempt)),
    };
    for (guint i = 0; i < history->entries->len; i++)
        if (mastery_standing(survey.mastery, history_at(history, i)->exercise_id))
            survey_add(&survey, history_at(history, i));

    g_autoptr(GPtrArray) next = next_suggest(survey.mastery, NULL, now);
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "concepts",
                     concepts_to_json(survey.mastery, now), "totals", totals_to_json(&survey),
                     "days", days_to_json(survey.days), "mistakes",
                     mistakes_to_json(survey.tallies), "recent", recent_to_json(&survey, sessions),
                     "reflections", reflections_to_json(survey.mastery, history), "next",
                     suggestions_to_json(next));
}
