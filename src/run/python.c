/* Runs Python. An interpreter is started in its box ahead of need and waits, in
 * runtime/python/kernel.py, for code and three streams. It runs one program and exits; or the
 * cells of one session, frozen between them; or the trials of one submission. */

#include "run/interpreter.h"
#include "run/pool.h"
#include "run/toolchain.h"

#include <string.h>

enum {
    SPARE_INTERPRETERS = 3
};

typedef struct {
    const RunContext *context;
    ToolchainFinder finder;
    Pool *spares;
} Python;

static gpointer interpreter_new(gpointer data, GError **error)
{
    Python *python = data;
    const RunContext *context = python->context;
    const Toolchain *toolchain = toolchain_find(&python->finder, error);
    Box *box = toolchain
                   ? sandbox_open_box(context->sandbox, words_list(toolchain->readable), error)
                   : NULL;
    if (!box)
        return NULL;

    g_autoptr(Words) environment = words_new();
    words_add_list(environment, words_list(toolchain->environment));
    /* Numerical libraries would start a thread for each core, and run into the process limit. */
    words_add(environment, "PYTHONUTF8=1", "MPLBACKEND=module://hone_matplotlib",
              "OPENBLAS_NUM_THREADS=1", "OMP_NUM_THREADS=1");
    g_autofree char *kernel = g_build_filename(context->runtime_folder, "python/kernel.py", NULL);
    const BoxCommand command = {
        .argv = (const char *[]){toolchain->program, "-u", "-B", kernel, NULL},
        .environment = words_list(environment),
        .limits = driver_limits(context->settings),
    };
    return interpreter_start(box, command, error);
}

/* A spare may have been killed while it waited.  */
static Interpreter *take_spare(Python *python, gboolean in_background, GError **error)
{
    for (int i = 0; i < SPARE_INTERPRETERS; i++) {
        g_autoptr(Interpreter) spare =
            (in_background ? pool_take_politely : pool_take)(python->spares, error);
        if (!spare || !interpreter_has_died(spare))
            return g_steal_pointer(&spare);
    }
    return interpreter_new(python, error);
}

static char *describe_purpose(const RunRequest *request)
{
    const RecordingLimits *limits = request->recording;
    if (!limits)
        return g_strdup(request->is_experiment ? "experiment" : "explain");
    return g_strdup_printf("record %d %d %d %d %d %d", limits->steps, limits->items,
                           limits->objects, limits->characters, limits->bytes, limits->seconds);
}

/* The mode, the purpose, the name, the code and the arguments. */
static Words *request_fields(const RunRequest *request)
{
    static const char *const trials[] = {[TRIAL_PROGRAM] = "trial",
                                         [TRIAL_CALL] = "call",
                                         [TRIAL_SCREEN] = "screen",
                                         [TRIAL_MEASURE] = "measure"};
    const char *mode = request->trial         ? trials[request->trial]
                       : request->interpreter ? "cell"
                                              : "program";
    Words *fields = words_new();
    g_auto(GStrv) arguments = run_options_arguments(request->options);
    g_autofree char *purpose = describe_purpose(request);
    words_add(fields, mode, purpose, request->name, request->code);
    words_add_list(fields, (const char *const *)arguments);
    return fields;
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

static void take_records(const RunRequest *request, RunResult *result)
{
    const Record *value = channel_find(&result->channel, "value");
    if (value && result->outcome == OUTCOME_OK && !request->trial) {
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
    gboolean lives_on = request->interpreter != NULL, alive = FALSE;
    g_autoptr(Interpreter) interpreter = lives_on ? g_steal_pointer(request->interpreter) : NULL;
    if (interpreter && interpreter_has_died(interpreter)) {
        g_clear_pointer(&interpreter, interpreter_free);
        result->state_lost = TRUE;
    }
    if (!interpreter && !(interpreter = take_spare(python, request->in_background, error)))
        return FALSE;

    /* A program is also a file, as `__file__` promises. */
    gboolean is_cell = lives_on && !request->trial;
    g_autoptr(FileSet) with_program =
        is_cell ? NULL : file_set_with(request->files, request->name, request->code);
    g_autoptr(Words) fields = request_fields(request);
    gboolean served =
        work_folder_fill(interpreter->folder, is_cell ? request->files : with_program, error) &&
        interpreter_serve(interpreter, python->context, request, words_list(fields), slot, result,
                          &alive, error);
    if (served) {
        take_records(request, result);
        run_result_collect_files(result, interpreter->folder, request->files);
    }
    if (lives_on && alive)
        *request->interpreter = g_steal_pointer(&interpreter);
    else
        result->state_lost = lives_on;
    return served;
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
