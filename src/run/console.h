/* Our end of a job's standard streams: feeds its input and captures its output, up to a limit. */
#pragma once

#include "run/input.h"
#include "run/observer.h"

#include <poll.h>

typedef enum {
    CONSOLE_SPLIT,    /* three pipes: the streams stay apart, and their order is lost */
    CONSOLE_MERGED,   /* one pipe for both streams, which counts as STREAM_OUT */
    CONSOLE_TERMINAL, /* the same on a terminal, with input typed as the program asks for it */
} ConsoleKind;

/* Bytes, not yet text. */
typedef struct {
    GString *out;
    GString *error;
    GString *transcript; /* everything in order, typed input too; NULL for CONSOLE_SPLIT */
    GString *typed;      /* what the program was given on a terminal */
    gboolean truncated;
} Capture;

enum {
    CONSOLE_POLL_COUNT = 3
};

typedef struct Console Console;

void capture_init(Capture *capture, ConsoleKind kind);
void capture_clear(Capture *capture);

/* `input` may be NULL for none. It, `observer` and `capture` must outlive the console. */
Console *console_open(ConsoleKind kind, Input *input, const Observer *observer, Capture *capture,
                      gsize max_output, GError **error);
void console_free(Console *console);

/* The job's standard input, output and error, until console_hand_over closes our copies. */
const int *console_job_fds(const Console *console);
void console_hand_over(Console *console);

/* Feeds the program, then says what to wait for and for how many milliseconds at most. */
int console_prepare(Console *console, struct pollfd sources[CONSOLE_POLL_COUNT]);

/* Reads some of what is ready, and says whether there was any. Never blocks. */
gboolean console_read(Console *console);

/* Whether, at the last console_prepare, the program was waiting for a line not yet typed. */
gboolean console_is_waiting(const Console *console);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Capture, capture_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Console, console_free)
