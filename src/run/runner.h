/* Runs a learner's program, confined. Any number of threads may use a runner at once. */
#pragma once

#include "base/settings.h"
#include "run/options.h"
#include "run/result.h"
#include "sandbox/sandbox.h"

/* Among the files of a Python trial or recording: statements that are run first, as
 * statements_needed gives them. No session can have a file of that name. */
#define EARLIER_CELLS "\\earlier-cells"

typedef struct Runner Runner;

/* A process that lives on: Python between cells, or a program between trials. */
typedef struct Interpreter Interpreter;

/* One of many runs of the same code, which share a box and a build. Each starts with the code's own
 * variables and files as they were at first. */
typedef enum {
    TRIAL_NONE,
    TRIAL_PROGRAM,
    TRIAL_CALL,    /* the input is a harness's request: see grade/harness.h */
    TRIAL_SCREEN,  /* Python only; the input holds other programs: see runtime/python/screen.py */
    TRIAL_MEASURE, /* counts its work: see evidence/growth/gauge.h */
} Trial;

/* Where the recording of a run stops, or cuts a value: see evidence/trace/recorder.h. */
typedef struct {
    int steps;      /* 0 in C and C++ for just one, at a crash */
    int items;      /* of one object, and variables of one call */
    int objects;    /* at one step */
    int characters; /* of one text */
    int bytes;      /* of all the steps' records */
    int seconds;    /* that recording may add to the run */
} RecordingLimits;

typedef struct {
    Language language;
    const char *code;
    const char *name;          /* the file name that `code` goes by; NULL for one of our choosing */
    const FileSet *files;      /* may be NULL */
    gboolean link_all;         /* every source in `files` belongs to the program */
    const RunOptions *options; /* may be NULL */
    gboolean unchecked;        /* builds without sanitizers */
    double timeout_seconds;    /* these two lower the configured limit; 0 to leave it */
    int memory_mb;
    gsize output_bytes; /* raises the configured limit; 0 to leave it */

    ConsoleKind console;
    Input *input; /* may be NULL */
    Observer observer;
    const Cancel *cancel; /* may be NULL */

    /* Makes Python code a cell, which runs in `*interpreter`. The runner puts one there when it is
     * NULL, and frees it when it dies. NULL for a whole program. Trials need it too. */
    Interpreter **interpreter;
    Trial trial;
    const char *own_code; /* a trial's `code` without the harness that follows it */

    const RecordingLimits *recording; /* has the program's steps sent on the channel; or NULL */
    gboolean wants_crash_values;      /* C or C++ that crashes is run again for them, under gdb */

    gboolean in_background; /* it is Hone's own, and gives way to the learner's runs */
    gboolean
        is_experiment; /* with code that has been scanned, and whose diagnostics nobody reads */
} RunRequest;

/* The limits that apply. */
double run_request_timeout(const RunRequest *request, const Settings *settings);
int run_request_memory_mb(const RunRequest *request, const Settings *settings);
gsize run_request_output_bytes(const RunRequest *request, const Settings *settings);

/* Fills in `result->diagnostics`. It comes from the layer above, which knows what to say. */
typedef void RunExplainer(const Settings *settings, const RunRequest *request, RunResult *result);

typedef enum {
    RUNNER_ON_DEMAND, /* for a command that runs one program */
    RUNNER_WARM,      /* keeps sandboxes and interpreters ready, and precompiles headers */
} RunnerMode;

/* `settings` must outlive the runner. Fails only if the cache folder cannot be written. */
Runner *runner_new(const Settings *settings, RunnerMode mode, RunExplainer *explain,
                   GError **error);

/* Every run must have returned and every interpreter been freed. */
void runner_free(Runner *runner);

const Settings *runner_settings(const Runner *runner);
const Sandbox *runner_sandbox(const Runner *runner);

/* "gcc 12.2.0 (/usr/bin/gcc)", or an error that says how to get the language. */
char *runner_describe_language(Runner *runner, Language language, GError **error);

/* Checks a program's length against the configured limit. */
gboolean runner_admits(const Runner *runner, const char *code, GError **error);

/* Fails only if the request is refused. A failure of the sandbox or a missing compiler is a
 * result, with OUTCOME_SANDBOX_FAILURE. */
RunResult *runner_run(Runner *runner, const RunRequest *request, GError **error);

/* Compiles in the background and runs nothing, so that a later run finds its program built. */
RunResult *runner_check(Runner *runner, const RunRequest *request, GError **error);

void interpreter_free(Interpreter *interpreter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Runner, runner_free)
