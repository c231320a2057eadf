#include "run/build_cache.h"

#include "base/error.h"

#include <string.h>

typedef struct {
    char *key;
    Build *build; /* NULL while a thread is making it */
} Entry;

struct BuildCache {
    GMutex mutex;
    GCond changed;
    GQueue entries; /* the latest used first */
};

Build *build_new(void)
{
    return g_atomic_rc_box_new0(Build);
}

static void build_clear(gpointer data)
{
    Build *build = data;
    g_bytes_unref(build->program);
    g_free(build->messages);
}

void build_unref(Build *build)
{
    g_atomic_rc_box_release_full(build, build_clear);
}

static void entry_free(gpointer data)
{
    Entry *entry = data;
    g_free(entry->key);
    g_clear_pointer(&entry->build, build_unref);
    g_free(entry);
}

BuildCache *build_cache_new(void)
{
    BuildCache *cache = g_new0(BuildCache, 1);
    g_mutex_init(&cache->mutex);
    g_cond_init(&cache->changed);
    return cache;
}

void build_cache_free(BuildCache *cache)
{
    g_queue_clear_full(&cache->entries, entry_free);
    g_cond_clear(&cache->changed);
    g_mutex_clear(&cache->mutex);
    g_free(cache);
}

static Entry *find_and_promote(BuildCache *cache, const char *key)
{
    for (GList *link = cache->entries.head; link; link = link->next) {
        if (g_str_equal(((Entry *)link->data)->key, key)) {
            g_queue_unlink(&cache->entries, link);
            g_queue_push_head_link(&cache->entries, link);
            return link->data;
        }
    }
    return NULL;
}

/* Of what has been kept so far. */
typedef struct {
    gsize bytes;
    guint count;
} Tally;

static void evict_among(BuildCache *cache, gboolean experiments, const Entry *latest, Tally *kept)
{
    for (GList *link = cache->entries.head, *next; link; link = next) {
        next = link->next;
        const Entry *entry = link->data;
        const Build *build = entry->build;
        if (!build || build->is_experiment != experiments)
            continue;
        kept->bytes +=
            strlen(build->messages) + (build->program ? g_bytes_get_size(build->program) : 0);
        if (entry != latest &&
            (++kept->count >= BUILD_CACHE_MAX_COUNT || kept->bytes > BUILD_CACHE_MAX_BYTES)) {
            entry_free(link->data);
            g_queue_delete_link(&cache->entries, link);
        }
    }
}

/* Experiments get the room that the learner's own programs leave. */
static void evict(BuildCache *cache, const Entry *latest)
{
    Tally kept = {0};
    evict_among(cache, FALSE, latest, &kept);
    evict_among(cache, TRUE, latest, &kept);
}

static void settle(BuildCache *cache, Entry *entry, Build *build)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->mutex);
    /* Running out of time may have been the machine's fault, so it is worth another try. */
    if (build && build->limit != LIMIT_WALL) {
        entry->build = g_atomic_rc_box_acquire(build);
        evict(cache, entry);
    } else {
        g_queue_remove(&cache->entries, entry);
        entry_free(entry);
    }
    g_cond_broadcast(&cache->changed);
}

Build *build_cache_get(BuildCache *cache, const char *key, BuildMaker *make, gpointer data,
                       const Cancel *cancel, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->mutex);
    for (const Entry *found; (found = find_and_promote(cache, key));) {
        if (found->build)
            return g_atomic_rc_box_acquire(found->build);
        if (!cancel_wait(cancel, &cache->changed, &cache->mutex)) {
            error_set(error, HONE_ERROR_CANCELLED, "Stopped while compiling.");
            return NULL;
        }
    }
    Entry *entry = g_new0(Entry, 1);
    entry->key = g_strdup(key);
    g_queue_push_head(&cache->entries, entry);
    g_clear_pointer(&locker, g_mutex_locker_free);

    Build *build = make(data, error);
    settle(cache, entry, build);
    return build;
}
