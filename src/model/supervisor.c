/* Callers only say what they want, under the lock. One thread, made for the first of them, starts,
 * watches and stops the process to match. */
#include "model/supervisor.h"

#include "base/error.h"
#include "base/fd.h"
#include "base/json.h"
#include "model/server_process.h"

#include <math.h>
#include <unistd.h>

enum {
    MAX_LOADING_MINUTES = 10,
    MAX_RESTARTS = 3,          /* in a row; after that only a lease starts it */
    MAX_BACK_OFF_SECONDS = 60, /* from 1, doubling */
    MAX_WAIT_FOR_RETRY_SECONDS = 4,
    STABLE_SECONDS = 60, /* of being ready, which end a row of crashes */
    MAX_WAIT_FOR_CAUSE_MS = 2000,
    LOADING_POLL_MS = 50,
    READY_POLL_MS = 1000,
};

const char *const server_state_names[] = {"not_installed", "bad_file", "unloaded",
                                          "loading",       "ready",    "crashed"};

struct Supervisor {
    const ServerProgram *program;
    const Settings *settings;
    GThread *thread;
    int wake_reader, wake_writer;

    GMutex mutex;
    GCond changed;
    gboolean closing;

    char *file;
    gboolean wanted; /* a server for `file` should run */
    gboolean unload_when_free;
    GQueue queue; /* of the files of those who wait for their turn */
    int holders;  /* whose turn it is: they wait for the loading, or have a lease */
    gint64 last_used;

    ServerProcess *process; /* only the thread changes it */
    gboolean outdated;      /* it is to be stopped */
    gboolean ready;
    gint64 since; /* when it was started, or became ready */
    GPid pid;

    guint failures; /* ever, by which a holder tells that its server has gone */
    int crashes;    /* in a row */
    char *cause;
    gint64 retry_at;
};

typedef struct {
    Lease lease;
    Supervisor *supervisor;
    guint failures;
    gboolean counts_as_use;
} Hold;

static void announce(Supervisor *supervisor)
{
    g_cond_broadcast(&supervisor->changed);
    if (supervisor->thread)
        fd_write_all(supervisor->wake_writer, "", 1);
}

static void retire(Supervisor *supervisor)
{
    supervisor->wanted = supervisor->ready = supervisor->unload_when_free = FALSE;
    supervisor->outdated = supervisor->process != NULL;
    supervisor->crashes = 0;
    supervisor->retry_at = 0;
}

static void note_crash(Supervisor *supervisor, const char *cause)
{
    gint64 now = g_get_monotonic_time();
    if (supervisor->ready && now - supervisor->since > STABLE_SECONDS * G_TIME_SPAN_SECOND)
        supervisor->crashes = 0;
    double seconds = MIN(exp2(supervisor->crashes), MAX_BACK_OFF_SECONDS);
    supervisor->retry_at = now + (gint64)seconds * G_TIME_SPAN_SECOND;
    supervisor->wanted = ++supervisor->crashes <= MAX_RESTARTS;
    supervisor->failures++;
    g_free(supervisor->cause);
    supervisor->cause = g_strdup(cause);
    supervisor->ready = FALSE;
    supervisor->outdated = supervisor->process != NULL;
}

static void start(Supervisor *supervisor)
{
    g_autoptr(GError) error = NULL;
    supervisor->process =
        server_process_start(supervisor->program, supervisor->settings, supervisor->file, &error);
    supervisor->since = g_get_monotonic_time();
    if (supervisor->process)
        supervisor->pid = supervisor->process->pid;
    else
        note_crash(supervisor, error->message);
}

/* This and the next two let go of the lock while they wait. */
static void stop(Supervisor *supervisor)
{
    ServerProcess *process = g_steal_pointer(&supervisor->process);
    supervisor->outdated = FALSE;
    g_mutex_unlock(&supervisor->mutex);
    server_process_free(process);
    g_mutex_lock(&supervisor->mutex);
}

static void rest(Supervisor *supervisor)
{
    if (supervisor->wanted)
        g_cond_wait_until(&supervisor->changed, &supervisor->mutex, supervisor->retry_at);
    else
        g_cond_wait(&supervisor->changed, &supervisor->mutex);
}

static void watch(Supervisor *supervisor)
{
    ServerProcess *process = supervisor->process;
    gboolean was_ready = supervisor->ready;
    g_mutex_unlock(&supervisor->mutex);
    server_process_attend(process, supervisor->wake_reader,
                          was_ready ? READY_POLL_MS : LOADING_POLL_MS);
    for (char wakes[64]; read(supervisor->wake_reader, wakes, sizeof wakes) > 0;)
        continue;
    g_autofree char *ending = server_process_ending(process);
    gboolean has_loaded = !ending && !was_ready && server_process_is_ready(process);
    g_mutex_lock(&supervisor->mutex);

    gint64 now = g_get_monotonic_time();
    if (!ending && !was_ready && now - supervisor->since > MAX_LOADING_MINUTES * G_TIME_SPAN_MINUTE)
        ending = g_strdup_printf("%s had not loaded its model after %d minutes.", process->name,
                                 MAX_LOADING_MINUTES);
    if (supervisor->outdated)
        return;
    if (ending) {
        note_crash(supervisor, ending);
    } else if (has_loaded) {
        supervisor->ready = TRUE;
        supervisor->since = supervisor->last_used = now;
    }
}

static gboolean is_idle(const Supervisor *supervisor)
{
    double limit = supervisor->settings->model_idle_seconds * G_TIME_SPAN_SECOND;
    return limit > 0 && supervisor->ready && supervisor->holders == 0 &&
           (double)(g_get_monotonic_time() - supervisor->last_used) > limit;
}

static gpointer supervise(gpointer data)
{
    Supervisor *supervisor = data;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&supervisor->mutex);
    while (!supervisor->closing) {
        if (is_idle(supervisor))
            retire(supervisor);
        if (supervisor->outdated)
            stop(supervisor);
        else if (supervisor->process)
            watch(supervisor);
        else if (supervisor->wanted && g_get_monotonic_time() >= supervisor->retry_at)
            start(supervisor);
        else
            rest(supervisor);
        g_cond_broadcast(&supervisor->changed);
    }
    return NULL;
}

Supervisor *supervisor_new(const ServerProgram *program, const Settings *settings)
{
    Supervisor *supervisor = g_new(Supervisor, 1);
    *supervisor = (Supervisor){program, settings, .wake_reader = -1, .wake_writer = -1};
    g_mutex_init(&supervisor->mutex);
    g_cond_init(&supervisor->changed);
    return supervisor;
}

void supervisor_free(Supervisor *supervisor)
{
    g_mutex_lock(&supervisor->mutex);
    supervisor->closing = TRUE;
    announce(supervisor);
    g_mutex_unlock(&supervisor->mutex);
    g_clear_pointer(&supervisor->thread, g_thread_join);
    g_clear_pointer(&supervisor->process, server_process_free);

    fd_close(&supervisor->wake_reader);
    fd_close(&supervisor->wake_writer);
    g_mutex_clear(&supervisor->mutex);
    g_cond_clear(&supervisor->changed);
    g_free(supervisor->file);
    g_free(supervisor->cause);
    g_free(supervisor);
}

static gboolean serves(const Supervisor *supervisor, const char *file)
{
    return g_strcmp0(supervisor->file, file) == 0;
}

static void describe_crash(const Supervisor *supervisor, ServerReport *report)
{
    gint64 wait = MAX(supervisor->retry_at - g_get_monotonic_time(), 0);
    report->state = SERVER_CRASHED;
    report->crashes = supervisor->crashes;
    report->retry_seconds = (double)wait / G_TIME_SPAN_SECOND;
    report->restarts = supervisor->wanted;
    report->usable = report->retry_seconds <= MAX_WAIT_FOR_RETRY_SECONDS;

    int seconds = (int)ceil(report->retry_seconds);
    g_autofree char *when = seconds > 0 ? g_strdup_printf("in %d s", seconds) : g_strdup("now");
    report->problem =
        report->restarts
            ? g_strdup_printf("%s Hone starts it again %s.", supervisor->cause, when)
            : g_strdup_printf("%s It has failed %d times in a row. Choose another model, or try "
                              "again %s.",
                              supervisor->cause, report->crashes, when);
}

static ServerReport *describe(Supervisor *supervisor, const char *file)
{
    ServerReport *report = g_new(ServerReport, 1);
    *report = (ServerReport){SERVER_UNLOADED, TRUE, g_strdup(file)};
    gboolean is_current = serves(supervisor, file);
    if (is_current && supervisor->process && !supervisor->outdated) {
        report->state = supervisor->ready ? SERVER_READY : SERVER_LOADING;
        report->pid = supervisor->pid;
        return report;
    }

    const ServerProgram *program = supervisor->program;
    g_autoptr(GError) error = NULL;
    g_autofree char *path = server_program_find(program, supervisor->settings, &error);
    if (!path || !server_program_accepts(program, file, &error)) {
        report->state = path ? SERVER_BAD_FILE : SERVER_NOT_INSTALLED;
        report->usable = FALSE;
        report->problem = g_strdup(error->message);
        report->install_command = path ? NULL : server_program_install_command(program);
    } else if (is_current && supervisor->crashes > 0) {
        describe_crash(supervisor, report);
    } else if ((is_current && supervisor->wanted) ||
               g_queue_find_custom(&supervisor->queue, file, (GCompareFunc)g_strcmp0)) {
        report->state = SERVER_LOADING;
    }
    return report;
}

ServerReport *supervisor_report(Supervisor *supervisor, const char *file)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&supervisor->mutex);
    return describe(supervisor, file);
}

void server_report_free(ServerReport *report)
{
    g_free(report->file);
    g_free(report->problem);
    g_free(report->install_command);
    g_free(report);
}

json_t *server_report_to_json(const ServerReport *report)
{
    json_t *json = json_pack("{s:s, s:o}", "state", server_state_names[report->state], "file",
                             json_from_text(report->file));
    if (report->problem)
        json_object_set_new(json, "problem", json_from_text(report->problem));
    if (report->install_command)
        json_object_set_new(json, "install_command", json_from_text(report->install_command));
    if (report->state == SERVER_CRASHED)
        json_object_update_new(json, json_pack("{s:i, s:f, s:b}", "crashes", report->crashes,
                                               "retry_seconds", report->retry_seconds, "restarts",
                                               report->restarts));
    return json;
}

/* Needs that nobody holds another file. */
static gboolean want(Supervisor *supervisor, const char *file, GError **error)
{
    if (!supervisor->thread) {
        if (!fd_pipe(&supervisor->wake_reader, &supervisor->wake_writer, error))
            return FALSE;
        fd_set_nonblocking(supervisor->wake_reader);
        fd_set_nonblocking(supervisor->wake_writer);
        supervisor->thread = g_thread_new("supervisor", supervise, supervisor);
    }
    if (!serves(supervisor, file)) {
        retire(supervisor);
        g_free(supervisor->file);
        supervisor->file = g_strdup(file);
    }
    supervisor->wanted = TRUE;
    announce(supervisor);
    return TRUE;
}

static gboolean is_free_for(const Supervisor *supervisor, const char *file)
{
    return supervisor->holders == 0 || serves(supervisor, file);
}

/* In the order of arrival, so that neither of two files can keep the other out. */
static gboolean await_turn(Supervisor *supervisor, const char *file, const Cancel *cancel,
                           GError **error)
{
    GList place = {(gpointer)file};
    g_queue_push_tail_link(&supervisor->queue, &place);
    gboolean goes_on = !cancel_requested(cancel);
    while (goes_on && !(supervisor->queue.head == &place && is_free_for(supervisor, file)))
        goes_on = cancel_wait(cancel, &supervisor->changed, &supervisor->mutex);
    g_queue_unlink(&supervisor->queue, &place);
    return goes_on || error_set(error, HONE_ERROR_CANCELLED, "Cancelled.");
}

static gboolean check_usable(Supervisor *supervisor, const char *file, GError **error)
{
    g_autoptr(ServerReport) report = describe(supervisor, file);
    return report->usable || error_set(error, HONE_ERROR_UNAVAILABLE, "%s", report->problem);
}

/* For a holder, whose server has failed. It may already have been started again. */
static char *explain_failure(Supervisor *supervisor)
{
    g_autoptr(ServerReport) report = describe(supervisor, supervisor->file);
    return g_strdup(report->problem ? report->problem : supervisor->cause);
}

static gboolean await_loading(Supervisor *supervisor, const Cancel *cancel, GError **error)
{
    for (guint failures = supervisor->failures; !supervisor->ready;) {
        if (supervisor->failures != failures) {
            g_autofree char *problem = explain_failure(supervisor);
            return error_set(error, HONE_ERROR_UNAVAILABLE, "%s", problem);
        }
        if (!cancel_wait(cancel, &supervisor->changed, &supervisor->mutex))
            return error_set(error, HONE_ERROR_CANCELLED, "Cancelled.");
    }
    return TRUE;
}

static void let_go(Supervisor *supervisor)
{
    if (--supervisor->holders == 0 && supervisor->unload_when_free)
        retire(supervisor);
    announce(supervisor);
}

static Lease *lease_new(Supervisor *supervisor, gboolean counts_as_use)
{
    const Invocation *invocation = &supervisor->process->invocation;
    Hold *hold = g_new(Hold, 1);
    *hold = (Hold){{g_strdup(invocation->url), g_strdup(invocation->key)},
                   supervisor,
                   supervisor->failures,
                   counts_as_use};
    return &hold->lease;
}

Lease *supervisor_lease(Supervisor *supervisor, const char *file, const Cancel *cancel,
                        GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&supervisor->mutex);
    if (!await_turn(supervisor, file, cancel, error) || !check_usable(supervisor, file, error) ||
        !want(supervisor, file, error))
        return NULL;
    supervisor->holders++;
    if (await_loading(supervisor, cancel, error))
        return lease_new(supervisor, TRUE);
    let_go(supervisor);
    return NULL;
}

Lease *supervisor_lease_if_ready(Supervisor *supervisor, const char *file)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&supervisor->mutex);
    if (!supervisor->ready || !serves(supervisor, file) || supervisor->queue.length > 0)
        return NULL;
    supervisor->holders++;
    return lease_new(supervisor, FALSE);
}

void lease_release(Lease *lease)
{
    Hold *hold = (Hold *)lease;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&hold->supervisor->mutex);
    if (hold->counts_as_use)
        hold->supervisor->last_used = g_get_monotonic_time();
    let_go(hold->supervisor);
    g_free(lease->url);
    g_free(lease->key);
    g_free(hold);
}

char *lease_crash(Lease *lease)
{
    const Hold *hold = (Hold *)lease;
    Supervisor *supervisor = hold->supervisor;
    gint64 deadline = g_get_monotonic_time() + MAX_WAIT_FOR_CAUSE_MS * G_TIME_SPAN_MILLISECOND;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&supervisor->mutex);
    while (supervisor->failures == hold->failures)
        if (!g_cond_wait_until(&supervisor->changed, &supervisor->mutex, deadline))
            return NULL;
    return explain_failure(supervisor);
}

void supervisor_load(Supervisor *supervisor, const char *file)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&supervisor->mutex);
    if (!is_free_for(supervisor, file))
        return;
    if (serves(supervisor, file)) {
        supervisor->crashes = 0;
        supervisor->retry_at = 0;
        supervisor->unload_when_free = FALSE;
        supervisor->last_used = g_get_monotonic_time();
    }
    if (check_usable(supervisor, file, NULL))
        want(supervisor, file, NULL);
}

void supervisor_unload(Supervisor *supervisor)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&supervisor->mutex);
    supervisor->unload_when_free = TRUE;
    if (supervisor->holders == 0)
        retire(supervisor);
    announce(supervisor);
}
