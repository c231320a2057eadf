/* Practice and progress in the API's shapes. None holds a hidden case, nor a reference solution
 * before its session has passed. */
#pragma once

#include "learner/practice.h"

/* [ExerciseSummary] and Exercise, with `status`. */
json_t *view_exercises(const Practice *practice, GError **error);
json_t *view_exercise(const Practice *practice, const char *id, GError **error);

/* `{courses, place, next, problems}`. */
json_t *view_overview(const Practice *practice, GError **error);

/* `[Recap]`, in the course's order. */
json_t *view_recaps(const Practice *practice, const char *course_id, GError **error);

/* Practice: one session's. */
json_t *view_session(const Practice *practice, const char *session_id, GError **error);

/* `[Suggestion]`. `wishes` may be NULL. */
json_t *view_next(const Practice *practice, const Wishes *wishes, GError **error);

json_t *view_progress(const Practice *practice, GError **error);

/* `{format, exported, records, progress}`. */
json_t *view_export(const Practice *practice, GError **error);
