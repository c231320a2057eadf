#include "base/process.h"

#include "base/error.h"
#include "base/fd.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_FDS = 8,
    MAX_OUTPUT_BYTES = 1 << 20,
    MAX_SILENCE_MS = 20000,
};

static void plan_descriptors(posix_spawn_file_actions_t *actions, const int *fds, int count)
{
    for (int i = 0; i < count; i++) {
        if (fds[i] < 0)
            posix_spawn_file_actions_addopen(actions, i, "/dev/null", O_RDWR, 0);
        else
            posix_spawn_file_actions_adddup2(actions, fds[i], i);
    }
#ifndef __APPLE__
    posix_spawn_file_actions_addclosefrom_np(actions, count);
#endif
}

static void plan_attributes(posix_spawnattr_t *attributes)
{
    short flags = POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK;
#ifdef __APPLE__
    flags |= POSIX_SPAWN_CLOEXEC_DEFAULT;
#endif
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_setsigmask(attributes, &none);
    posix_spawnattr_setsigdefault(attributes, &all);
    posix_spawnattr_setflags(attributes, flags);
}

/* posix_spawn, unlike fork, does not copy our page tables, which would stall every other thread. */
GPid process_spawn(const char *const *argv, const char *const *environment, const int *fds,
                   int fd_count, GError **error)
{
    g_assert(fd_count <= MAX_FDS);
    static const char *const empty[] = {NULL};

    /* Copies above the targets, so that placing one descriptor cannot overwrite the next. */
    int copies[MAX_FDS];
    for (int i = 0; i < fd_count; i++)
        copies[i] = fds[i] < 0 ? -1 : fcntl(fds[i], F_DUPFD_CLOEXEC, MAX_FDS);

    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    plan_descriptors(&actions, copies, fd_count);
    plan_attributes(&attributes);

    pid_t pid = -1;
    int failure = posix_spawn(&pid, argv[0], &actions, &attributes, (char *const *)argv,
                              (char *const *)(environment ? environment : empty));

    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    for (int i = 0; i < fd_count; i++)
        fd_close(&copies[i]);

    if (failure) {
        errno = failure;
        error_set_errno(error, "Cannot start %s", argv[0]);
        return -1;
    }
    return pid;
}

int process_wait(GPid pid)
{
    int status = 0;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

static gboolean read_until_end(int fd, GString *output)
{
    struct pollfd readable = {.fd = fd, .events = POLLIN};
    while (output->len < MAX_OUTPUT_BYTES && poll(&readable, 1, MAX_SILENCE_MS) > 0) {
        char chunk[4096];
        ssize_t count = read(fd, chunk, sizeof chunk);
        if (count <= 0)
            return count == 0;
        g_string_append_len(output, chunk, count);
    }
    return FALSE;
}

char *process_output(const char *const *argv, GError **error)
{
    auto_fd int ours = -1, theirs = -1;
    if (!fd_pipe(&ours, &theirs, error))
        return NULL;
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C", TRUE);
    GPid pid =
        process_spawn(argv, (const char *const *)environment, (int[]){-1, theirs, -1}, 3, error);
    if (pid < 0)
        return NULL;
    fd_close(&theirs);

    g_autoptr(GString) output = g_string_new(NULL);
    if (!read_until_end(ours, output))
        kill(-pid, SIGKILL);
    if (process_wait(pid) != 0) {
        error_set(error, HONE_ERROR_FAILED, "%s did not run properly.", argv[0]);
        return NULL;
    }
    return g_string_free(g_steal_pointer(&output), FALSE);
}
