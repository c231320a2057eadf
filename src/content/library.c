#include "content/catalog.h"
#include "content/files.h"

/* Looking at a folder is given at most this share of the time, so a large one is looked at less
 * often. */
enum {
    REST_FACTOR = 20,
    UNNOTICEABLE_US = 2000,
};

struct Library {
    const Settings *settings;
    GMutex mutex;
    Catalog *catalog;
    char *stamp;
    gint64 next_look;
};

Library *library_new(const Settings *settings)
{
    Library *library = g_new0(Library, 1);
    library->settings = settings;
    g_mutex_init(&library->mutex);
    return library;
}

void library_free(Library *library)
{
    g_clear_pointer(&library->catalog, catalog_unref);
    g_mutex_clear(&library->mutex);
    g_free(library->stamp);
    g_free(library);
}

static gboolean has_changed(Library *library)
{
    gint64 start = g_get_monotonic_time();
    const char *folder = library->settings->exercises_dir;
    if (!folder || start < library->next_look)
        return FALSE;

    g_autoptr(GChecksum) stamp = g_checksum_new(G_CHECKSUM_SHA1);
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_unref(content_list(folder, problems, stamp));
    gint64 spent = g_get_monotonic_time() - start;
    library->next_look = spent < UNNOTICEABLE_US ? 0 : start + spent * REST_FACTOR;

    g_autofree char *before = library->stamp;
    library->stamp = g_strdup(g_checksum_get_string(stamp));
    return g_strcmp0(before, library->stamp) != 0;
}

Catalog *library_catalog(Library *library)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&library->mutex);
    if (has_changed(library))
        g_clear_pointer(&library->catalog, catalog_unref);
    if (!library->catalog)
        library->catalog = catalog_load_all(library->settings);
    return catalog_ref(library->catalog);
}

void library_refresh(Library *library)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&library->mutex);
    g_clear_pointer(&library->catalog, catalog_unref);
}
