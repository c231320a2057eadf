/* Doing many like pieces of work on all the cores. */
#pragma once

#include <glib.h>

typedef void ParallelStep(gpointer item, gpointer data);

/* Calls `work` for each item, from as many threads as there are cores. `done` follows on the
 * calling thread, in the items' order, as soon as each is ready. */
void parallel_each(const GPtrArray *items, ParallelStep *work, ParallelStep *done, gpointer data);
