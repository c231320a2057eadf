/* An allow list: a call that is not here fails with ENOSYS, as on an older kernel, and libraries
 * fall back to one that is. That keeps out io_uring, keyrings, bpf, perf events, userfaultfd,
 * mounts, namespaces, pidfds and whatever a later kernel adds. It also keeps out memfd_create and
 * System V IPC, which hold memory that no limit would see. */

#include "sandbox/warden/filter.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct {
    uint32_t action;
    const char *names;
} Policy;

#define GATE SCMP_ACT_NOTIFY

static const Policy policies[] = {
    /* Descriptors that the job already has. */
    {SCMP_ACT_ALLOW,
     "read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek close "
     "close_range dup dup2 dup3 pipe pipe2 fstat fstatfs fsync fdatasync ftruncate flock fadvise64 "
     "sendfile copy_file_range getdents getdents64 fchdir poll ppoll select pselect6 epoll_create "
     "epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd eventfd2 signalfd signalfd4 "
     "timerfd_create timerfd_settime timerfd_gettime"},
    /* Paths. The mounts or Landlock decide which. */
    {SCMP_ACT_ALLOW,
     "creat stat lstat newfstatat statx statfs access faccessat faccessat2 readlink readlinkat "
     "getcwd chdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat "
     "symlink symlinkat mknod mknodat umask execve execveat"},
    /* Its own memory, signals and clocks. */
    {SCMP_ACT_ALLOW,
     "brk mmap munmap mremap mprotect madvise msync mincore membarrier rt_sigaction rt_sigprocmask "
     "rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack restart_syscall pause "
     "alarm setitimer getitimer timer_create timer_settime timer_gettime timer_getoverrun "
     "timer_delete nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times"},
    /* Its own threads and children, and harmless questions. */
    {SCMP_ACT_ALLOW,
     "exit exit_group wait4 waitid futex set_robust_list set_tid_address rseq arch_prctl "
     "personality sched_yield sched_getaffinity sched_getparam sched_getscheduler "
     "sched_get_priority_min sched_get_priority_max getcpu getpriority getpid getppid gettid "
     "getpgrp getpgid getsid getuid geteuid getresuid getgid getegid getresgid getgroups getrlimit "
     "setrlimit getrusage getrandom uname sysinfo"},
    /* Talking over a socket pair, as asyncio and multiprocessing do. */
    {SCMP_ACT_ALLOW, "sendto recvfrom sendmsg recvmsg shutdown getsockname getpeername getsockopt"},

    /* No network of any family: loopback holds Hone's own API, and a Unix socket the desktop. */
    {SCMP_ACT_ERRNO(EACCES), "socket connect bind listen accept accept4"},
    /* The job stays one process group, so that one signal ends all of it. */
    {SCMP_ACT_ERRNO(EPERM), "setsid setpgid"},
    /* Other processes' insides. */
    {SCMP_ACT_ERRNO(EPERM), "process_vm_readv process_vm_writev"},
    /* Landlock does not cover ownership or attributes, nor truncating by path before Linux 6.2. */
    {SCMP_ACT_ERRNO(EPERM), "chown fchown lchown fchownat truncate"},
    {SCMP_ACT_ERRNO(ENOTSUP),
     "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr lsetxattr fsetxattr "
     "removexattr lremovexattr fremovexattr"},
    /* It would fill the disk between two samples. The C library writes zeros instead. */
    {SCMP_ACT_ERRNO(ENOTSUP), "fallocate"},

    /* Counted, since RLIMIT_NPROC counts all of a user's processes and none of root's. */
    {GATE, "fork vfork"},
    /* Only within the job. */
    {GATE, "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo sched_setaffinity"},
    /* Only in the job's folders. Landlock does not cover these. */
    {GATE, "chmod fchmod fchmodat utimensat"},
};

static void add(scmp_filter_ctx filter, uint32_t action, const char *name, unsigned count,
                const struct scmp_arg_cmp *conditions)
{
    int number = seccomp_syscall_resolve_name(name);
    if (number < 0) /* not on this architecture */
        return;
    errno = -seccomp_rule_add_array(filter, action, number, count, conditions);
    if (errno)
        warden_fail("Cannot build the seccomp filter");
}

static void add_policy(scmp_filter_ctx filter, uint32_t action, const char *names)
{
    while (*names) {
        char name[32];
        size_t length = strcspn(names, " ");
        snprintf(name, sizeof name, "%.*s", (int)length, names);
        add(filter, action, name, 0, NULL);
        names += length + (names[length] == ' ');
    }
}

static void allow_masked(scmp_filter_ctx filter, const char *name, unsigned argument, uint32_t mask,
                         uint32_t value)
{
    add(filter, SCMP_ACT_ALLOW, name, 1, &SCMP_CMP(argument, SCMP_CMP_MASKED_EQ, mask, value));
}

static void allow_values(scmp_filter_ctx filter, const char *name, unsigned argument,
                         const uint32_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        allow_masked(filter, name, argument, UINT32_MAX, values[i]);
}

#define ALLOW_VALUES(filter, name, argument, ...)                                                  \
    allow_values(filter, name, argument, (uint32_t[]){__VA_ARGS__},                                \
                 COUNT_OF(((uint32_t[]){__VA_ARGS__})))

/* Before Linux 6.2, Landlock lets O_RDONLY | O_TRUNC empty a file that may only be read. */
static void allow_open(scmp_filter_ctx filter, const char *name, unsigned flags)
{
    allow_masked(filter, name, flags, O_TRUNC, 0);
    allow_masked(filter, name, flags, O_ACCMODE, O_WRONLY);
    allow_masked(filter, name, flags, O_ACCMODE, O_RDWR);
}

/* The TCGETS2 and TCSETS2 families, whose struct cannot be declared beside the C library's. */
#define TERMIOS2(direction, number) _IOC(direction, 'T', number, 44)

static void allow_by_argument(scmp_filter_ctx filter)
{
    allow_open(filter, "open", 1);
    allow_open(filter, "openat", 2);

    /* Not F_SETOWN, F_SETLEASE or FIOSETOWN, which aim signals, nor TIOCSTI, which types. */
    ALLOW_VALUES(filter, "fcntl", 1, F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL,
                 F_GETLK, F_SETLK, F_SETLKW, F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW);
    ALLOW_VALUES(filter, "ioctl", 1, TCGETS, TCSETS, TCSETSW, TCSETSF, TCFLSH, TIOCGWINSZ,
                 TIOCGPGRP, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX, TERMIOS2(_IOC_READ, 0x2A),
                 TERMIOS2(_IOC_WRITE, 0x2B), TERMIOS2(_IOC_WRITE, 0x2C),
                 TERMIOS2(_IOC_WRITE, 0x2D));

    /* Not PR_SET_DUMPABLE, which would hide the job's open files from the warden. */
    ALLOW_VALUES(filter, "prctl", 0, PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE, PR_CAPBSET_READ);

    /* On itself only. */
    ALLOW_VALUES(filter, "prlimit64", 0, 0);
    add(filter, SCMP_ACT_ALLOW, "setpriority", 2,
        (struct scmp_arg_cmp[]){SCMP_A0(SCMP_CMP_EQ, PRIO_PROCESS), SCMP_A1(SCMP_CMP_EQ, 0)});

    /* Not a datagram pair, either end of which can send to any named socket. */
    add(filter, SCMP_ACT_ALLOW, "socketpair", 2,
        (struct scmp_arg_cmp[]){SCMP_A0(SCMP_CMP_EQ, AF_UNIX),
                                SCMP_A1(SCMP_CMP_MASKED_EQ, 0xF, SOCK_STREAM)});
}

/* Tracing starts in two ways only: by attaching to the job's first process, whose id cannot be
 * reused while its group lives, or by a process of the job offering itself to its parent. The other
 * requests act on a process that is traced already. A tracer gains no system call by rewriting
 * one, since from Linux 4.8 the filter runs after it. */
static void allow_debugging(scmp_filter_ctx filter, pid_t debuggee)
{
    add(filter, SCMP_ACT_ALLOW, "ptrace", 2,
        (struct scmp_arg_cmp[]){SCMP_A0(SCMP_CMP_EQ, PTRACE_ATTACH),
                                SCMP_A1(SCMP_CMP_EQ, (scmp_datum_t)debuggee)});
    static const scmp_datum_t requests[] = {
        PTRACE_TRACEME,   PTRACE_DETACH,     PTRACE_CONT,       PTRACE_SINGLESTEP,
        PTRACE_KILL,      PTRACE_PEEKTEXT,   PTRACE_PEEKDATA,   PTRACE_PEEKUSER,
        PTRACE_POKETEXT,  PTRACE_POKEDATA,   PTRACE_POKEUSER,   PTRACE_GETREGSET,
        PTRACE_SETREGSET, PTRACE_GETSIGINFO, PTRACE_SETSIGINFO, PTRACE_GETEVENTMSG,
#ifdef __x86_64__
        PTRACE_GETREGS,   PTRACE_SETREGS,    PTRACE_GETFPREGS,  PTRACE_SETFPREGS,
#endif
    };
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        add(filter, SCMP_ACT_ALLOW, "ptrace", 1, &SCMP_A0(SCMP_CMP_EQ, requests[i]));

    /* Not PTRACE_O_SUSPEND_SECCOMP, nor PTRACE_O_TRACEEXIT, which can hold up a process that has
     * been killed: two that traced each other might never end. */
    const scmp_datum_t options = PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK |
                                 PTRACE_O_TRACEVFORKDONE | PTRACE_O_TRACECLONE |
                                 PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL;
    add(filter, SCMP_ACT_ALLOW, "ptrace", 2,
        (struct scmp_arg_cmp[]){SCMP_A0(SCMP_CMP_EQ, PTRACE_SETOPTIONS),
                                SCMP_A3(SCMP_CMP_MASKED_EQ, ~options, 0)});

    /* Under Yama, a process must consent to a tracer that is not its ancestor. */
    ALLOW_VALUES(filter, "prctl", 0, PR_SET_PTRACER);
}

static struct sock_fprog export_program(scmp_filter_ctx filter)
{
    int fd = memfd_create("filter", MFD_CLOEXEC);
    if (fd < 0 || seccomp_export_bpf(filter, fd) < 0)
        warden_fail("Cannot compile the seccomp filter");
    size_t size = (size_t)lseek(fd, 0, SEEK_CUR);
    struct sock_filter *instructions = mmap(NULL, size, PROT_READ, MAP_PRIVATE, fd, 0);
    if (instructions == MAP_FAILED)
        warden_fail("Cannot read the seccomp filter");
    close(fd);
    return (struct sock_fprog){(unsigned short)(size / sizeof *instructions), instructions};
}

struct sock_fprog filter_compile(bool gated, pid_t debuggee)
{
    uint32_t gate = gated ? GATE : SCMP_ACT_ALLOW;
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    if (!filter)
        warden_fail("Cannot start a seccomp filter");

    for (size_t i = 0; i < COUNT_OF(policies); i++)
        add_policy(filter, policies[i].action == GATE ? gate : policies[i].action,
                   policies[i].names);
    allow_by_argument(filter);
    if (debuggee)
        allow_debugging(filter, debuggee);
    else
        add_policy(filter, SCMP_ACT_ERRNO(EPERM), "ptrace");

    /* clone3 keeps its flags where a filter cannot see them, so it is left to fail. */
    const uint64_t forbidden = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                               CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;
    add(filter, gate, "clone", 1, &SCMP_A0(SCMP_CMP_MASKED_EQ, forbidden, 0));

    struct sock_fprog program = export_program(filter);
    seccomp_release(filter);
    return program;
}
