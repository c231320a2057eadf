/* Linked into every C and C++ program, and compiled as the program's language. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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
    if (write(CHANNEL_FD, record, strlen(record)) < 0)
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

__attribute__((constructor)) static void prepare(void)
{
    /* Unbuffered, a prompt shows without a flush, the two streams stay in order, and what was
     * printed survives a crash. */
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
    static std::ios_base::Init streams;
    std::cout << std::unitbuf;
#endif

    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = report_input;
    action.sa_flags = (int)SA_RESETHAND;
    sigaction(SIGTERM, &action, NULL);
}
