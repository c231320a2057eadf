/* The warden: the trusted parent of one confined job.
 *
 *     warden --isolated ROOT            inside bubblewrap, as process 1
 *     warden --bare PARENT READABLE…    on its own
 *
 * It makes the job's folders and says WIRE_READY, then waits for a command. While the job runs it
 * answers the system calls that seccomp cannot judge alone, and samples what the job is using. When
 * the job's first process ends, the rest are killed after a grace. When Hone's socket closes, for
 * whatever reason, the job is killed and its folders are removed. */

#include "sandbox/warden/census.h"
#include "sandbox/warden/folders.h"
#include "sandbox/warden/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    WATCHED_SAMPLE_MS = 20,
    FROZEN_SAMPLE_MS = 2000,
    HONE_PATIENCE_MS = 2000,
};

typedef enum {
    UNWATCHED,
    WATCHED,
    FROZEN,
} Attention;

typedef struct {
    Place place;
    Confinement *confinement;
    Job job;
    bool running;
    int questions; /* readable when the job waits for confine_answer */
    Attention attention;
    int64_t next_sample_ms;
    int64_t cpu_before_ms;
    Limit reported;
    int64_t kill_at_ms; /* or 0 */
    bool first_ended;
    int first_status;
} Warden;

/* What warden_fail must clean up. */
static const Place *failing_place;
static pid_t warden_id;

/* A signal handler wakes the loop by writing its number here. */
static int signal_pipe[2];

_Noreturn void warden_fail(const char *action)
{
    char text[PATH_MAX + 256];
    snprintf(text, sizeof text, "%s%s%s", action, errno ? ": " : "", errno ? strerror(errno) : "");
    wire_send(WIRE_WARDEN_FD,
              &(WireMessage){.type = WIRE_FAILED, .text = text, .text_length = strlen(text)});
    if (getpid() == warden_id)
        folders_remove(failing_place);
    _exit(EXIT_FAILURE);
}

static void say(WireType type, int value)
{
    wire_send(WIRE_WARDEN_FD, &(WireMessage){.type = type, .value = value});
}

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void signal_job(const Warden *warden, int signal_number)
{
    if (warden->running)
        kill(-warden->job.group, signal_number);
}

static void kill_after(Warden *warden, int64_t delay_ms)
{
    if (!warden->kill_at_ms)
        warden->kill_at_ms = now_ms() + delay_ms;
}

static void kill_when_due(const Warden *warden)
{
    if (warden->attention != WATCHED || !warden->kill_at_ms || now_ms() < warden->kill_at_ms)
        return;
    if (warden->first_ended)
        say(WIRE_ORPHANS, 0);
    signal_job(warden, SIGKILL);
}

static void report_limit(Warden *warden, Limit limit)
{
    if (limit == LIMIT_NONE)
        return;
    if (limit != LIMIT_CPU)
        signal_job(warden, SIGKILL);
    if (limit == warden->reported)
        return;
    warden->reported = limit;
    say(WIRE_LIMIT, (int)limit);
    /* Hone stops the job more politely, unless it has been suspended itself. */
    if (limit == LIMIT_CPU)
        kill_after(warden, 3 * warden->job.limits.grace_ms + HONE_PATIENCE_MS);
}

static int64_t cpu_used_ms(const Census *census)
{
    struct rusage reaped;
    getrusage(RUSAGE_CHILDREN, &reaped);
    return census->cpu_ms + (int64_t)(reaped.ru_utime.tv_sec + reaped.ru_stime.tv_sec) * 1000 +
           (reaped.ru_utime.tv_usec + reaped.ru_stime.tv_usec) / 1000;
}

static bool disk_is_over(const Warden *warden)
{
    int64_t limit = warden->job.limits.disk_bytes;
    if (warden->running && !warden->place.isolated)
        limit -= census_unlinked_bytes(&warden->job);
    return folders_measure(&warden->place, limit) > limit;
}

static Limit limit_passed(const Warden *warden)
{
    const BoxLimits *limits = &warden->job.limits;
    Census census = census_take(&warden->job);
    if (census.memory_bytes > limits->memory_bytes)
        return LIMIT_MEMORY;
    if (census.processes > limits->processes)
        return LIMIT_PROCESSES;
    if (disk_is_over(warden))
        return LIMIT_DISK;
    if (cpu_used_ms(&census) - warden->cpu_before_ms > limits->cpu_ms)
        return LIMIT_CPU;
    return LIMIT_NONE;
}

static void attend(Warden *warden, Attention attention)
{
    warden->attention = attention;
    warden->next_sample_ms =
        now_ms() + (attention == FROZEN ? FROZEN_SAMPLE_MS : WATCHED_SAMPLE_MS);
    /* Said again at every sample, since a timer of the job's can send it SIGCONT. */
    if (attention == FROZEN)
        signal_job(warden, SIGSTOP);
}

/* Milliseconds until the next sample, or -1 if none is due. */
static int sample_when_due(Warden *warden)
{
    if (!warden->running || warden->attention == UNWATCHED)
        return -1;
    if (now_ms() >= warden->next_sample_ms) {
        report_limit(warden, limit_passed(warden));
        kill_when_due(warden);
        attend(warden, warden->attention);
    }
    int64_t wait = warden->next_sample_ms - now_ms();
    return wait > 0 ? (int)wait : 0;
}

static void watch(Warden *warden)
{
    if (warden->attention == FROZEN) {
        Census census = census_take(&warden->job);
        warden->cpu_before_ms = cpu_used_ms(&census);
        warden->reported = LIMIT_NONE;
        warden->kill_at_ms = 0;
        signal_job(warden, SIGCONT);
    }
    attend(warden, WATCHED);
}

/* A program that is quick about it can pass a limit between two samples. */
static Limit limit_passed_unseen(const Warden *warden)
{
    struct rusage reaped;
    getrusage(RUSAGE_CHILDREN, &reaped);
    if ((int64_t)reaped.ru_maxrss * PEAK_MEMORY_UNIT > warden->job.limits.memory_bytes)
        return LIMIT_MEMORY;
    return disk_is_over(warden) ? LIMIT_DISK : LIMIT_NONE;
}

/* Kills whatever is left of the job, and waits until it has gone. */
static void end_job(Warden *warden)
{
    signal_job(warden, SIGKILL);
    warden->running = false;
    while (waitpid(-1, NULL, 0) >= 0 || errno == EINTR)
        continue;
}

/* Children that the first process did not wait for get the grace in which to finish, as a
 * beginner's `fork(); printf(…);` expects. They are ours to reap by then. */
static void reap(Warden *warden)
{
    int status = 0;
    pid_t ended;
    while ((ended = waitpid(-1, &status, WNOHANG)) > 0) {
        /* A process that has asked us to trace it is reported when it stops, too. */
        if (ended == warden->job.group && !WIFSTOPPED(status)) {
            warden->first_ended = true;
            warden->first_status = status;
        }
    }
    if (!warden->running || !warden->first_ended)
        return;
    if (ended == 0 && warden->attention == WATCHED && warden->job.limits.grace_ms > 0) {
        kill_after(warden, warden->job.limits.grace_ms);
        return;
    }
    end_job(warden);
    if (warden->attention != UNWATCHED)
        report_limit(warden, limit_passed_unseen(warden));
    say(WIRE_EXITED, warden->first_status);
}

static void start_job(Warden *warden, const WireMessage *start)
{
    warden->job.limits = start->limits;
    warden->job.group = launch(start, &warden->place, warden->confinement);
    warden->running = true;
    warden->questions = confine_adopt(warden->confinement, &warden->job);
}

/* False once Hone has gone. */
static bool obey(Warden *warden)
{
    WireMessage message;
    bool received = wire_receive(WIRE_WARDEN_FD, &message);
    if (received && message.type == WIRE_START && !warden->job.group)
        start_job(warden, &message);
    else if (message.type == WIRE_WATCH)
        watch(warden);
    else if (message.type == WIRE_FREEZE)
        attend(warden, FROZEN);
    else if (message.type == WIRE_MEMORY)
        warden->job.limits.memory_bytes = (int64_t)message.value << 20;
    else if (message.type == WIRE_SIGNAL)
        signal_job(warden, message.value);
    wire_clear(&message);
    return received;
}

static void note_signal(int signal_number)
{
    int saved = errno;
    char number = (char)signal_number;
    if (write(signal_pipe[1], &number, 1) < 0)
        errno = saved;
}

static void catch_signals(void)
{
    if (pipe(signal_pipe) < 0)
        warden_fail("Cannot make a pipe");
    for (int i = 0; i < 2; i++) {
        fcntl(signal_pipe[i], F_SETFD, FD_CLOEXEC);
        fcntl(signal_pipe[i], F_SETFL, O_NONBLOCK);
    }
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART | SA_NOCLDSTOP};
    sigaction(SIGCHLD, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

/* False if the warden has been told to end, as at a logout. */
static bool heed_signal(Warden *warden)
{
    char number = 0;
    if (read(signal_pipe[0], &number, 1) == 1 && number == SIGTERM)
        return false;
    reap(warden);
    return true;
}

static void serve(Warden *warden)
{
    for (;;) {
        struct pollfd sources[] = {
            {.fd = WIRE_WARDEN_FD, .events = POLLIN},
            {.fd = signal_pipe[0], .events = POLLIN},
            {.fd = warden->questions, .events = POLLIN},
        };
        if (poll(sources, COUNT_OF(sources), sample_when_due(warden)) <= 0)
            continue;
        if ((sources[0].revents && !obey(warden)) || (sources[1].revents && !heed_signal(warden)))
            return;
        if (sources[2].revents & POLLIN)
            report_limit(warden, confine_answer(warden->confinement, &warden->job));
        else if (sources[2].revents)
            warden->questions = -1;
    }
}

int main(int argc, char **argv)
{
    if (argc < 3 || fcntl(WIRE_WARDEN_FD, F_SETFD, FD_CLOEXEC) < 0) {
        fputs("The warden is a part of Hone, which starts it.\n", stderr);
        return EXIT_FAILURE;
    }
    static Warden warden;
    warden = (Warden){
        .place = {.isolated = strcmp(argv[1], "--isolated") == 0, .readable = argv + 3},
        .questions = -1,
    };
    failing_place = &warden.place;
    warden_id = getpid();
    catch_signals();

    WireMessage ready = {.type = WIRE_READY, .fd_count = 2};
    folders_make(&warden.place, argv[2], &ready.fds[0], &ready.fds[1]);
    warden.confinement = confine_prepare(&warden.place);
    wire_send(WIRE_WARDEN_FD, &ready);

    serve(&warden);
    end_job(&warden);
    folders_remove(&warden.place);
    return EXIT_SUCCESS;
}
