#include "grade/headway.h"

#include "base/json.h"
#include "grade/shown.h"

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
    json_int_t score = SCORE_FAILS + CLAMP(json_member_whole(grade, "passed"), 0, G_MAXINT);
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

static json_t *mark_of(const json_t *grade, const json_t *run)
{
    json_t *mark = grade ? mark_of_grade(grade) : mark_of_run(run);
    gboolean is_solved = grade ? !grade_has_failed(grade) : run && !run_has_failed(run);
    json_object_set_new(mark, "solved", json_boolean(is_solved));
    return mark;
}

gboolean headway_note(Headway *headway, const json_t *grade, const json_t *run, json_int_t revision)
{
    json_auto_t *mark = mark_of(grade, run);
    gboolean is_solved = json_member_holds(mark, "solved");
    if (!headway->best || is_progress(headway->best, mark) ||
        (json_member_holds(headway->best, "solved") && !is_solved)) {
        json_decref(headway->best);
        *headway = (Headway){.revision = revision, .best = g_steal_pointer(&mark)};
        return TRUE;
    }
    if (revision > headway->revision) {
        headway->revision = revision;
        headway->setbacks += !is_solved;
    }
    return FALSE;
}
