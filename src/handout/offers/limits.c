/* What a handout forbids the code to use, and what it demands. Only that is offered which
 * grade/rubric.c can judge. */

#include "base/text.h"
#include "handout/offers/scope.h"
#include "handout/offers/things.h"

#include <string.h>

#define USE                                                                                        \
    "(use|using|usage of|use of|call|calling|calls to|import|importing|#?include|including|"       \
    "(?:contain|declare|have)(?= (?:any |a )?(?:global|loop)))"

static void offer_rule(Harvest *harvest, const Line *line, int form, const char *const *names,
                       const Ask *ask, gboolean is_partial)
{
    Check *check = g_new(Check, 1);
    *check = (Check){CHECK_RULE, .rule = rule_new(form, names),
                     .function = ask ? g_strdup(ask->name) : NULL};
    Offer *offer = harvest_offer(harvest, check, line->span, line, NULL);
    if (offer)
        offer->is_partial = is_partial;
}

static void offer_rules(Harvest *harvest, const Line *line, RuleSubject subject, gboolean forbids,
                        const char *const *names)
{
    if (!*names || harvest->offers->len == OFFERS_MAX_COUNT)
        return;
    gboolean is_guess = FALSE;
    g_autoptr(GPtrArray) scope = scope_find(harvest, line, &is_guess);
    /* One recursive function would meet a demand that may be made of several. */
    gboolean is_shared = !forbids && subject == RULE_USE && g_hash_table_size(harvest->asks) > 1;
    /* Imports and global variables stand outside functions. */
    if (scope->len == 0 || subject == RULE_IMPORT || (g_str_equal(*names, "global") && !names[1]))
        offer_rule(harvest, line, rule_form(subject, forbids), names, NULL, is_shared);
    else if (forbids || scope->len == 1)
        for (guint i = 0; i < scope->len; i++)
            offer_rule(harvest, line, rule_form(subject, forbids), names,
                       ((const Ask *)scope->pdata[i])->is_class ? NULL : scope->pdata[i], is_guess);
}

/* "No loops inside the loop" and "no `print` except for errors" are beyond a rule. */
static gboolean is_qualified(const Harvest *harvest, const Line *line, const Things *things)
{
    static Pattern excepts = {
        "(?i)\\b(?:except|unless|other than|besides|apart from|more than|only|until|yet)\\b"};
    static Pattern narrows = {
        "(?i)^[ ,)]*(?:in|inside|within|outside|for|when|on|as|with|to|that|which|if|before|"
        "after|at|between)\\b"};
    static Pattern is_whole = {
        "(?i)^[ ,)]*(?:(?:in|for|on|within) (?:any (?:part )?of )?"
        "(?:this|your|the|these|any|all)(?: \\w+)? "
        "(?:assignment|lab|homework|project|problem|exercise|question|part|task|program|code|"
        "solution|answer|implementation|function\\b|method\\b|way|form)|at all|"
        "to (?:solve|do|implement|write|complete|compute|calculate|count|determine|find|sort|"
        "reverse))"};
    return pattern_matches(&excepts, things->rest) ||
           (pattern_matches(&narrows, things->rest) && !pattern_matches(&is_whole, things->rest) &&
            !scope_find_named(harvest, line));
}

/* The grader counts a comprehension as a loop, and `?:` as an `if`. A handout that recommends them
 * does not. */
static void spare_alternatives(const Harvest *harvest, const Line *line, Things *things)
{
    Words *used = things->names[RULE_USE];
    const Line *last = line->is_last || line + 1 == harvest->end ? line : line + 1;
    g_autofree char *text =
        g_strconcat(line->is_first ? "" : line[-1].text, line->text, last->text, NULL);
    int loop = text_choice(words_list(used), "loop"), branch = text_choice(words_list(used), "if");
    if (branch >= 0 && (strstr(text, "ternary") || strstr(text, "conditional expression"))) {
        g_ptr_array_remove_index(used, (guint)branch);
        loop -= loop > branch;
    }
    if (loop >= 0 && strstr(text, "comprehension") &&
        text_choice(words_list(used), "comprehension") < 0) {
        g_ptr_array_remove_index(used, (guint)loop);
        things_add(things, RULE_USE, "for");
        things_add(things, RULE_USE, "while");
    }
}

static void offer_bans(Harvest *harvest, const Line *line, const char *text, const char *verb,
                       gboolean is_whole)
{
    static Pattern is_over = {
        "(?i)^[\\s.!)]*$|^[ )]*(?:[,;]|-|\\xe2|(?:is |are )?(?:allowed|permitted)|"
        "(?:may|should|can) be used|in |for |anywhere)"};
    g_auto(Things) things = {0};
    things_read(harvest, &things, text, verb);
    if (is_qualified(harvest, line, &things) ||
        (is_whole && !pattern_matches(&is_over, things.rest)))
        return;
    spare_alternatives(harvest, line, &things);
    for (RuleSubject subject = RULE_USE; subject <= RULE_IMPORT; subject++)
        offer_rules(harvest, line, subject, TRUE, words_list(things.names[subject]));
}

/* "Do not use any of these:" and then a list. */
static void read_listed_bans(Harvest *harvest, const Line *line, const char *verb)
{
    for (const Line *item = line + 1;
         item < harvest->end && item->kind == BLOCK_ITEM && !g_str_has_suffix(item->text, ":");
         item++)
        if (item->is_first)
            offer_bans(harvest, item, item->text, verb, FALSE);
}

/* "You may not use …", as often as the sentence says it. */
static void read_active_bans(Harvest *harvest, const Line *line)
{
    static Pattern active = {
        "(?i)\\b(?:(?:do|does|may|must|should|shall|can|will) ?not|"
        "(?:do|does|must|should|ca)n't|never|(?:not|n't) (?:be )?(?:allowed|permitted) to|"
        "(?:forbidden|prohibited) (?:to|from)|without|avoid|refrain from|no),? (?:make )?" USE
        "\\b(.*)"};
    for (const char *rest = line->text;;) {
        g_auto(GStrv) parts = pattern_groups(&active, rest);
        if (!parts)
            return;
        offer_bans(harvest, line, parts[1], parts[0], FALSE);
        if (line->is_last && g_str_has_suffix(parts[1], ":"))
            read_listed_bans(harvest, line, parts[0]);
        rest += strlen(rest) - strlen(parts[1]);
    }
}

/* "… is not allowed", and "Forbidden: …". */
static void read_passive_bans(Harvest *harvest, const Line *line)
{
    static Pattern passive = {
        "(?i)^(?:note: )?(?:the )?(?:" USE " )?(.*?) (?:(?:is|are) (?:strictly |also )?"
        "(?:not (?:allowed|permitted)|forbidden|prohibited|banned|disallowed|off.limits)|"
        "(?:may|must|should|can) ?not be (?:used|called|imported))(.*)"};
    static Pattern labelled = {
        "(?i)^(?:forbidden|banned|prohibited|not allowed|disallowed)(?: \\w+)?:(.*)"};
    g_auto(GStrv) subject = pattern_groups(&passive, line->text);
    g_auto(GStrv) list = pattern_groups(&labelled, line->text);
    g_autofree char *turned = subject ? g_strconcat(subject[1], subject[2], NULL) : NULL;
    if (subject)
        offer_bans(harvest, line, turned, subject[0], TRUE);
    if (list)
        offer_bans(harvest, line, list[0], "", FALSE);
    if (line->is_last && (list || subject) && g_str_has_suffix(line->text, ":"))
        read_listed_bans(harvest, line, "");
}

static void read_bans(Harvest *harvest, const Line *line)
{
    static Pattern bare = {"(?i)(?:^|[:;(,] ?|\\buse |\\bwith |\\band )no (.*)|\\bwithout (.*)"};
    static Pattern is_idle = {"(?i)\\b(?:if|when|who|we|they) (?:you )?(?:do|does|can) ?n[o']t|"
                              "\\b(?:recommend|suggest|prefer|there (?:is|are) (?:a )?ways?)|"
                              "\\b(?:can|could|possible to) \\w+[^,;]* without|"
                              "\\b(?:cannot|can't) (?!use|call|import)[^,;]* without"};
    if (line_says(line, &is_idle))
        return;
    read_active_bans(harvest, line);
    read_passive_bans(harvest, line);
    g_auto(GStrv) lack = pattern_groups(&bare, line->text);
    if (lack)
        offer_bans(harvest, line, *lack[0] ? lack[0] : lack[1], "", TRUE);
}

static void offer_demands(Harvest *harvest, const Line *line, const Things *things)
{
    g_autoptr(Words) calls = words_new();
    /* The grader sees only calls of what the learner has not written. */
    for (const char *const *name = words_list(things->names[RULE_CALL]); *name; name++)
        if (harvest_is_library(*name) && !g_hash_table_contains(harvest->asks, *name))
            words_add(calls, *name);
    const Words *lists[] = {things->names[RULE_USE], calls, things->names[RULE_IMPORT]};
    int kinds = 0;
    for (RuleSubject subject = RULE_USE; subject <= RULE_IMPORT; subject++)
        kinds += *words_list(things->names[subject]) != NULL;
    for (RuleSubject subject = RULE_USE; subject <= RULE_IMPORT; subject++) {
        const char *const *names = words_list(lists[subject]);
        if (things->is_choice && kinds == 1 && names[0] && names[1])
            offer_rules(harvest, line, subject, FALSE, names);
        for (; !things->is_choice && *names; names++)
            offer_rules(harvest, line, subject, FALSE, (const char *const[]){*names, NULL});
    }
}

static void read_demands(Harvest *harvest, const Line *line)
{
    static Pattern uses = {
        "(?i)(?:^(?:please )?|\\b(?:must|should|shall|"
        "(?:have|has|required|need|needs|sure|forget) to|sure (?:that )?you) )"
        "(?:use|make use of) (.*)|\\b(?:write|implement|solve|"
        "(?:must|should) be \\w+)\\b.*? (?<!without |not )(?:using|that uses) (.*)"};
    static Pattern recursive = {"(?i)\\b(?:write|implement|define|create) (?:an?|the) recursive\\b|"
                                "\\b(?:must|should|has to) be (?:\\w+ )?recursive|"
                                "\\b(?:write|implement|solve|must|should)\\b.* recursively\\b"};
    static Pattern is_free = {
        "(?i)\\b(?:may|might|could|can|consider|try(?: to)? us\\w+|either|optional\\w*|"
        "recommend\\w*|suggest\\w*|if you|or iterativ\\w+|iterative(?:ly)? or|"
        "(?:not|n't|no|never) (?:need|have|required|be|write|implement|solve))\\b"};
    if (line->kind == BLOCK_HEADING || line_says(line, &is_free))
        return;
    if (line_says(line, &recursive))
        offer_rules(harvest, line, RULE_USE, FALSE, (const char *const[]){"recursion", NULL});
    g_auto(GStrv) parts = pattern_groups(&uses, line->text);
    g_auto(Things) things = {0};
    if (!parts)
        return;
    things_read(harvest, &things, *parts[0] ? parts[0] : parts[1], "");
    if (!strstr(things.rest, " or "))
        offer_demands(harvest, line, &things);
}

void limits_find(Harvest *harvest)
{
    static Pattern hint = {"(?i)^\\W*(?:hints?|tips?)\\b"};
    gboolean is_hint = FALSE;
    for (const Line *line = harvest->first; line < harvest->end; line++) {
        is_hint = (is_hint && !line->is_first) || line_says(line, &hint);
        if (line->kind == BLOCK_CODE || is_hint || harvest_problem(harvest, line)->is_optional ||
            harvest_is_aside(harvest, line))
            continue;
        read_bans(harvest, line);
        read_demands(harvest, line);
        bounds_read(harvest, line);
    }
}
