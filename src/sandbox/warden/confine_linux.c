/* Both Linux tiers: no capabilities, a seccomp filter with a gate, and Landlock unless namespaces
 * already hide the machine. */

#include "sandbox/warden/confine.h"

#include "sandbox/warden/filter.h"
#include "sandbox/warden/gate.h"
#include "sandbox/warden/landlock.h"
#include "sandbox/wire.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifndef SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV
#define SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV (1UL << 5)
#endif

struct Confinement {
    const Place *place;
    struct sock_fprog filter;
    int ruleset;
    int handover[2]; /* carries the gate's listener from the job's first process to the warden */
    int listener;
};

/* If the machine runs out of memory between two samples, the job is the first to go. */
static void volunteer_for_oom_killer(void)
{
    int fd = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
    if (fd >= 0 && write(fd, "1000", 4) >= 0)
        close(fd);
}

static void drop_privileges(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};
    /* no_new_privs keeps exec from giving root its capabilities back. Not being dumpable keeps
     * the job out of the warden's memory and descriptors. As a subreaper, the warden inherits the
     * job's orphans. */
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) < 0 || syscall(SYS_capset, &header, none) < 0 ||
        prctl(PR_SET_DUMPABLE, 0) < 0 || prctl(PR_SET_CHILD_SUBREAPER, 1) < 0)
        warden_fail("Cannot drop privileges");
}

Confinement *confine_prepare(const Place *place)
{
    Confinement *confinement = calloc(1, sizeof *confinement);
    if (!confinement ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, confinement->handover) < 0)
        warden_fail("Cannot prepare the sandbox");
    volunteer_for_oom_killer();
    drop_privileges();
    confinement->place = place;
    confinement->ruleset = place->isolated ? -1 : landlock_prepare(place);
    confinement->filter = filter_compile(true, 0);
    return confinement;
}

static int load_filter(const struct sock_fprog *filter, unsigned long flags)
{
    return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, filter);
}

static int load_gated_filter(const struct sock_fprog *filter)
{
    /* From Linux 5.19, a signal does not interrupt a call that the warden has begun to judge. */
    unsigned long flags = SECCOMP_FILTER_FLAG_NEW_LISTENER;
    int listener = load_filter(filter, flags | SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV);
    return listener < 0 && errno == EINVAL ? load_filter(filter, flags) : listener;
}

/* A process can have one listener, and WSL or a container manager may hold it already. Namespaces
 * do the gate's work well enough for an ordinary user: outsiders cannot be named, their files are
 * read-only, and RLIMIT_NPROC counts within the namespace. The allowance above the limit is for
 * the warden, and for its census to see that the limit was passed. */
static void enter_without_gate(const Confinement *confinement, const BoxLimits *limits,
                               pid_t debuggee)
{
    if (errno != EBUSY || !confinement->place->isolated || getuid() == 0)
        warden_fail("Cannot load the seccomp filter");
    rlim_t processes = (rlim_t)limits->processes + 2;
    struct sock_fprog filter = filter_compile(false, debuggee);
    if (setrlimit(RLIMIT_NPROC, &(struct rlimit){processes, processes}) < 0 ||
        load_filter(&filter, 0) < 0)
        warden_fail("Cannot load the seccomp filter");
}

void confine_enter(Confinement *confinement, const BoxLimits *limits)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    pid_t debuggee = limits->may_debug ? getpid() : 0;
    if (debuggee)
        confinement->filter = filter_compile(true, debuggee);
    if (confinement->ruleset >= 0)
        landlock_enter(confinement->ruleset);

    WireMessage handover = {.fd_count = 1, .fds = {load_gated_filter(&confinement->filter)}};
    if (handover.fds[0] < 0)
        enter_without_gate(confinement, limits, debuggee);
    else if (!wire_send(confinement->handover[1], &handover))
        warden_fail("Cannot hand over the seccomp listener");
}

int confine_adopt(Confinement *confinement, const Job *job)
{
    if (confinement->ruleset >= 0)
        landlock_adopt(job->group);

    close(confinement->handover[1]);
    WireMessage handover;
    bool gated = wire_receive(confinement->handover[0], &handover) && handover.fd_count == 1;
    confinement->listener = gated ? handover.fds[0] : -1;
    handover.fd_count = 0;
    wire_clear(&handover);
    return confinement->listener;
}

Limit confine_answer(Confinement *confinement, const Job *job)
{
    return gate_answer(confinement->listener, confinement->place, job);
}
