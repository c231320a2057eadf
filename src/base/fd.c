#include "base/fd.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

void fd_close(int *fd)
{
    int saved = errno;
    if (*fd >= 0)
        close(fd_steal(fd));
    errno = saved;
}

int fd_steal(int *fd)
{
    int stolen = *fd;
    *fd = -1;
    return stolen;
}

void fd_set_nonblocking(int fd)
{
    g_unix_set_fd_nonblocking(fd, TRUE, NULL);
}

gboolean fd_pipe(int *read_end, int *write_end, GError **error)
{
    int ends[2];
    if (!g_unix_open_pipe(ends, FD_CLOEXEC, error))
        return FALSE;
    *read_end = ends[0];
    *write_end = ends[1];
    return TRUE;
}

gboolean fd_socket_pair(int *ours, int *theirs, GError **error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) < 0)
        return error_set_errno(error, "Cannot make a socket pair");
    /* macOS has no SOCK_CLOEXEC. The gap is harmless: process_spawn passes on only what it is
     * told to. */
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    *ours = ends[0];
    *theirs = ends[1];
    return TRUE;
}

int fd_listen_on_loopback(int *port)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t length = sizeof address;
    auto_fd int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0 || bind(listener, (struct sockaddr *)&address, length) < 0 ||
        listen(listener, 1) < 0 || getsockname(listener, (struct sockaddr *)&address, &length) < 0)
        return -1;
    *port = ntohs(address.sin_port);
    return fd_steal(&listener);
}

gboolean fd_write_all(int fd, const void *bytes, gsize length)
{
    for (gsize done = 0; done < length;) {
        ssize_t count = write(fd, (const char *)bytes + done, length - done);
        if (count < 0 && errno != EINTR)
            return FALSE;
        done += (gsize)MAX(count, 0);
    }
    return TRUE;
}

GBytes *fd_read_all(int fd, gsize limit)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    while (bytes->len <= limit) {
        char chunk[65536];
        ssize_t count = read(fd, chunk, sizeof chunk);
        if (count == 0)
            return g_string_free_to_bytes(g_steal_pointer(&bytes));
        if (count < 0 && errno != EINTR)
            return NULL;
        g_string_append_len(bytes, chunk, MAX(count, 0));
    }
    errno = EFBIG;
    return NULL;
}

GBytes *fd_read_file(const char *path, int limit, GError **error)
{
    auto_fd int fd = open(path, O_RDONLY | O_CLOEXEC);
    GBytes *content = fd < 0 ? NULL : fd_read_all(fd, (gsize)limit);
    if (!content && errno == EFBIG)
        error_set(error, HONE_ERROR_TOO_LARGE, "%s is larger than %d MiB, which is the limit.",
                  path, limit >> 20);
    else if (!content)
        error_set(error, HONE_ERROR_INVALID, "Cannot read %s: %s. Check the name.", path,
                  g_strerror(errno));
    return content;
}
