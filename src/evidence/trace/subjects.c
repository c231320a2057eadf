#include "evidence/trace/subjects.h"

#include "base/error.h"
#include "evidence/trace/shown_case.h"
#include "grade/trials.h"
#include "notebook/files.h"
#include "notebook/sessions.h"
#include "syntax/statements.h"

/* Unlikely to be names of the session's own. */
static const char *const cell_names[LANGUAGE_COUNT] = {
    [LANGUAGE_PYTHON] = "cell.py", [LANGUAGE_C] = "cell.c", [LANGUAGE_CPP] = "cell.cpp"};

static char *find_earlier_code(const GPtrArray *cells, const Cell *own)
{
    g_autoptr(Words) earlier = words_new();
    for (guint i = 0; i < cells->len && own->language == LANGUAGE_PYTHON; i++) {
        const Cell *cell = cells->pdata[i];
        if (cell->position < own->position && cell->kind == CELL_CODE &&
            cell->language == LANGUAGE_PYTHON && !cell_needs_confirmation(cell))
            words_add(earlier, cell->content);
    }
    g_autoptr(Words) users = words_new();
    words_add(users, own->content);
    return statements_needed(earlier, users);
}

static gboolean admit_cell(const Cell *cell, gboolean confirmed, GError **error)
{
    if (cell->kind != CELL_CODE)
        return error_set(
            error, HONE_ERROR_INVALID,
            "This cell is a note, and notes do not run. Change its kind to code first.");
    return confirmed || !cell_needs_confirmation(cell) ||
           error_set(error, HONE_ERROR_CONFLICT,
                     "A model wrote this cell, and it has never been run here. Read it, and run it "
                     "yourself first (or `confirm: true` in the API).");
}

Recording *recording_of_cell(Runner *runner, Store *store, const CellRecordingRequest *request,
                             GError **error)
{
    g_autoptr(Cell) cell = cell_get(store, request->cell_id, error);
    if (!cell || !admit_cell(cell, request->confirmed, error))
        return NULL;
    g_autoptr(Session) session = session_get(store, cell->session_id, error);
    g_autoptr(FileSet) own = session ? files_list(store, session->id, error) : NULL;
    g_autoptr(GPtrArray) cells = own ? cells_list(store, session->id, G_MAXINT64, error) : NULL;
    if (!cells)
        return NULL;

    g_autofree char *earlier = find_earlier_code(cells, cell);
    g_autoptr(FileSet) files = *earlier ? file_set_with(own, EARLIER_CELLS, earlier) : NULL;
    const RunRequest run = {
        .language = cell->language,
        .code = cell->content,
        .name = cell_names[cell->language],
        .files = files ? files : own,
        .options = session->options,
        .input = request->input,
        .cancel = request->cancel,
    };
    Recording *recording = recording_make(runner, &run, error);
    if (recording && files)
        json_array_insert_new(recording->notes, 0,
                              json_string("The names that this cell takes from the cells above it "
                                          "were made afresh, from their code as it is now."));
    return recording;
}

static Recording *record_trial(Runner *runner, const Exercise *exercise,
                               const Submission *submission, const Case *test, GError **error)
{
    g_autoptr(Trials) trials = trials_new(runner, exercise, submission);
    g_autoptr(GBytes) bytes = trials_input(trials, test, error);
    g_autoptr(Input) input = input_new();
    if (!bytes || (g_bytes_get_size(bytes) > 0 && !input_add(input, g_bytes_get_data(bytes, NULL),
                                                             g_bytes_get_size(bytes), error)))
        return NULL;
    input_end(input);

    RunRequest request = *trials_request(trials);
    request.input = input;
    if (request.trial == TRIAL_PROGRAM) {
        request.trial = TRIAL_NONE;
        request.interpreter = NULL;
    }
    return recording_make(runner, &request, error);
}

static gboolean admit_answer(const Runner *runner, const Exercise *exercise,
                             const Submission *submission, GError **error)
{
    if (exercise->kind == EXERCISE_PREDICT)
        return error_set(error, HONE_ERROR_INVALID,
                         "The answer to %s is a prediction, so there is no code to step through.",
                         exercise->id);
    return exercise_admits(exercise, submission->language, error) &&
           runner_admits(runner, submission->code, error);
}

Recording *recording_of_case(Runner *runner, const Exercise *exercise, const Submission *submission,
                             guint index, GError **error)
{
    if (!admit_answer(runner, exercise, submission, error))
        return NULL;
    const Case *test = index < exercise->cases->len ? exercise->cases->pdata[index] : NULL;
    if (test && !test->hidden)
        return record_trial(runner, exercise, submission, test, error);
    error_set(error, HONE_ERROR_NOT_FOUND, "%s has no visible case %u. They are counted from 0.",
              exercise->id, index);
    return NULL;
}

Recording *recording_of_input(Runner *runner, const Exercise *exercise,
                              const Submission *submission, const char *input, GError **error)
{
    g_autoptr(Case) test = admit_answer(runner, exercise, submission, error)
                               ? shown_case_read(exercise, input, error)
                               : NULL;
    return test ? record_trial(runner, exercise, submission, test, error) : NULL;
}
