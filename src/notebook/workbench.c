#include "notebook/workbench.h"

#include "notebook/files.h"
#include "notebook/log.h"
#include "notebook/sessions.h"

struct CellRun {
    char *cell_id;
    char *session_id;
    Input *input;
    gboolean interactive;
    Cancel cancel;
};

typedef struct {
    char *session_id;
    Interpreter *interpreter;
} Resting;

typedef struct {
    const char *cell_id;
    Cancel cancel;
} Check;

struct Workbench {
    Store *store;
    Runner *runner;
    const Cancel *closing;

    GMutex mutex;
    GCond changed;
    GQueue runs;    /* in order of arrival; a session's first is the one that runs */
    GQueue resting; /* the latest used first */
    GQueue checks;
};

static void resting_free(gpointer data)
{
    Resting *resting = data;
    g_free(resting->session_id);
    g_clear_pointer(&resting->interpreter, interpreter_free);
    g_free(resting);
}

Workbench *workbench_new(Store *store, Runner *runner, const Cancel *closing)
{
    Workbench *workbench = g_new(Workbench, 1);
    *workbench = (Workbench){store, runner, closing};
    g_mutex_init(&workbench->mutex);
    g_cond_init(&workbench->changed);
    return workbench;
}

void workbench_free(Workbench *workbench)
{
    g_queue_clear_full(&workbench->resting, resting_free);
    g_cond_clear(&workbench->changed);
    g_mutex_clear(&workbench->mutex);
    g_free(workbench);
}

/* The first run of a cell or of a session; their ids never coincide. Needs the lock. */
static CellRun *find_run(Workbench *workbench, const char *id)
{
    for (GList *link = workbench->runs.head; link; link = link->next) {
        CellRun *run = link->data;
        if (g_str_equal(run->cell_id, id) || g_str_equal(run->session_id, id))
            return run;
    }
    return NULL;
}

static Interpreter *take_interpreter(Workbench *workbench, const char *session_id)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&workbench->mutex);
    for (GList *link = workbench->resting.head; link; link = link->next) {
        Resting *resting = link->data;
        if (g_str_equal(resting->session_id, session_id)) {
            Interpreter *interpreter = g_steal_pointer(&resting->interpreter);
            g_queue_delete_link(&workbench->resting, link);
            resting_free(resting);
            return interpreter;
        }
    }
    return NULL;
}

static void rest_interpreter(Workbench *workbench, const char *session_id, Interpreter *interpreter)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&workbench->mutex);
    Resting *resting = g_new(Resting, 1);
    *resting = (Resting){g_strdup(session_id), interpreter};
    g_queue_push_head(&workbench->resting, resting);
    if (workbench->resting.length > WORKBENCH_MAX_INTERPRETERS)
        resting_free(g_queue_pop_tail(&workbench->resting));
}

static Cell *get_code_cell(Workbench *workbench, const char *cell_id, GError **error)
{
    g_autoptr(Cell) cell = cell_get(workbench->store, cell_id, error);
    if (cell && cell->kind != CELL_CODE) {
        error_set(error, HONE_ERROR_INVALID,
                  "This cell is a note, and notes do not run. Change its kind to code first.");
        return NULL;
    }
    return g_steal_pointer(&cell);
}

CellRun *workbench_queue(Workbench *workbench, const CellRunRequest *request, GError **error)
{
    g_autoptr(Cell) cell = get_code_cell(workbench, request->cell_id, error);
    g_autoptr(Input) given = input_new();
    if (!cell || !input_add(given, request->input, request->input_length, error))
        return NULL;
    if (cell_needs_confirmation(cell) && !request->confirmed) {
        error_set(error, HONE_ERROR_CONFLICT,
                  "A model wrote this cell, and it has never been run here. Read it, then run it "
                  "yourself and confirm (`confirm: true` in the API).");
        return NULL;
    }
    if (!request->interactive)
        input_end(given);

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&workbench->mutex);
    if (find_run(workbench, cell->id)) {
        error_set(error, HONE_ERROR_CONFLICT,
                  "This cell is already running. Wait for it, or stop it first.");
        return NULL;
    }
    CellRun *run = g_new(CellRun, 1);
    *run = (CellRun){g_strdup(cell->id), g_strdup(cell->session_id), g_steal_pointer(&given),
                     request->interactive};
    g_queue_push_tail(&workbench->runs, run);
    return run;
}

/* FALSE if the run was stopped first. */
static gboolean await_turn(Workbench *workbench, CellRun *run, const Observer *observer)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&workbench->mutex);
    if (find_run(workbench, run->session_id) != run)
        observer_phase(observer, PHASE_QUEUED);
    while (find_run(workbench, run->session_id) != run)
        if (!cancel_wait(&run->cancel, &workbench->changed, &workbench->mutex))
            return FALSE;
    return TRUE;
}

static void leave_queue(Workbench *workbench, CellRun *run)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&workbench->mutex);
    g_queue_remove(&workbench->runs, run);
    g_cond_broadcast(&workbench->changed);
    g_free(run->cell_id);
    g_free(run->session_id);
    input_free(run->input);
    g_free(run);
}

static gboolean record_event(Workbench *workbench, const char *session_id, const char *type,
                             json_t *payload, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(workbench->store);
    log_append(transaction, session_id, type, payload);
    return transaction_commit(transaction, error);
}

static json_t *name_cell(const Cell *cell)
{
    return json_pack("{s:s, s:I}", "cell_id", cell->id, "revision", (json_int_t)cell->revision);
}

static json_t *record_result(Workbench *workbench, const Cell *cell, const RunResult *result,
                             GError **error)
{
    json_auto_t *run = run_result_to_json(result);
    json_object_update_new(run, name_cell(cell));

    g_autoptr(Transaction) transaction = store_begin(workbench->store);
    log_require_session(transaction, cell->session_id);
    files_record_changes(transaction, cell->session_id, result->file_changes);
    gint64 seq = log_append(transaction, cell->session_id, "run_finished", json_incref(run));
    transaction_do(transaction, "INSERT INTO cell_runs VALUES (?, ?)", "ti", cell->id, seq);
    return transaction_commit(transaction, error) ? g_steal_pointer(&run) : NULL;
}

typedef RunResult *RunnerCall(Runner *runner, const RunRequest *request, GError **error);

/* Completes `request` with the cell and what its session holds. */
static RunResult *call_runner(Workbench *workbench, RunnerCall *call, const Cell *cell,
                              RunRequest request, GError **error)
{
    g_autoptr(Session) session = session_get(workbench->store, cell->session_id, error);
    g_autoptr(FileSet) files = session ? files_list(workbench->store, session->id, error) : NULL;
    if (!files)
        return NULL;
    request.language = cell->language;
    request.code = cell->content;
    request.files = files;
    request.options = session->options;
    return call(workbench->runner, &request, error);
}

/* A run that was stopped while it waited goes through here too, to be recorded as stopped. */
static json_t *run_and_record(Workbench *workbench, CellRun *run, const Observer *observer,
                              gboolean has_turn, GError **error)
{
    g_autoptr(Cell) cell = get_code_cell(workbench, run->cell_id, error);
    if (!cell || !record_event(workbench, cell->session_id, "run_started", name_cell(cell), error))
        return NULL;

    Interpreter *interpreter = has_turn ? take_interpreter(workbench, run->session_id) : NULL;
    const RunRequest request = {
        .console = run->interactive ? CONSOLE_TERMINAL : CONSOLE_MERGED,
        .input = run->input,
        .observer = *observer,
        .cancel = &run->cancel,
        .interpreter = &interpreter,
        .wants_crash_values = TRUE,
    };
    g_autoptr(RunResult) result = call_runner(workbench, runner_run, cell, request, error);
    if (interpreter)
        rest_interpreter(workbench, run->session_id, interpreter);
    return result ? record_result(workbench, cell, result, error) : NULL;
}

json_t *workbench_perform(Workbench *workbench, CellRun *run, const Observer *observer,
                          const Cancel *cancel, GError **error)
{
    run->cancel.parent = cancel;
    gboolean has_turn = await_turn(workbench, run, observer);
    json_t *stored = run_and_record(workbench, run, observer, has_turn, error);
    leave_queue(workbench, run);
    return stored;
}

gboolean workbench_type(Workbench *workbench, const char *cell_id, const char *bytes, gsize length,
                        gboolean ends_input, GError **error)
{
    g_autoptr(Cell) cell = cell_get(workbench->store, cell_id, error);
    if (!cell)
        return FALSE;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&workbench->mutex);
    CellRun *run = find_run(workbench, cell_id);
    if (!run || !run->interactive)
        return error_set(error, HONE_ERROR_CONFLICT,
                         "This cell is not running, so nothing can read that. Run it first.");
    if (length > 0 && !input_add(run->input, bytes, length, error))
        return FALSE;
    if (ends_input)
        input_end(run->input);
    return TRUE;
}

void workbench_stop(Workbench *workbench, const char *cell_id)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&workbench->mutex);
    CellRun *run = find_run(workbench, cell_id);
    if (run)
        cancel_request(&run->cancel);
}

RunResult *workbench_check(Workbench *workbench, const char *cell_id, gint64 *revision,
                           GError **error)
{
    g_autoptr(Cell) cell = get_code_cell(workbench, cell_id, error);
    if (!cell)
        return NULL;
    *revision = cell->revision;

    Check check = {cell_id, {.parent = workbench->closing}};
    g_mutex_lock(&workbench->mutex);
    for (GList *link = workbench->checks.head; link; link = link->next)
        if (g_str_equal(((Check *)link->data)->cell_id, cell_id))
            cancel_request(&((Check *)link->data)->cancel);
    g_queue_push_tail(&workbench->checks, &check);
    g_mutex_unlock(&workbench->mutex);

    Interpreter *unused = NULL;
    const RunRequest request = {.cancel = &check.cancel, .interpreter = &unused};
    RunResult *result = call_runner(workbench, runner_check, cell, request, error);

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&workbench->mutex);
    g_queue_remove(&workbench->checks, &check);
    return result;
}

static void clear_session(Workbench *workbench, const char *session_id)
{
    g_mutex_lock(&workbench->mutex);
    while (find_run(workbench, session_id)) {
        for (GList *link = workbench->runs.head; link; link = link->next)
            if (g_str_equal(((CellRun *)link->data)->session_id, session_id))
                cancel_request(&((CellRun *)link->data)->cancel);
        g_cond_wait(&workbench->changed, &workbench->mutex);
    }
    g_mutex_unlock(&workbench->mutex);

    Interpreter *interpreter = take_interpreter(workbench, session_id);
    g_clear_pointer(&interpreter, interpreter_free);
}

gboolean workbench_restart(Workbench *workbench, const char *session_id, GError **error)
{
    clear_session(workbench, session_id);
    return record_event(workbench, session_id, "python_restarted", json_object(), error);
}

gboolean workbench_delete_session(Workbench *workbench, const char *session_id, GError **error)
{
    clear_session(workbench, session_id);
    return session_delete(workbench->store, session_id, error);
}
