/* Slow answers, worked out on threads of their own and remembered. Whoever asks can stop waiting at
 * a deadline, and the answer is there for the next. Thread-safe. */
#pragma once

#include "base/cancel.h"

typedef struct Memo Memo;

/* Returns the answer, and sets for how many seconds it holds. */
typedef char *MemoWork(const char *key, const Cancel *cancel, int *seconds, gpointer data);

/* No thread exists until there is work. No key is forgotten, so the keys must be a bounded set. */
Memo *memo_new(MemoWork *work, gpointer data, int max_threads);

/* Cancels the work under way, and waits for it. */
void memo_free(Memo *memo);

/* Starts the work, unless it is under way or its answer still holds. */
void memo_request(Memo *memo, const char *key);

/* A copy of the answer to a key that has been requested. NULL if it is not there by `deadline`,
 * which is as g_get_monotonic_time counts. */
char *memo_await(Memo *memo, const char *key, gint64 deadline, const Cancel *cancel);
