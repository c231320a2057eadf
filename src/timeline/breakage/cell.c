/* The probe for a cell that ends badly. A version passes if the cell runs to its end; for Python,
 * in a new interpreter, after the cells that it builds on. */

#include "base/text.h"
#include "syntax/statements.h"
#include "timeline/breakage/probe.h"

#include <string.h>

/* An old version gets this many times as long as the session's slowest run that ended by itself. */
#define PATIENCE 5
#define MIN_SECONDS 3.0

typedef enum {
    PRELUDE_NEEDED, /* the cells above that set a name that it uses */
    PRELUDE_AROUND, /* the same, and such cells below that have been run */
    PRELUDE_ALL,    /* every other cell that has ever been run, or is above */
} Prelude;

typedef struct {
    Probe probe;
    char *cell_id;
    Language language;
    GHashTable *inputs; /* by cell id: what was typed into its last run */
    Prelude prelude;
    double slowest_seconds;
    gboolean is_patient; /* runs have the configured limit */

    /* Any cell passes without the line at which it fails. So while this is set, only versions that
     * have that line are tried. */
    char *failing_line;
    gboolean only_if_run; /* a version without that line counts only if the learner ran it */

    gboolean looks_below; /* a version that fails gets a second try, with PRELUDE_AROUND */
    gboolean needs_below; /* today's passes with that prelude */
    gboolean has_input;   /* today's run is given typed text */
    char *working_code;   /* of its last run that ended well; NULL if none did */
} CellProbe;

/* Of Script: what to run, in order. The last is `own`. */
static GPtrArray *choose_cells(Prelude prelude, const Desk *desk, Script *own)
{
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    g_autoptr(Words) codes = words_new();
    for (guint i = 0; own->language == LANGUAGE_PYTHON && i < desk->scripts->len; i++) {
        Script *script = desk->scripts->pdata[i];
        const Cell *cell = script->cell;
        if (!cell || script == own || script->language != LANGUAGE_PYTHON)
            continue;
        if (cell->position < own->cell->position || (prelude != PRELUDE_NEEDED && cell->last_run)) {
            g_ptr_array_add(others, script);
            words_add(codes, script->code);
        }
    }
    GPtrArray *chosen = g_ptr_array_new();
    g_autoptr(GArray) needed =
        prelude != PRELUDE_ALL ? statements_cells_needed(codes, own->code) : NULL;
    for (guint i = 0; i < (needed ? needed->len : others->len); i++)
        g_ptr_array_add(chosen, others->pdata[needed ? g_array_index(needed, guint, i) : i]);
    g_ptr_array_add(chosen, own);
    return chosen;
}

static char *take_fingerprint(const Desk *desk, const GPtrArray *scripts)
{
    json_auto_t *options = run_options_to_json(desk->session->options);
    g_autoptr(GString) options_text = json_to_text(options);
    g_autoptr(Words) parts = words_new();
    words_add(parts, options_text->str);
    for (guint i = 0; i < scripts->len; i++)
        words_add(parts, ((const Script *)scripts->pdata[i])->code);
    return probe_fingerprint(parts, desk->files);
}

static RunResult *run_cell(const CellProbe *self, RunRequest request, const Script *script,
                           GError **error)
{
    const char *typed = g_hash_table_lookup(self->inputs, script->cell->id);
    g_autoptr(Input) input = input_new();
    if (typed && !input_add(input, typed, strlen(typed), error))
        return NULL;
    input_end(input);
    request.code = script->code;
    request.input = input;

    g_autoptr(RunResult) run = runner_run(self->probe.runner, &request, error);
    if (run && run->outcome == OUTCOME_STOPPED)
        error_set(error, HONE_ERROR_CANCELLED, "The search was stopped.");
    else if (run && run->outcome == OUTCOME_SANDBOX_FAILURE)
        error_set(error, HONE_ERROR_UNAVAILABLE, "%s", run->problem);
    else
        return g_steal_pointer(&run);
    return NULL;
}

static void apply_changes(FileSet *files, const GPtrArray *changes)
{
    for (guint i = 0; i < changes->len; i++) {
        const FileChange *change = changes->pdata[i];
        if (change->content)
            file_set_add(files, change->name, change->content);
        else
            file_set_remove(files, change->name);
    }
}

/* Returns the last one's result. As in the notebook, a cell that fails does not stop the next. */
static RunResult *run_cells(const CellProbe *self, const Desk *desk, const GPtrArray *scripts,
                            GError **error)
{
    g_autoptr(FileSet) files = file_set_copy(desk->files);
    Interpreter *interpreter = NULL;
    const RunRequest request = {
        .language = self->language,
        .files = files,
        .options = desk->session->options,
        .timeout_seconds =
            self->is_patient ? 0 : MAX(PATIENCE * self->slowest_seconds, MIN_SECONDS),
        .console = CONSOLE_MERGED,
        .cancel = self->probe.cancel,
        .interpreter = &interpreter,
        .in_background = TRUE,
    };
    RunResult *run = NULL;
    for (guint i = 0; i < scripts->len; i++) {
        g_clear_pointer(&run, run_result_free);
        if (!(run = run_cell(self, request, scripts->pdata[i], error)))
            break;
        apply_changes(files, run->file_changes);
    }
    g_clear_pointer(&interpreter, interpreter_free);
    return run;
}

static const Reading *take_run(Probe *probe, const char *fingerprint, const RunResult *run)
{
    Verdict verdict = verdict_of_outcome(run->outcome);
    char *failure = probe_tell_failure(verdict, run->diagnostics);
    return probe_remember(probe, fingerprint, verdict, failure,
                          json_pack("{s:s, s:o, s:b}", "label", "This cell", "failure",
                                    json_from_text(failure), "hidden", FALSE));
}

static gboolean has_line(const char *code, const char *wanted)
{
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    for (char **line = lines; *line; line++)
        if (g_str_equal(g_strstrip(*line), wanted))
            return TRUE;
    return FALSE;
}

static const Reading *read_with(CellProbe *self, Prelude prelude, const Desk *desk, Script *own,
                                GError **error)
{
    g_autoptr(GPtrArray) scripts = choose_cells(prelude, desk, own);
    g_autofree char *fingerprint = take_fingerprint(desk, scripts);
    const Reading *known = g_hash_table_lookup(self->probe.readings, fingerprint);
    if (known)
        return known;
    g_autoptr(RunResult) run = run_cells(self, desk, scripts, error);
    return run ? take_run(&self->probe, fingerprint, run) : NULL;
}

static gboolean has_bearing(const CellProbe *self, const Script *own)
{
    if (!own || own->language != self->language)
        return FALSE;
    return !self->failing_line || has_line(own->code, self->failing_line) ||
           (self->only_if_run &&
            json_member_whole(own->cell->last_run, "revision") == own->cell->revision);
}

static gboolean read_cell(Probe *probe, const Desk *desk, const Reading **reading, GError **error)
{
    CellProbe *self = (CellProbe *)probe;
    Script *own = desk_find_cell(desk, self->cell_id);
    if (!has_bearing(self, own))
        return TRUE;
    *reading = read_with(self, self->prelude, desk, own, error);
    if (!*reading || (*reading)->verdict == VERDICT_PASSED || !self->looks_below)
        return *reading != NULL;
    const Reading *second = read_with(self, PRELUDE_AROUND, desk, own, error);
    if (second && second->verdict == VERDICT_PASSED)
        *reading = second;
    return second != NULL;
}

/* First to the cells below, and then to versions without the failing line. If that line has worked,
 * writing it was no break, so the drafts from before it stay out. */
static gboolean widen(Probe *probe)
{
    CellProbe *self = (CellProbe *)probe;
    if (self->language == LANGUAGE_PYTHON && self->prelude == PRELUDE_NEEDED &&
        !self->needs_below && !self->looks_below) {
        self->looks_below = TRUE;
        return TRUE;
    }
    if (!self->failing_line || self->only_if_run)
        return FALSE;
    self->only_if_run = self->working_code && has_line(self->working_code, self->failing_line);
    if (!self->only_if_run)
        g_clear_pointer(&self->failing_line, g_free);
    return TRUE;
}

static const char *tell_miss(const Probe *probe)
{
    const CellProbe *self = (const CellProbe *)probe;
    if (self->needs_below)
        return "This cell works once a cell below it has been run. Run that one first, or move it "
               "above.";
    if (self->has_input)
        return "No earlier version of this cell works with this input, so there is no edit to "
               "show.";
    return self->working_code
               ? "This cell has worked before, but no earlier version works when it is run afresh. "
                 "It may have relied on what was typed, or on what earlier runs left behind."
               : "No earlier version of this cell runs to its end, so there is no edit to show.";
}

/* The API's Run, if the cell failed as it now stands; otherwise NULL. */
static const json_t *find_seen_failure(const Cell *cell)
{
    gboolean is_failure =
        json_member_whole(cell->last_run, "revision") == cell->revision &&
        !text_is_among(json_member_text(cell->last_run, "outcome"), "ok stopped sandbox_failure");
    return is_failure ? cell->last_run : NULL;
}

static gboolean fails_as_seen(const RunResult *run, const json_t *seen)
{
    if (!seen)
        return run->outcome != OUTCOME_OK;
    if (g_strcmp0(outcome_names[run->outcome], json_member_text(seen, "outcome")) != 0)
        return FALSE;
    const char *id =
        json_member_text(json_array_get(json_object_get(seen, "diagnostics"), 0), "id");
    g_autofree char *family =
        run->diagnostics->len > 0 ? diagnostic_family(run->diagnostics->pdata[0]) : NULL;
    return run->outcome != OUTCOME_ERROR || !id || !family || g_str_has_prefix(id, family);
}

static char *find_failing_line(const RunResult *run, const char *code)
{
    const Diagnostic *first = run->diagnostics->len > 0 ? run->diagnostics->pdata[0] : NULL;
    gboolean is_placed = first && !first->place.file &&
                         (run->outcome == OUTCOME_ERROR || run->outcome == OUTCOME_CRASHED);
    char *line = is_placed ? text_line(code, first->place.line) : NULL;
    return line ? g_strstrip(line) : NULL;
}

static char *excuse_run(const RunResult *run, const json_t *seen)
{
    if (!seen)
        return g_strdup("This cell runs to its end now.");
    g_autofree char *failure =
        probe_tell_failure(verdict_of_outcome(run->outcome), run->diagnostics);
    return run->outcome == OUTCOME_OK
               ? g_strdup("Run afresh, this cell works. Its error came from chance, from its input "
                          "or from what earlier runs left behind: restart, and run it again.")
               : g_strdup_printf("Run afresh, this cell fails in another way than it last did. "
                                 "Restart, run it again, and then ask. %s",
                                 failure);
}

static gboolean is_given_input(const CellProbe *self, const GPtrArray *scripts)
{
    for (guint i = 0; i < scripts->len; i++) {
        const Script *script = scripts->pdata[i];
        const char *typed = g_hash_table_lookup(self->inputs, script->cell->id);
        if (typed && *typed)
            return TRUE;
    }
    return FALSE;
}

/* If the cells below cure today's failure, an old version that passes with them shows nothing. */
static gboolean try_cells_below(CellProbe *self, const Desk *desk, Script *own, GError **error)
{
    if (self->prelude != PRELUDE_NEEDED)
        return TRUE;
    const Reading *reading = read_with(self, PRELUDE_AROUND, desk, own, error);
    self->needs_below = reading && reading->verdict == VERDICT_PASSED;
    return reading != NULL;
}

/* Takes the least of the notebook with which the cell fails as the learner saw it fail. */
static gboolean begin_cell(Probe *probe, const Desk *desk, const Reading **today, char **excuse,
                           GError **error)
{
    CellProbe *self = (CellProbe *)probe;
    Script *own = desk_find_cell(desk, self->cell_id);
    if (!own)
        return error_set(error, HONE_ERROR_CONFLICT, "This cell has just changed. Ask again.");
    const json_t *seen = find_seen_failure(own->cell);
    self->is_patient =
        !text_is_among(json_member_text(own->cell->last_run, "outcome"), "time_limit stopped");

    g_autoptr(GPtrArray) scripts = choose_cells(self->prelude, desk, own);
    g_autoptr(RunResult) run = run_cells(self, desk, scripts, error);
    if (run && self->language == LANGUAGE_PYTHON && !fails_as_seen(run, seen) && seen) {
        self->prelude = PRELUDE_ALL;
        g_ptr_array_unref(scripts);
        run_result_free(run);
        scripts = choose_cells(self->prelude, desk, own);
        run = run_cells(self, desk, scripts, error);
    }
    if (!run)
        return FALSE;
    if (!fails_as_seen(run, seen)) {
        *excuse = excuse_run(run, seen);
        return TRUE;
    }
    g_autofree char *fingerprint = take_fingerprint(desk, scripts);
    *today = take_run(probe, fingerprint, run);
    self->failing_line = find_failing_line(run, own->code);
    self->is_patient = FALSE;
    if (run->outcome != OUTCOME_TIME_LIMIT)
        self->slowest_seconds = MAX(self->slowest_seconds, run->duration_ms / 1000);
    self->has_input = is_given_input(self, scripts);
    return try_cells_below(self, desk, own, error);
}

static void clear_cell(Probe *probe)
{
    CellProbe *self = (CellProbe *)probe;
    g_free(self->cell_id);
    g_hash_table_unref(self->inputs);
    g_free(self->failing_line);
    g_free(self->working_code);
}

static double find_slowest_run(Store *store, const char *session_id)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(Rows) row = transaction_query(
        transaction,
        "SELECT max(json_extract(payload, '$.duration_ms')) FROM events INDEXED BY events_by_lane "
        "WHERE session_id = ? AND lane = ? AND json_extract(payload, '$.outcome') = 'ok'",
        "tt", session_id, lane_names[LANE_RUN]);
    return rows_next(row) ? (double)rows_integer(row, 0) / 1000 : 0;
}

static char *find_working_code(Store *store, const char *session_id, const char *cell_id)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(GHashTable) texts = cell_texts_new();
    g_autoptr(Rows) row = transaction_query(
        transaction,
        "SELECT json_extract(payload, '$.revision') FROM events INDEXED BY events_by_lane "
        "WHERE session_id = ? AND lane = ? AND json_extract(payload, '$.cell_id') = ? "
        "AND json_extract(payload, '$.outcome') = 'ok' ORDER BY seq DESC",
        "ttt", session_id, lane_names[LANE_RUN], cell_id);
    return rows_next(row)
               ? g_strdup(
                     cell_texts_get(texts, transaction, cell_id, rows_integer(row, 0))->content)
               : NULL;
}

static GHashTable *gather_inputs(const Desk *desk)
{
    GHashTable *inputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < desk->cells->len; i++) {
        const Cell *cell = desk->cells->pdata[i];
        g_hash_table_insert(inputs, g_strdup(cell->id),
                            g_strdup(json_member_text(cell->last_run, "typed")));
    }
    return inputs;
}

Probe *probe_of_cell(Runner *runner, Store *store, const Desk *desk, const char *cell_id,
                     const char *input, GError **error)
{
    static const ProbeClass class = {
        "This cell", "ran to its end", tell_miss, begin_cell, read_cell, widen, clear_cell};
    CellProbe *self = probe_new(&class, sizeof *self, runner);
    g_autoptr(Probe) probe = &self->probe;
    self->cell_id = g_strdup(cell_id);
    self->inputs = gather_inputs(desk);
    const Script *own = desk_find_cell(desk, cell_id);
    if (!g_hash_table_contains(self->inputs, cell_id)) {
        error_set(error, HONE_ERROR_NOT_FOUND,
                  "This session has no cell \"%s\". Choose one of its own.", cell_id);
        return NULL;
    }
    if (!own) {
        error_set(error, HONE_ERROR_CONFLICT,
                  "This cell is empty, or a note, or a model's that you have yet to run. Choose "
                  "one that fails.");
        return NULL;
    }
    if (input)
        g_hash_table_insert(self->inputs, g_strdup(cell_id), g_strdup(input));
    self->language = own->language;
    self->slowest_seconds = find_slowest_run(store, desk->session->id);
    self->working_code = find_working_code(store, desk->session->id, cell_id);
    probe->only_cell = own->language == LANGUAGE_PYTHON ? NULL : self->cell_id;
    return g_steal_pointer(&probe);
}
