/* File descriptors that close with their scope and are never inherited by accident. */
#pragma once

#include <glib.h>

/* Declares `auto_fd int fd = …`, closed at the end of the scope unless it is -1. */
#define auto_fd __attribute__((cleanup(fd_close)))

/* Closes `*fd` unless it is -1, and sets it to -1. Keeps errno. */
void fd_close(int *fd);

/* Takes `*fd` out of its owner's hands. */
int fd_steal(int *fd);

void fd_set_nonblocking(int fd);

gboolean fd_pipe(int *read_end, int *write_end, GError **error);
gboolean fd_socket_pair(int *ours, int *theirs, GError **error);

/* Listens on a free port of 127.0.0.1. -1, with errno, on failure. */
int fd_listen_on_loopback(int *port);

/* Writes everything to a blocking descriptor. Sets errno on failure. */
gboolean fd_write_all(int fd, const void *bytes, gsize length);

/* Reads a blocking descriptor to its end. NULL, with errno, on failure; EFBIG past `limit`. */
GBytes *fd_read_all(int fd, gsize limit);

/* Reads a file that the user named. `limit` is a whole number of MiB. */
GBytes *fd_read_file(const char *path, int limit, GError **error);
