/* A call is let through only on the strength of arguments that are passed by value. One that takes
 * a path is never let through, as another thread could change the path after we had looked: the
 * warden opens the file itself, checks where it is, and does the work. */

#include "sandbox/warden/gate.h"

#include "sandbox/warden/census.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* A verdict is this, or the errno with which the call returns: 0 for success. */
enum {
    PROCEED = -1
};

typedef struct seccomp_notif Call;

/* How a call names a file: a path from a folder, or, with no path, a descriptor. */
typedef struct {
    int folder;
    uint64_t path_address;
    int flags;
} FileName;

static int judge_target(const Call *call, const Job *job)
{
    pid_t target = (pid_t)call->data.args[0];
    if (target == 0 || target == -job->group)
        return PROCEED;
    if (target < 0)
        return EPERM;
    pid_t group = getpgid(target);
    if (group < 0)
        return ESRCH;
    return group == job->group ? PROCEED : EPERM;
}

static ssize_t read_caller(const Call *call, uint64_t address, void *bytes, size_t size)
{
    char path[32];
    snprintf(path, sizeof path, "/proc/%u/mem", call->pid);
    int memory = open(path, O_RDONLY | O_CLOEXEC);
    if (memory < 0)
        return -1;
    ssize_t length = pread(memory, bytes, size, (off_t)address);
    close(memory);
    return length;
}

static int open_as_caller(const Call *call, FileName name)
{
    char path[PATH_MAX] = "";
    if (name.folder == AT_FDCWD)
        snprintf(path, sizeof path, "/proc/%u/cwd", call->pid);
    else
        snprintf(path, sizeof path, "/proc/%u/fd/%d", call->pid, name.folder);
    int folder = open(path, O_PATH | O_CLOEXEC);
    if (folder < 0 || !name.path_address)
        return folder;

    int follow = name.flags & AT_SYMLINK_NOFOLLOW ? O_NOFOLLOW : 0;
    bool named = read_caller(call, name.path_address, path, sizeof path - 1) > 0;
    int file = named ? openat(folder, path, O_PATH | O_CLOEXEC | follow) : -1;
    close(folder);
    return file;
}

static bool is_in_place(const char *handle, const Place *place)
{
    char path[PATH_MAX] = "";
    size_t length = strlen(place->root);
    return readlink(handle, path, sizeof path - 1) > 0 && strncmp(path, place->root, length) == 0 &&
           path[length] == '/';
}

/* A folder stays open to its owner, so that what is in it can be measured and collected. */
static int change_mode(const Call *call __attribute__((unused)), const char *handle, uint64_t mode)
{
    struct stat status;
    mode_t kept = stat(handle, &status) == 0 && S_ISDIR(status.st_mode) ? S_IRWXU : 0;
    return chmod(handle, ((mode_t)mode & 0777) | kept) < 0 ? errno : 0;
}

static int change_times(const Call *call, const char *handle, uint64_t address)
{
    struct timespec times[2];
    if (address && read_caller(call, address, times, sizeof times) != (ssize_t)sizeof times)
        return EFAULT;
    return utimensat(AT_FDCWD, handle, address ? times : NULL, 0) < 0 ? errno : 0;
}

typedef int Change(const Call *call, const char *handle, uint64_t argument);

static int change_for_caller(const Call *call, const Place *place, FileName name, Change *change,
                             uint64_t argument)
{
    int file = open_as_caller(call, name);
    if (file < 0)
        return errno;
    char handle[32];
    snprintf(handle, sizeof handle, "/proc/self/fd/%d", file);
    int verdict = is_in_place(handle, place) ? change(call, handle, argument) : EPERM;
    close(file);
    return verdict;
}

static int judge(const Call *call, const Place *place, const Job *job, Limit *limit)
{
    const __u64 *args = call->data.args;
    switch (call->data.nr) {
#ifdef SYS_fork
    case SYS_fork:
    case SYS_vfork:
#endif
    case SYS_clone:
        if (census_take(job).processes < job->limits.processes)
            return PROCEED;
        *limit = LIMIT_PROCESSES;
        return EAGAIN;
#ifdef SYS_chmod
    case SYS_chmod:
        return change_for_caller(call, place, (FileName){AT_FDCWD, args[0]}, change_mode, args[1]);
#endif
    case SYS_fchmod:
        return change_for_caller(call, place, (FileName){(int)args[0]}, change_mode, args[1]);
    case SYS_fchmodat:
        return change_for_caller(call, place, (FileName){(int)args[0], args[1]}, change_mode,
                                 args[2]);
    case SYS_utimensat:
        return change_for_caller(call, place, (FileName){(int)args[0], args[1], (int)args[3]},
                                 change_times, args[2]);
    default: /* the rest name a process first */
        return judge_target(call, job);
    }
}

Limit gate_answer(int listener, const Place *place, const Job *job)
{
    Call call = {0};
    if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call) < 0)
        return LIMIT_NONE; /* the caller was interrupted or killed meanwhile */

    Limit limit = LIMIT_NONE;
    int verdict = judge(&call, place, job, &limit);
    /* Left waiting to be killed, so that it cannot go on to blame something else. */
    if (limit != LIMIT_NONE)
        return limit;

    struct seccomp_notif_resp answer = {.id = call.id};
    if (verdict == PROCEED)
        answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    else
        answer.error = -verdict;
    ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
    return LIMIT_NONE;
}
