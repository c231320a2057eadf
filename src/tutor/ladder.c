#include "tutor/ladder.h"

#include "notebook/log.h"

enum {
    MAX_ATTEMPTS_READ = 12
};

/* The score of a run. That of a grade is the cases and rules that it meets, above SCORE_FAILS. */
enum {
    SCORE_CANNOT_RUN,
    SCORE_FAILS,
    SCORE_ENDS_WELL,
};

/* How far an attempt got: `{score, fault, line}`. Only a run has the last two. */
static json_t *mark_of_run(const json_t *run)
{
    const json_t *diagnostic = json_array_get(json_object_get(run, "diagnostics"), 0);
    int score = !run || run_could_not_start(run) ? SCORE_CANNOT_RUN
                : run_has_failed(run)            ? SCORE_FAILS
                                                 : SCORE_ENDS_WELL;
    return json_pack("{s:i, s:s?, s:O?}", "score", score, "fault",
                     json_member_text(diagnostic, "id"), "line",
                     json_object_get(diagnostic, "line"));
}

static json_t *mark_of_grade(const json_t *grade)
{
    const json_t *rules = json_object_get(grade, "rubric");
    json_int_t score = SCORE_FAILS + json_member_whole(grade, "passed");
    for (gsize i = 0; i < json_array_size(rules); i++)
        score += json_member_holds(json_array_get(rules, i), "passed");
    return json_pack("{s:I}", "score", grade_could_not_run(grade) ? SCORE_CANNOT_RUN : score);
}

static gboolean differs(const json_t *left, const json_t *right, const char *key)
{
    return g_strcmp0(json_member_text(left, key), json_member_text(right, key)) != 0 ||
           json_member_whole(left, key) != json_member_whole(right, key);
}

/* With no cases to count, it is progress to fail in another way somewhere else. Either alone is not
 * enough: a `print` moves the line, and a wrong guess at that line changes the error. */
static gboolean is_progress(const json_t *best, const json_t *mark)
{
    json_int_t gain = json_member_whole(mark, "score") - json_member_whole(best, "score");
    return gain > 0 || (gain == 0 && differs(best, mark, "fault") && differs(best, mark, "line"));
}

typedef struct {
    int rung; /* of the last hint; 0 after progress */
    int stuck;
    json_int_t revision;
    json_t *best; /* mark since the climb began, or NULL */
} Climb;

/* Takes `mark`. Trying the same text again says nothing. */
static void note_attempt(Climb *climb, json_t *mark, json_int_t revision)
{
    json_auto_t *owned = mark;
    gboolean was_solved = json_member_holds(climb->best, "solved");
    if (!climb->best || is_progress(climb->best, mark) ||
        (was_solved && !json_member_holds(mark, "solved"))) {
        json_decref(climb->best);
        *climb = (Climb){.revision = revision, .best = g_steal_pointer(&owned)};
    } else if (revision > climb->revision) {
        climb->revision = revision;
        climb->stuck += !json_member_holds(mark, "solved");
    }
}

static json_t *mark_of(const json_t *grade, const json_t *run)
{
    json_t *mark = grade ? mark_of_grade(grade) : mark_of_run(run);
    gboolean is_solved =
        grade ? json_member_holds(grade, "all_passed") : run && !run_has_failed(run);
    json_object_set_new(mark, "solved", json_boolean(is_solved));
    return mark;
}

static void note_recorded_attempts(Climb *climb, Store *store, const Cell *cell, const char *type)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    json_auto_t *attempts =
        log_latest(transaction, cell->session_id, type, climb->revision, MAX_ATTEMPTS_READ);
    for (gsize i = 0; i < json_array_size(attempts); i++) {
        const json_t *attempt = json_array_get(attempts, i);
        json_int_t revision = json_member_whole(attempt, "revision");
        if (revision > climb->revision &&
            g_strcmp0(json_member_text(attempt, "cell_id"), cell->id) == 0)
            note_attempt(climb, mark_of(json_object_get(attempt, "grade"), attempt), revision);
    }
}

json_t *ladder_climb(Store *store, const Situation *situation, const json_t *last, Rung *rung)
{
    Climb climb = {(int)json_member_whole(last, "rung"),
                   .revision = json_member_whole(last, "revision"),
                   .best = json_incref(json_object_get(last, "best"))};
    const json_t *grade = situation_own_grade(situation);
    if (situation->cell) {
        const char *check = situation->desk ? EVENT_CHECKS_RUN : EVENT_CHECKED;
        note_recorded_attempts(&climb, store, situation->cell, grade ? check : "run_finished");
        note_attempt(&climb, mark_of(grade, situation->run),
                     grade ? situation->cell->revision
                           : json_member_whole(situation->run, "revision"));
    }
    *rung = (Rung)MIN(climb.rung + 1 + (climb.stuck >= LADDER_STUCK_ATTEMPTS), RUNG_STEPS);
    return json_pack("{s:i, s:I, s:o*}", "rung", (int)*rung, "revision", climb.revision, "best",
                     climb.best);
}

gboolean ladder_has_shown_lines(const json_t *standing, const Cell *cell)
{
    return cell && json_member_whole(standing, "rung") >= RUNG_LINE &&
           json_member_whole(standing, "revision") == cell->revision;
}
