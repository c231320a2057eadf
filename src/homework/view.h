/* A session's homework as the API shows it. */
#pragma once

#include "store/store.h"

/* Homework, without its `refinement`. */
json_t *homework_view(Store *store, const char *session_id, GError **error);

/* Check. */
json_t *homework_view_check(Store *store, const char *check_id, GError **error);
