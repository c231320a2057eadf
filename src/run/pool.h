/* Keeps a few things made ahead of need, on a thread of its own. Each is handed out once and never
 * comes back, so nothing can pass from one user to the next. */
#pragma once

#include <glib.h>

typedef struct Pool Pool;
typedef gpointer PoolMaker(gpointer data, GError **error);

/* With a `size` of 0, everything is made on demand. */
Pool *pool_new(guint size, PoolMaker *make, GDestroyNotify destroy, gpointer data);
void pool_free(Pool *pool);

/* A spare, or one made now. */
gpointer pool_take(Pool *pool, GError **error);

/* The same, but the last spare is left for somebody who is waiting for their program. */
gpointer pool_take_politely(Pool *pool, GError **error);
