#include "references/memo.h"

typedef struct {
    char *key;
    char *answer; /* NULL while it is being worked out */
    gint64 expiry;
} Entry;

struct Memo {
    MemoWork *work;
    gpointer data;
    GThreadPool *pool;
    Cancel closing;
    GMutex mutex;
    GCond answered;
    GHashTable *entries;
};

static void entry_free(gpointer data)
{
    Entry *entry = data;
    g_free(entry->key);
    g_free(entry->answer);
    g_free(entry);
}

static void work_out(gpointer item, gpointer data)
{
    Entry *entry = item;
    Memo *memo = data;
    int seconds = 0;
    char *answer = memo->work(entry->key, &memo->closing, &seconds, memo->data);

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&memo->mutex);
    entry->answer = answer;
    entry->expiry = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
    g_cond_broadcast(&memo->answered);
}

Memo *memo_new(MemoWork *work, gpointer data, int max_threads)
{
    Memo *memo = g_new(Memo, 1);
    *memo = (Memo){work, data, g_thread_pool_new(work_out, memo, max_threads, FALSE, NULL),
                   .entries = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, entry_free)};
    g_mutex_init(&memo->mutex);
    g_cond_init(&memo->answered);
    return memo;
}

void memo_free(Memo *memo)
{
    cancel_request(&memo->closing);
    g_thread_pool_free(memo->pool, TRUE, TRUE);
    g_hash_table_unref(memo->entries);
    g_cond_clear(&memo->answered);
    g_mutex_clear(&memo->mutex);
    g_free(memo);
}

void memo_request(Memo *memo, const char *key)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&memo->mutex);
    Entry *entry = g_hash_table_lookup(memo->entries, key);
    if (entry && (!entry->answer || g_get_monotonic_time() < entry->expiry))
        return;
    if (!entry) {
        entry = g_new0(Entry, 1);
        entry->key = g_strdup(key);
        g_hash_table_insert(memo->entries, entry->key, entry);
    }
    g_clear_pointer(&entry->answer, g_free);
    g_thread_pool_push(memo->pool, entry, NULL);
}

char *memo_await(Memo *memo, const char *key, gint64 deadline, const Cancel *cancel)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&memo->mutex);
    const Entry *entry = g_hash_table_lookup(memo->entries, key);
    while (!entry->answer && g_get_monotonic_time() < deadline)
        if (!cancel_wait(cancel, &memo->answered, &memo->mutex))
            break;
    return g_strdup(entry->answer);
}
