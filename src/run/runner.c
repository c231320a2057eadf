#include "run/runner.h"

#include "base/assets.h"
#include "base/error.h"
#include "run/driver.h"
#include "run/scan.h"

#include <string.h>

static const struct {
    const DriverClass *class;
    const char *program_name;
    const char *cell_name; /* unlikely to be a name of the session's own */
} languages[LANGUAGE_COUNT] = {
    [LANGUAGE_PYTHON] = {&python_driver, "main.py", "<cell>"},
    [LANGUAGE_C] = {&native_driver, "main.c", "cell.c"},
    [LANGUAGE_CPP] = {&native_driver, "main.cpp", "cell.cpp"},
};

struct Runner {
    RunContext context;
    char *runtime_folder;
    RunExplainer *explain;
    gpointer drivers[LANGUAGE_COUNT];
};

Runner *runner_new(const Settings *settings, RunnerMode mode, RunExplainer *explain, GError **error)
{
    char *runtime_folder = assets_unpack_runtime(settings->cache_dir, error);
    if (!runtime_folder)
        return NULL;

    Runner *runner = g_new0(Runner, 1);
    runner->runtime_folder = runtime_folder;
    runner->explain = explain;
    runner->context = (RunContext){settings, sandbox_new(settings, runtime_folder),
                                   scheduler_new(settings->run_jobs), runtime_folder, mode};
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        runner->drivers[i] = languages[i].class->create(&runner->context, (Language)i);
    return runner;
}

void runner_free(Runner *runner)
{
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        languages[i].class->destroy(runner->drivers[i]);
    scheduler_free(runner->context.scheduler);
    sandbox_free(runner->context.sandbox);
    g_free(runner->runtime_folder);
    g_free(runner);
}

const Settings *runner_settings(const Runner *runner)
{
    return runner->context.settings;
}

const RunContext *runner_context(const Runner *runner)
{
    return &runner->context;
}

const Sandbox *runner_sandbox(const Runner *runner)
{
    return runner->context.sandbox;
}

char *runner_describe_language(Runner *runner, Language language, GError **error)
{
    return languages[language].class->describe(runner->drivers[language], error);
}

gboolean runner_admits(const Runner *runner, const char *code, GError **error)
{
    int limit = runner->context.settings->run_max_code_bytes;
    return strlen(code) <= (gsize)limit ||
           error_set(error, HONE_ERROR_TOO_LARGE,
                     "This text has %zu bytes, and the limit is %d. Move data into a file, or "
                     "raise HONE_RUN_MAX_CODE_BYTES.",
                     strlen(code), limit);
}

static gboolean any_forbidden(const GPtrArray *events)
{
    for (guint i = 0; i < events->len; i++)
        if (((const SafetyEvent *)events->pdata[i])->forbidden)
            return TRUE;
    return FALSE;
}

/* Returns whether the program may run. */
static gboolean scan(const Settings *settings, const RunRequest *request, RunResult *result)
{
    g_ptr_array_unref(result->safety_events);
    result->safety_events = scan_source(request->language, request->code, settings->strict_imports);
    if (any_forbidden(result->safety_events))
        result->outcome = OUTCOME_BLOCKED;
    return result->outcome != OUTCOME_BLOCKED;
}

static gboolean act(Runner *runner, DriverAction *action, Priority priority,
                    const RunRequest *request, RunResult *result, GError **error)
{
    Scheduler *scheduler = runner->context.scheduler;
    if (scheduler_is_busy(scheduler, priority))
        observer_phase(&request->observer, PHASE_QUEUED);

    g_auto(Slot) slot = {0};
    g_autoptr(GError) cause = NULL;
    gboolean admitted = scheduler_acquire(scheduler, priority, request->cancel, &slot, &cause);
    if (admitted && action(runner->drivers[request->language], request, &slot, result, &cause))
        return TRUE;

    if (error_code(cause) == HONE_ERROR_CANCELLED) {
        result->outcome = OUTCOME_STOPPED;
    } else if (admitted) {
        result->outcome = OUTCOME_SANDBOX_FAILURE;
        result->problem = g_strdup(cause->message);
    } else {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }
    return TRUE;
}

static RunResult *perform(Runner *runner, DriverAction *action, Priority priority,
                          const RunRequest *asked, GError **error)
{
    const Settings *settings = runner->context.settings;
    if (!runner_admits(runner, asked->code, error))
        return NULL;
    RunRequest request = *asked;
    if (!request.name)
        request.name = request.interpreter && !request.trial
                           ? languages[request.language].cell_name
                           : languages[request.language].program_name;

    g_autoptr(RunResult) result = run_result_new(request.console);
    result->is_repeat = request.trial && request.interpreter && *request.interpreter;
    if (action &&
        (result->is_repeat || request.is_experiment || scan(settings, &request, result)) &&
        !act(runner, action, priority, &request, result, error))
        return NULL;
    if (!request.is_experiment)
        runner->explain(settings, &request, result);
    return g_steal_pointer(&result);
}

RunResult *runner_run(Runner *runner, const RunRequest *request, GError **error)
{
    DriverAction *run = languages[request->language].class->run;
    Priority priority = request->in_background ? PRIORITY_BACKGROUND : PRIORITY_INTERACTIVE;
    return perform(runner, run, priority, request, error);
}

RunResult *runner_check(Runner *runner, const RunRequest *request, GError **error)
{
    DriverAction *check = languages[request->language].class->check;
    return perform(runner, check, PRIORITY_BACKGROUND, request, error);
}
