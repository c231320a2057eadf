#include "learner/clue.h"

#include "base/json.h"
#include "grade/shown.h"

const char *const clue_depth_names[] = {"input", "lines", NULL};

static json_int_t revision_of(const json_t *payload)
{
    return json_member_whole(payload, "revision");
}

/* The member of a check or a clue; NULL unless that is of the present answer. */
static const json_t *current(const Work *work, const json_t *payload, const char *key)
{
    return revision_of(payload) == work->answer->revision ? json_object_get(payload, key) : NULL;
}

const json_t *clue_diagnosis(const Work *work)
{
    return current(work, work->clue, "diagnosis");
}

json_t *clue_on_show(const Work *work)
{
    return revision_of(work->clue) >= revision_of(work->check) ? work->clue : NULL;
}

gboolean clue_helped(const json_t *clue)
{
    return json_member_holds(clue, "helped");
}

static gboolean has_lines(const json_t *clue)
{
    return g_strcmp0(json_member_text(clue, "depth"), clue_depth_names[CLUE_LINES]) == 0;
}

/* Whether one of the objects in `list` has that member. */
static gboolean any_has(const json_t *list, const char *key, const json_t *value)
{
    for (gsize i = 0; i < json_array_size(list); i++)
        if (json_equal(json_object_get(json_array_get(list, i), key), value))
            return TRUE;
    return FALSE;
}

static const json_t *input_of(const json_t *diagnosis)
{
    return json_object_get(json_object_get(diagnosis, "counterexample"), "input");
}

static gboolean input_is_new(const Work *work, const json_t *diagnosis)
{
    const json_t *input = input_of(diagnosis);
    const json_t *examples = json_object_get(json_object_get(work->check, "grade"), "visible");
    return input && !any_has(examples, "input", input) &&
           !json_equal(input, input_of(json_object_get(work->clue, "diagnosis")));
}

/* A guess that points only where the check's own diagnostics did says nothing more. */
static gboolean lines_are_new(const Work *work, const json_t *diagnosis)
{
    const json_t *lines = json_object_get(diagnosis, "lines");
    const json_t *shown = clue_diagnosis(work);
    if (json_equal(lines, json_object_get(shown, "lines")) &&
        json_member_holds(diagnosis, "proved") == json_member_holds(shown, "proved"))
        return FALSE;
    const json_t *known = json_object_get(current(work, work->check, "grade"), "diagnostics");
    for (gsize i = 0; i < json_array_size(lines); i++)
        if (json_member_holds(diagnosis, "proved") ||
            !any_has(known, "line", json_array_get(lines, i)))
            return TRUE;
    return FALSE;
}

/* A second look at the same text takes the place of the first only if it has found something else,
 * which it can when one of the session's files has changed. */
static gboolean repeats_last(const Work *work, ClueDepth depth, const json_t *diagnosis)
{
    const json_t *shown = clue_diagnosis(work);
    if (depth == CLUE_LINES)
        return has_lines(work->clue) && json_equal(shown, diagnosis);
    return shown &&
           json_member_holds(shown, "found_fault") == json_member_holds(diagnosis, "found_fault") &&
           (input_of(shown) == input_of(diagnosis) ||
            json_equal(input_of(shown), input_of(diagnosis)));
}

json_t *clue_new(const Work *work, ClueDepth depth, const json_t *diagnosis)
{
    /* Hone looks for an input after every pass, so that is nothing that the learner asked for. */
    gboolean is_unasked =
        depth == CLUE_INPUT && json_member_holds(current(work, work->check, "grade"), "all_passed");
    if (repeats_last(work, depth, diagnosis) ||
        (is_unasked && !json_member_holds(diagnosis, "found_fault") && !clue_diagnosis(work)))
        return NULL;
    gboolean helped =
        !is_unasked && (input_is_new(work, diagnosis) || lines_are_new(work, diagnosis));
    return json_pack("{s:s, s:I, s:s, s:b, s:O}", "cell_id", work->answer->id, "revision",
                     (json_int_t)work->answer->revision, "depth", clue_depth_names[depth], "helped",
                     helped, "diagnosis", diagnosis);
}

static gboolean takes_no_input(const json_t *grade)
{
    const json_t *first = json_array_get(json_object_get(grade, "visible"), 0);
    return json_integer_value(json_object_get(grade, "total")) == 1 &&
           g_strcmp0(json_member_text(first, "input"), "") == 0;
}

int clue_next_depth(const Work *work)
{
    const json_t *shown = clue_diagnosis(work), *grade = current(work, work->check, "grade");
    if (shown)
        return json_member_holds(shown, "found_fault") && !has_lines(work->clue) ? CLUE_LINES : -1;
    gboolean case_failed =
        grade && !json_equal(json_object_get(grade, "passed"), json_object_get(grade, "total"));
    if (!case_failed || work->exercise->kind == EXERCISE_PREDICT || grade_could_not_run(grade))
        return -1;
    return takes_no_input(grade) ? CLUE_LINES : CLUE_INPUT;
}
