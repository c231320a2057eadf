#include "run/job.h"

#include <signal.h>
#include <sys/socket.h>

#define MAX_TYPING_WAIT_US G_TIME_SPAN_HOUR

enum {
    /* More than a pipe holds, and few enough that a thread left printing cannot keep us here. */
    MAX_DRAINING_READS = 64
};

typedef struct {
    const Job *job;
    JobEnd *end;
    BoxReport report;
    gboolean channel_open;

    gboolean waiting;
    gint64 clock;      /* when time was last accounted for */
    gint64 running_us; /* without waits for typing */
    gint64 waiting_us; /* in the present wait */

    int last_signal; /* 0 until the job is being stopped */
    gint64 next_signal_at;
} Attendance;

static void account_time(Attendance *self)
{
    gint64 now = g_get_monotonic_time();
    *(self->waiting ? &self->waiting_us : &self->running_us) += now - self->clock;
    self->clock = now;
}

static void note_waiting(Attendance *self, gboolean waiting)
{
    if (waiting == self->waiting)
        return;
    self->waiting = waiting;
    self->waiting_us = 0;
    if (waiting) {
        console_read(self->job->console); /* the prompt comes before the news */
        slot_release(self->job->slot);
    } else {
        slot_resume(self->job->slot);
    }
    observer_phase(self->job->observer, waiting ? PHASE_WAITING : PHASE_RUNNING);
}

static gboolean is_over(const Attendance *self)
{
    /* A cell that finishes after SIGTERM or the warden's kill has a dying interpreter. */
    gboolean doomed = (self->last_signal && self->last_signal != SIGINT) ||
                      (self->report.limit != LIMIT_NONE && self->report.limit != LIMIT_CPU);
    return self->report.exited ||
           (self->job->is_cell && !doomed && channel_find(self->job->channel, "done"));
}

/* Records the first reason to stop, which is the one that the learner is told. */
static gboolean must_stop(Attendance *self)
{
    const Job *job = self->job;
    JobEnd *end = self->end;
    if (end->limit != LIMIT_NONE || end->stopped)
        return TRUE;

    if (self->report.limit != LIMIT_NONE)
        end->limit = self->report.limit;
    else if (job->capture->truncated)
        end->limit = LIMIT_OUTPUT;
    else if (is_over(self))
        return FALSE;
    else if (cancel_requested(job->cancel) || self->waiting_us > MAX_TYPING_WAIT_US)
        end->stopped = TRUE;
    else if ((double)self->running_us > job->timeout_seconds * G_USEC_PER_SEC)
        end->limit = LIMIT_WALL;
    return end->limit != LIMIT_NONE || end->stopped;
}

/* SIGINT for a cell, then SIGTERM, then SIGKILL, with the grace between them. */
static void press_to_stop(Attendance *self)
{
    const Job *job = self->job;
    gint64 grace_us = (gint64)(job->grace_seconds * G_USEC_PER_SEC);
    if (!self->next_signal_at)
        self->next_signal_at = self->clock + (job->is_cell ? grace_us : 0);

    int next = 0;
    if (self->clock >= self->next_signal_at)
        next = self->last_signal == 0 || self->last_signal == SIGINT ? SIGTERM : SIGKILL;
    else if (job->is_cell && !self->last_signal && channel_find(job->channel, "started"))
        next = SIGINT; /* any earlier, the interpreter would not be listening for it */
    if (!next || self->last_signal == SIGKILL)
        return;

    box_signal(job->box, next);
    self->last_signal = next;
    self->next_signal_at = self->clock + grace_us;
}

static gboolean read_channel(Attendance *self)
{
    char bytes[65536];
    ssize_t length =
        self->channel_open ? recv(self->job->channel_fd, bytes, sizeof bytes, MSG_DONTWAIT) : -1;
    if (length > 0)
        channel_feed(self->job->channel, bytes, (gsize)length);
    return length > 0;
}

static gboolean wait_and_read(Attendance *self, GError **error)
{
    const Job *job = self->job;
    struct pollfd sources[2 + CONSOLE_POLL_COUNT] = {
        {.fd = box_report_fd(job->box), .events = POLLIN},
        {.fd = self->channel_open ? job->channel_fd : -1, .events = POLLIN},
    };
    int timeout_ms = console_prepare(job->console, sources + 2);
    note_waiting(self, console_is_waiting(job->console));
    poll(sources, G_N_ELEMENTS(sources), timeout_ms);
    account_time(self);

    console_read(job->console);
    if (sources[1].revents)
        self->channel_open = read_channel(self);
    return !sources[0].revents || box_read_report(job->box, &self->report, error);
}

gboolean job_attend(const Job *job, JobEnd *end, GError **error)
{
    *end = (JobEnd){0};
    Attendance self = {job, end, .channel_open = job->channel_fd >= 0,
                       .clock = g_get_monotonic_time()};
    console_hand_over(job->console);
    while (!is_over(&self)) {
        if (must_stop(&self))
            press_to_stop(&self);
        if (!wait_and_read(&self, error))
            return FALSE;
    }

    for (int i = 0; i < MAX_DRAINING_READS; i++)
        if (!console_read(job->console) && !read_channel(&self))
            break;
    must_stop(&self); /* a limit may have been passed at the very end */
    end->exited = self.report.exited;
    end->children_killed = self.report.children_killed;
    end->status = self.report.status;
    end->duration_ms = (double)self.running_us / 1000;
    return TRUE;
}
