/* What a handout forbids the code to use, and what it demands. Only that is offered which
 * grade/rubric.c can judge. */

#include "base/text.h"
#include "handout/offers/harvest.h"
#include "handout/offers/literals.h"

#include <string.h>

#define USE                                                                                        \
    "(use|using|usage of|use of|call|calling|calls "                                               \
    "to|import|importing|#?include|including|contain|declare|have)"

/* The longest wording of each comes first. */
static struct {
    Pattern wording;
    const char *construct;
} constructs[] = {
    {{"(?i)^(?:recursion|recursive (?:calls?|functions?|solution|approach|algorithm|helper))\\b"},
     "recursion"},
    {{"(?i)^[`'\"]?for[`'\"]?(?:[ -](?:loops?|statements?)\\b|(?=,? (?:or|and|nor) [`'\"]?while|, "
      "?`?while|/`?while)|(?<=`))"},
     "for"},
    {{"(?i)^[`'\"]?while[`'\"]?(?:[ -](?:loops?|statements?)\\b|(?=,? (?:or|and|nor) "
      "[`'\"]?for\\b)|(?<=`))"},
     "while"},
    {{"(?i)^(?:loops?|looping|iteration)\\b(?! variable)"}, "loop"},
    {{"(?i)^(?:[`'\"]?if(?:[-/]else)?[`'\"]?[ -]statements?|`if`|conditionals|conditional "
      "statements)"},
     "if"},
    {{"(?i)^(?:list )?comprehensions?\\b"}, "comprehension"},
    {{"(?i)^`?lambdas?\\b`?(?: expressions?)?"}, "lambda"},
    {{"(?i)^(?:`?global`? (?:variables?|keyword)|globals\\b|`global`)"}, "global"},
    {{"(?i)^`?goto\\b`?"}, "goto"},
    {{"(?i)^(?:`?try`? ?(?:[-/]|and) ?`?(?:except|catch)`?|`try`)"}, "try"},
    {{"(?i)^`yield`"}, "yield"},
    {{"(?i)^(?:`with`|with statement)"}, "with"},
};

/* Words that may stand in a list of things without changing what is in it. */
static const char fillers[] =
    "the a an any or and nor either neither built-in builtin built in-built standard library "
    "python python's c c's c++ c++'s stl stl's list string str function functions method methods "
    "module modules header headers package statement statements keyword block blocks of kind "
    "sort-of "
    "such as like e.g i.e including explicit own following these from etc";

/* Not functions, whatever their type face. */
static const char keywords[] =
    "break continue switch case do else elif return new delete auto class struct static const in "
    "is not and or del pass cin cout cerr endl namespace using main sizeof char double long void "
    "None True False self this";

/* In C++ these come from a header of the same name, and no call shows them. */
static const char containers[] =
    "vector list map set stack queue deque array unordered_map unordered_set algorithm regex";

/* The things that one sentence lists. */
typedef struct {
    Words *names[RULE_IMPORT + 1]; /* by RuleSubject */
    gboolean is_choice;            /* "or" stands between them */
    const char *rest;              /* of the sentence */
} Things;

static void things_clear(Things *things)
{
    for (gsize i = 0; i < G_N_ELEMENTS(things->names); i++)
        g_clear_pointer(&things->names[i], g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Things, things_clear)

static void add_thing(Things *things, RuleSubject subject, const char *name)
{
    if (text_choice(words_list(things->names[subject]), name) < 0)
        words_add(things->names[subject], name);
}

static gboolean read_construct(Things *things)
{
    for (gsize i = 0; i < G_N_ELEMENTS(constructs); i++) {
        g_autoptr(GMatchInfo) match = NULL;
        int end = 0;
        if (g_regex_match(pattern_regex(&constructs[i].wording), things->rest, 0, &match) &&
            g_match_info_fetch_pos(match, 0, NULL, &end)) {
            add_thing(things, RULE_USE, constructs[i].construct);
            things->rest += end;
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean is_import(const Harvest *harvest, const char *name, const char *after,
                          gboolean imports)
{
    static Pattern noun = {"^ (?:module|library|package|header)"};
    if (harvest->language == LANGUAGE_PYTHON)
        return imports || pattern_matches(&noun, after) || literals_is_module(name);
    const char *bare = g_str_has_prefix(name, "std::") ? name + strlen("std::") : name;
    return imports || g_str_has_suffix(name, ".h") ||
           (harvest->language == LANGUAGE_CPP && text_is_among(bare, containers));
}

static gboolean read_name(const Harvest *harvest, Things *things, gboolean imports)
{
    static Pattern form = {"^([`'\"]?)(import |#include ?)?(<?)\\.?(" IDENTIFIER
                           "(?:(?:\\.|::)\\w+)*)>?"
                           "( ?\\(\\)|\\([\\w., ]*\\))?\\1(?!\\w|'s|-\\w)(.*)"},
                   noun = {"^ (?:function|method|module)"};
    g_auto(GStrv) parts = pattern_groups(&form, things->rest);
    if (!parts)
        return FALSE;
    const char *name = parts[3], *after = parts[5];
    gboolean is_marked =
        *parts[0] || *parts[2] || *parts[4] || strchr(name, '_') || strstr(name, "::");
    if (!is_marked && text_is_among(name, fillers))
        return FALSE;
    gboolean is_module = is_import(harvest, name, after, imports || *parts[1] || *parts[2]);
    gboolean is_known =
        harvest_is_library(name) || literals_is_module(name) || g_str_has_suffix(name, ".h");
    /* Bare, "input" and "print" may be plain English. */
    if (!is_marked &&
        (!is_known ||
         (text_is_among(name, "all input print type help open next free time index set system") &&
          !pattern_matches(&noun, after))))
        return FALSE;
    const char *bare = g_str_has_prefix(name, "std::") ? name + strlen("std::") : name;
    gboolean is_file = g_str_has_suffix(name, ".py") || g_str_has_suffix(name, ".c") ||
                       g_str_has_suffix(name, ".cpp");
    if (is_module && !*parts[4] && !is_file)
        add_thing(things, RULE_IMPORT, bare);
    else if (!text_is_among(bare, keywords) && !g_str_equal(bare, "string") && !is_file &&
             !g_hash_table_contains(harvest->asks, bare))
        add_thing(things, RULE_CALL, name);
    things->rest += strlen(things->rest) - strlen(after);
    return TRUE;
}

/* Reads as far as the words make a list. */
static void read_things(const Harvest *harvest, Things *things, const char *text, const char *verb)
{
    gboolean imports = g_ascii_strncasecmp(verb, "import", strlen("import")) == 0;
    *things = (Things){{words_new(), words_new(), words_new()}, .rest = text};
    for (const char *kept = text;;) {
        things->rest += strspn(things->rest, " ,/():");
        if (read_construct(things) || read_name(harvest, things, imports)) {
            kept = things->rest;
            continue;
        }
        gsize length = strcspn(things->rest, " ,/():;");
        g_autofree char *word = g_ascii_strdown(things->rest, (gssize)length);
        word[length - (length > 0 && word[length - 1] == '.')] = '\0';
        if (!*word || !text_is_among(word, fillers)) {
            things->rest = text_is_among(word, "use call make") ? "" : kept;
            return;
        }
        things->is_choice |= g_str_equal(word, "or");
        things->rest += length;
        if (!text_is_among(word, "a an the or and as"))
            kept = things->rest;
    }
}

static const Ask *find_mentioned(const Harvest *harvest, const Line *line)
{
    g_autofree char *text = g_strdelimit(g_strdup(line->text), "'\"#.", ' ');
    g_autoptr(Words) words = literals_names(text);
    for (const char *const *word = words_list(words); *word; word++) {
        const Ask *ask = g_hash_table_lookup(harvest->asks, *word);
        g_autofree char *code = g_strconcat("`", *word, NULL),
                        *call = g_strconcat(*word, "(", NULL);
        if (ask &&
            (ask->line == line || strchr(*word, '_') || strstr(text, code) || strstr(text, call)))
            return ask;
    }
    return NULL;
}

/* Of Ask: the functions that the sentence is about. None if it is about all of the code. */
static GPtrArray *find_scope(const Harvest *harvest, const Line *line)
{
    static Pattern
        everywhere = {"(?i)\\b(?:(?:this|the|whole|entire) "
                      "(?:assignment|lab|homework|project|problem set)|anywhere|"
                      "(?:any|all|each|none) of (?:the|these|your)|(?:all|any|every|your) "
                      "(?:functions|problems|solutions))\\b"},
        here = {"(?i)\\b(?:this|the|your) (?:function|method)\\b"},
        general = {"(?i)rule|restriction|requirement|constraint|general|style|note|grading|submi"};
    GPtrArray *scope = g_ptr_array_new();
    const Problem *problem = harvest_problem(harvest, line);
    const Ask *ask = find_mentioned(harvest, line), *latest = harvest_latest_ask(harvest, line);
    if (!ask && line_says(line, &everywhere))
        return scope;
    const Line *heading = line;
    while (heading > problem->first && heading->kind != BLOCK_HEADING && line - heading < 200)
        heading--;
    gboolean is_general = heading > problem->first && heading->kind == BLOCK_HEADING &&
                          line_says(heading, &general) && problem->end == harvest->end;
    if (!ask && latest && !is_general &&
        (latest->line->span.block == line->span.block || line_says(line, &here) ||
         latest != problem->asks->pdata[problem->asks->len - 1] ||
         (g_hash_table_size(harvest->asks) > 1 && latest->line >= heading)))
        ask = latest;
    if (ask)
        g_ptr_array_add(scope, (gpointer)ask);
    else if (!is_general && g_hash_table_size(harvest->asks) > problem->asks->len)
        g_ptr_array_extend(scope, problem->asks, NULL, NULL);
    return scope;
}

static void offer_rule(Harvest *harvest, const Line *line, int form, const char *const *names,
                       const Ask *ask)
{
    Check *check = g_new(Check, 1);
    *check = (Check){CHECK_RULE, .rule = rule_new(form, names),
                     .function = ask ? g_strdup(ask->name) : NULL};
    harvest_offer(harvest, check, line->span, line, NULL);
}

static void offer_rules(Harvest *harvest, const Line *line, RuleSubject subject, gboolean forbids,
                        const char *const *names)
{
    if (!*names || harvest->offers->len == OFFERS_MAX_COUNT)
        return;
    g_autoptr(GPtrArray) scope = find_scope(harvest, line);
    /* Imports and global variables stand outside functions. */
    if (scope->len == 0 || subject == RULE_IMPORT || (g_str_equal(*names, "global") && !names[1]))
        offer_rule(harvest, line, rule_form(subject, forbids), names, NULL);
    else if (forbids || scope->len == 1)
        for (guint i = 0; i < scope->len; i++)
            offer_rule(harvest, line, rule_form(subject, forbids), names,
                       ((const Ask *)scope->pdata[i])->is_class ? NULL : scope->pdata[i]);
}

/* "No loops inside the loop" and "no `print` except for errors" are beyond a rule. */
static gboolean is_qualified(const Harvest *harvest, const Line *line, const Things *things)
{
    static Pattern
        excepts =
            {"(?i)\\b(?:except|unless|other than|besides|apart from|more than|only|until|yet)\\b"},
        narrows = {"(?i)^[ "
                   ",)]*(?:in|inside|within|outside|for|when|on|as|with|to|that|which|if|before|"
                   "after|at|between)\\b"},
        is_whole = {
            "(?i)^[ ,)]*(?:(?:in|for|on|within) (?:any (?:part )?of "
            ")?(?:this|your|the|these|any|all)(?: \\w+)? "
            "(?:assignment|lab|homework|project|problem|exercise|question|part|task|program|"
            "code|solution|answer|implementation|function\\b|method\\b|way|form)|at all|"
            "to (?:solve|do|implement|write|complete|compute|calculate|find|sort|reverse))"};
    return pattern_matches(&excepts, things->rest) ||
           (pattern_matches(&narrows, things->rest) && !pattern_matches(&is_whole, things->rest) &&
            !find_mentioned(harvest, line));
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
        add_thing(things, RULE_USE, "for");
        add_thing(things, RULE_USE, "while");
    }
}

static void offer_bans(Harvest *harvest, const Line *line, const char *text, const char *verb,
                       gboolean is_whole)
{
    static Pattern is_over = {
        "(?i)^[\\s.!)]*$|^[ )]*(?:[,;]|-|\\xe2|(?:is |are "
        ")?(?:allowed|permitted)|(?:may|should|can) be used|in |for |anywhere)"};
    g_auto(Things) things = {0};
    read_things(harvest, &things, text, verb);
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

static void read_bans(Harvest *harvest, const Line *line)
{
    static Pattern
        active = {"(?i)\\b(?:(?:do|does|may|must|should|shall|can|will) "
                  "?not|(?:do|does|must|should|ca)n't|never|"
                  "(?:not|n't) (?:be )?(?:allowed|permitted) to|(?:forbidden|prohibited) "
                  "(?:to|from)|without|"
                  "avoid|refrain from|no),? (?:make )?" USE "\\b(.*)"},
        bare = {"(?i)(?:^|[:;(,] ?|\\buse |\\bwith |\\band )no (.*)|\\bwithout (.*)"},
        passive =
            {"(?i)^(?:note: )?(?:the )?(?:" USE " )?(.*?) (?:(?:is|are) (?:strictly |also )?"
             "(?:not (?:allowed|permitted)|forbidden|prohibited|banned|disallowed|off.limits)|"
             "(?:may|must|should|can) ?not be (?:used|called|imported))(.*)"},
        labelled = {"(?i)^(?:forbidden|banned|prohibited|not allowed|disallowed)(?: \\w+)?:(.*)"},
        is_idle = {"(?i)\\b(?:if|when|that|which|who|we|they) (?:you )?(?:do|does|can) ?n[o']t|"
                   "\\b(?:can|could|possible to) \\w+[^,;]* without|\\b(?:cannot|can't) "
                   "(?!use|call|import)[^,;]* without"};
    if (line_says(line, &is_idle))
        return;
    for (const char *rest = line->text;;) {
        g_auto(GStrv) parts = pattern_groups(&active, rest);
        if (!parts)
            break;
        offer_bans(harvest, line, parts[1], parts[0], FALSE);
        if (line->is_last && g_str_has_suffix(parts[1], ":"))
            read_listed_bans(harvest, line, parts[0]);
        rest += strlen(rest) - strlen(parts[1]);
    }
    g_auto(GStrv) lack = pattern_groups(&bare, line->text);
    if (lack)
        offer_bans(harvest, line, *lack[0] ? lack[0] : lack[1], "", TRUE);
    g_auto(GStrv) subject = pattern_groups(&passive, line->text);
    g_autofree char *turned = subject ? g_strconcat(subject[1], subject[2], NULL) : NULL;
    if (subject)
        offer_bans(harvest, line, turned, subject[0], TRUE);
    g_auto(GStrv) list = pattern_groups(&labelled, line->text);
    if (list)
        offer_bans(harvest, line, list[0], "", FALSE);
    if (line->is_last && (list || subject) && g_str_has_suffix(line->text, ":"))
        read_listed_bans(harvest, line, "");
}

static void offer_demands(Harvest *harvest, const Line *line, const Things *things)
{
    g_autoptr(Words) calls = words_new();
    /* The grader sees only calls of what the learner has not written. */
    for (const char *const *name = words_list(things->names[RULE_CALL]); *name; name++)
        if (harvest_is_library(*name))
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
    static Pattern
        uses = {"(?i)(?:^(?:please "
                ")?|\\b(?:must|should|shall|(?:have|has|required|need|needs|sure|forget) to|"
                "sure (?:that )?you) )(?:use|make use of) (.*)|"
                "\\b(?:write|implement|solve|(?:must|should) be \\w+)\\b.*? (?<!without |not "
                ")(?:using|that uses) (.*)"},
        recursive = {"(?i)\\b(?:write|implement|define|create) (?:an?|the) recursive\\b|"
                     "\\b(?:must|should|has to) be (?:\\w+ )?recursive|"
                     "\\b(?:write|implement|solve|must|should)\\b.* recursively\\b"},
        is_free = {"(?i)\\b(?:may|might|could|can|consider|try(?: to)? "
                   "us\\w+|either|optional\\w*|recommend\\w*|suggest\\w*|"
                   "if you|or iterativ\\w+|iterative(?:ly)? or|(?:not|n't|no|never) "
                   "(?:need|have|required|be|write|implement|solve))\\b"};
    if (line_says(line, &is_free))
        return;
    if (line_says(line, &recursive))
        offer_rules(harvest, line, RULE_USE, FALSE, (const char *const[]){"recursion", NULL});
    g_auto(GStrv) parts = pattern_groups(&uses, line->text);
    g_auto(Things) things = {0};
    if (!parts)
        return;
    read_things(harvest, &things, *parts[0] ? parts[0] : parts[1], "");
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
    }
}
