/* Preloaded into every process of a job on Linux.
 *
 * The sandbox holds each fork and kill while the warden judges it. A signal that arrives meanwhile
 * makes the call fail with EINTR, which no program expects of these two: a shell would say "Cannot
 * fork" because an earlier child had ended. This hides that. Confinement does not depend on it. */

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

static _Thread_local sigset_t mask_before_fork __attribute__((tls_model("initial-exec")));

static void hold_signals(void)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &mask_before_fork);
}

static void release_signals(void)
{
    pthread_sigmask(SIG_SETMASK, &mask_before_fork, NULL);
}

/* The C library already does as much for threads and posix_spawn. */
__attribute__((constructor)) static void steady_fork(void)
{
    pthread_atfork(hold_signals, release_signals, release_signals);
}

int kill(pid_t pid, int sig)
{
    long result;
    while ((result = syscall(SYS_kill, pid, sig)) < 0 && errno == EINTR)
        continue;
    return (int)result;
}
