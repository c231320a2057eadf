/* What differs between languages. A new language is a new driver and a row in runner.c. */
#pragma once

#include "run/runner.h"

#define DRIVER_PATH "/usr/local/bin:/usr/bin:/bin"

/* What every driver works with. It outlives them. */
typedef struct {
    const Settings *settings;
    Sandbox *sandbox;
    Scheduler *scheduler;
    const char *runtime_folder;
    RunnerMode mode;
} RunContext;

const RunContext *runner_context(const Runner *runner);

/* Fills `result`, holding `slot` meanwhile. Fails only if the fault is not the learner's. */
typedef gboolean DriverAction(gpointer driver, const RunRequest *request, Slot *slot,
                              RunResult *result, GError **error);

typedef struct {
    gpointer (*create)(const RunContext *context, Language language);
    GDestroyNotify destroy;
    char *(*describe)(gpointer driver, GError **error);
    DriverAction *run;
    DriverAction *check; /* NULL if there is nothing to build */
} DriverClass;

extern const DriverClass python_driver;
extern const DriverClass native_driver;

/* The configured limits for a learner's program. */
BoxLimits driver_limits(const Settings *settings);

/* A console as the request wants it, which captures into `result`. */
Console *driver_open_console(const Settings *settings, const RunRequest *request, RunResult *result,
                             GError **error);

/* A job that follows the request and the settings, still without its box, console and channel. */
Job driver_job(const Settings *settings, const RunRequest *request, Slot *slot, RunResult *result);
