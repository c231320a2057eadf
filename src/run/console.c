#include "run/console.h"

#include "base/cancel.h"
#include "base/fd.h"
#include "base/text.h"
#include "run/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum {
    CHUNK_BYTES = 65536,
    /* A program that waits in poll or select is never seen reading, but must get its line too. */
    TYPE_AHEAD_US = 250 * 1000,
};

struct Console {
    Input *input;
    const Observer *observer;
    Capture *capture;
    gsize room;
    int job_fds[3];
    int feed;    /* pipes only */
    int out;     /* a terminal's master, if there is one */
    int error;   /* CONSOLE_SPLIT only */
    int probe;   /* CONSOLE_TERMINAL only */
    gint64 held; /* since when typed input has been waiting for a reader, or 0 */
    gboolean waiting;
};

void capture_init(Capture *capture, ConsoleKind kind)
{
    *capture = (Capture){g_string_new(NULL), g_string_new(NULL),
                         kind == CONSOLE_SPLIT ? NULL : g_string_new(NULL), g_string_new(NULL)};
}

void capture_clear(Capture *capture)
{
    g_string_free(capture->out, TRUE);
    g_string_free(capture->error, TRUE);
    g_string_free(capture->typed, TRUE);
    if (capture->transcript)
        g_string_free(capture->transcript, TRUE);
}

static gboolean open_terminal(Console *console, GError **error)
{
    Terminal terminal = {-1, -1};
    gboolean opened = terminal_open(&terminal, &console->job_fds[STDOUT_FILENO], error);
    console->out = terminal.master;
    console->probe = terminal.probe;
    return opened;
}

static gboolean open_pipes(Console *console, ConsoleKind kind, GError **error)
{
    int *job = console->job_fds;
    if (!fd_pipe(&job[STDIN_FILENO], &console->feed, error) ||
        !fd_pipe(&console->out, &job[STDOUT_FILENO], error) ||
        (kind == CONSOLE_SPLIT && !fd_pipe(&console->error, &job[STDERR_FILENO], error)))
        return FALSE;
    fd_set_nonblocking(console->feed);
    fd_set_nonblocking(console->out);
    if (console->error >= 0)
        fd_set_nonblocking(console->error);
    return TRUE;
}

Console *console_open(ConsoleKind kind, Input *input, const Observer *observer, Capture *capture,
                      gsize max_output, GError **error)
{
    g_autoptr(Console) console = g_new(Console, 1);
    *console = (Console){input, observer, capture, max_output, {-1, -1, -1}, -1, -1, -1, -1};
    if (kind == CONSOLE_TERMINAL ? !open_terminal(console, error)
                                 : !open_pipes(console, kind, error))
        return NULL;
    for (int i = 0; i < 3; i++)
        if (console->job_fds[i] < 0)
            console->job_fds[i] = fcntl(console->job_fds[STDOUT_FILENO], F_DUPFD_CLOEXEC, 0);
    return g_steal_pointer(&console);
}

const int *console_job_fds(const Console *console)
{
    return console->job_fds;
}

void console_hand_over(Console *console)
{
    for (int i = 0; i < 3; i++)
        fd_close(&console->job_fds[i]);
}

void console_free(Console *console)
{
    console_hand_over(console);
    fd_close(&console->feed);
    fd_close(&console->out);
    fd_close(&console->error);
    fd_close(&console->probe);
    g_free(console);
}

static void keep(Console *console, StreamKind stream, const char *bytes, gsize length)
{
    Capture *capture = console->capture;
    if (length > console->room) {
        length = text_whole_length(bytes, console->room);
        console->room = length;
        capture->truncated = TRUE;
    }
    console->room -= length;

    GString *const streams[] = {[STREAM_OUT] = capture->out,
                                [STREAM_ERROR] = capture->error,
                                [STREAM_TYPED] = capture->typed};
    g_string_append_len(streams[stream], bytes, (gssize)length);
    if (capture->transcript)
        g_string_append_len(capture->transcript, bytes, (gssize)length);
    observer_output(console->observer, stream, bytes, length);
}

static gboolean read_stream(Console *console, int *fd, StreamKind stream)
{
    if (*fd < 0)
        return FALSE;
    char bytes[CHUNK_BYTES];
    ssize_t length = read(*fd, bytes, sizeof bytes);
    if (length > 0)
        keep(console, stream, bytes, (gsize)length);
    else if (length == 0 || errno != EAGAIN)
        fd_close(fd);
    return length > 0;
}

gboolean console_read(Console *console)
{
    gboolean any = read_stream(console, &console->out, STREAM_OUT);
    return read_stream(console, &console->error, STREAM_ERROR) || any;
}

/* Returns whether more is waiting to be written. */
static gboolean feed_pipe(Console *console)
{
    while (console->feed >= 0) {
        char bytes[CHUNK_BYTES];
        gboolean ended = FALSE;
        gsize length = input_peek(console->input, bytes, sizeof bytes, &ended);
        ssize_t written = length ? write(console->feed, bytes, length) : 0;
        if (ended || (written < 0 && errno != EAGAIN))
            fd_close(&console->feed);
        else if (written > 0)
            input_skip(console->input, (gsize)written);
        else
            return written < 0;
    }
    return FALSE;
}

/* Types a line only when it is asked for, so that pasted lines appear after their prompts.
 * Returns whether more is waiting to be typed. */
static gboolean feed_terminal(Console *console)
{
    const Terminal terminal = {console->out, console->probe};
    char line[TERMINAL_MAX_LINE];
    gboolean ended = FALSE;
    gsize length = input_peek(console->input, line, sizeof line, &ended);
    gboolean unread = terminal_has_unread(&terminal);
    gboolean awaited = !unread && terminal_is_awaited(&terminal);
    gint64 now = g_get_monotonic_time();

    console->waiting = awaited && length == 0 && !ended;
    if (length == 0 && !ended)
        return FALSE;
    if (!console->held)
        console->held = now;
    if (unread || (!awaited && now - console->held < TYPE_AHEAD_US))
        return length > 0 && !unread;

    const char *newline = memchr(line, '\n', length);
    length = newline ? (gsize)(newline - line) + 1 : length;
    console_read(console); /* the prompt comes before the answer */
    keep(console, STREAM_TYPED, line, length);
    terminal_type(&terminal, line, length);
    if (length > 0)
        input_skip(console->input, length);
    console->held = 0;
    return length > 0;
}

int console_prepare(Console *console, struct pollfd sources[CONSOLE_POLL_COUNT])
{
    gboolean on_terminal = console->probe >= 0;
    gboolean more = on_terminal ? feed_terminal(console) : feed_pipe(console);
    sources[0] = (struct pollfd){.fd = console->out, .events = POLLIN};
    sources[1] = (struct pollfd){.fd = console->error, .events = POLLIN};
    sources[2] = (struct pollfd){.fd = more ? console->feed : -1, .events = POLLOUT};
    /* Nothing signals that a terminal is being read, so with lines in hand we look often. */
    return on_terminal && more ? 1 : CANCEL_POLL_MS;
}

gboolean console_is_waiting(const Console *console)
{
    return console->waiting;
}
