/* C and C++ are recorded by gdb, in the box that runs them: see run/debugger.h. */

#include "base/error.h"
#include "evidence/trace/recorder.h"
#include "run/debugger.h"

static gboolean prepare(Runner *runner, RunRequest *request G_GNUC_UNUSED, Obstacle *obstacle)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *gdb = debugger_find(runner_settings(runner), &error);
    if (gdb)
        return TRUE;
    obstacle->message = g_strdup(error->message);
    if (error_code(error) == HONE_ERROR_NOT_FOUND)
        obstacle->install_command = g_strdup(DEBUGGER_INSTALL_COMMAND);
    return FALSE;
}

static void review(const RunResult *run, Obstacle *obstacle)
{
    if (channel_find(&run->channel, "unattached"))
        obstacle->message = g_strdup(
            "gdb could not attach to the program. Stepping through C and C++ needs gdb 13 or "
            "later, and a system or container that allows ptrace.");
}

const Recorder native_recorder = {
    .limits = {.steps = 1000,
               .items = 100,
               .objects = 300,
               .characters = 200,
               .bytes = 4 << 20,
               .seconds = 4},
    .prepare = prepare,
    .review = review,
};
