/* The learner's work as the files that are to be handed in. */
#pragma once

#include "grade/grader.h"
#include "homework/desk.h"

/* The API's HandIn: which cells, and which of the session's files, each is most likely made of. */
json_t *export_plan(const Desk *desk);

/* Makes the `files` of such a plan, as the learner may have changed it. Returns the one file, or a
 * zip of several, and sets what to call it. */
GBytes *export_make(const Desk *desk, const json_t *files, char **name, GError **error);

/* Runs the confirmed calls and runs on the files as they would be made, and records nothing.
 * Returns the API's Rehearsal: the checks that pass in the session, but not there. */
json_t *export_rehearse(const Desk *desk, Grader *grader, const json_t *files, const Cancel *cancel,
                        GError **error);
