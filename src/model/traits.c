#include "model/traits.h"

struct TraitTable {
    GMutex mutex;
    GHashTable *by_model;
};

TraitTable *trait_table_new(void)
{
    TraitTable *table = g_new0(TraitTable, 1);
    g_mutex_init(&table->mutex);
    table->by_model = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return table;
}

void trait_table_free(TraitTable *table)
{
    g_hash_table_unref(table->by_model);
    g_mutex_clear(&table->mutex);
    g_free(table);
}

static char *key_for(const char *url, const ModelEntry *entry)
{
    return g_strjoin("\n", url, entry->name, entry->revision, NULL);
}

Traits traits_recall(TraitTable *table, const char *url, const ModelEntry *entry)
{
    g_autofree char *key = key_for(url, entry);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&table->mutex);
    const Traits *traits = g_hash_table_lookup(table->by_model, key);
    return traits ? *traits : (Traits){0};
}

void traits_remember(TraitTable *table, const char *url, const ModelEntry *entry,
                     const Traits *traits)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&table->mutex);
    if (g_hash_table_size(table->by_model) > MODEL_MAX_ENTRIES)
        g_hash_table_remove_all(table->by_model);
    g_hash_table_insert(table->by_model, key_for(url, entry), g_memdup2(traits, sizeof *traits));
}
