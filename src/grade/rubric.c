#include "grade/rubric.h"

#include "base/text.h"
#include "base/words.h"
#include "run/sources.h"
#include "syntax/source.h"

#include <string.h>

static const struct {
    const char *name;
    const char *title;
    gboolean is_loop;
} constructs[] = {
    {"recursion", "recursion"},
    {"loop", "a loop"},
    {"for", "a `for` loop", TRUE},
    {"while", "a `while` loop", TRUE},
    {"comprehension", "a comprehension", TRUE},
    {"backward goto", "a `goto` that jumps back", TRUE},
    {"if", "an `if`"},
    {"lambda", "a lambda"},
    {"class", "a class"},
};

static const struct {
    FactKind kind;
    const char *verb;
} subjects[] = {
    [RULE_USE] = {FACT_CONSTRUCT, "use"},
    [RULE_CALL] = {FACT_CALL, "call"},
    [RULE_IMPORT] = {FACT_IMPORT, "import"},
    [RULE_DEFINE] = {FACT_DEFINITION, "define"},
};

static gboolean is_loop(const char *construct)
{
    for (gsize i = 0; i < G_N_ELEMENTS(constructs); i++)
        if (g_str_equal(constructs[i].name, construct))
            return constructs[i].is_loop;
    return FALSE;
}

/* `sort`, of `std::sort` or `list.sort`. */
static const char *last_name(const char *name)
{
    const char *start = name + strlen(name);
    while (start > name && start[-1] != '.' && start[-1] != ':')
        start--;
    return start;
}

/* Whether they are <cmath> and <math.h>, say. */
static gboolean is_cpp_spelling(const char *cpp_header, const char *c_header)
{
    g_autofree char *spelling = g_strconcat(cpp_header + 1, ".h", NULL);
    return cpp_header[0] == 'c' && g_str_equal(spelling, c_header);
}

static gboolean import_matches(Language language, const char *imported, const char *wanted)
{
    if (g_str_equal(imported, wanted))
        return TRUE;
    if (language == LANGUAGE_PYTHON)
        return g_str_has_prefix(imported, wanted) && imported[strlen(wanted)] == '.';
    return *imported && *wanted &&
           (g_str_equal(imported, "bits/stdc++.h") || is_cpp_spelling(imported, wanted) ||
            is_cpp_spelling(wanted, imported));
}

static gboolean name_matches(const RuleJudge *judge, const Fact *fact, const char *wanted)
{
    if (fact->kind == FACT_IMPORT)
        return import_matches(judge->language, fact->name, wanted);
    if (fact->kind == FACT_CONSTRUCT && g_str_equal(wanted, "loop"))
        return is_loop(fact->name);
    return g_str_equal(last_name(fact->name), last_name(wanted));
}

/* What may never run is enough to break a rule, but not to satisfy one. */
static gboolean bears_on(const RuleJudge *judge, const Fact *fact, const Rule *rule)
{
    if (fact->kind == FACT_HIDING)
        return rule->forbids;
    if (fact->kind != subjects[rule->subject].kind ||
        (fact->doubtful && !rule->forbids && !judge->counts_doubtful))
        return FALSE;
    for (char **name = rule->names; *name; name++)
        if (name_matches(judge, fact, *name))
            return TRUE;
    return FALSE;
}

static const Fact *first_fact(const RuleJudge *judge, const Rule *rule)
{
    const Fact *first = NULL;
    for (guint i = 0; i < judge->facts->list->len; i++) {
        const Fact *fact = &g_array_index(judge->facts->list, Fact, i);
        if ((!first || fact->line < first->line) && bears_on(judge, fact, rule))
            first = fact;
    }
    return first;
}

static char *title_of(const Rule *rule, const char *name)
{
    for (gsize i = 0; rule->subject == RULE_USE && i < G_N_ELEMENTS(constructs); i++)
        if (g_str_equal(constructs[i].name, name))
            return g_strdup(constructs[i].title);
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return g_strdup_printf("`%s`", valid);
}

static const char *verb_of(const RuleJudge *judge, const Rule *rule)
{
    gboolean includes = rule->subject == RULE_IMPORT && judge->language != LANGUAGE_PYTHON;
    return includes ? "include" : subjects[rule->subject].verb;
}

static char *note_on_breach(const RuleJudge *judge, const Rule *rule, const Fact *fact)
{
    if (fact->kind == FACT_HIDING)
        return g_strdup_printf("Line %d uses `%s`, which hides from this check what your code "
                               "does. Write it without `%s`.",
                               fact->line, fact->name, fact->name);
    g_autofree char *title = title_of(rule, fact->name);
    const char *reason = "";
    if (g_str_equal(fact->name, "bits/stdc++.h"))
        reason = ", which brings in every header";
    else if (is_loop(fact->name) && !strstr(title, "loop") &&
             g_strv_contains((const char *const *)rule->names, "loop"))
        reason = ", which is a loop too";
    return g_strdup_printf("Line %d %ss %s%s. You are asked to do without it.", fact->line,
                           verb_of(judge, rule), title, reason);
}

static gboolean has_entry(const Exercise *exercise)
{
    return exercise->kind == EXERCISE_FUNCTION || exercise->kind == EXERCISE_CLASS;
}

static char *note_on_lack(const RuleJudge *judge, const Rule *rule)
{
    g_autoptr(Words) titles = words_new();
    for (char **name = rule->names; *name; name++) {
        g_autofree char *title = title_of(rule, *name);
        words_add(titles, title);
    }
    g_autofree char *wanted = text_list_choices(words_list(titles));
    const char *verb = verb_of(judge, rule);
    if (rule->subject == RULE_DEFINE || rule->subject == RULE_IMPORT ||
        (judge->counts_doubtful && !judge->entry))
        return g_strdup_printf("Your code does not %s %s.", verb, wanted);
    if (!judge->entry)
        return g_strdup_printf("No code that your program runs %ss %s.", verb, wanted);
    return g_strdup_printf("Neither `%s` nor anything that it calls %ss %s.", judge->entry, verb,
                           wanted);
}

RuleResult *rubric_judge(const RuleJudge *judge, const Rule *rule)
{
    RuleResult *result = g_new0(RuleResult, 1);
    const Fact *fact = first_fact(judge, rule);
    if (judge->facts->too_large) {
        result->note = g_strdup("Your code is too long or too intricate for this rule to be "
                                "checked. Keep it under 50,000 characters, with macros expanded.");
    } else if (judge->facts->error_line) {
        result->line = judge->facts->error_line;
        result->note = g_strdup_printf("This rule cannot be checked, because Hone cannot read line "
                                       "%d. Correct its syntax, or write it more plainly.",
                                       result->line);
    } else if (rule->forbids && fact) {
        result->line = fact->line;
        result->is_breach = fact->kind != FACT_HIDING;
        result->note = note_on_breach(judge, rule, fact);
    } else if (!rule->forbids && !fact) {
        result->note = note_on_lack(judge, rule);
    }
    result->passed = !result->note;
    return result;
}

static gboolean imports_own_module(const Submission *submission)
{
    g_autoptr(GPtrArray) modules = source_local_names(LANGUAGE_PYTHON, submission->code);
    for (guint i = 0; i < modules->len; i++) {
        const char *module = modules->pdata[i];
        gsize length = strcspn(module, ".");
        for (guint j = 0; j < file_set_count(submission->files); j++) {
            const char *file = file_set_entry(submission->files, j)->name;
            if (strncmp(file, module, length) == 0 &&
                (file[length] == '/' || g_str_equal(file + length, ".py")))
                return TRUE;
        }
    }
    return FALSE;
}

static FileSet *find_helpers(const Submission *submission)
{
    const char *answer = submission->name ? submission->name : "<answer>";
    FileSet *helpers;
    if (submission->language == LANGUAGE_PYTHON) {
        helpers = file_set_copy(imports_own_module(submission) ? submission->files : NULL);
        for (guint i = file_set_count(helpers); i-- > 0;)
            if (!g_str_has_suffix(file_set_entry(helpers, i)->name, ".py"))
                file_set_remove(helpers, file_set_entry(helpers, i)->name);
    } else {
        const RunRequest request = {.language = submission->language,
                                    .code = submission->code,
                                    .name = answer,
                                    .files = submission->files};
        g_autoptr(Sources) sources = sources_choose(&request, SOURCES_ALL);
        helpers = file_set_copy(sources->files);
    }
    file_set_remove(helpers, answer);
    return helpers;
}

static void judge_helper(GPtrArray *results, const GPtrArray *rules, RuleJudge judge,
                         const char *name, const char *code)
{
    g_autoptr(Facts) facts = facts_find(judge.language, code, NULL);
    judge.facts = facts;
    for (guint i = 0; i < results->len; i++) {
        const Rule *rule = rules->pdata[i];
        RuleResult *result = results->pdata[i];
        if (!rule->forbids || !result->passed)
            continue;
        RuleResult *there = rubric_judge(&judge, rule);
        result->passed = there->passed;
        result->note = there->passed ? NULL : g_strdup_printf("In `%s`: %s", name, there->note);
        rule_result_free(there);
    }
}

GPtrArray *rubric_check(const Exercise *exercise, const Submission *submission)
{
    GPtrArray *results = g_ptr_array_new_with_free_func((GDestroyNotify)rule_result_free);
    if (exercise->rules->len == 0)
        return results;

    g_autoptr(Words) entries = words_new();
    for (guint i = 0; has_entry(exercise) && i < exercise->signatures->len; i++)
        words_add(entries, ((const Signature *)exercise->signatures->pdata[i])->name);
    g_autoptr(Facts) facts = facts_find(submission->language, submission->code,
                                        has_entry(exercise) ? words_list(entries) : NULL);
    const RuleJudge judge = {submission->language, facts, *words_list(entries)};
    for (guint i = 0; i < exercise->rules->len; i++) {
        const Rule *rule = exercise->rules->pdata[i];
        RuleResult *result = rubric_judge(&judge, rule);
        result->text = g_strdup(exercise->requirements->pdata[rule->requirement]);
        g_ptr_array_add(results, result);
    }

    g_autoptr(FileSet) helpers =
        file_set_count(submission->files) ? find_helpers(submission) : NULL;
    for (guint i = 0; i < file_set_count(helpers); i++) {
        g_autofree char *code = file_set_text(helpers, file_set_entry(helpers, i));
        judge_helper(results, exercise->rules, judge, file_set_entry(helpers, i)->name, code);
    }
    return results;
}

void rule_result_free(RuleResult *result)
{
    g_free(result->text);
    g_free(result->note);
    g_free(result);
}
