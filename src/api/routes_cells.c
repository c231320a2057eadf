#include "api/routes.h"
#include "base/fields.h"
#include "base/json.h"
#include "notebook/checklist.h"

static json_t *cell_to_json(gconstpointer item)
{
    const Cell *cell = item;
    return json_pack("{s:s, s:s, s:o, s:s, s:s, s:s, s:b, s:i, s:I, s:O?}", "id", cell->id,
                     "session_id", cell->session_id, "content", json_from_text(cell->content),
                     "language", language_names[cell->language], "kind",
                     cell_kind_names[cell->kind], "origin", cell_origin_names[cell->origin],
                     "needs_confirmation", cell_needs_confirmation(cell), "position",
                     cell->position, "revision", (json_int_t)cell->revision, "last_run",
                     cell->last_run);
}

static struct MHD_Response *reply_cell(Cell *cell)
{
    g_autoptr(Cell) owned = cell;
    return owned ? reply_json(cell_to_json(owned)) : NULL;
}

static gboolean read_change(const Request *request, CellChange *change, GError **error)
{
    const json_t *body = request->body;
    *change = CELL_NO_CHANGE;
    return field_text(body, "content", FIELD_ANY_LENGTH, &change->content, error) &&
           field_choice(body, "language", language_names, &change->language, error) &&
           field_choice(body, "kind", cell_kind_names, &change->kind, error) &&
           field_whole(body, "position", 0, G_MAXINT, &change->position, error) &&
           field_whole(body, "revision", 0, G_MAXINT64, &change->revision, error) &&
           (!change->content || runner_admits(request->services->runner, change->content, error));
}

static json_t *cells_at(const Request *request, gint64 at, GError **error)
{
    return list_to_json(cells_list(request->services->store, request->id, at, error), cell_to_json);
}

static struct MHD_Response *list(const Request *request, GError **error)
{
    return reply_json(cells_at(request, G_MAXINT64, error));
}

static struct MHD_Response *get_state(const Request *request, GError **error)
{
    gint64 at = G_MAXINT64;
    if (!request_query_number(request, "at", 0, G_MAXINT64, &at, error))
        return NULL;
    json_auto_t *cells = cells_at(request, at, error);
    g_autoptr(GPtrArray) items =
        cells ? checklist_list(request->services->store, request->id, at, error) : NULL;
    if (!items)
        return NULL;
    return reply_json(
        json_pack("{s:O, s:o}", "cells", cells, "checklist", checklist_to_json(items)));
}

static struct MHD_Response *add(const Request *request, GError **error)
{
    CellChange change;
    if (!field_require(request->body, "content", error) || !read_change(request, &change, error) ||
        !field_choice(request->body, "origin", cell_origin_names, &change.origin, error))
        return NULL;
    return reply_cell(cell_add(request->services->store, request->id, &change, error));
}

static struct MHD_Response *update(const Request *request, GError **error)
{
    CellChange change;
    if (!read_change(request, &change, error))
        return NULL;
    return reply_cell(cell_update(request->services->store, request->id, &change, error));
}

static struct MHD_Response *destroy(const Request *request, GError **error)
{
    Cell *cell = cell_delete(request->services->store, request->id, error);
    if (cell)
        workbench_stop(request->services->workbench, cell->id);
    return reply_cell(cell);
}

static struct MHD_Response *restore(const Request *request, GError **error)
{
    return reply_cell(cell_restore(request->services->store, request->id, error));
}

const Route cell_routes[] = {
    {"GET", "/api/sessions/{id}/cells", list, "List a session's cells in order", NULL, "[Cell]"},
    {"POST", "/api/sessions/{id}/cells", add, "Add a cell", "NewCell", "Cell"},
    {"GET", "/api/sessions/{id}/state", get_state, "The cells and checklist just after an event",
     NULL, "State", .query = {"at"}},
    {"PATCH", "/api/cells/{id}", update, "Edit or move a cell", "CellChange", "Cell"},
    {"DELETE", "/api/cells/{id}", destroy, "Delete a cell", NULL, "Cell"},
    {"POST", "/api/cells/{id}/restore", restore, "Undo a cell's deletion", NULL, "Cell"},
    {NULL},
};
