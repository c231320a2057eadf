#include "homework/view.h"

#include "homework/marking.h"
#include "homework/rules.h"

static json_t *target_to_json(const Target *target, const CheckRecord *record)
{
    gboolean is_about_all = record->check->kind == CHECK_RULE && target->scripts->len > 1;
    return is_about_all ? json_object() : script_to_json(target->scripts->pdata[0]);
}

static json_t *describe_check(const Desk *desk, const Survey *survey, const CheckRecord *record)
{
    g_autoptr(Target) target = target_find(desk, record);
    const char *problem = g_hash_table_lookup(survey->problems, record->id);
    problem = problem ? problem : target->problem;
    g_autofree char *title = check_describe(record->check);
    json_t *result = json_copy(record->result);
    json_object_set_new(result, "stale", json_boolean(survey_finds_stale(survey, record)));

    json_t *json = check_record_to_json(record);
    json_object_update_new(json,
                           json_pack("{s:o, s:o?, s:o, s:o?}", "title", json_from_text(title),
                                     "target", problem ? NULL : target_to_json(target, record),
                                     "problem", json_from_text(problem), "result", result));
    if (!checklist_find(desk->items, record->item_id))
        json_object_set_new(json, "item_id", json_null());
    return json;
}

static json_t *describe_handout(const Handout *handout)
{
    json_t *json = json_copy(handout->findings);
    json_object_del(json, "deadline");
    json_object_update_new(json,
                           json_pack("{s:s, s:s}", "name", handout->name, "hash", handout->hash));
    return json;
}

json_t *homework_view(Store *store, const char *session_id, GError **error)
{
    g_autoptr(Desk) desk = desk_read(store, session_id, error);
    if (!desk)
        return NULL;
    g_autoptr(Survey) survey = survey_new(desk);
    json_t *checks = json_array();
    for (guint i = 0; i < desk->checks->len; i++)
        json_array_append_new(checks, describe_check(desk, survey, desk->checks->pdata[i]));
    return json_pack("{s:o?, s:O, s:o, s:o, s:o}", "handout",
                     desk->handout ? describe_handout(desk->handout) : NULL, "deadline",
                     desk->deadline, "checklist", checklist_to_json(desk->items), "checks", checks,
                     "notices", rules_find_departures(desk));
}

json_t *homework_view_check(Store *store, const char *check_id, GError **error)
{
    CheckRecord *record = NULL;
    g_autoptr(Desk) desk = desk_read_at_check(store, check_id, &record, error);
    g_autoptr(Survey) survey = desk ? survey_new(desk) : NULL;
    return desk ? describe_check(desk, survey, record) : NULL;
}
