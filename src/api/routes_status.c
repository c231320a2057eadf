#include "api/routes.h"
#include "base/json.h"
#include "model/model.h"

static json_t *optional_text(const char *text)
{
    return text ? json_from_text(text) : NULL;
}

static struct MHD_Response *get_health(const Request *request, GError **error G_GNUC_UNUSED)
{
    const Sandbox *sandbox = runner_sandbox(request->services->runner);
    g_autoptr(ModelStatus) model = model_status(request->services->models);
    gboolean whole = model->reachable && !sandbox_problem(sandbox);
    return reply_json(
        json_pack("{s:s, s:s, s:{s:s, s:o*}, s:{s:b, s:b, s:b, s:o*, s:o*, s:o*}}", "status",
                  whole ? "ok" : "degraded", "version", HONE_VERSION, "sandbox", "tier",
                  sandbox_tier(sandbox), "problem", optional_text(sandbox_problem(sandbox)),
                  "model", "reachable", model->reachable, "loading", model->loading, "local",
                  model->local, "name", optional_text(model->name), "url",
                  optional_text(model->url), "problem", optional_text(model->problem)));
}

static struct MHD_Response *get_config(const Request *request, GError **error G_GNUC_UNUSED)
{
    return reply_json(settings_to_json(request->services->settings));
}

static struct MHD_Response *get_openapi(const Request *request G_GNUC_UNUSED,
                                        GError **error G_GNUC_UNUSED)
{
    return reply_json(routes_to_openapi());
}

const Route status_routes[] = {
    {"GET", "/api/health", get_health, "The state of the sandbox and the model", NULL, "Health"},
    {"GET", "/api/config", get_config, "The settings in force, without secrets", NULL, "Object"},
    {"GET", "/api/openapi.json", get_openapi, "This description", NULL, "Object"},
    {NULL},
};
