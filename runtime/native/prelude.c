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
#include <unwind.h>

#ifdef __APPLE__
#include <dlfcn.h>
#endif

#ifdef __cplusplus
#include <iostream>
#define INPUT_ENDED (feof(stdin) || std::cin.eof())
#define INPUT_FAILED std::cin.fail()
#else
#define INPUT_ENDED feof(stdin)
#define INPUT_FAILED 0
#endif

enum {
    CHANNEL_FD = 99, /* WIRE_CHANNEL_FD */
    REQUEST_LENGTH_DIGITS = 10,
    MAX_FRAMES = 40,
    MAX_UNPLACED_BYTES = 128,
    UNPLACED_STEP = 4,
    MAX_STACK_BYTES = 8000,
    MAX_PLACES_BYTES = 1000, /* of one address, which has several if calls were inlined */
};

typedef void Symbolizer(void *address, const char *format, char *places, size_t size);

typedef struct {
    char text[MAX_STACK_BYTES];
    size_t length;
    int frames;
    Symbolizer *symbolize;
} Stack;

#ifdef __cplusplus
extern "C" {
#endif
void __asan_on_error(void);
void __ubsan_on_report(void);
#ifndef __APPLE__
__attribute__((weak)) extern char __executable_start[], _etext[];
__attribute__((weak)) Symbolizer __sanitizer_symbolize_pc;
#endif
#ifdef __cplusplus
}
#endif

#ifdef __APPLE__
#define FIND_SYMBOLIZER() ((Symbolizer *)dlsym(RTLD_DEFAULT, "__sanitizer_symbolize_pc"))
#define IS_IN_PROGRAM(address) 1
#else
#define FIND_SYMBOLIZER() __sanitizer_symbolize_pc
#define IS_IN_PROGRAM(address) (!_etext || ((address) >= __executable_start && (address) < _etext))
#endif

static pid_t explained_process; /* the program itself, unless nobody will read why it ended */

/* With `writev`, since learners have functions called `write`. */
static int send_record(const char *name, const char *body, size_t length)
{
    char heading[64];
    int heading_length = snprintf(heading, sizeof heading, "%s %zu\n", name, length);
    struct iovec pieces[] = {{heading, (size_t)heading_length}, {(void *)body, length}};
    return writev(CHANNEL_FD, pieces, 2) >= 0;
}

/* A program that crashes or has to be stopped is often looping on a read that fails. Only its own
 * streams know that, so they are asked on the way out. */
static void report_input(void)
{
    if (INPUT_ENDED || INPUT_FAILED)
        send_record(INPUT_ENDED ? "input_ended" : "input_failed", "", 0);
}

/* A sanitizer's report takes as long as a hundred runs, so it is not made for nobody. */
static void before_report(void)
{
    if (!explained_process) {
        signal(SIGABRT, SIG_DFL);
        raise(SIGABRT);
    }
    report_input();
}

void __asan_on_error(void)
{
    before_report();
}

void __ubsan_on_report(void)
{
    before_report();
}

static int has_line(const char *place)
{
    const char *colon = strrchr(place, ':');
    return colon && colon[1] != '0';
}

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *context, void *data)
{
    Stack *stack = (Stack *)data;
    int was_interrupted = 0;
    char *address = (char *)_Unwind_GetIPInfo(context, &was_interrupted);
    if (!IS_IN_PROGRAM(address))
        return _URC_NO_REASON;

    /* The symbolizer takes every address for one to return to, and so looks just before it. clang
     * gives its own checks line 0; they belong with the code that they follow. */
    char places[MAX_PLACES_BYTES] = "";
    for (int back = 0; back < MAX_UNPLACED_BYTES && !has_line(places); back += UNPLACED_STEP) {
        memset(places, 0, sizeof places);
        stack->symbolize(address + was_interrupted - back, "%s:%l", places, sizeof places - 2);
        if (places[0] == '<') /* "<null>": not even a file */
            break;
    }
    for (const char *place = places; *place; place += strlen(place) + 1) {
        size_t room = sizeof stack->text - stack->length;
        if (strlen(place) + 1 < room)
            stack->length += (size_t)snprintf(stack->text + stack->length, room, "%s\n", place);
    }
    return ++stack->frames < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* A line of "FILE:LINE" for each frame. Only the sanitizers can turn addresses into those. */
static void report_stack(void)
{
    static Stack stack;
    stack.symbolize = FIND_SYMBOLIZER();
    if (!stack.symbolize || getpid() != explained_process)
        return;
    close(STDERR_FILENO); /* on which the symbolizer would complain */
    _Unwind_Backtrace(note_frame, &stack);
    send_record("stack", stack.text, stack.length);
}

static void report_and_end(int signal_number)
{
    report_input();
    report_stack();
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
 * Returns whether the trial is to be explained: an experiment's request has one empty field. */
static int receive_streams(void)
{
    char request[REQUEST_LENGTH_DIGITS + 1];
    int streams[3];
    union {
        struct cmsghdr header;
        char bytes[CMSG_SPACE(sizeof streams)];
    } attached;
    struct iovec piece = {request, sizeof request};
    struct msghdr message;
    memset(&message, 0, sizeof message);
    message.msg_iov = &piece;
    message.msg_iovlen = 1;
    message.msg_control = &attached;
    message.msg_controllen = sizeof attached;
    ssize_t length = recvmsg(CHANNEL_FD, &message, 0);
    if (length <= 0 || !CMSG_FIRSTHDR(&message))
        _exit(EXIT_SUCCESS);

    memcpy(streams, CMSG_DATA(&attached.header), sizeof streams);
    for (int i = 0; i < 3; i++) {
        dup2(streams[i], i);
        close(streams[i]);
    }
    return length == REQUEST_LENGTH_DIGITS;
}

/* Returns in a new process for each trial, with whether that is to be explained. This one never
 * runs any of the learner's code. */
static int serve_trials(void)
{
    signal(SIGINT, SIG_IGN);
    for (;;) {
        int is_explained = receive_streams();
        pid_t child = fork();
        if (child == 0)
            return is_explained;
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
    action.sa_handler = report_and_end;
    action.sa_flags = (int)SA_RESETHAND;

    if (getenv("HONE_TRIALS")) {
        unsetenv("HONE_TRIALS");
        explained_process = serve_trials() ? getpid() : 0;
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
    explained_process = getpid();
    sigaction(SIGTERM, &action, NULL);
}
