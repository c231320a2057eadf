#include "learner/mastery.h"

#include "learner/names.h"

#include <string.h>

#define SHORTEST_INTERVAL G_TIME_SPAN_DAY
#define FIRST_INTERVAL (3 * G_TIME_SPAN_DAY)
#define LONGEST_INTERVAL (180 * G_TIME_SPAN_DAY)

enum {
    WHOLE_PASS = 2,
    BREADTH_FOR_TRANSFER = 3,
};

const char *const level_names[] = {"not_met", "fragile",      "with_hints",
                                   "alone",   "can_transfer", NULL};
const char *const status_names[] = {"new", "attempted", "assisted", "solved", NULL};

static void concept_free(gpointer data)
{
    Concept *concept = data;
    g_free(concept->title);
    g_free(concept->name);
    g_ptr_array_unref(concept->standings);
    g_hash_table_unref(concept->mistakes);
    g_free(concept);
}

static void standing_free(gpointer standing)
{
    g_ptr_array_unref(((Standing *)standing)->concepts);
    g_free(standing);
}

static Concept *ensure_concept(Mastery *mastery, const char *id)
{
    Concept *concept = g_hash_table_lookup(mastery->concepts_by_id, id);
    if (concept)
        return concept;
    concept = g_new(Concept, 1);
    *concept = (Concept){id,
                         concept_title(id),
                         concept_name(id),
                         g_ptr_array_new(),
                         .hardest = -1,
                         .mistakes = g_hash_table_new(g_str_hash, g_str_equal)};
    g_ptr_array_add(mastery->concepts, concept);
    g_hash_table_insert(mastery->concepts_by_id, (gpointer)id, concept);
    mastery->level_counts[LEVEL_NOT_MET]++;
    return concept;
}

static void add_exercise(Mastery *mastery, const Exercise *exercise)
{
    Standing *standing = g_new(Standing, 1);
    *standing = (Standing){exercise, g_ptr_array_new()};
    g_ptr_array_add(mastery->standings, standing);
    g_hash_table_insert(mastery->standings_by_id, exercise->id, standing);
    for (char **id = exercise->concepts; id && *id; id++) {
        Concept *concept = ensure_concept(mastery, *id);
        if (g_ptr_array_find(standing->concepts, concept, NULL))
            continue;
        g_ptr_array_add(standing->concepts, concept);
        g_ptr_array_add(concept->standings, standing);
    }
}

Mastery *mastery_new(const Catalog *catalog, const History *history)
{
    Mastery *mastery = g_new(Mastery, 1);
    *mastery = (Mastery){catalog, g_ptr_array_new_with_free_func(standing_free),
                         g_ptr_array_new_with_free_func(concept_free),
                         g_hash_table_new(g_str_hash, g_str_equal),
                         g_hash_table_new(g_str_hash, g_str_equal)};
    for (guint i = 0; i < catalog->exercises->len; i++)
        add_exercise(mastery, catalog->exercises->pdata[i]);
    for (guint i = 0; history && i < history->entries->len; i++)
        mastery_add(mastery, history_at(history, i));
    return mastery;
}

void mastery_free(Mastery *mastery)
{
    g_hash_table_unref(mastery->standings_by_id);
    g_hash_table_unref(mastery->concepts_by_id);
    g_ptr_array_unref(mastery->standings);
    g_ptr_array_unref(mastery->concepts);
    g_free(mastery);
}

const Standing *mastery_standing(const Mastery *mastery, const char *exercise_id)
{
    return g_hash_table_lookup(mastery->standings_by_id, exercise_id);
}

const Concept *mastery_concept(const Mastery *mastery, const char *id)
{
    return g_hash_table_lookup(mastery->concepts_by_id, id);
}

static gboolean is_fresh(Moment then, Moment now)
{
    return then != 0 && now - then < MASTERY_FRESH_SPAN;
}

gboolean concept_is_due(const Concept *concept, Moment now)
{
    return concept->due != 0 && concept->due <= now;
}

static gboolean has_due_concept(const Standing *standing, Moment now)
{
    for (guint i = 0; i < standing->concepts->len; i++)
        if (concept_is_due(standing->concepts->pdata[i], now))
            return TRUE;
    return FALSE;
}

gboolean standing_has_rested(const Standing *standing, Moment now)
{
    return standing->passed_at != 0 && !is_fresh(standing->passed_at, now) &&
           !is_fresh(standing->helped_at, now);
}

gboolean standing_wants_another_go(const Standing *standing, Moment now)
{
    if (standing->is_open || standing->passed_at == 0)
        return TRUE;
    return standing_has_rested(standing, now) &&
           (standing->status != STATUS_SOLVED || has_due_concept(standing, now));
}

/* Of a concept that has been met. */
static Level find_level(const Concept *concept)
{
    if (concept->passes < WHOLE_PASS)
        return LEVEL_FRAGILE;
    int earned = concept->breadth >= BREADTH_FOR_TRANSFER ? LEVEL_CAN_TRANSFER
                 : concept->credit >= WHOLE_PASS          ? LEVEL_ALONE
                                                          : LEVEL_WITH_HINTS;
    int lowest = concept->is_stuck ? LEVEL_FRAGILE : LEVEL_WITH_HINTS;
    int level = MAX(earned - concept->setbacks / MASTERY_SETBACKS_PER_LEVEL, lowest);

    /* Someone who mends their own mistakes is still working alone. */
    if (concept->habit && (level == LEVEL_CAN_TRANSFER || level == LEVEL_WITH_HINTS))
        level--;
    return (Level)level;
}

/* Trouble with an exercise is put down to its weakest concepts, not to all that it happens to use.
 */
static gboolean takes_blame(const Standing *standing, const Concept *concept)
{
    for (guint i = 0; i < standing->concepts->len; i++)
        if (((const Concept *)standing->concepts->pdata[i])->level < concept->level)
            return FALSE;
    return TRUE;
}

/* Whether the exercise asks only for what the learner has done alone before. */
static gboolean tests_memory(const Concept *concept, const Standing *standing, Moment now)
{
    return standing->status == STATUS_SOLVED ||
           (concept_is_due(concept, now) &&
            (int)standing->exercise->difficulty <= concept->hardest);
}

/* Losing what one could do before weighs more than finding something new hard. */
static void set_back(Concept *concept, const Standing *standing, Moment now)
{
    concept->setbacks += tests_memory(concept, standing, now) ? MASTERY_SETBACKS_PER_LEVEL : 1;
    concept->trouble = standing;
    if (!concept->last_solve)
        return;
    gboolean holds = find_level(concept) >= LEVEL_ALONE;
    concept->interval = MAX(holds ? concept->interval / 2 : 0, SHORTEST_INTERVAL);
    concept->interval_set_at = now;
    concept->due = now + concept->interval;
}

/* Practice before the interval is over does not lengthen it. */
static void schedule_success(Concept *concept, Moment now)
{
    GTimeSpan remembered = concept->interval ? now - concept->interval_set_at : 0;
    if (remembered >= concept->interval) {
        concept->interval = CLAMP(2 * remembered, FIRST_INTERVAL, LONGEST_INTERVAL);
        concept->interval_set_at = now;
    }
    concept->due = now + concept->interval;
}

static void credit_alone(Concept *concept, const Standing *standing, Credit credit)
{
    if (credit == CREDIT_HALF) {
        concept->credit++;
        concept->setbacks = MAX(concept->setbacks - 1, 0);
        return;
    }
    Difficulty difficulty = standing->exercise->difficulty;
    concept->credit += WHOLE_PASS;
    concept->setbacks = 0;
    concept->hardest = MAX(concept->hardest, (int)difficulty);
    if (standing->status < STATUS_ASSISTED)
        concept->breadth += difficulty == DIFFICULTY_EASY ? 1 : 2;
    if (!standing->slipped) {
        concept->habit = NULL;
        g_hash_table_remove_all(concept->mistakes);
    }
}

static gboolean gives_the_code(const Exercise *exercise)
{
    return exercise->kind == EXERCISE_PREDICT || exercise->is_puzzle;
}

static void note_solve(Concept *concept, const Standing *standing, const Entry *entry,
                       Credit credit)
{
    gboolean is_unaided = credit_is_unaided(credit);
    if (!is_unaided && !takes_blame(standing, concept))
        return;
    concept->last_solve = entry;
    if (credit != CREDIT_SHOWN)
        concept->passes += gives_the_code(standing->exercise) ? 1 : WHOLE_PASS;
    concept->failures = 0;
    concept->is_stuck = FALSE;
    if (is_unaided) {
        credit_alone(concept, standing, credit);
        schedule_success(concept, entry->time);
    } else {
        set_back(concept, standing, entry->time);
    }
}

static void note_mistake(Concept *concept, const Standing *standing, const char *kind)
{
    const Standing *first = g_hash_table_lookup(concept->mistakes, kind);
    if (!first) {
        g_hash_table_insert(concept->mistakes, (gpointer)kind, (gpointer)standing);
    } else if (first != standing) {
        concept->habit = kind;
        concept->trouble = standing;
    }
}

static void add_failure(Standing *standing, const Entry *entry)
{
    gboolean is_telling = entry->mistake && mistake_is_telling(entry->mistake);
    standing->slipped |= is_telling;
    standing->failures++;
    for (guint i = 0; i < standing->concepts->len; i++) {
        Concept *concept = standing->concepts->pdata[i];
        if (!takes_blame(standing, concept))
            continue;
        if (is_telling)
            note_mistake(concept, standing, entry->mistake);
        int enough = tests_memory(concept, standing, entry->time) ? MASTERY_TELLING_FAILURES
                                                                  : MASTERY_STUCK_FAILURES;
        concept->failures++;
        if (standing->failures == MASTERY_STUCK_FAILURES ||
            (concept->failures >= enough && !concept->is_stuck)) {
            concept->is_stuck = TRUE;
            set_back(concept, standing, entry->time);
        }
    }
}

static Credit judge_pass(const Standing *standing, const Entry *entry)
{
    if (entry->is_repeat || is_fresh(standing->passed_at, entry->time))
        return CREDIT_REPEAT;
    if (is_fresh(standing->shown_at, entry->time))
        return CREDIT_SHOWN;
    if (entry->helped || is_fresh(standing->helped_at, entry->time))
        return CREDIT_HELPED;
    if (!gives_the_code(standing->exercise))
        return CREDIT_FULL;
    return standing->failures >= MASTERY_TELLING_FAILURES ? CREDIT_GUESSED : CREDIT_HALF;
}

static void count_review(Mastery *mastery, Moment now)
{
    Moment *times = mastery->reviewed_at;
    memmove(times, times + 1, sizeof mastery->reviewed_at - sizeof *times);
    times[MASTERY_DAILY_REVIEWS - 1] = now;
}

/* What a concept builds on is read from the first exercise that teaches it. */
static void imply_prerequisites(const Mastery *mastery, const Standing *standing)
{
    for (char **id = standing->exercise->prerequisites; id && *id; id++) {
        Concept *concept = g_hash_table_lookup(mastery->concepts_by_id, *id);
        if (concept && !concept->is_implied) {
            concept->is_implied = TRUE;
            imply_prerequisites(mastery, concept->standings->pdata[0]);
        }
    }
}

static gboolean is_retry(const Standing *standing, Moment now)
{
    for (guint i = 0; i < standing->concepts->len; i++)
        if (concept_leans_on_help(standing->concepts->pdata[i]))
            return TRUE;
    return has_due_concept(standing, now);
}

static Credit add_pass(Mastery *mastery, Standing *standing, const Entry *entry)
{
    Credit credit = judge_pass(standing, entry);
    if (credit != CREDIT_REPEAT && has_due_concept(standing, entry->time))
        count_review(mastery, entry->time);
    if (credit != CREDIT_REPEAT && !credit_is_unaided(credit) && is_retry(standing, entry->time))
        mastery->retry_helped_at = entry->time;
    if (credit == CREDIT_FULL)
        imply_prerequisites(mastery, standing);
    for (guint i = 0; credit != CREDIT_REPEAT && i < standing->concepts->len; i++)
        note_solve(standing->concepts->pdata[i], standing, entry, credit);

    standing->status =
        MAX(standing->status, credit_is_unaided(credit) ? STATUS_SOLVED : STATUS_ASSISTED);
    standing->passed_at = entry->time;
    standing->is_open = standing->slipped = FALSE;
    standing->failures = 0;
    return credit;
}

/* Confidence scales the wait that the session's own solve set. */
static void add_confidence(const Standing *standing, const Entry *entry)
{
    for (guint i = 0; i < standing->concepts->len; i++) {
        Concept *concept = standing->concepts->pdata[i];
        const Entry *solve = concept->last_solve;
        if (!solve || concept->is_stuck || !g_str_equal(solve->session_id, entry->session_id))
            continue;
        GTimeSpan wait = concept->interval / CONFIDENCE_MAX * entry->confidence;
        concept->due = solve->time + MAX(wait, SHORTEST_INTERVAL);
    }
}

static void update_levels(Mastery *mastery, const Standing *standing)
{
    for (guint i = 0; i < standing->concepts->len; i++) {
        Concept *concept = standing->concepts->pdata[i];
        mastery->level_counts[concept->level]--;
        concept->level = find_level(concept);
        mastery->level_counts[concept->level]++;
    }
}

/* Blame goes by the levels as they are after this: a concept that is met just now is fragile. */
static void note_work(Mastery *mastery, Standing *standing, const Entry *entry)
{
    mastery->latest = standing;
    standing->status = MAX(standing->status, STATUS_ATTEMPTED);
    standing->worked_at = entry->time;
    standing->is_open |= !entry->is_repeat || standing->passed_at == 0;
    for (guint i = 0; entry->kind == ENTRY_ATTEMPT && i < standing->concepts->len; i++)
        ((Concept *)standing->concepts->pdata[i])->attempts++;
    update_levels(mastery, standing);
}

Credit mastery_add(Mastery *mastery, const Entry *entry)
{
    Standing *standing = g_hash_table_lookup(mastery->standings_by_id, entry->exercise_id);
    if (!standing)
        return CREDIT_NONE;
    if (entry->kind == ENTRY_REFLECTION) {
        if (entry->confidence)
            add_confidence(standing, entry);
        return CREDIT_NONE;
    }

    Credit credit = CREDIT_NONE;
    note_work(mastery, standing, entry);
    if (entry->kind == ENTRY_SOLUTION)
        standing->shown_at = entry->time;
    if (entry->kind != ENTRY_ATTEMPT)
        standing->helped_at = entry->time;
    else if (entry->passed)
        credit = add_pass(mastery, standing, entry);
    else if (!entry->is_repeat && !is_fresh(standing->passed_at, entry->time))
        add_failure(standing, entry);
    update_levels(mastery, standing);
    return credit;
}
