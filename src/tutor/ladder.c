#include "tutor/ladder.h"

#include "grade/headway.h"
#include "notebook/log.h"

enum {
    MAX_ATTEMPTS_READ = 12
};

typedef struct {
    int rung; /* of the last hint; 0 after progress */
    Headway headway;
} Climb;

static void note_attempt(Climb *climb, const json_t *grade, const json_t *run, json_int_t revision)
{
    if (headway_note(&climb->headway, grade, run, revision))
        climb->rung = 0;
}

static void note_recorded_attempts(Climb *climb, Store *store, const Cell *cell, const char *type)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    json_auto_t *attempts =
        log_latest(transaction, cell->session_id, type, climb->headway.revision, MAX_ATTEMPTS_READ);
    for (gsize i = 0; i < json_array_size(attempts); i++) {
        const json_t *attempt = json_array_get(attempts, i);
        json_int_t revision = json_member_whole(attempt, "revision");
        if (revision > climb->headway.revision &&
            g_strcmp0(json_member_text(attempt, "cell_id"), cell->id) == 0)
            note_attempt(climb, json_object_get(attempt, "grade"), attempt, revision);
    }
}

json_t *ladder_climb(Store *store, const Situation *situation, const json_t *last, Rung *rung)
{
    Climb climb = {(int)json_member_whole(last, "rung"),
                   {.revision = json_member_whole(last, "revision"),
                    .best = json_incref(json_object_get(last, "best"))}};
    const json_t *grade = situation_own_grade(situation);
    if (situation->cell) {
        const char *check = situation->desk ? EVENT_CHECKS_RUN : EVENT_CHECKED;
        note_recorded_attempts(&climb, store, situation->cell, grade ? check : "run_finished");
        note_attempt(&climb, grade, situation->run,
                     grade ? situation->cell->revision
                           : json_member_whole(situation->run, "revision"));
    }
    gboolean is_stuck = climb.headway.setbacks >= HEADWAY_STUCK_SETBACKS; /* worth a rung */
    *rung = (Rung)MIN(climb.rung + 1 + is_stuck, RUNG_STEPS);
    return json_pack("{s:i, s:I, s:o*}", "rung", (int)*rung, "revision", climb.headway.revision,
                     "best", climb.headway.best);
}

gboolean ladder_has_shown_lines(const json_t *standing, const Cell *cell)
{
    return cell && json_member_whole(standing, "rung") >= RUNG_LINE &&
           json_member_whole(standing, "revision") == cell->revision;
}
