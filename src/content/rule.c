#include "content/rule.h"

#include "base/text.h"
#include "base/words.h"

const char *const rule_constructs[] = {"recursion",     "loop",   "for",   "while", "if",
                                       "comprehension", "lambda", "class", "try",   "with",
                                       "yield",         "global", "goto",  NULL};

/* Two for each RuleSubject. */
const char *const rule_forms[] = {"must_use",    "must_not_use",    "must_call",   "must_not_call",
                                  "must_import", "must_not_import", "must_define", NULL};
static const char *const verbs[] = {"Uses",    "Does not use",    "Calls",  "Does not call",
                                    "Imports", "Does not import", "Defines"};

int rule_form(RuleSubject subject, gboolean forbids)
{
    return 2 * (int)subject + (forbids ? 1 : 0);
}

Rule *rule_new(int form, const char *const *texts)
{
    g_autofree char *joined = g_strjoinv(" ", (GStrv)texts);
    g_auto(GStrv) words = g_strsplit_set(joined, " ,()<>", -1);
    g_autoptr(Words) names = words_new();
    for (char **word = words; *word; word++)
        if (**word)
            words_add(names, *word);
    Rule *rule = g_new(Rule, 1);
    *rule = (Rule){(RuleSubject)(form / 2), form % 2, g_strdupv((GStrv)words_list(names))};
    return rule;
}

void rule_free(Rule *rule)
{
    g_strfreev(rule->names);
    g_free(rule);
}

char *rule_describe(const Rule *rule)
{
    g_autoptr(Words) titles = words_new();
    for (char **name = rule->names; *name; name++) {
        gboolean is_use = rule->subject == RULE_USE;
        if (is_use && g_str_equal(*name, "recursion"))
            words_add(titles, *name);
        else if (is_use && text_is_among(*name, "loop comprehension class lambda"))
            words_add_printf(titles, "a %s", *name);
        else
            words_add_printf(titles, "`%s`", *name);
    }
    g_autofree char *list = text_list_choices(words_list(titles));
    return g_strconcat(verbs[rule_form(rule->subject, rule->forbids)], " ", list, NULL);
}
