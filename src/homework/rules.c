#include "homework/rules.h"

#include "grade/rubric.h"

/* Homework is often a few functions that nothing calls yet, so all of the code counts. */
static RuleResult *judge_script(const Check *check, Script *script)
{
    const char *entries[] = {check->function, NULL};
    g_autoptr(Facts) reached =
        check->function ? facts_find(script->language, script->code, entries) : NULL;
    const RuleJudge judge = {script->language, reached ? reached : script_facts(script),
                             check->function, .counts_doubtful = TRUE};
    return rubric_judge(&judge, check->rule);
}

/* One script is enough to break a rule that forbids, or to meet one that requires. */
json_t *rules_judge(const Check *check, const Target *target)
{
    json_auto_t *failure = NULL;
    for (guint i = 0; i < target->scripts->len; i++) {
        g_autoptr(RuleResult) result = judge_script(check, target->scripts->pdata[i]);
        if (result->passed && !check->rule->forbids)
            return json_pack("{s:b}", "passed", TRUE);
        if (result->passed || failure)
            continue;
        failure = json_pack("{s:b, s:o}", "passed", FALSE, "note", json_from_text(result->note));
        if (result->line > 0) {
            json_object_set_new(failure, "line", json_integer(result->line));
            json_object_update_new(failure, script_to_json(target->scripts->pdata[i]));
        }
    }
    return failure ? json_incref(failure) : json_pack("{s:b}", "passed", TRUE);
}

char *rules_fingerprint(const Target *target)
{
    g_autoptr(Words) parts = words_new();
    for (guint i = 0; i < target->scripts->len; i++) {
        const Script *script = target->scripts->pdata[i];
        words_add(parts, language_names[script->language], script->code);
    }
    return words_hash(parts);
}

static void add_departures(json_t *notices, const Desk *desk, const CheckRecord *record)
{
    g_autoptr(Target) target = target_find(desk, record);
    for (guint i = 0; i < target->scripts->len; i++) {
        Script *script = target->scripts->pdata[i];
        g_autoptr(RuleResult) result = judge_script(record->check, script);
        if (result->is_breach)
            json_array_append_new(
                notices, json_pack("{s:s, s:s?, s:s?, s:s?, s:i, s:o}", "check_id", record->id,
                                   "item_id", record->item_id, "cell_id",
                                   script->cell ? script->cell->id : NULL, "file", script->file,
                                   "line", result->line, "message", json_from_text(result->note)));
    }
}

json_t *rules_find_departures(const Desk *desk)
{
    json_t *notices = json_array();
    for (guint i = 0; i < desk->checks->len; i++) {
        const CheckRecord *record = desk->checks->pdata[i];
        if (record->state != CHECK_DISMISSED && record->check->kind == CHECK_RULE &&
            record->check->rule->forbids)
            add_departures(notices, desk, record);
    }
    return notices;
}
