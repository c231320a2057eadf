/* Takes an assignment in: a handout, or a zip of starter files that may hold one. Nothing is stored
 * unless all of it is. */
#pragma once

#include "base/words.h"
#include "handout/read.h"
#include "notebook/sessions.h"

/* With the checklist, the offered checks, the files and an empty cell. */
Session *intake_start(Store *store, const HandoutFile *file, GError **error);

/* A handout replaces the session's, and what the learner has worked on stays in the checklist. One
 * inside a zip is taken only if the session has none. Returns the names of the zip's files that
 * were left out, since the session has others of those names. */
Words *intake_add(Store *store, const char *session_id, const HandoutFile *file, GError **error);
