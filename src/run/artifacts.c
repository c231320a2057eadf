#include "run/artifacts.h"

#include "base/error.h"
#include "base/fd.h"
#include "base/folder.h"

#include <fcntl.h>
#include <unistd.h>

char *artifact_path(const char *folder, const Compilation *compilation, const char *suffix)
{
    g_autoptr(Words) key = words_new();
    words_add(key, compilation->toolchain->identity, compilation->input);
    words_add_list(key, words_list(compilation->arguments));
    g_autofree char *hash = words_hash(key);
    return g_strdup_printf("%s/%s%s", folder, hash, suffix);
}

gboolean artifact_exists(const char *path)
{
    return g_utime(path, NULL) == 0;
}

static gboolean copy(int from, int to)
{
    char chunk[65536];
    ssize_t length;
    while ((length = read(from, chunk, sizeof chunk)) > 0)
        if (!fd_write_all(to, chunk, (gsize)length))
            return FALSE;
    return length == 0;
}

gboolean artifact_make(const char *path, Box *box, const Compilation *compilation, GError **error)
{
    g_auto(Compiled) compiled = COMPILED_INIT;
    if (!compile(box, compilation, &compiled, error))
        return FALSE;
    if (compiled.product < 0)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "%s cannot compile with its own standard library. Install that, or choose "
                         "another compiler with HONE_CC and HONE_CXX. It said: %.600s",
                         compilation->toolchain->program, compiled.messages);

    /* Renamed into place when whole, since another Hone may share the folder. */
    g_autofree char *partial = g_strconcat(path, ".XXXXXX", NULL);
    auto_fd int file = g_mkstemp_full(partial, O_WRONLY | O_CLOEXEC, 0600);
    if (file < 0 || !copy(compiled.product, file) || fsync(file) < 0 ||
        g_rename(partial, path) < 0) {
        error_set_errno(error, "Cannot write to Hone's cache at %s", path);
        g_unlink(partial);
        return FALSE;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    folder_keep_newest(folder, ARTIFACTS_MAX_COUNT, ARTIFACTS_MAX_BYTES);
    return TRUE;
}
