#include "api/routes.h"
#include "timeline/scores.h"

static struct MHD_Response *get_scores(const Request *request, GError **error)
{
    return reply_json(scores_get(request->services->store, request->id, error));
}

const Route summary_routes[] = {
    {"GET", "/api/sessions/{id}/timeline/scores", get_scores,
     "Cases passed over time, stretches of being stuck, and help", NULL, "Scores"},
    {NULL},
};
