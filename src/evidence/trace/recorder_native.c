#include "evidence/trace/recorder.h"

static gboolean prepare(Runner *runner G_GNUC_UNUSED, RunRequest *request G_GNUC_UNUSED,
                        Obstacle *obstacle)
{
    obstacle->message = g_strdup("This build of Hone cannot step through C or C++.");
    return FALSE;
}

const Recorder native_recorder = {.prepare = prepare};
