#include "sandbox/warden/launch.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_BUSY_MS = 2000,
    MAX_OPEN_FILES = 256,
    STACK_BYTES =
        32 << 20, /* four times the usual, as sanitised frames are about that much larger */
};

static void place_descriptors(const WireMessage *start)
{
    static const int targets[] = {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, WIRE_CHANNEL_FD};
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if ((int)i >= start->fd_count || dup2(start->fds[i], targets[i]) < 0)
            warden_fail("Cannot give the job its streams");
}

static rlim_t at_most(rlim_t value, rlim_t ceiling)
{
    return value < ceiling ? value : ceiling;
}

static void set_limit(int resource, rlim_t soft, rlim_t hard)
{
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_max = at_most(hard, limit.rlim_max);
    limit.rlim_cur = at_most(soft, limit.rlim_max);
    if (setrlimit(resource, &limit) < 0)
        warden_fail("Cannot set the job's limits");
}

static void set_limits(const BoxLimits *limits)
{
    /* Linux pipes a core to the crash reporter even at a limit of 0. At 1 it writes none at all. */
    set_limit(RLIMIT_CORE, 1, 1);
    set_limit(RLIMIT_FSIZE, (rlim_t)limits->file_bytes, (rlim_t)limits->file_bytes);
    set_limit(RLIMIT_NOFILE, MAX_OPEN_FILES, MAX_OPEN_FILES);
    set_limit(RLIMIT_STACK, STACK_BYTES, RLIM_INFINITY);
}

static char *folder_variable(const char *name, const Place *place)
{
    char *variable = NULL;
    if (asprintf(&variable, "%s=%s/tmp", name, place->root) < 0)
        warden_fail("Cannot allocate the job's environment");
    return variable;
}

/* The arguments, NULL, the environment, NULL. */
static char **split_command(const WireMessage *start, const Place *place)
{
    /* A word takes a byte at least; there are two variables and two NULLs besides. */
    char **words = calloc(start->text_length + 4, sizeof *words);
    if (!words)
        warden_fail("Cannot allocate the job's command");

    char **next = words;
    char *word = start->text;
    for (int i = 0; i < start->value; i++, word += strlen(word) + 1)
        *next++ = word;
    *next++ = NULL;
    *next++ = folder_variable("HOME", place);
    *next++ = folder_variable("TMPDIR", place);
    for (; word < start->text + start->text_length; word += strlen(word) + 1)
        *next++ = word;
    return words;
}

/* Hone has just written the program. If another of its threads was starting a process meanwhile,
 * that process holds the file open for writing until its own exec, a moment later. */
static void execute(char **argv, char **environment)
{
    for (int waited_ms = 0; argv[0] && waited_ms < MAX_BUSY_MS; waited_ms++) {
        execve(argv[0], argv, environment);
        if (errno != ETXTBSY)
            return;
        usleep(1000);
    }
}

pid_t launch(const WireMessage *start, const Place *place, Confinement *confinement)
{
    pid_t child = fork();
    if (child < 0)
        warden_fail("Cannot start a process");

    /* Both sides make the group, so that it exists whichever runs first. */
    setpgid(child, 0);
    if (child > 0)
        return child;

    char **argv = split_command(start, place);
    place_descriptors(start);
    set_limits(&start->limits);
    umask(022);
    if (start->niceness)
        setpriority(PRIO_PROCESS, 0, start->niceness);
    confine_enter(confinement, &start->limits);
    execute(argv, argv + start->value + 1);

    char action[PATH_MAX];
    snprintf(action, sizeof action, "Cannot run %s in the sandbox", start->text);
    warden_fail(action);
}
