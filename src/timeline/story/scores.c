#include "timeline/story/scores.h"

#include "timeline/story/stuck.h"

static json_t *mark_to_json(Instant at, const char *kind)
{
    return json_pack("{s:I, s:o, s:s}", "seq", (json_int_t)at.seq, "time", instant_time_to_json(at),
                     "kind", kind);
}

static json_t *points_to_json(const GArray *points)
{
    json_t *list = json_array();
    for (guint i = 0; i < points->len; i++) {
        const Point *point = &g_array_index(points, Point, i);
        json_t *json = mark_to_json(point->at, point->is_graded ? "grade" : "run");
        json_object_set_new(json, "passed", json_integer(point->marks.passed));
        json_object_set_new(json, "total", json_integer(point->marks.total));
        json_array_append_new(list, json);
    }
    return list;
}

static json_t *help_to_json(const GArray *taken)
{
    json_t *list = json_array();
    for (guint i = 0; i < taken->len; i++) {
        const Help *help = &g_array_index(taken, Help, i);
        json_array_append_new(list, mark_to_json(help->at, help_kind_names[help->kind]));
    }
    return list;
}

json_t *scores_load(Transaction *transaction, const char *session_id)
{
    g_autoptr(Phrases) phrases = phrases_new();
    g_autoptr(Attempts) attempts = attempts_load(transaction, session_id, phrases);
    g_autoptr(HelpRecord) help = help_record_load(transaction, session_id);
    g_autoptr(GArray) stuck = stuck_find(transaction, session_id, attempts, help, phrases);
    return json_pack("{s:o, s:o, s:o}", "points", points_to_json(attempts->points), "stuck",
                     stuck_to_json(stuck), "help", help_to_json(help->taken));
}

json_t *scores_get(Store *store, const char *session_id, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    json_auto_t *scores = scores_load(transaction, session_id);
    return transaction_commit(transaction, error) ? g_steal_pointer(&scores) : NULL;
}
