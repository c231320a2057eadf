#include "model/server_process.h"

#include "base/fd.h"
#include "base/pattern.h"
#include "base/process.h"
#include "base/text.h"
#include "model/probe.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_TAIL_BYTES = 8192,
    MAX_QUOTED_BYTES = 300,
    MAX_PIPE_BYTES = 1 << 20,
};

/* The shell becomes the server, and leaves a copy of itself in their process group. That waits for
 * the end of descriptor 3, a pipe that only Hone holds open, and kills the group. Unlike Linux's
 * parent-death signal, this works on macOS, and reaches a server that a wrapper started. */
static const char guard[] = "{ read -r _ <&3; kill -s KILL 0; } >/dev/null 2>&1 & exec \"$@\" 3<&-";

ServerProcess *server_process_start(const ServerProgram *program, const Settings *settings,
                                    const char *file, GError **error)
{
    g_autoptr(ServerProcess) process = g_new(ServerProcess, 1);
    *process = (ServerProcess){server_program_name(program), .pid = -1, .output = -1,
                               .lifeline = -1, .tail = g_string_new(NULL)};
    auto_fd int output = -1, lifeline = -1;
    if (!server_program_prepare(program, settings, file, &process->invocation, error) ||
        !fd_pipe(&process->output, &output, error) ||
        !fd_pipe(&lifeline, &process->lifeline, error))
        return NULL;
    fd_set_nonblocking(process->output);

    g_autoptr(Words) argv = words_new();
    words_add(argv, "/bin/sh", "-c", guard, "sh");
    words_add_list(argv, words_list(process->invocation.argv));
    process->pid = process_spawn(words_list(argv), words_list(process->invocation.environment),
                                 (int[]){-1, output, output, lifeline}, 4, error);
    return process->pid > 0 ? g_steal_pointer(&process) : NULL;
}

static void read_output(ServerProcess *process)
{
    char chunk[MAX_TAIL_BYTES];
    for (gssize total = 0; process->output >= 0 && total < MAX_PIPE_BYTES;) {
        gssize count = read(process->output, chunk, sizeof chunk);
        if (count == 0)
            fd_close(&process->output);
        if (count <= 0)
            return;
        total += count;
        if (g_string_append_len(process->tail, chunk, count)->len > MAX_TAIL_BYTES)
            g_string_erase(process->tail, 0, (gssize)(process->tail->len - MAX_TAIL_BYTES));
    }
}

void server_process_attend(ServerProcess *process, int wake, int timeout_ms)
{
    /* Its output closes a moment before it can be collected. */
    enum {
        MOMENT_MS = 20
    };
    struct pollfd fds[] = {{process->output, POLLIN}, {wake, POLLIN}};
    poll(fds, G_N_ELEMENTS(fds), process->output < 0 ? MIN(timeout_ms, MOMENT_MS) : timeout_ms);
    read_output(process);
}

gboolean server_process_is_ready(ServerProcess *process)
{
    g_auto(Probe) probe;
    probe_init(&probe, process->invocation.url, process->invocation.key);
    if (probe_status(&probe, "/health") != 200)
        return FALSE;
    /* What it complained of while loading is not why it will end. */
    read_output(process);
    g_string_truncate(process->tail, 0);
    return TRUE;
}

/* Until it is collected, its number cannot pass to another group. */
static int collect(ServerProcess *process)
{
    kill(-process->pid, SIGKILL);
    int status = process_wait(process->pid);
    process->pid = -1;
    return status;
}

/* The first complaint, since those after it only say what failed in turn. NULL if there is none. */
static char *find_complaint(const GString *output)
{
    static Pattern complaint = {"(?im)^(?:[\\d.]+ [A-Z] )?(.*(?:\\berror\\b|failed|couldn't|cannot "
                                "|not found|denied|out of memory).*?)[.\\s]*$"};
    g_auto(GStrv) groups = pattern_groups(&complaint, output->str);
    g_autofree char *line = groups ? g_utf8_make_valid(groups[0], -1) : NULL;
    return line ? text_shorten(line, MAX_QUOTED_BYTES) : NULL;
}

char *server_process_ending(ServerProcess *process)
{
    siginfo_t ended = {0};
    if (waitid(P_PID, (id_t)process->pid, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
        !ended.si_pid)
        return NULL;
    int status = collect(process);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)
        return g_strdup_printf("%s was killed, as happens when memory runs out.", process->name);

    read_output(process);
    g_autofree char *complaint = find_complaint(process->tail);
    g_autofree char *how = WIFSIGNALED(status)
                               ? g_strdup_printf("crashed (%s)", g_strsignal(WTERMSIG(status)))
                               : g_strdup_printf("ended with status %d", WEXITSTATUS(status));
    return complaint ? g_strdup_printf("%s %s: %s.", process->name, how, complaint)
                     : g_strdup_printf("%s %s.", process->name, how);
}

void server_process_free(ServerProcess *process)
{
    if (process->pid > 0)
        collect(process);
    fd_close(&process->output);
    fd_close(&process->lifeline);
    invocation_clear(&process->invocation);
    g_string_free(process->tail, TRUE);
    g_free(process);
}
