#include "run/compile.h"

#include "base/error.h"
#include "base/fd.h"

#include <string.h>

#define PRODUCT "product"

enum {
    MAX_SECONDS = 60,
    MAX_MESSAGE_BYTES = 256 << 10,
};

/* Roomy enough for the precompiled form of the whole C++ library, and for a linker's threads. */
static const BoxLimits limits = {
    .cpu_ms = MAX_SECONDS * 1000,
    .memory_bytes = 2048LL << 20,
    .file_bytes = 512 << 20,
    .disk_bytes = 1024 << 20,
    .processes = 256,
};

void compiled_clear(Compiled *compiled)
{
    g_clear_pointer(&compiled->messages, g_free);
    fd_close(&compiled->product);
}

static gboolean start(Box *box, const Compilation *compilation, const int *streams, GError **error)
{
    g_autoptr(WorkFolder) folder = work_folder_new(box_work_folder(box));
    g_autoptr(Words) argv = words_new();
    words_add(argv, compilation->toolchain->program, "-o", "../tmp/" PRODUCT);
    words_add_list(argv, words_list(compilation->arguments));

    /* The C locale keeps messages in English and their quotation marks plain. */
    g_autoptr(Words) environment = words_new();
    words_add(environment, "LC_ALL=C");
    words_add_list(environment, words_list(compilation->toolchain->environment));
    const BoxCommand command = {
        .argv = words_list(argv),
        .environment = words_list(environment),
        .fds = {streams[0], streams[1], streams[2], -1},
        .limits = limits,
        .background = compilation->slot->priority == PRIORITY_BACKGROUND,
    };
    box_watch(box);
    return work_folder_fill(folder, compilation->files, error) && box_start(box, &command, error);
}

gboolean compile(Box *box, const Compilation *compilation, Compiled *compiled, GError **error)
{
    static const Observer nobody;
    g_autoptr(Input) input = input_new();
    if (compilation->input)
        input_add(input, compilation->input, strlen(compilation->input), NULL);
    input_end(input);

    g_auto(Capture) capture;
    capture_init(&capture, CONSOLE_MERGED);
    g_autoptr(Console) console =
        console_open(CONSOLE_MERGED, input, &nobody, &capture, MAX_MESSAGE_BYTES, error);
    const Job job = {
        .box = box,
        .console = console,
        .capture = &capture,
        .channel_fd = -1,
        .slot = compilation->slot,
        .observer = &nobody,
        .cancel = compilation->cancel,
        .timeout_seconds = MAX_SECONDS,
    };
    JobEnd end;
    if (!console || !start(box, compilation, console_job_fds(console), error) ||
        !job_attend(&job, &end, error))
        return FALSE;
    if (end.stopped)
        return error_set(error, HONE_ERROR_CANCELLED, "Stopped while compiling.");

    compiled->messages = g_utf8_make_valid(capture.out->str, (gssize)capture.out->len);
    compiled->limit = end.limit;
    if (end.status == 0 && end.limit == LIMIT_NONE)
        compiled->product = box_file_open(box_temporary_folder(box), PRODUCT);
    return TRUE;
}
