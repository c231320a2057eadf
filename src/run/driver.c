#include "run/driver.h"

BoxLimits driver_limits(const Settings *settings)
{
    return (BoxLimits){
        .cpu_ms = (int64_t)(settings->run_cpu_seconds * 1000),
        .memory_bytes = (int64_t)settings->run_mem_mb << 20,
        .file_bytes = (int64_t)settings->run_fsize_mb << 20,
        .disk_bytes = (int64_t)settings->run_disk_mb << 20,
        .processes = settings->run_nproc,
        .grace_ms = (int64_t)(settings->run_kill_grace_seconds * 1000),
    };
}

Console *driver_open_console(const Settings *settings, const RunRequest *request, RunResult *result,
                             GError **error)
{
    return console_open(request->console, request->input, &request->observer, &result->capture,
                        run_request_output_bytes(request, settings), error);
}

double run_request_timeout(const RunRequest *request, const Settings *settings)
{
    return request->timeout_seconds > 0 ? MIN(request->timeout_seconds, settings->run_timeout)
                                        : settings->run_timeout;
}

int run_request_memory_mb(const RunRequest *request, const Settings *settings)
{
    return request->memory_mb > 0 ? MIN(request->memory_mb, settings->run_mem_mb)
                                  : settings->run_mem_mb;
}

gsize run_request_output_bytes(const RunRequest *request, const Settings *settings)
{
    return MAX(request->output_bytes, (gsize)settings->run_max_output_bytes);
}

Job driver_job(const Settings *settings, const RunRequest *request, Slot *slot, RunResult *result)
{
    return (Job){
        .capture = &result->capture,
        .channel = &result->channel,
        .slot = slot,
        .observer = &request->observer,
        .cancel = request->cancel,
        .timeout_seconds = run_request_timeout(request, settings),
        .grace_seconds = settings->run_kill_grace_seconds,
    };
}
