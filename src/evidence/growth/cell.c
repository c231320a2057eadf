#include "evidence/growth/cell.h"

#include "base/error.h"
#include "notebook/cells.h"
#include "notebook/files.h"
#include "notebook/sessions.h"
#include "syntax/statements.h"

static gboolean admit_cell(const Cell *cell, GError **error)
{
    if (cell->kind != CELL_CODE)
        return error_set(error, HONE_ERROR_INVALID,
                         "This cell is a note, and has no code to measure.");
    return !cell_needs_confirmation(cell) ||
           error_set(error, HONE_ERROR_CONFLICT,
                     "A model wrote this cell, and it has never been run here. Read it, and run it "
                     "yourself first.");
}

static char *find_earlier_code(const GPtrArray *cells, const Cell *own, const char *call)
{
    g_autoptr(Words) earlier = words_new();
    for (guint i = 0; i < cells->len && own->language == LANGUAGE_PYTHON; i++) {
        const Cell *cell = cells->pdata[i];
        if (cell->position < own->position && cell->kind == CELL_CODE &&
            cell->language == LANGUAGE_PYTHON && !cell_needs_confirmation(cell))
            words_add(earlier, cell->content);
    }
    g_autoptr(Words) users = words_new();
    words_add(users, own->content, call);
    return statements_needed(earlier, users);
}

Growth *growth_measure_cell(Runner *runner, Store *store, const Catalog *catalog,
                            const char *cell_id, const GrowthRequest *request, GError **error)
{
    g_autoptr(Cell) cell = cell_get(store, cell_id, error);
    if (!cell || !admit_cell(cell, error))
        return NULL;
    g_autoptr(Session) session = session_get(store, cell->session_id, error);
    g_autoptr(FileSet) own = session ? files_list(store, session->id, error) : NULL;
    g_autoptr(GPtrArray) cells = own ? cells_list(store, session->id, G_MAXINT64, error) : NULL;
    if (!cells)
        return NULL;

    g_autofree char *earlier = find_earlier_code(cells, cell, request->call);
    g_autoptr(FileSet) files = *earlier ? file_set_with(own, EARLIER_CELLS, earlier) : NULL;
    GrowthRequest whole = *request;
    whole.submission.language = cell->language;
    whole.submission.code = cell->content;
    whole.submission.files = files ? files : own;
    whole.options = session->options;
    const Exercise *exercise =
        session->exercise_id ? catalog_find(catalog, session->exercise_id, NULL) : NULL;
    if (!whole.exercise && exercise && exercise->languages[cell->language])
        whole.exercise = exercise;
    return growth_measure(runner, &whole, error);
}
