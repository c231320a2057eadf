/* Runs Python. An interpreter is started in its box ahead of need and waits, in
 * runtime/python/kernel.py, for code and three streams. It runs one program and exits, or runs the
 * cells of one session and is frozen between them. */

#include "base/error.h"
#include "base/fd.h"
#include "run/driver.h"
#include "run/pool.h"
#include "run/toolchain.h"
#include "sandbox/wire.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    SPARE_INTERPRETERS = 3,
    MAX_SEND_SECONDS = 10,
};

typedef struct {
    const RunContext *context;
    ToolchainFinder finder;
    Pool *spares;
} Python;

struct Interpreter {
    Box *box;
    WorkFolder *folder;
    int channel;
    int complaints; /* its standard error until it gets the first run's */
};

void interpreter_free(Interpreter *interpreter)
{
    g_clear_pointer(&interpreter->folder, work_folder_free);
    g_clear_pointer(&interpreter->box, box_free);
    fd_close(&interpreter->channel);
    fd_close(&interpreter->complaints);
    g_free(interpreter);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Interpreter, interpreter_free)

static gboolean start_kernel(Interpreter *interpreter, const RunContext *context,
                             const Toolchain *toolchain, GError **error)
{
    auto_fd int their_channel = -1, their_stderr = -1;
    if (!fd_socket_pair(&interpreter->channel, &their_channel, error) ||
        !fd_pipe(&interpreter->complaints, &their_stderr, error))
        return FALSE;
    fd_set_nonblocking(interpreter->complaints);
    /* A cell can leave the interpreter unable to read its next request. */
    const struct timeval patience = {.tv_sec = MAX_SEND_SECONDS};
    setsockopt(interpreter->channel, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);

    g_autoptr(Words) environment = words_new();
    words_add_list(environment, words_list(toolchain->environment));
    /* Numerical libraries would start a thread for each core, and run into the process limit. */
    words_add(environment, "PYTHONUTF8=1", "MPLBACKEND=module://hone_matplotlib",
              "OPENBLAS_NUM_THREADS=1", "OMP_NUM_THREADS=1");
    g_autofree char *kernel = g_build_filename(context->runtime_folder, "python/kernel.py", NULL);
    const BoxCommand command = {
        .argv = (const char *[]){toolchain->program, "-u", "-B", kernel, NULL},
        .environment = words_list(environment),
        /* Python remembers whether its output can seek, so that too starts as a pipe. */
        .fds = {-1, their_stderr, their_stderr, their_channel},
        .limits = driver_limits(context->settings),
    };
    return box_start(interpreter->box, &command, error);
}

static gpointer interpreter_new(gpointer data, GError **error)
{
    Python *python = data;
    const Toolchain *toolchain = toolchain_find(&python->finder, error);
    if (!toolchain)
        return NULL;

    g_autoptr(Interpreter) interpreter = g_new(Interpreter, 1);
    *interpreter = (Interpreter){.channel = -1, .complaints = -1};
    interpreter->box =
        sandbox_open_box(python->context->sandbox, words_list(toolchain->readable), error);
    if (!interpreter->box || !start_kernel(interpreter, python->context, toolchain, error))
        return NULL;
    interpreter->folder = work_folder_new(box_work_folder(interpreter->box));
    return g_steal_pointer(&interpreter);
}

/* Reads what the warden said while nobody was listening. */
static gboolean has_died(Interpreter *interpreter)
{
    BoxReport report = {0};
    struct pollfd news = {.fd = box_report_fd(interpreter->box), .events = POLLIN};
    while (!report.exited && poll(&news, 1, 0) > 0)
        if (!box_read_report(interpreter->box, &report, NULL))
            return TRUE;
    return report.exited;
}

/* A spare may have been killed while it waited.  */
static Interpreter *take_spare(Python *python, GError **error)
{
    for (int i = 0; i < SPARE_INTERPRETERS; i++) {
        g_autoptr(Interpreter) spare = pool_take(python->spares, error);
        if (!spare || !has_died(spare))
            return g_steal_pointer(&spare);
    }
    return interpreter_new(python, error);
}

/* A length of ten digits, then the mode, name, code and arguments, separated by NUL. An interpreter
 * that cannot be told has died, which attending it will show. */
static void send_request(Interpreter *interpreter, const RunRequest *request, const int *streams)
{
    g_autoptr(Words) fields = words_new();
    g_auto(GStrv) arguments = run_options_arguments(request->options);
    words_add(fields, request->interpreter ? "cell" : "program", request->name, request->code);
    words_add_list(fields, (const char *const *)arguments);

    g_autoptr(GString) message = words_pack(words_list(fields));
    g_autofree char *length = g_strdup_printf("%010zu", message->len);
    g_string_prepend(message, length);
    wire_send_bytes(interpreter->channel, message->str, message->len, streams, 3);
}

static gboolean fail_to_start(const Interpreter *interpreter, GError **error)
{
    char complaint[1024] = "";
    gboolean complained = read(interpreter->complaints, complaint, sizeof complaint - 1) > 0;
    return error_set(error, HONE_ERROR_FAILED,
                     "Python did not start in the sandbox. Run `hone doctor`, or set HONE_PYTHON "
                     "to another.%s%s",
                     complained ? " It said: " : "", g_strchomp(complaint));
}

static gboolean attend(Python *python, Interpreter *interpreter, const RunRequest *request,
                       Slot *slot, RunResult *result, JobEnd *end, GError **error)
{
    const Settings *settings = python->context->settings;
    g_autoptr(Console) console = driver_open_console(settings, request, result, error);
    if (!console)
        return FALSE;

    Job job = driver_job(settings, request, slot, result);
    job.box = interpreter->box;
    job.console = console;
    job.channel_fd = interpreter->channel;
    job.is_cell = request->interpreter != NULL;

    observer_phase(&request->observer, PHASE_RUNNING);
    box_watch(interpreter->box);
    send_request(interpreter, request, console_job_fds(console));
    if (!job_attend(&job, end, error))
        return FALSE;
    if (!channel_find(&result->channel, "started") && !end->stopped && end->limit == LIMIT_NONE)
        return fail_to_start(interpreter, error);
    if (!end->exited)
        box_freeze(interpreter->box);
    return TRUE;
}

/* Adds what the interpreter would have printed at the end, had it not told us instead. */
static void append_output(const RunRequest *request, RunResult *result, StreamKind stream,
                          const char *text)
{
    GString *transcript = result->capture.transcript;
    if (stream == STREAM_ERROR)
        g_string_append(result->capture.error, text);
    gboolean mid_line =
        transcript && transcript->len && transcript->str[transcript->len - 1] != '\n';
    g_autofree char *lines = g_strconcat(mid_line ? "\n" : "", text, NULL);
    if (transcript)
        g_string_append(transcript, lines);
    observer_output(&request->observer, stream, lines, strlen(lines));
}

static void take_exception(const RunRequest *request, RunResult *result, const Record *record)
{
    g_auto(GStrv) fields = record_fields(record, EXCEPTION_FIELD_COUNT);
    /* After an interruption, the exception is ours and serves only to give the line. */
    if (result->outcome != OUTCOME_ERROR || result->limit != LIMIT_NONE)
        return;
    append_output(request, result, STREAM_ERROR, fields[EXCEPTION_TRACEBACK]);

    const char *kind = fields[EXCEPTION_KIND];
    if (g_str_equal(kind, "syntax"))
        result->outcome = OUTCOME_COMPILE_ERROR;
    else if (g_str_equal(kind, "memory"))
        run_result_set_limit(result, LIMIT_MEMORY);
    else if (g_str_equal(kind, "file_size"))
        run_result_set_limit(result, LIMIT_FILE_SIZE);
}

static void conclude(const RunRequest *request, RunResult *result, const JobEnd *end)
{
    const Record *done = channel_find(&result->channel, "done");
    if (done && !end->exited && !end->stopped && end->limit == LIMIT_NONE)
        result->exit_code = (int)(strtol(done->body->str, NULL, 10) & 0xFF);
    run_result_conclude(result, end);

    const Record *value = channel_find(&result->channel, "value");
    if (value && result->outcome == OUTCOME_OK) {
        result->value = g_utf8_make_valid(value->body->str, (gssize)value->body->len);
        g_autofree char *line = g_strconcat(result->value, "\n", NULL);
        append_output(request, result, STREAM_OUT, line);
    }
    const Record *exception = channel_find(&result->channel, "exception");
    if (exception)
        take_exception(request, result, exception);
}

static gboolean run(gpointer driver, const RunRequest *request, Slot *slot, RunResult *result,
                    GError **error)
{
    Python *python = driver;
    gboolean is_cell = request->interpreter != NULL;
    g_autoptr(Interpreter) interpreter = is_cell ? g_steal_pointer(request->interpreter) : NULL;
    if (interpreter && has_died(interpreter)) {
        g_clear_pointer(&interpreter, interpreter_free);
        result->state_lost = TRUE;
    }
    if (!interpreter && !(interpreter = take_spare(python, error)))
        return FALSE;

    /* A program is also a file, as `__file__` promises. */
    g_autoptr(FileSet) with_program =
        is_cell ? NULL : file_set_with(request->files, request->name, request->code);
    JobEnd end;
    if (!work_folder_fill(interpreter->folder, is_cell ? request->files : with_program, error) ||
        !attend(python, interpreter, request, slot, result, &end, error)) {
        result->state_lost = is_cell;
        return FALSE;
    }
    conclude(request, result, &end);
    run_result_collect_files(result, interpreter->folder, request->files);

    if (is_cell && !end.exited)
        *request->interpreter = g_steal_pointer(&interpreter);
    else
        result->state_lost = is_cell;
    return TRUE;
}

static gpointer create(const RunContext *context, Language language)
{
    Python *python = g_new0(Python, 1);
    python->context = context;
    toolchain_finder_init(&python->finder, context, language);
    python->spares = pool_new(context->mode == RUNNER_WARM ? SPARE_INTERPRETERS : 0,
                              interpreter_new, (GDestroyNotify)interpreter_free, python);
    return python;
}

static void destroy(gpointer driver)
{
    Python *python = driver;
    pool_free(python->spares);
    toolchain_finder_clear(&python->finder);
    g_free(python);
}

static char *describe(gpointer driver, GError **error)
{
    return toolchain_describe(&((Python *)driver)->finder, error);
}

const DriverClass python_driver = {create, destroy, describe, run, NULL};
