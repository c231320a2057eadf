#include "api/weights_json.h"

#include "base/json.h"
#include "model/depot/machine.h"

static json_t *holding_to_json(const Holding *holding)
{
    const Weight *weight = holding->weight;
    const Stock *stock = &holding->stock;
    json_t *json =
        json_pack("{s:s, s:s, s:o, s:o, s:o, s:I, s:b, s:o, s:b, s:b}", "id", weight->id, "kind",
                  weight_kind_names[weight->kind], "title", json_from_text(weight->title), "note",
                  json_from_text(weight->note), "licence", json_from_text(weight->licence),
                  "memory", (json_int_t)weight->memory, "pinned", weight->sha256 != NULL, "source",
                  json_from_text(holding->source), "fits", holding->fits, "recommended",
                  holding->recommended);
    json_object_update_new(
        json, json_pack("{s:s, s:I, s:I, s:o, s:o, s:b}", "state", weight_state_names[stock->state],
                        "size", (json_int_t)stock->size, "done", (json_int_t)stock->done, "message",
                        json_from_text(stock->message), "path",
                        json_from_text(stock->state == WEIGHT_READY ? holding->path : NULL),
                        "in_use", holding->in_use));
    double rate = stock_rate(stock);
    if (rate > 0)
        json_object_update_new(json, json_pack("{s:f, s:f}", "rate", rate, "seconds_left",
                                               stock_seconds_left(stock, rate)));
    return json;
}

static json_t *missing_servers_to_json(const Depot *depot)
{
    json_t *missing = json_object();
    for (int kind = 0; weight_kind_names[kind]; kind++) {
        g_autofree char *problem = depot_server_problem(depot, (WeightKind)kind);
        if (!problem)
            continue;
        g_autofree char *command = server_program_install_command(weight_server((WeightKind)kind));
        json_object_set_new(missing, weight_kind_names[kind],
                            json_pack("{s:o, s:o}", "problem", json_from_text(problem),
                                      "install_command", json_from_text(command)));
    }
    return missing;
}

json_t *depot_to_json(Depot *depot)
{
    const GPtrArray *weights = depot_weights(depot);
    json_t *list = json_array();
    for (guint i = 0; i < weights->len; i++) {
        g_autoptr(Holding) holding = depot_inspect(depot, weights->pdata[i]);
        json_array_append_new(list, holding_to_json(holding));
    }
    const char *folder = depot_folder(depot);
    return json_pack("{s:I, s:I, s:o, s:b, s:o, s:o}", "memory", (json_int_t)machine_memory(),
                     "free_disk", (json_int_t)machine_free_disk(folder), "folder",
                     json_from_text(folder), "offer", depot_should_offer(depot), "missing_servers",
                     missing_servers_to_json(depot), "weights", list);
}
