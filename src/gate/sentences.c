#include "gate/sentences.h"

#include "base/assets.h"
#include "base/json.h"

char *sentences_get(const char *key)
{
    static json_t *sentences;
    if (g_once_init_enter(&sentences)) {
        const Asset *asset = assets_find("content/gate/sentences.json");
        g_once_init_leave(&sentences, json_parse(asset->data, asset->size));
    }
    return g_strdup(json_member_text(sentences, key));
}

static void fill_number(GString *sentence, const char *hole, guint number)
{
    g_autofree char *digits = g_strdup_printf("%u", number);
    g_string_replace(sentence, hole, digits, 0);
}

static const char *choose_outcome(const Score *score, guint total)
{
    if (score->error[0])
        return "outcome.raised";
    if (score->failure == VERDICT_TIME_LIMIT && score->passed == 0)
        return "outcome.unfinished";
    if (verdict_cannot_run(score->failure) || (total == 0 && score->failure != VERDICT_PASSED))
        return "outcome.failed";
    if (total == 0)
        return "outcome.finished";
    if (score->tried < total)
        return "outcome.first-cases";
    return total > 1       ? "outcome.cases"
           : score->passed ? "outcome.case-passed"
                           : "outcome.case-failed";
}

char *sentences_tell_score(Fit fit, const Score *score, guint total)
{
    static const char *const openings[] = {[FIT_AS_IS] = "ran.as-is",
                                           [FIT_ADAPTED] = "ran.adapted",
                                           [FIT_SPLICED] = "ran.spliced",
                                           [FIT_TOGETHER] = "ran.together"};
    g_autofree char *opening = sentences_get(openings[fit]);
    g_autofree char *outcome = sentences_get(choose_outcome(score, total));
    GString *sentence = g_string_new(opening);
    g_string_replace(sentence, "{outcome}", outcome, 0);
    g_string_replace(sentence, "{error}", score->error, 0);
    g_string_replace(sentence, "{failure}", verdict_title(score->failure), 0);
    fill_number(sentence, "{passed}", score->passed);
    fill_number(sentence, "{tried}", score->tried);
    return g_string_free(sentence, FALSE);
}
