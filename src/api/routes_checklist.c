#include "api/routes.h"
#include "base/fields.h"
#include "notebook/checklist.h"

static struct MHD_Response *reply_item(Item *item)
{
    g_autoptr(Item) owned = item;
    return owned ? reply_json(item_to_json(owned)) : NULL;
}

static gboolean read_change(const json_t *body, ItemChange *change, GError **error)
{
    *change = ITEM_NO_CHANGE;
    return field_text(body, "text", ITEM_MAX_CHARACTERS, &change->text, error) &&
           field_choice(body, "status", item_status_names, &change->status, error) &&
           field_whole(body, "position", 0, G_MAXINT, &change->position, error);
}

static struct MHD_Response *list(const Request *request, GError **error)
{
    g_autoptr(GPtrArray) items =
        checklist_list(request->services->store, request->id, G_MAXINT64, error);
    return items ? reply_json(checklist_to_json(items)) : NULL;
}

static struct MHD_Response *add(const Request *request, GError **error)
{
    ItemChange change;
    if (!field_require(request->body, "text", error) || !read_change(request->body, &change, error))
        return NULL;
    return reply_item(checklist_add(request->services->store, request->id, &change, error));
}

static struct MHD_Response *update(const Request *request, GError **error)
{
    ItemChange change;
    if (!read_change(request->body, &change, error))
        return NULL;
    return reply_item(checklist_update(request->services->store, request->id, &change, error));
}

static struct MHD_Response *destroy(const Request *request, GError **error)
{
    return reply_item(checklist_delete(request->services->store, request->id, error));
}

const Route checklist_routes[] = {
    {"GET", "/api/sessions/{id}/checklist", list, "List the checklist in order", NULL, "[Item]"},
    {"POST", "/api/sessions/{id}/checklist", add, "Add an item", "NewItem", "Item"},
    {"PATCH", "/api/checklist/{id}", update, "Edit, tick or move an item", "ItemChange", "Item"},
    {"DELETE", "/api/checklist/{id}", destroy, "Delete an item", NULL, "Item"},
    {NULL},
};
