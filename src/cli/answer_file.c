#include "cli/answer_file.h"

#include "base/fd.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

enum {
    SESSION_ID_SHOWN = 6
};

char *answer_file_path(const char *root, const Work *work)
{
    static const char *const names[LANGUAGE_COUNT] = {
        [LANGUAGE_PYTHON] = "answer.py", [LANGUAGE_C] = "answer.c", [LANGUAGE_CPP] = "answer.cpp"};
    g_autofree char *folder =
        g_strdup_printf("%s-%.*s", work->exercise->id, SESSION_ID_SHOWN, work->answer->session_id);
    gboolean is_text = work->exercise->kind == EXERCISE_PREDICT;
    return g_build_filename(root, folder, is_text ? "answer.txt" : names[work->answer->language],
                            NULL);
}

static gboolean make_folder_of(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_mkdir_with_parents(folder, 0777) == 0 ||
           error_set(error, HONE_ERROR_INVALID,
                     "Hone cannot make the folder %s: %s. Choose another place with --folder DIR.",
                     folder, g_strerror(errno));
}

static gboolean write_file(const char *path, const char *bytes, gssize length, GError **error)
{
    return make_folder_of(path, error) && g_file_set_contents(path, bytes, length, error);
}

gboolean answer_file_prepare(const char *path, const Work *work, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    const FileSet *data = work->exercise->data;
    for (guint i = 0; i < file_set_count(data); i++) {
        const FileEntry *entry = file_set_entry(data, i);
        g_autofree char *copy = g_build_filename(folder, entry->name, NULL);
        if (g_str_equal(copy, path) || g_file_test(copy, G_FILE_TEST_EXISTS))
            continue;
        g_autoptr(GBytes) content = file_set_content(data, entry, error);
        if (!content || !write_file(copy, g_bytes_get_data(content, NULL),
                                    (gssize)g_bytes_get_size(content), error))
            return FALSE;
    }
    return make_folder_of(path, error);
}

/* `*text` stays NULL if there is no such file. */
static gboolean read_file(const char *path, gsize max_bytes, char **text, GError **error)
{
    auto_fd int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0 && errno == ENOENT)
        return TRUE;
    g_autoptr(GBytes) bytes = fd < 0 ? NULL : fd_read_all(fd, max_bytes);
    if (!bytes && errno == EFBIG)
        return error_set(error, HONE_ERROR_TOO_LARGE,
                         "%s is longer than %zu bytes, the limit for a program. Shorten it.", path,
                         max_bytes);
    if (!bytes)
        return error_set(error, HONE_ERROR_INVALID, "Hone cannot read %s: %s.", path,
                         g_strerror(errno));
    *text = text_from_file(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
    if (!*text)
        g_prefix_error(error, "%s: ", path);
    return *text != NULL;
}

/* A hidden file holds the hash of the text on which the two last agreed. */
static char *mark_path(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    return g_strdup_printf("%s/.%s.synced", folder, name);
}

static gboolean was_agreed(const char *path, const char *text)
{
    g_autofree char *mark = mark_path(path), *kept = NULL;
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return g_file_get_contents(mark, &kept, NULL, NULL) && g_str_equal(kept, hash);
}

static gboolean agree(const char *path, const char *text, GError **error)
{
    g_autofree char *mark = mark_path(path);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return was_agreed(path, text) || write_file(mark, hash, -1, error);
}

static char *put_aside(const char *path, const Cell *answer, GError **error)
{
    const char *extension = strrchr(path, '.');
    g_autofree char *copy = g_strdup_printf("%.*s-%" G_GINT64_FORMAT "%s", (int)(extension - path),
                                            path, answer->revision, extension);
    gboolean exists = g_file_test(copy, G_FILE_TEST_EXISTS);
    return exists || write_file(copy, answer->content, -1, error) ? g_steal_pointer(&copy) : NULL;
}

gboolean answer_file_sync(const char *path, Store *store, const Cell *answer, gsize max_bytes,
                          char **set_aside, GError **error)
{
    g_autofree char *text = NULL;
    if (!read_file(path, max_bytes, &text, error))
        return FALSE;
    if (text && g_str_equal(text, answer->content))
        return agree(path, text, error);
    if (!text || was_agreed(path, text))
        return write_file(path, answer->content, -1, error) && agree(path, answer->content, error);

    if (!was_agreed(path, answer->content) && !(*set_aside = put_aside(path, answer, error)))
        return FALSE;
    CellChange change = CELL_NO_CHANGE;
    change.content = text;
    change.revision = answer->revision;
    g_autoptr(Cell) saved = cell_update(store, answer->id, &change, error);
    return saved && agree(path, text, error);
}
