#include "sandbox/box.h"

#include "base/error.h"
#include "base/fd.h"
#include "base/process.h"
#include "base/words.h"
#include "sandbox/wire.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

enum {
    MAX_LAUNCH_MS = 20000,
    BACKGROUND_NICENESS = 10,
};

#define auto_message __attribute__((cleanup(wire_clear))) WireMessage

struct Box {
    GPid pid;
    GThreadPool *reaper;
    int socket;
    int work_folder;
    int temporary_folder;
};

static gboolean receive(Box *box, WireMessage *message, GError **error)
{
    if (!wire_receive(box->socket, message))
        return error_set(error, HONE_ERROR_FAILED, "The sandbox ended unexpectedly.");
    if (message->type == WIRE_FAILED)
        return error_set(error, HONE_ERROR_FAILED, "%s.", message->text);
    return TRUE;
}

/* A launcher that fails before the warden starts, as bubblewrap may, can only say why on stderr. */
static void prefer_complaint(int complaints, GError **error)
{
    char text[512] = "";
    fd_set_nonblocking(complaints);
    if (read(complaints, text, sizeof text - 1) > 0) {
        g_clear_error(error);
        error_set(error, HONE_ERROR_FAILED, "%s", g_strstrip(text));
    }
}

static gboolean await_ready(Box *box, GError **error)
{
    if (poll(&(struct pollfd){.fd = box->socket, .events = POLLIN}, 1, MAX_LAUNCH_MS) == 0) {
        kill(-box->pid, SIGKILL);
        return error_set(error, HONE_ERROR_FAILED, "The sandbox did not start in time.");
    }
    auto_message ready = {0};
    if (!receive(box, &ready, error))
        return FALSE;
    if (ready.fd_count != 2)
        return error_set(error, HONE_ERROR_FAILED, "Hone has too many files open.");
    box->work_folder = fd_steal(&ready.fds[0]);
    box->temporary_folder = fd_steal(&ready.fds[1]);
    return TRUE;
}

Box *box_open(const char *const *argv, GThreadPool *reaper, GError **error)
{
    g_autoptr(Box) box = g_new(Box, 1);
    *box = (Box){-1, reaper, .socket = -1, .work_folder = -1, .temporary_folder = -1};

    auto_fd int theirs = -1, complaints = -1, their_stderr = -1;
    if (!fd_socket_pair(&box->socket, &theirs, error) ||
        !fd_pipe(&complaints, &their_stderr, error))
        return NULL;
    const int fds[] = {-1, -1, their_stderr, [WIRE_WARDEN_FD] = theirs};
    box->pid = process_spawn(argv, NULL, fds, G_N_ELEMENTS(fds), error);
    if (box->pid < 0)
        return NULL;
    fd_close(&theirs);

    if (!await_ready(box, error)) {
        prefer_complaint(complaints, error);
        return NULL;
    }
    return g_steal_pointer(&box);
}

void box_free(Box *box)
{
    fd_close(&box->work_folder);
    fd_close(&box->temporary_folder);
    fd_close(&box->socket);
    if (box->pid > 0)
        g_thread_pool_push(box->reaper, GINT_TO_POINTER(box->pid), NULL);
    g_free(box);
}

int box_work_folder(const Box *box)
{
    return box->work_folder;
}

int box_temporary_folder(const Box *box)
{
    return box->temporary_folder;
}

int box_report_fd(const Box *box)
{
    return box->socket;
}

gboolean box_start(Box *box, const BoxCommand *command, GError **error)
{
    g_autoptr(GString) text = words_pack(command->argv);
    g_autoptr(GString) environment = words_pack(command->environment);
    g_string_append_len(text, environment->str, (gssize)environment->len);

    WireMessage start = {
        .type = WIRE_START,
        .value = (int)g_strv_length((char **)command->argv),
        .niceness = command->background ? BACKGROUND_NICENESS : 0,
        .limits = command->limits,
        .fd_count = G_N_ELEMENTS(command->fds),
        .text = text->str,
        .text_length = text->len,
    };
    auto_fd int null = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int i = 0; i < start.fd_count; i++)
        start.fds[i] = command->fds[i] < 0 ? null : command->fds[i];
    return wire_send(box->socket, &start) || error_set_errno(error, "Cannot reach the sandbox");
}

/* A warden that cannot be told has gone, which the next box_read_report says. */
static void tell(Box *box, WireType type, int value)
{
    wire_send(box->socket, &(WireMessage){.type = type, .value = value});
}

void box_watch(Box *box)
{
    tell(box, WIRE_WATCH, 0);
}

void box_freeze(Box *box)
{
    tell(box, WIRE_FREEZE, 0);
}

void box_limit_memory(Box *box, int mebibytes)
{
    tell(box, WIRE_MEMORY, mebibytes);
}

void box_signal(Box *box, int signal_number)
{
    tell(box, WIRE_SIGNAL, signal_number);
}

gboolean box_read_report(Box *box, BoxReport *report, GError **error)
{
    auto_message message = {0};
    if (!receive(box, &message, error))
        return FALSE;
    if (message.type == WIRE_LIMIT && report->limit == LIMIT_NONE)
        report->limit = (Limit)message.value;
    if (message.type == WIRE_ORPHANS)
        report->children_killed = TRUE;
    if (message.type == WIRE_EXITED) {
        report->exited = TRUE;
        report->status = message.value;
    }
    return TRUE;
}
