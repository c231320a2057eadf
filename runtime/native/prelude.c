/* Linked into every C and C++ program, and compiled as the program's language. */

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __cplusplus
#include <iostream>
#define INPUT_ENDED (feof(stdin) || std::cin.eof())
#define INPUT_FAILED std::cin.fail()
#else
#define INPUT_ENDED feof(stdin)
#define INPUT_FAILED 0
#endif

enum {
    CHANNEL_FD = 99 /* WIRE_CHANNEL_FD */
};

/* A program that has to be stopped is often looping on a read that fails. Only its own streams
 * know that, so they are asked on the way out. */
static void report_input(int signal_number)
{
    const char *record = INPUT_ENDED ? "input_ended 0\n" : INPUT_FAILED ? "input_failed 0\n" : "";
    struct iovec piece = {(void *)record, strlen(record)};
    if (writev(CHANNEL_FD, &piece, 1) < 0) /* learners have functions called `write` */
        record = NULL;
    raise(signal_number);
}

/* Unbuffered, the C library's own writes the newline separately, which tears the lines of processes
 * that print at once. clang's sanitizer brings a `puts` of its own, which wins over this one. */
__attribute__((weak)) int puts(const char *text)
{
    return fprintf(stdout, "%s\n", text);
}

/* The C library's own would use /tmp, which is outside the sandbox. */
__attribute__((weak)) FILE *tmpfile(void)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/tmpfile-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : ".");
    int fd = mkstemp(path);
    if (fd < 0)
        return NULL;
    unlink(path);
    return fdopen(fd, "w+");
}

/* Waits for a request of src/run/interpreter.h, and makes its streams ours. Exits if Hone has gone.
 */
static void receive_streams(void)
{
    char length[10];
    int streams[3];
    union {
        struct cmsghdr header;
        char bytes[CMSG_SPACE(sizeof streams)];
    } attached;
    struct iovec piece = {length, sizeof length};
    struct msghdr message;
    memset(&message, 0, sizeof message);
    message.msg_iov = &piece;
    message.msg_iovlen = 1;
    message.msg_control = &attached;
    message.msg_controllen = sizeof attached;
    if (recvmsg(CHANNEL_FD, &message, 0) <= 0 || !CMSG_FIRSTHDR(&message))
        _exit(EXIT_SUCCESS);

    memcpy(streams, CMSG_DATA(&attached.header), sizeof streams);
    for (int i = 0; i < 3; i++) {
        dup2(streams[i], i);
        close(streams[i]);
    }
}

/* Returns in a new process for each trial. This one never runs any of the learner's code. */
static void serve_trials(void)
{
    signal(SIGINT, SIG_IGN);
    for (;;) {
        receive_streams();
        pid_t child = fork();
        if (child == 0)
            return;
        int status = 0;
        struct rusage usage;
        while (child > 0 && wait4(child, &status, 0, &usage) < 0 && errno == EINTR)
            continue;
        if (child < 0 || dprintf(CHANNEL_FD, "status 10\n%010dpeak 20\n%020lddone 0\n", status,
                                 usage.ru_maxrss) < 0)
            _exit(EXIT_FAILURE);
    }
}

/* The priority puts it before the learner's own initialisers. */
__attribute__((constructor(101))) static void prepare(void)
{
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = report_input;
    action.sa_flags = (int)SA_RESETHAND;

    if (getenv("HONE_TRIALS")) {
        unsetenv("HONE_TRIALS");
        serve_trials();
        sigaction(SIGINT, &action, NULL);
        dprintf(CHANNEL_FD, "started 0\n");
        return;
    }

    /* Unbuffered, a prompt shows without a flush, the two streams stay in order, and what was
     * printed survives a crash. */
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
    static std::ios_base::Init streams;
    std::cout << std::unitbuf;
#endif
    sigaction(SIGTERM, &action, NULL);
}
