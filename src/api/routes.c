#include "api/routes.h"

#include <string.h>

const Route *const route_groups[] = {
    status_routes,    session_routes,
    cell_routes,      run_routes,
    file_routes,      tutor_routes,
    checklist_routes, practice_routes,
    evidence_routes,  model_routes,
    weight_routes,    exam_routes,
    docs_routes,      speech_routes,
    chat_routes,      homework_routes,
    check_routes,     timeline_routes,
    breakage_routes,  summary_routes,
    search_routes,    transfer_routes,
    variant_routes,   trace_routes,
    growth_routes,    NULL,
};

static gboolean match(const char *pattern, const char *path, char **id, char **name)
{
    while (*pattern) {
        if (*pattern != '{') {
            if (*pattern++ != *path++)
                return FALSE;
            continue;
        }
        gboolean is_id = g_str_has_prefix(pattern, "{id}");
        const char *end = path + (is_id ? strcspn(path, "/") : strlen(path));
        if (end == path)
            return FALSE;
        /* What cannot be decoded becomes empty, which no id or name is. */
        char *value = g_uri_unescape_segment(path, end, NULL);
        *(is_id ? id : name) = value ? value : g_strdup("");
        pattern = strchr(pattern, '}') + 1;
        path = end;
    }
    return *path == '\0';
}

const Route *routes_find(const char *method, const char *path, Request *request,
                         GString *other_methods)
{
    for (const Route *const *group = route_groups; *group; group++) {
        for (const Route *route = *group; route->method; route++) {
            g_autofree char *id = NULL, *name = NULL;
            if (!match(route->path, path, &id, &name))
                continue;
            if (g_str_equal(route->method, method)) {
                request->id = g_steal_pointer(&id);
                request->name = g_steal_pointer(&name);
                return route;
            }
            g_string_append_printf(other_methods, "%s%s", other_methods->len ? ", " : "",
                                   route->method);
        }
    }
    return NULL;
}
