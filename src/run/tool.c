#include "run/tool.h"

#include "base/error.h"
#include "base/folder.h"
#include "base/words.h"
#include "run/driver.h"

enum {
    MAX_MEMORY_MB = 2048,
    MAX_DISK_BYTES = 256 << 20,
    MAX_PROCESSES = 64,
};

void tool_result_clear(ToolResult *result)
{
    if (result->capture.out)
        capture_clear(&result->capture);
}

/* The tool's libraries and data; not all of its prefix, which may be ~/.local. */
static Box *open_box(Sandbox *sandbox, const char *program, GError **error)
{
    static const char *const parts[] = {"lib", "lib64", "share/poppler", "share/tessdata"};
    g_autofree char *real = folder_real_path(program);
    g_autofree char *prefix = g_canonicalize_filename("../..", real);
    g_autoptr(Words) readable = words_new();
    words_add(readable, program, real);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        words_add_printf(readable, "%s/%s", g_str_equal(prefix, "/") ? "" : prefix, parts[i]);
    return sandbox_open_box(sandbox, words_list(readable), error);
}

static gboolean start(Box *box, const ToolRequest *request, const int *streams, GError **error)
{
    const BoxCommand command = {
        .argv = request->argv,
        .environment = request->environment,
        .fds = {-1, streams[1], streams[2], -1},
        .limits = {.cpu_ms = request->seconds * 1000LL,
                   .memory_bytes = (gint64)MAX_MEMORY_MB << 20,
                   .file_bytes = MAX_DISK_BYTES,
                   .disk_bytes = MAX_DISK_BYTES,
                   .processes = MAX_PROCESSES},
    };
    box_watch(box);
    return box_file_write(box_work_folder(box), TOOL_INPUT, request->input, 0400, error) &&
           box_start(box, &command, error);
}

gboolean tool_run(const Runner *runner, const ToolRequest *request, ToolResult *result,
                  GError **error)
{
    static const Observer nobody;
    const RunContext *context = runner_context(runner);
    capture_init(&result->capture, CONSOLE_SPLIT);
    g_auto(Slot) slot = {0};
    if (!scheduler_acquire(context->scheduler, PRIORITY_INTERACTIVE, request->cancel, &slot, error))
        return FALSE;
    g_autoptr(Box) box = open_box(context->sandbox, request->argv[0], error);
    if (!box)
        return FALSE;

    g_autoptr(Console) console =
        console_open(CONSOLE_SPLIT, NULL, &nobody, &result->capture, request->output_bytes, error);
    const Job job = {
        .box = box,
        .console = console,
        .capture = &result->capture,
        .channel_fd = -1,
        .slot = &slot,
        .observer = &nobody,
        .cancel = request->cancel,
        .timeout_seconds = request->seconds,
    };
    JobEnd end;
    if (!console || !start(box, request, console_job_fds(console), error) ||
        !job_attend(&job, &end, error))
        return FALSE;
    result->limit = end.limit;
    result->status = end.status;
    return !end.stopped || error_set(error, HONE_ERROR_CANCELLED, "Stopped while reading a file.");
}
