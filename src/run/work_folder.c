#include "run/work_folder.h"

#include "base/error.h"
#include "base/fd.h"

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_ENTRIES_VISITED = 20000,
    MAX_NAMES_LEFT_OUT = 10,
    BACKDATE_SECONDS = 2,
};

/* A file as we last left it. */
typedef struct {
    char *hash;
    struct stat status;
    gboolean found; /* by the present collection */
} Known;

struct WorkFolder {
    int fd;
    GHashTable *known; /* by name */
};

typedef struct {
    WorkFolder *folder;
    GPtrArray *changes;
    GPtrArray *left_out;
    gsize bytes;
    guint visited;
} Collection;

static void known_free(gpointer known)
{
    g_free(((Known *)known)->hash);
    g_free(known);
}

WorkFolder *work_folder_new(int fd)
{
    WorkFolder *folder = g_new(WorkFolder, 1);
    *folder = (WorkFolder){fd, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, known_free)};
    return folder;
}

void work_folder_free(WorkFolder *folder)
{
    g_hash_table_unref(folder->known);
    g_free(folder);
}

static int open_subfolder(int parent, const char *name)
{
    return openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

/* Opens the folder that holds `name`, making it if need be, one step at a time so that a link on
 * the way is replaced and not followed. */
static int open_parent(const WorkFolder *folder, const char *name, const char **base)
{
    int parent = open_subfolder(folder->fd, ".");
    for (const char *slash; parent >= 0 && (slash = strchr(name, '/')); name = slash + 1) {
        g_autofree char *part = g_strndup(name, (gsize)(slash - name));
        auto_fd int above = parent;
        unlinkat(above, part, 0);
        mkdirat(above, part, 0755);
        parent = open_subfolder(above, part);
    }
    *base = name;
    return parent;
}

int box_file_open(int folder_fd, const char *name)
{
    /* O_NONBLOCK, or opening a FIFO would wait for ever. */
    auto_fd int fd = openat(folder_fd, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    return fd >= 0 && fstat(fd, &status) == 0 && S_ISREG(status.st_mode) ? fd_steal(&fd) : -1;
}

gboolean box_file_write(int folder_fd, const char *name, GBytes *content, int mode, GError **error)
{
    if (unlinkat(folder_fd, name, 0) < 0)
        unlinkat(folder_fd, name, AT_REMOVEDIR);
    auto_fd int fd = openat(folder_fd, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    gsize size = 0;
    const void *bytes = g_bytes_get_data(content, &size);
    return (fd >= 0 && fd_write_all(fd, bytes, size)) ||
           error_set_errno(error, "Cannot put %s in the sandbox", name);
}

/* File times tick every few milliseconds, and a program can rewrite a file within one tick. A time
 * in the past makes any write visible. */
static void remember(WorkFolder *folder, const char *name, const char *hash, int fd)
{
    const struct timespec past = {.tv_sec = g_get_real_time() / G_USEC_PER_SEC - BACKDATE_SECONDS};
    futimens(fd, (struct timespec[]){past, past});

    Known *known = g_new0(Known, 1);
    known->hash = g_strdup(hash);
    known->found = TRUE;
    fstat(fd, &known->status);
    g_hash_table_insert(folder->known, g_strdup(name), known);
}

static gboolean place(WorkFolder *folder, const FileSet *files, const FileEntry *entry,
                      GError **error)
{
    g_autoptr(GBytes) content = file_set_content(files, entry, error);
    if (!content)
        return FALSE;
    const char *base = NULL;
    auto_fd int parent = open_parent(folder, entry->name, &base);
    if (!box_file_write(parent, base, content, 0644, error))
        return FALSE;
    auto_fd int fd = box_file_open(parent, base);
    remember(folder, entry->name, entry->hash, fd);
    return TRUE;
}

/* With the folders that it leaves empty, whose names a file may want next. */
static void remove_file(const WorkFolder *folder, const char *name)
{
    g_autofree char *path = g_strdup(name);
    for (int flags = 0;; flags = AT_REMOVEDIR) {
        const char *base = NULL;
        auto_fd int parent = open_parent(folder, path, &base);
        if (unlinkat(parent, base, flags) < 0 || base == path)
            return;
        path[base - path - 1] = '\0';
    }
}

gboolean work_folder_fill(WorkFolder *folder, const FileSet *files, GError **error)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, folder->known);
    for (gpointer name; g_hash_table_iter_next(&each, &name, NULL);) {
        if (file_set_find(files, name))
            continue;
        remove_file(folder, name);
        g_hash_table_iter_remove(&each);
    }

    for (guint i = 0; i < file_set_count(files); i++) {
        const FileEntry *entry = file_set_entry(files, i);
        const Known *known = g_hash_table_lookup(folder->known, entry->name);
        if ((!known || !g_str_equal(known->hash, entry->hash)) &&
            !place(folder, files, entry, error))
            return FALSE;
    }
    return TRUE;
}

static void change_free(gpointer data)
{
    FileChange *change = data;
    g_free(change->name);
    g_bytes_unref(change->content);
    g_free(change);
}

static void add_change(Collection *collection, const char *name, GBytes *content)
{
    FileChange *change = g_new(FileChange, 1);
    *change = (FileChange){g_strdup(name), content ? g_bytes_ref(content) : NULL};
    g_ptr_array_add(collection->changes, change);
}

static void leave_out(Collection *collection, const char *name)
{
    if (collection->left_out->len < MAX_NAMES_LEFT_OUT)
        g_ptr_array_add(collection->left_out, g_utf8_make_valid(name, -1));
}

static gboolean is_untouched(const Known *known, const struct stat *now)
{
    return known->status.st_ino == now->st_ino && known->status.st_size == now->st_size &&
           known->status.st_mtime == now->st_mtime;
}

static void collect_file(Collection *collection, int parent, const char *base, const char *name,
                         const struct stat *status)
{
    Known *known = g_hash_table_lookup(collection->folder->known, name);
    if (known)
        known->found = TRUE;
    if (known && is_untouched(known, status))
        return;

    gsize room = MIN(FILE_MAX_BYTES, FILE_SET_MAX_BYTES - collection->bytes);
    gboolean fits = (gsize)status->st_size <= room && collection->changes->len < FILE_SET_MAX_COUNT;
    auto_fd int fd = fits ? box_file_open(parent, base) : -1;
    g_autoptr(GBytes) content = fd < 0 ? NULL : fd_read_all(fd, room);
    if (!content) {
        leave_out(collection, name);
        return;
    }

    collection->bytes += g_bytes_get_size(content);
    g_autofree char *hash = file_hash(content);
    if (!known || !g_str_equal(known->hash, hash))
        add_change(collection, name, content);
    remember(collection->folder, name, hash, fd);
}

/* The recursion ends where names grow too deep to be good. */
static void collect_folder(Collection *collection, int parent, const char *base, const char *prefix)
{
    int fd = open_subfolder(parent, base);
    DIR *listing = fd < 0 ? NULL : fdopendir(fd);
    if (!listing)
        return;
    for (const struct dirent *entry;
         ++collection->visited < MAX_ENTRIES_VISITED && (entry = readdir(listing));) {
        const char *child = entry->d_name;
        struct stat status;
        if (g_strv_contains((const char *[]){".", "..", "__pycache__", NULL}, child) ||
            fstatat(fd, child, &status, AT_SYMLINK_NOFOLLOW) < 0)
            continue;
        g_autofree char *name = g_build_filename(prefix, child, NULL);
        if (!file_name_check(name, NULL))
            leave_out(collection, name);
        else if (S_ISDIR(status.st_mode))
            collect_folder(collection, fd, child, name);
        else if (S_ISREG(status.st_mode))
            collect_file(collection, fd, child, name, &status);
    }
    closedir(listing);
}

static int removals_first(gconstpointer a, gconstpointer b)
{
    const FileChange *first = *(FileChange *const *)a, *second = *(FileChange *const *)b;
    int order = (first->content != NULL) - (second->content != NULL);
    return order ? order : strcmp(first->name, second->name);
}

static void drop_what_does_not_fit(Collection *collection, const FileSet *filled)
{
    g_autoptr(FileSet) after = file_set_copy(filled);
    for (guint i = 0; i < collection->changes->len;) {
        const FileChange *change = collection->changes->pdata[i++];
        gsize size = change->content ? g_bytes_get_size(change->content) : 0;
        if (!change->content) {
            file_set_remove(after, change->name);
        } else if (file_set_admits(after, change->name, size, NULL)) {
            file_set_add_unloaded(after, change->name, NULL, size);
        } else {
            leave_out(collection, change->name);
            g_ptr_array_remove_index(collection->changes, --i);
        }
    }
}

GPtrArray *work_folder_collect(WorkFolder *folder, const FileSet *filled, GPtrArray *left_out)
{
    GHashTableIter each;
    gpointer name = NULL, known = NULL;
    g_hash_table_iter_init(&each, folder->known);
    while (g_hash_table_iter_next(&each, NULL, &known))
        ((Known *)known)->found = FALSE;

    Collection collection = {folder, g_ptr_array_new_with_free_func(change_free), left_out};
    collect_folder(&collection, folder->fd, ".", "");

    /* After a walk that was cut short, a file that was not found may still be there. */
    g_hash_table_iter_init(&each, folder->known);
    while (collection.visited < MAX_ENTRIES_VISITED &&
           g_hash_table_iter_next(&each, &name, &known)) {
        if (!((Known *)known)->found) {
            add_change(&collection, name, NULL);
            g_hash_table_iter_remove(&each);
        }
    }
    g_ptr_array_sort(collection.changes, removals_first);
    drop_what_does_not_fit(&collection, filled);
    return collection.changes;
}
