/* Makes the OpenAPI description from the route table and the files in schemas/. */

#include "api/routes.h"
#include "base/assets.h"
#include "base/json.h"

#include <string.h>

static json_t *schema(const char *name)
{
    gboolean is_list = name[0] == '[';
    g_autofree char *target = g_strdup_printf("#/components/schemas/%.*s",
                                              (int)strcspn(name + is_list, "]"), name + is_list);
    json_t *reference = json_pack("{s:s}", "$ref", target);
    return is_list ? json_pack("{s:s, s:o}", "type", "array", "items", reference) : reference;
}

static json_t *content(const char *name, const char *streamed)
{
    json_t *types = json_object();
    if (g_strcmp0(name, SCHEMA_BYTES) == 0)
        json_object_set_new(types, "application/octet-stream", json_object());
    else if (name)
        json_object_set_new(types, "application/json", json_pack("{s:o}", "schema", schema(name)));
    if (streamed)
        json_object_set_new(types, "text/event-stream",
                            json_pack("{s:o}", "schema", schema(streamed)));
    return types;
}

static json_t *parameter(const char *name, gboolean in_path, const char *type)
{
    return json_pack("{s:s, s:s, s:b, s:{s:s}}", "name", name, "in", in_path ? "path" : "query",
                     "required", in_path, "schema", "type", type);
}

static json_t *parameters(const Route *route)
{
    json_t *list = json_array();
    if (strstr(route->path, "{id}"))
        json_array_append_new(list, parameter("id", TRUE, "string"));
    if (strstr(route->path, "{name}"))
        json_array_append_new(list, parameter("name", TRUE, "string"));
    for (const char *const *name = route->numbers; *name; name++)
        json_array_append_new(list, parameter(*name, FALSE, "integer"));
    for (const char *const *name = route->texts; *name; name++)
        json_array_append_new(list, parameter(*name, FALSE, "string"));
    return list;
}

static json_t *operation(const Route *route)
{
    json_t *json =
        json_pack("{s:s, s:o, s:{s:{s:s, s:o}, s:{s:s, s:o}}}", "summary", route->summary,
                  "parameters", parameters(route), "responses", "200", "description", "Success",
                  "content", content(route->returns, route->streams), "default", "description",
                  "An error that names the cause and the cure", "content", content("Error", NULL));
    if (route->takes)
        json_object_set_new(json, "requestBody",
                            json_pack("{s:o}", "content", content(route->takes, NULL)));
    return json;
}

static json_t *all_schemas(void)
{
    json_t *schemas = json_object();
    g_autoptr(GPtrArray) files = assets_list("api/schemas/");
    for (guint i = 0; i < files->len; i++) {
        const Asset *file = files->pdata[i];
        json_object_update_new(schemas, json_parse(file->data, file->size));
    }
    return schemas;
}

json_t *routes_to_openapi(void)
{
    json_t *paths = json_object();
    for (const Route *const *group = route_groups; *group; group++) {
        for (const Route *route = *group; route->method; route++) {
            if (!json_object_get(paths, route->path))
                json_object_set_new(paths, route->path, json_object());
            g_autofree char *method = g_ascii_strdown(route->method, -1);
            json_object_set_new(json_object_get(paths, route->path), method, operation(route));
        }
    }
    return json_pack("{s:s, s:{s:s, s:s}, s:[{s:[]}], s:o, s:{s:o, s:{s:{s:s, s:s}}}}", "openapi",
                     "3.1.0", "info", "title", "Hone", "version", HONE_VERSION, "security", "token",
                     "paths", paths, "components", "schemas", all_schemas(), "securitySchemes",
                     "token", "type", "http", "scheme", "bearer");
}
