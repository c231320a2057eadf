/* Linked into a C or C++ program that is to be recorded. Before any of the learner's code runs, it
 * starts two more processes of the job, and waits until the debugger has attached:
 *
 *     program ── both streams ──► relay ──► Hone
 *        ▲                          ▲ how much has been written?
 *        └──────── ptrace ──────── gdb ── steps, on the channel ──► Hone
 *
 * So the program stays the job's first process, and ends as it would have without them. Neither is
 * its child, which it might wait for. Linux only. */

#define _GNU_SOURCE

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* Learners have functions and variables with these names, which would be linked in their place. */
#define read(...) syscall(SYS_read, __VA_ARGS__)
#define write(...) syscall(SYS_write, __VA_ARGS__)
#define close(fd) syscall(SYS_close, fd)
#define fork() ((pid_t)syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0))

/* Where runtime/gdb finds its ends. */
enum {
    ATTACHED_FD = 96,
    RELAY_FD = 97,
};

enum {
    CHANNEL_FD = 99, /* WIRE_CHANNEL_FD */
    CHUNK_BYTES = 16384,
};

__attribute__((weak)) void __asan_get_shadow_mapping(uintptr_t *scale, uintptr_t *offset);

/* What the debugger is told, as runtime/gdb/memory.py reads it. */
struct {
    uintptr_t shadow_scale; /* 0 without AddressSanitizer */
    uintptr_t shadow_offset;
    uintptr_t filler; /* the byte that -ftrivial-auto-var-init=pattern leaves */
} hone_debuggee = {
#ifdef __clang__
    .filler = 0xAA
#else
    .filler = 0xFE
#endif
};

/* Returns whether this is the new process. */
static int fork_orphan(void)
{
    pid_t parent = fork();
    if (parent == 0 && fork() == 0)
        return 1;
    if (parent == 0)
        _exit(EXIT_SUCCESS);
    if (parent > 0)
        waitpid(parent, NULL, 0);
    return 0;
}

/* Passes on all that is waiting. Exits once nobody can write more. */
static void drain(int source, uint64_t *total)
{
    char bytes[CHUNK_BYTES];
    long length;
    while ((length = read(source, bytes, sizeof bytes)) > 0) {
        *total += (uint64_t)length;
        for (long done = 0, written; done < length; done += written)
            if ((written = write(STDOUT_FILENO, bytes + done, length - done)) < 0)
                _exit(EXIT_FAILURE);
    }
    if (length == 0)
        _exit(EXIT_SUCCESS);
}

/* Answers each byte on `questions` with the count of the bytes that have come from `source`. */
static _Noreturn void relay(int source, int questions)
{
    /* A program that is being stopped may have last words. */
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    fcntl(source, F_SETFL, O_NONBLOCK);
    struct pollfd sources[] = {{source, POLLIN, 0}, {questions, POLLIN, 0}};
    for (uint64_t total = 0;;) {
        ppoll(sources, 2, NULL, NULL);
        drain(source, &total);
        char question;
        if (sources[1].revents &&
            (read(questions, &question, 1) != 1 || write(questions, &total, sizeof total) < 0))
            sources[1].fd = -1;
    }
}

/* Returns the socket on which the relay answers, or -1. */
static int start_relay(void)
{
    int output[2], questions[2];
    if (pipe2(output, 0) < 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, questions) < 0)
        return -1;
    if (fork_orphan()) {
        close(STDIN_FILENO);
        close(output[1]);
        close(questions[1]);
        relay(output[0], questions[0]);
    }
    dup2(output[1], STDOUT_FILENO);
    dup2(output[1], STDERR_FILENO);
    close(output[0]);
    close(output[1]);
    close(questions[0]);
    return questions[1];
}

static _Noreturn void become_debugger(const char *launcher, pid_t program, int attached,
                                      int questions)
{
    int null = (int)syscall(SYS_openat, AT_FDCWD, "/dev/null", O_RDWR);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(null, stream);
    dup2(attached, ATTACHED_FD);
    dup2(questions, RELAY_FD);

    char variable[32];
    snprintf(variable, sizeof variable, "HONE_DEBUGGEE=%d", program);
    putenv(variable);
    execl(launcher, launcher, "-nx", "-batch", "-x", getenv("HONE_DEBUGGER_SCRIPT"), (char *)NULL);
    _exit(EXIT_FAILURE);
}

/* After the prelude, and before the learner's own initialisers. If the debugger fails, its end of
 * the pipe closes and the program runs unrecorded. */
__attribute__((constructor(102))) static void await_debugger(void)
{
    const char *debugger = getenv("HONE_DEBUGGER");
    int questions = debugger ? start_relay() : -1, attached[2];
    if (questions < 0 || pipe2(attached, 0) < 0)
        return;
    if (__asan_get_shadow_mapping)
        __asan_get_shadow_mapping(&hone_debuggee.shadow_scale, &hone_debuggee.shadow_offset);

    pid_t program = getpid();
    prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
    if (fork_orphan())
        become_debugger(debugger, program, attached[1], questions);
    close(attached[1]);
    close(questions);
    char word;
    if (read(attached[0], &word, 1) != 1)
        dprintf(CHANNEL_FD, "unattached 0\n");
    close(attached[0]);
    prctl(PR_SET_PTRACER, 0UL);
    unsetenv("HONE_DEBUGGER");
    unsetenv("HONE_DEBUGGER_SCRIPT");
}
