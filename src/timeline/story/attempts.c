#include "timeline/story/attempts.h"

#include "base/text.h"
#include "grade/headway.h"
#include "grade/shown.h"
#include "homework/marking.h"
#include "learner/work.h"

#include <string.h>

#define TYPES "run_finished check_changed check_deleted " EVENT_CHECKED " " EVENT_CHECKS_RUN
#define LEAST_PAUSE (10 * G_TIME_SPAN_SECOND)

/* A cell or file, while the log is being read. Each pair is by `is_graded`. */
typedef struct {
    const char *cell_id, *file;
    GTimeSpan spent;
    Strand *strands[2];
    Headway headways[2];
    gint64 due_revision; /* above 0 while its homework checks wait for the end of their batch */
} Place;

typedef struct {
    Transaction *transaction;
    const char *session_id;
    Phrases *phrases;
    Attempts *attempts;
    GHashTable *places; /* by place_key */
    Instant previous;   /* the last attempt */

    /* One pass over homework's checks is a batch of events, one for each function or program. */
    json_t *results;     /* `{place, case, diagnostics}` by check id */
    GPtrArray *due;      /* of Place */
    GHashTable *batched; /* the first check of each of the batch's events */
    Instant batch;
} Reading;

static const char *first_title(const json_t *holder)
{
    return json_member_text(json_array_get(json_object_get(holder, "diagnostics"), 0), "title");
}

static const char *describe_run(Phrases *phrases, const json_t *run)
{
    const char *title = first_title(run);
    return !run_has_failed(run) ? NULL
                                : phrase_keep(phrases, title ? title : "It ended with an error");
}

static const char *member_code(Phrases *phrases, const json_t *json, const char *key)
{
    const char *text = json_member_text(json, key);
    return phrase_code(phrases, text ? text : "");
}

static const char *describe_case(Phrases *phrases, const json_t *result)
{
    const char *input = json_member_text(result, "input");
    const char *subject = !input                 ? "On a hidden case, the code"
                          : text_is_blank(input) ? "The code"
                                                 : phrase_format(phrases, "On %s, the code",
                                                                 phrase_code(phrases, input));
    Verdict verdict = case_verdict(result);
    const char *actual = member_code(phrases, result, "actual");
    const char *expected = member_code(phrases, result, "expected");
    if (verdict == VERDICT_WRONG_ANSWER && !g_str_equal(actual, expected))
        return phrase_format(phrases, "%s gave %s instead of %s", subject, actual, expected);
    const char *cause =
        verdict == VERDICT_ERROR || verdict == VERDICT_CRASHED ? first_title(result) : NULL;
    return phrase_format(phrases, "%s %s%s%s", subject, verdict_title(verdict), cause ? ": " : "",
                         cause ? cause : "");
}

static const json_t *find_failure(const json_t *grade)
{
    const json_t *failure = grade_visible_failure(grade),
                 *hidden = json_object_get(grade, "hidden");
    for (gsize i = 0; i < json_array_size(hidden) && !failure; i++)
        if (!json_member_holds(json_array_get(hidden, i), "passed"))
            failure = json_array_get(hidden, i);
    return failure;
}

/* A summary that counts no cases is of a broken rule or a wrong prediction, and says it all. */
static const char *describe_grade(Phrases *phrases, const json_t *grade)
{
    const char *summary = json_member_text(grade, "summary");
    const json_t *failure = find_failure(grade);
    if (!grade_has_failed(grade))
        return NULL;
    if (grade_could_not_run(grade) && first_title(grade))
        return phrase_keep(phrases, first_title(grade));
    if (summary && g_ascii_isalpha(*summary))
        return phrase_format(phrases, "%.*s", (int)strlen(summary) - g_str_has_suffix(summary, "."),
                             summary);
    return failure ? describe_case(phrases, failure) : "It did not pass";
}

static const char *place_key(Phrases *phrases, const char *cell_id, const char *file)
{
    return cell_id ? phrase_keep(phrases, cell_id) : phrase_format(phrases, "/%s", file);
}

static void place_free(gpointer data)
{
    Place *place = data;
    json_decref(place->headways[FALSE].best);
    json_decref(place->headways[TRUE].best);
    g_free(place);
}

/* NULL if the event names none. */
static Place *find_place(const Reading *reading, const json_t *payload)
{
    const char *cell_id = phrase_keep(reading->phrases, json_member_text(payload, "cell_id"));
    const char *file = phrase_keep(reading->phrases, json_member_text(payload, "file"));
    if (!cell_id && !file)
        return NULL;
    const char *key = place_key(reading->phrases, cell_id, file);
    Place *place = g_hash_table_lookup(reading->places, key);
    if (!place) {
        place = g_new(Place, 1);
        *place = (Place){cell_id, cell_id ? NULL : file};
        g_hash_table_insert(reading->places, (gpointer)key, place);
    }
    return place;
}

static void strand_free(gpointer strand)
{
    g_array_unref(((Strand *)strand)->attempts);
    g_free(strand);
}

static Strand *find_strand(const Reading *reading, Place *place, gboolean is_graded)
{
    Strand **strand = &place->strands[is_graded];
    if (!*strand) {
        *strand = g_new(Strand, 1);
        **strand = (Strand){place->cell_id, place->file, is_graded,
                            g_array_new(FALSE, FALSE, sizeof(Attempt))};
        g_ptr_array_add(reading->attempts->strands, *strand);
    }
    return *strand;
}

static Marks marks_of_grade(const json_t *grade)
{
    return (Marks){(int)json_member_whole(grade, "passed"), (int)json_member_whole(grade, "total")};
}

/* Of a Grade, or of a Run if that is NULL. */
static Marks add_attempt(Reading *reading, Place *place, Attempt attempt, const json_t *grade,
                         const json_t *run)
{
    Strand *strand = find_strand(reading, place, grade != NULL);
    attempt.problem =
        grade ? describe_grade(reading->phrases, grade) : describe_run(reading->phrases, run);
    attempt.marks = grade ? marks_of_grade(grade) : (Marks){!attempt.problem, 1};
    place->spent +=
        pace_active(reading->transaction, reading->session_id, reading->previous, attempt.at);
    attempt.spent = place->spent;
    reading->previous = attempt.at;

    /* Marks out of another total are neither better nor worse. */
    Headway *headway = &place->headways[strand->is_graded];
    const Attempt *last = strand->attempts->len > 0 ? strand_last(strand) : NULL;
    gboolean is_rescaled = last && last->problem && last->marks.total != attempt.marks.total;
    if (is_rescaled)
        g_clear_pointer(&headway->best, json_decref);
    int setbacks = headway->setbacks;
    attempt.is_fresh = headway_note(headway, grade, run, attempt.revision) && !is_rescaled;
    attempt.is_setback = headway->setbacks > setbacks;
    g_array_append_val(strand->attempts, attempt);
    return attempt.marks;
}

static void add_point(const Reading *reading, Point point)
{
    reading->attempts->checks += point.is_graded;
    reading->attempts->failed_runs += !point.is_graded && point.marks.passed == 0;
    g_array_append_val(reading->attempts->points, point);
}

/* As much of a Grade as its readers need, from the latest result of each check at the place; of
 * every check if `key` is NULL. */
static json_t *combine_results(const Reading *reading, const char *key)
{
    json_t *cases = json_array(), *diagnostics = NULL, *result;
    const char *id;
    gsize passed = 0;
    json_object_foreach (reading->results, id, result) {
        if (key && !g_str_equal(key, json_member_text(result, "place")))
            continue;
        json_t *shown = json_object_get(result, "case");
        if (json_array_size(cases) == 0)
            diagnostics = json_object_get(result, "diagnostics");
        passed += json_member_holds(shown, "passed");
        json_array_append(cases, shown);
    }
    return json_pack("{s:b, s:i, s:i, s:o, s:O*}", "all_passed", passed == json_array_size(cases),
                     "passed", (int)passed, "total", (int)json_array_size(cases), "visible", cases,
                     "diagnostics", diagnostics);
}

static gboolean is_edited_at_once(const Reading *reading)
{
    gint64 edit = log_seek(reading->transaction, reading->session_id, LANE_EDIT, reading->batch.seq,
                           LOG_FORWARD);
    return edit > 0 && instant_load(reading->transaction, reading->session_id, edit).time -
                               reading->batch.time <
                           LEAST_PAUSE;
}

static gboolean gains(const Place *place, const json_t *grade)
{
    const Strand *strand = place->strands[TRUE];
    return marks_of_grade(grade).passed > (strand ? strand_last(strand)->marks.passed : 0);
}

/* The page runs homework's checks at each pause in the typing. Half-typed code is no attempt, so a
 * result counts only if it is a gain, or if the learner stayed to look at it. */
static void end_batch(Reading *reading)
{
    gboolean is_fleeting = reading->due->len > 0 && is_edited_at_once(reading), counts = FALSE;
    for (guint i = 0; i < reading->due->len; i++) {
        Place *place = reading->due->pdata[i];
        json_auto_t *grade =
            combine_results(reading, place_key(reading->phrases, place->cell_id, place->file));
        if (!is_fleeting || gains(place, grade)) {
            add_attempt(reading, place, (Attempt){reading->batch, place->due_revision}, grade,
                        NULL);
            place->strands[TRUE]->is_homework = counts = TRUE;
        }
        place->due_revision = 0;
    }
    g_ptr_array_set_size(reading->due, 0);
    json_auto_t *whole = counts ? combine_results(reading, NULL) : NULL;
    if (whole)
        add_point(reading, (Point){reading->batch, TRUE, marks_of_grade(whole)});
}

/* A file has no revision, so the last edit of anything stands for one. */
static void read_checks(Reading *reading, Place *place, const LogEvent *event)
{
    const json_t *ids = json_object_get(event->payload, "check_ids");
    const json_t *grade = json_object_get(event->payload, "grade");
    const char *first = phrase_keep(reading->phrases, json_string_value(json_array_get(ids, 0)));
    if (event->seq != reading->batch.seq + 1 || g_hash_table_contains(reading->batched, first)) {
        end_batch(reading);
        g_hash_table_remove_all(reading->batched);
    }
    g_hash_table_add(reading->batched, (gpointer)first);
    reading->batch = instant_of_event(event);

    for (gsize i = 0; i < json_array_size(ids); i++)
        json_object_set_new(reading->results, json_string_value(json_array_get(ids, i)),
                            json_pack("{s:s, s:O, s:O*}", "place",
                                      place_key(reading->phrases, place->cell_id, place->file),
                                      "case", json_array_get(json_object_get(grade, "visible"), i),
                                      "diagnostics", json_object_get(grade, "diagnostics")));
    if (place->due_revision == 0)
        g_ptr_array_add(reading->due, place);
    place->due_revision =
        MAX(1, place->cell_id ? json_member_whole(event->payload, "revision")
                              : log_seek(reading->transaction, reading->session_id, LANE_EDIT,
                                         event->seq, LOG_BACK));
}

static void read_check_change(const Reading *reading, const LogEvent *event)
{
    const char *state = json_member_text(event->payload, "state");
    if (g_str_equal(event->type, "check_deleted") ||
        !text_is_among(state, check_state_names[CHECK_CONFIRMED]))
        json_object_del(reading->results, json_member_text(event->payload, "id"));
}

/* To stop a program says nothing about it, unless it was caught in a loop. */
static gboolean is_telling(const json_t *run)
{
    const json_t *diagnostic = json_array_get(json_object_get(run, "diagnostics"), 0);
    const char *outcome = json_member_text(run, "outcome");
    return !text_is_among(outcome, "stopped sandbox_failure") ||
           (run_has_failed(run) && diagnostic &&
            !text_is_among(json_member_text(diagnostic, "id"), "run.stopped"));
}

static void read_attempt(Reading *reading, Place *place, const LogEvent *event)
{
    gboolean is_graded = g_str_equal(event->type, EVENT_CHECKED);
    reading->attempts->runs += !is_graded;
    if (!is_graded && !is_telling(event->payload))
        return;
    const Attempt attempt = {instant_of_event(event),
                             json_member_whole(event->payload, "revision")};
    Marks marks =
        add_attempt(reading, place, attempt,
                    is_graded ? json_object_get(event->payload, "grade") : NULL, event->payload);
    add_point(reading, (Point){attempt.at, is_graded, marks});
}

Attempts *attempts_load(Transaction *transaction, const char *session_id, Phrases *phrases)
{
    Attempts *attempts = g_new(Attempts, 1);
    *attempts = (Attempts){g_ptr_array_new_with_free_func(strand_free),
                           g_array_new(FALSE, FALSE, sizeof(Point))};
    g_autoptr(GHashTable) places = g_hash_table_new_full(NULL, NULL, NULL, place_free);
    g_autoptr(GHashTable) batched = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) due = g_ptr_array_new();
    json_auto_t *results = json_object();
    Reading reading = {transaction, session_id, phrases,
                       attempts,    places,     instant_load(transaction, session_id, 1),
                       results,     due,        batched};

    g_autoptr(LogReader) reader = log_skim(transaction, session_id, TYPES);
    for (const LogEvent *event; (event = log_next(reader));) {
        gboolean is_batched = g_str_equal(event->type, EVENT_CHECKS_RUN);
        if (!is_batched)
            end_batch(&reading);
        Place *place = find_place(&reading, event->payload);
        if (event->lane == LANE_CHECKLIST)
            read_check_change(&reading, event);
        else if (place && is_batched)
            read_checks(&reading, place, event);
        else if (place)
            read_attempt(&reading, place, event);
    }
    end_batch(&reading);
    return attempts;
}

void attempts_free(Attempts *attempts)
{
    g_ptr_array_unref(attempts->strands);
    g_array_unref(attempts->points);
    g_free(attempts);
}

static int compare_counts(gconstpointer left, gconstpointer right)
{
    return ((const Problem *)right)->count - ((const Problem *)left)->count;
}

GArray *strand_problems(const Strand *strand, guint first, guint end)
{
    GArray *problems = g_array_new(FALSE, FALSE, sizeof(Problem));
    g_autoptr(GHashTable) lengths = g_hash_table_new(NULL, NULL); /* once each had been added */
    for (guint i = end; i-- > first;) {
        const Problem problem = {strand_attempt(strand, i)->problem};
        if (!problem.text)
            continue;
        if (!g_hash_table_contains(lengths, problem.text))
            g_hash_table_insert(lengths, (gpointer)problem.text,
                                GUINT_TO_POINTER(g_array_append_val(problems, problem)->len));
        g_array_index(problems, Problem,
                      GPOINTER_TO_UINT(g_hash_table_lookup(lengths, problem.text)) - 1)
            .count++;
    }
    g_array_sort(problems, compare_counts);
    return problems;
}

const char *marks_phrase(Phrases *phrases, Marks marks)
{
    if (marks.total == 1)
        return marks.passed ? "the case passed" : "the case failed";
    if (marks.passed == marks.total)
        return marks.total == 2 ? "both cases passed"
                                : phrase_format(phrases, "all %d cases passed", marks.total);
    return phrase_format(phrases, "%d of %d cases passed", marks.passed, marks.total);
}
