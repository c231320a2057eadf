#include "base/parallel.h"

typedef struct {
    ParallelStep *work;
    gpointer data;
    GAsyncQueue *finished;
} Team;

static void take_turn(gpointer item, gpointer data)
{
    const Team *team = data;
    team->work(item, team->data);
    g_async_queue_push(team->finished, item);
}

void parallel_each(const GPtrArray *items, ParallelStep *work, ParallelStep *done, gpointer data)
{
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    g_autoptr(GHashTable) ready = g_hash_table_new(NULL, NULL);
    Team team = {work, data, finished};
    GThreadPool *pool =
        g_thread_pool_new(take_turn, &team, (int)g_get_num_processors(), TRUE, NULL);
    for (guint i = 0; i < items->len; i++)
        g_thread_pool_push(pool, items->pdata[i], NULL);
    for (guint i = 0; i < items->len; i++) {
        while (!g_hash_table_remove(ready, items->pdata[i]))
            g_hash_table_add(ready, g_async_queue_pop(finished));
        done(items->pdata[i], data);
    }
    g_thread_pool_free(pool, FALSE, TRUE);
}
