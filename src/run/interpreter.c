#include "run/interpreter.h"

#include "base/error.h"
#include "base/fd.h"
#include "base/words.h"
#include "sandbox/wire.h"

#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    MAX_SEND_SECONDS = 10,
    /* Freezing costs more than a quick trial does, so quick ones share a count of CPU time. */
    MAX_UNFROZEN_MS = 50,
};

void interpreter_free(Interpreter *interpreter)
{
    g_clear_pointer(&interpreter->folder, work_folder_free);
    g_clear_pointer(&interpreter->box, box_free);
    fd_close(&interpreter->channel);
    fd_close(&interpreter->complaints);
    g_free(interpreter);
}

Interpreter *interpreter_start(Box *box, BoxCommand command, GError **error)
{
    g_autoptr(Interpreter) interpreter = g_new(Interpreter, 1);
    *interpreter = (Interpreter){box, work_folder_new(box_work_folder(box)), -1, -1};
    auto_fd int their_channel = -1, their_stderr = -1;
    if (!fd_socket_pair(&interpreter->channel, &their_channel, error) ||
        !fd_pipe(&interpreter->complaints, &their_stderr, error))
        return NULL;
    fd_set_nonblocking(interpreter->complaints);
    /* A cell can leave the interpreter unable to read its next request. */
    const struct timeval patience = {.tv_sec = MAX_SEND_SECONDS};
    setsockopt(interpreter->channel, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);

    /* Python remembers whether its output can seek, so that too starts as a pipe. */
    command.fds[0] = -1;
    command.fds[1] = command.fds[2] = their_stderr;
    command.fds[3] = their_channel;
    return box_start(box, &command, error) ? g_steal_pointer(&interpreter) : NULL;
}

gboolean interpreter_has_died(Interpreter *interpreter)
{
    BoxReport report = {0};
    struct pollfd news = {.fd = box_report_fd(interpreter->box), .events = POLLIN};
    while (!report.exited && poll(&news, 1, 0) > 0)
        if (!box_read_report(interpreter->box, &report, NULL))
            return TRUE;
    return report.exited;
}

/* A process that cannot be told has died, which attending it will show. */
static void send_request(Interpreter *interpreter, const char *const *fields, const int *streams)
{
    g_autoptr(GString) message = words_pack(fields);
    g_autofree char *length = g_strdup_printf("%010zu", message->len);
    g_string_prepend(message, length);
    wire_send_bytes(interpreter->channel, message->str, message->len, streams, 3);
}

static gboolean fail_to_start(const Interpreter *interpreter, Language language, GError **error)
{
    char complaint[1024] = "";
    gboolean complained = read(interpreter->complaints, complaint, sizeof complaint - 1) > 0;
    return error_set(error, HONE_ERROR_FAILED,
                     "%s did not start in the sandbox. Run `hone doctor`%s.%s%s",
                     language == LANGUAGE_PYTHON ? "Python" : "The program",
                     language == LANGUAGE_PYTHON ? ", or set HONE_PYTHON to another" : "",
                     complained ? " It said: " : "", g_strchomp(complaint));
}

/* The warden samples, and so can miss a trial that passes the limit just before it ends. */
static gboolean peaked_over(const RunResult *result, int memory_mb)
{
    const Record *peak = channel_find(&result->channel, "peak");
    return peak &&
           strtoll(peak->body->str, NULL, 10) > ((gint64)memory_mb << 20) / PEAK_MEMORY_UNIT;
}

/* How the request ended, where the process itself has not. */
static void conclude(RunResult *result, JobEnd end)
{
    const Record *done = channel_find(&result->channel, "done");
    const Record *status = channel_find(&result->channel, "status");
    if (status && !end.exited) {
        end.exited = TRUE;
        end.status = (int)strtol(status->body->str, NULL, 10);
    } else if (done && !end.exited && !end.stopped && end.limit == LIMIT_NONE) {
        result->exit_code = (int)(strtol(done->body->str, NULL, 10) & 0xFF);
    }
    run_result_conclude(result, &end);
}

gboolean interpreter_serve(Interpreter *interpreter, const RunContext *context,
                           const RunRequest *request, const char *const *fields, Slot *slot,
                           RunResult *result, gboolean *alive, GError **error)
{
    const Settings *settings = context->settings;
    g_autoptr(Console) console = driver_open_console(settings, request, result, error);
    if (!console)
        return FALSE;

    Job job = driver_job(settings, request, slot, result);
    job.box = interpreter->box;
    job.console = console;
    job.channel_fd = interpreter->channel;
    job.is_cell = request->interpreter != NULL;

    observer_phase(&request->observer, PHASE_RUNNING);
    gboolean is_fresh = interpreter->unfrozen_ms == 0;
    if (is_fresh && request->memory_mb)
        box_limit_memory(interpreter->box, run_request_memory_mb(request, settings));
    if (is_fresh)
        box_watch(interpreter->box);
    send_request(interpreter, fields, console_job_fds(console));
    JobEnd end;
    if (!job_attend(&job, &end, error))
        return FALSE;
    gboolean started = interpreter->has_served || channel_find(&result->channel, "started");
    if (!started && !end.stopped && end.limit == LIMIT_NONE)
        return fail_to_start(interpreter, request->language, error);

    if (end.limit == LIMIT_NONE && peaked_over(result, run_request_memory_mb(request, settings)))
        end.limit = LIMIT_MEMORY;

    interpreter->has_served = TRUE;

    /* A process's peak never comes down again. */
    *alive = !end.exited && end.limit != LIMIT_MEMORY;
    interpreter->unfrozen_ms += end.duration_ms;
    if (*alive && (!request->trial || interpreter->unfrozen_ms > MAX_UNFROZEN_MS)) {
        box_freeze(interpreter->box);
        interpreter->unfrozen_ms = 0;
    }
    conclude(result, end);
    return TRUE;
}
