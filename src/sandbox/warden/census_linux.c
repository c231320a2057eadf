#include "sandbox/warden/census.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum {
    STAT_STATE = 3,
    STAT_USER_TIME = 14,
    STAT_CHILDREN_SYSTEM_TIME = 17,
    STAT_THREADS = 20,
    STAT_RESIDENT_PAGES = 24,
};

typedef int64_t Measure(pid_t process);

/* The next entry whose name is a number; -1 at the end. */
static int next_number(DIR *listing)
{
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        if (entry->d_name[0] >= '0' && entry->d_name[0] <= '9')
            return (int)strtol(entry->d_name, NULL, 10);
    return -1;
}

static pid_t next_member(DIR *processes, const Job *job)
{
    pid_t process;
    while ((process = next_number(processes)) >= 0 && getpgid(process) != job->group)
        continue;
    return process;
}

static DIR *open_process_listing(pid_t process, const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", process, name);
    return opendir(path);
}

static void close_listing(DIR **listing)
{
    if (*listing)
        closedir(*listing);
}

#define auto_listing __attribute__((cleanup(close_listing))) DIR

/* Empty if the process has gone. */
static void read_process_file(pid_t process, const char *name, char *text, size_t size)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", process, name);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t length = fd < 0 ? -1 : read(fd, text, size - 1);
    text[length < 0 ? 0 : length] = '\0';
    if (fd >= 0)
        close(fd);
}

static Census count_process(pid_t process)
{
    char text[1024];
    read_process_file(process, "stat", text, sizeof text);

    Census census = {0};
    /* The command's name, which the job chooses, ends at the last parenthesis. */
    const char *space = strrchr(text, ')');
    for (int field = STAT_STATE; space && (space = strchr(space + 1, ' ')); field++) {
        if (field >= STAT_USER_TIME && field <= STAT_CHILDREN_SYSTEM_TIME)
            census.cpu_ms += strtoll(space, NULL, 10) * 1000 / sysconf(_SC_CLK_TCK);
        else if (field == STAT_THREADS)
            census.processes = strtoll(space, NULL, 10);
        else if (field == STAT_RESIDENT_PAGES)
            census.memory_bytes = strtoll(space, NULL, 10) * sysconf(_SC_PAGESIZE);
    }
    return census;
}

/* A process whose main thread has ended shows no memory. Its other threads still do. */
static int64_t memory_of_threads(pid_t process)
{
    auto_listing *threads = open_process_listing(process, "task");
    int64_t bytes = 0;
    for (pid_t thread; bytes == 0 && (thread = next_number(threads)) >= 0;)
        bytes = count_process(thread).memory_bytes;
    return bytes;
}

static int64_t proportional_memory(pid_t process)
{
    char text[1024];
    read_process_file(process, "smaps_rollup", text, sizeof text);
    const char *line = strstr(text, "\nPss:");
    return line ? strtoll(line + strlen("\nPss:"), NULL, 10) * 1024 : memory_of_threads(process);
}

static int64_t sum_over_job(const Job *job, Measure *measure)
{
    auto_listing *processes = opendir("/proc");
    int64_t total = 0;
    for (pid_t process; (process = next_member(processes, job)) >= 0;)
        total += measure(process);
    return total;
}

Census census_take(const Job *job)
{
    auto_listing *processes = opendir("/proc");
    Census total = {0};
    for (pid_t process; (process = next_member(processes, job)) >= 0;) {
        Census one = count_process(process);
        total.processes += one.processes;
        total.cpu_ms += one.cpu_ms;
        total.memory_bytes += one.memory_bytes ? one.memory_bytes : memory_of_threads(process);
    }
    /* That sum counts a page once for each forked process that shares it. The exact figure is slow
     * to get, so we ask only when it matters. */
    if (total.memory_bytes > job->limits.memory_bytes && total.processes > 1)
        total.memory_bytes = sum_over_job(job, proportional_memory);
    return total;
}

static int64_t unlinked_bytes(pid_t process)
{
    auto_listing *files = open_process_listing(process, "fd");
    int64_t total = 0;
    for (const struct dirent *entry; files && (entry = readdir(files));) {
        struct stat status;
        if (fstatat(dirfd(files), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode) &&
            status.st_nlink == 0)
            total += (int64_t)status.st_blocks * 512;
    }
    return total;
}

int64_t census_unlinked_bytes(const Job *job)
{
    return sum_over_job(job, unlinked_bytes);
}
