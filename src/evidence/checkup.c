#include "evidence/checkup.h"

#include "base/assets.h"
#include "base/error.h"
#include "base/fd.h"
#include "base/folder.h"
#include "evidence/explain.h"
#include "evidence/trace/recording.h"

#include <string.h>
#include <unistd.h>

void checkup_add(GArray *checks, const char *name, CheckupStatus status, const char *detail)
{
    CheckupStep check = {name, status, g_strdup(detail)};
    g_array_append_val(checks, check);
}

static const char *reason_for(const RunResult *result)
{
    return result->diagnostics->len > 0
               ? ((const Diagnostic *)result->diagnostics->pdata[0])->explanation
               : "A test program printed the wrong answer.";
}

/* Returns whether the language works. */
static gboolean check_language(GArray *checks, Runner *runner, Language language)
{
    static const char *const programs[LANGUAGE_COUNT] = {
        "print(6 * 7, end='')",
        "#include <stdio.h>\nint main(void) { printf(\"%d\", 6 * 7); }",
        "#include <iostream>\nint main() { std::cout << 6 * 7; }",
    };
    g_autoptr(GError) error = NULL;
    const RunRequest request = {language, programs[language]};
    g_autofree char *description = runner_describe_language(runner, language, &error);
    g_autoptr(RunResult) result = description ? runner_run(runner, &request, &error) : NULL;
    gboolean works = result && g_str_equal(result->capture.out->str, "42");
    checkup_add(checks, language_names[language], works ? CHECKUP_OK : CHECKUP_FAILED,
                works    ? description
                : result ? reason_for(result)
                         : error->message);
    return works;
}

static void check_debugger(GArray *checks, Runner *runner)
{
    const RunRequest request = {LANGUAGE_C, "int main(void) {\n    return 0;\n}\n"};
    g_autoptr(Recording) recording = recording_make(runner, &request, NULL);
    if (!recording)
        return;
    const Obstacle *obstacle = &recording->obstacle;
    g_autofree char *cure =
        obstacle->install_command
            ? g_strdup_printf("%s Try `%s`.", obstacle->message, obstacle->install_command)
            : g_strdup(obstacle->message);
    checkup_add(checks, "debugger", cure ? CHECKUP_WARNING : CHECKUP_OK,
                cure ? cure : "gdb steps through C and C++ in the sandbox");
}

static RunResult *try_to_escape(Runner *runner, const char *canary, int port, GError **error)
{
    g_autoptr(Input) input = input_new();
    g_autofree char *targets = g_strdup_printf("%d\n%d\n%s", port, (int)getpid(), canary);
    input_add(input, targets, strlen(targets), NULL);
    input_end(input);
    const RunRequest request = {LANGUAGE_PYTHON, assets_text("runtime/python/escape.py"),
                                .input = input};
    return runner_run(runner, &request, error);
}

/* runtime/python/escape.py prints "NAME refused" or "NAME worked" for each attempt. The first is a
 * control, which must work. */
static void judge_attempts(GArray *checks, const RunResult *result)
{
    static const char *const promises[][2] = {
        {"work_folder", "A program can use its own folder"},
        {"reading", "A program cannot read your files"},
        {"writing", "A program cannot write outside its folder"},
        {"network", "A program cannot open a connection, even to this machine"},
        {"signals", "A program cannot signal other processes"},
        {"environment", "A program cannot see Hone's environment"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(promises); i++) {
        g_autofree char *line = g_strconcat(promises[i][0], i ? " refused\n" : " worked\n", NULL);
        gboolean holds = strstr(result->capture.out->str, line) != NULL;
        g_autofree char *detail = g_strconcat(holds ? "" : "NOT PROVED: ", promises[i][1], NULL);
        checkup_add(checks, promises[i][0], holds ? CHECKUP_OK : CHECKUP_FAILED, detail);
    }
}

static void check_containment(GArray *checks, Runner *runner, const Settings *settings)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *canary = g_build_filename(settings->data_dir, "canary-XXXXXX", NULL);
    int port = 0;
    auto_fd int file = g_mkstemp(canary), listener = fd_listen_on_loopback(&port);
    g_autoptr(RunResult) result = NULL;
    if (file < 0 || listener < 0)
        error_set_errno(&error, "Cannot set up the containment test");
    else
        result = try_to_escape(runner, canary, port, &error);
    g_unlink(canary);

    if (result)
        judge_attempts(checks, result);
    else
        checkup_add(checks, "containment", CHECKUP_FAILED, error->message);
}

static void check_limit(GArray *checks, Runner *runner)
{
    const RunRequest request = {LANGUAGE_PYTHON, "while True: pass", .timeout_seconds = 0.2};
    g_autoptr(RunResult) result = runner_run(runner, &request, NULL);
    gboolean stopped = result && result->outcome == OUTCOME_TIME_LIMIT;
    checkup_add(checks, "time_limit", stopped ? CHECKUP_OK : CHECKUP_FAILED,
                stopped ? "An endless loop is stopped" : "NOT PROVED: An endless loop is stopped");
}

static void check_running(GArray *checks, const Settings *configured)
{
    /* The attempts must get as far as the sandbox, whatever the course's policy. */
    Settings settings = *configured;
    settings.strict_imports = FALSE;

    g_autoptr(GError) error = NULL;
    g_autoptr(Runner) runner = runner_new(&settings, RUNNER_ON_DEMAND, explain_run, &error);
    const char *problem = runner ? sandbox_problem(runner_sandbox(runner)) : error->message;
    checkup_add(checks, "sandbox", problem ? CHECKUP_FAILED : CHECKUP_OK,
                problem ? problem : sandbox_tier(runner_sandbox(runner)));
    if (problem)
        return;

    gboolean has_python = check_language(checks, runner, LANGUAGE_PYTHON);
    gboolean has_c = check_language(checks, runner, LANGUAGE_C);
    check_language(checks, runner, LANGUAGE_CPP);
    if (has_c)
        check_debugger(checks, runner);
    if (has_python) {
        check_containment(checks, runner, &settings);
        check_limit(checks, runner);
    }
}

static void check_clear(gpointer check)
{
    g_free(((CheckupStep *)check)->detail);
}

GArray *checkup_run(const Settings *settings)
{
    GArray *checks = g_array_new(FALSE, FALSE, sizeof(CheckupStep));
    g_array_set_clear_func(checks, check_clear);

    g_autoptr(GError) error = NULL;
    gboolean writable = folder_ensure(settings->data_dir, &error);
    checkup_add(checks, "data", writable ? CHECKUP_OK : CHECKUP_FAILED,
                writable ? settings->data_dir : error->message);
    if (writable)
        check_running(checks, settings);
    return checks;
}
