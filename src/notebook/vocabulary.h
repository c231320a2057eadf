/* The names that a learner may say when talking about a session's code. */
#pragma once

#include "base/words.h"
#include "store/store.h"

/* The identifiers of its code cells and source files, the most used first. Of a long session, only
 * the last cells are read. */
Words *vocabulary_of_session(Store *store, const char *session_id, GError **error);
