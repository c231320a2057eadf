/* The functions and classes that a handout asks for by name. */

#include "base/text.h"
#include "handout/offers/harvest.h"
#include "handout/offers/literals.h"

#include <string.h>

enum {
    MOST_ASKS = OFFERS_MAX_COUNT / 2, /* the rest of the room is for examples */
    MOST_STUB_LINES = 40,
};

#define VERB                                                                                       \
    "\\b(?:writ(?:e|ing)|implement(?:ing)?|defin(?:e|ing)|creat(?:e|ing)|complet(?:e|ing)|add|"    \
    "provide|finish|fill in|develop|build|design|make|code|(?:must|should) (?:have|contain)|"      \
    "schreiben?|implementieren?|definieren?|escrib[ae]|escreva|implementa|scrivi|schrijf)\\b"
#define NOUN                                                                                       \
    "(functions?|methods?|class(?:es)?|procedures?|predicates?|generators?|funktion|funzione|"     \
    "functie|funci..n|fun....o)\\b"
#define C_TYPE                                                                                     \
    "(?:(?:static|const|unsigned|signed|long|inline|virtual) "                                     \
    ")*+(?:void|int|char|short|long|float|"                                                        \
    "double|bool|unsigned|\\w+_t|(?:struct|enum) \\w+|(?:std::)?(?:string|\\w+<[\\w:<>, *]+>)|"    \
    "[A-Z]\\w*(?= ?[*&]))[ *&]+"

/* What is suggested, forbidden or handed out is not asked for. */
static Pattern is_not_asked = {
    "(?i)\\b(?:hints?|tips?|(?:you|we|one) (?:may|might|could|can)|consider|suggest\\w*|"
    "recommend\\w*|optional\\w*|helpful|useful|suppose|already|provided|supplied|"
    "we(?:'ve| have| provide| give| wrote)|for you|"
    "(?:not|n't|never|no) (?:need|have|write|define|implement|create|modify|change))\\b"};

static int count_parameters(const char *opening)
{
    const char *end = *opening == '(' ? literals_skip(opening) : NULL;
    if (!end || memchr(opening, '=', (gsize)(end - opening)) || opening[1] == ')')
        return -1;
    int count = 1, depth = 0;
    for (const char *at = opening + 1; at < end - 1; at++) {
        depth += (strchr("([<", *at) != NULL) - (strchr(")]>", *at) != NULL);
        count += *at == ',' && depth == 0;
    }
    return count;
}

/* `rest` is what follows the name. */
static void add_ask(Harvest *harvest, const Line *line, const char *name, const char *rest,
                    gboolean is_class)
{
    static Pattern is_void = {"\\bvoid \\w+ ?\\("};
    Ask *ask = g_hash_table_lookup(harvest->asks, name);
    int parameters = count_parameters(rest + strspn(rest, " "));
    if (ask && ask->parameters < 0)
        ask->parameters = parameters;
    if (ask || text_is_among(name, "main operator if for while return") ||
        g_hash_table_size(harvest->asks) == MOST_ASKS)
        return;
    ask = g_new(Ask, 1);
    *ask = (Ask){g_strdup(name), line, is_class, parameters, .prints = line_says(line, &is_void)};
    g_hash_table_insert(harvest->asks, ask->name, ask);
    g_ptr_array_add(harvest_problem(harvest, line)->asks, ask);
}

/* Reads "`int f(int n)`", "f(n)" or "count_words". Returns what follows, or NULL if the text does
 * not start with a name. After "called", any word is one. */
static const char *read_name(Harvest *harvest, const Line *line, const char *text,
                             gboolean is_announced, gboolean is_class)
{
    static Pattern form = {
        "^([`\"']?)(?:def |class |" C_TYPE
        "|(?<=`)\\w+[ *&]+(?=\\w+\\())?(?:\\w+(?:::|\\.(?=\\w+\\()))?(" IDENTIFIER
        ")(?!\\.\\w|[-/])(.*)"};
    static Pattern is_code = {"_|[a-z][A-Z0-9]"};
    static Pattern is_prototype = {"^" C_TYPE "\\w+ ?\\("};
    g_auto(GStrv) parts = pattern_groups(&form, text);
    if (!parts)
        return NULL;
    const char *name = parts[1], *rest = text + strlen(text) - strlen(parts[2]);
    if (*parts[0]
            ? !strchr("`\"'(:;.,", *rest) && strncmp(rest, " (", 2) != 0
            : !(is_announced && !text_is_among(name, "by with from in on as when the a")) &&
                  *rest != '(' && !pattern_matches(&is_code, name) &&
                  !pattern_matches(&is_prototype, text) && !(is_class && g_ascii_isupper(*name)))
        return NULL;
    add_ask(harvest, line, name, rest, is_class);
    const char *end = *parts[0]      ? strchr(rest, *parts[0])
                      : *rest == '(' ? literals_skip(rest)
                                     : rest;
    return end ? end + (*parts[0] != '\0') : "";
}

static void read_names(Harvest *harvest, const Line *line, const char *text, const char *noun,
                       gboolean is_announced)
{
    static Pattern joint = {"^(?:,? and |, )(`?\\w.*)"};
    gboolean is_class = g_ascii_strncasecmp(noun, "class", strlen("class")) == 0;
    gboolean is_plural =
        !*noun || (g_str_has_suffix(noun, "s") && g_ascii_strcasecmp(noun, "class") != 0);
    /* With no noun, "implement `exit`" may be about a command. */
    g_autofree char *word = *noun ? NULL : g_strndup(text + 1, strcspn(text + 1, "`"));
    if (harvest_is_library(word))
        return;
    for (; (text = read_name(harvest, line, text, is_announced, is_class)) && is_plural;
         is_announced = FALSE) {
        g_auto(GStrv) next = pattern_groups(&joint, text);
        if (!next || (!*noun && next[0][strcspn(next[0], "( ")] != '('))
            return;
        text += strlen(text) - strlen(next[0]);
    }
}

static void read_sentence(Harvest *harvest, const Line *line)
{
    static Pattern is_advice = {
        "(?i)\\b(?:is|are) (?:recommended|optional|suggested|provided)|\\(optional"};
    /* Each gives the noun, the word that announces a name, and the text from the name on. */
    static Pattern forms[] = {
        {"(?i)" VERB "(?: your own (?:version|implementation) of)?"
         "(?: (?!that|which|to|using|with|from|of|in|for|call)[\\w+'-]+,?){0,5}? " NOUN
         "[,:]? (?:(called|named|with the (?:name|signature|prototype|header)):? )?(.*)"},
        {"(?i)" VERB " (?:the body of )?(?:the|an?|your own) (?=\\S+ " NOUN ")()(.*)"},
        {"(?i)\\b" NOUN " (?:must|should|has to|is to|will) be (called|named) (.*)"},
        {"(?i)\\b(?:name|call) (?:your|the|this) " NOUN " (?=\\S+$)(?<!the function )()(.*)"},
        {"(?i)\\b(?:write|implement|define|complete)()() ((?:`[^`(]*)?\\w+\\(.*)"},
        {"(?i)^(function|method|class) (name): (.*)"},
        {"^(?:(?:The|Your) (?:function|method) )?()()"
         "(`[^`]+` (?:function )?(?:takes|accepts|(?:should|must) (?:take|accept)) .*"
         "(?:parameter|argument).*)"},
        {"(?i)\\bimplement()() (`\\w+`.*)"},
        {"(?i)" VERB "[^`]*()()((?-i)`" C_TYPE "\\w+ ?\\(.*)"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_auto(GStrv) parts = pattern_groups(&forms[i], line->text);
        g_autofree char *lead =
            parts ? g_strndup(line->text, strlen(line->text) - strlen(parts[2])) : NULL;
        if (parts && !pattern_matches(&is_not_asked, lead) && !line_says(line, &is_advice))
            read_names(harvest, line, parts[2], parts[0], *parts[1] != '\0');
    }
}

/* A heading, an item or a row that starts with a signature. */
static void read_entry(Harvest *harvest, const Line *line, gboolean is_introduced)
{
    static Pattern entry = {
        "^(?:(?:[A-Z][a-z]+ )?[\\d.]+[a-z]?[.:)]? (?:- )?|(?i:function):? )?(`?(?:def |" C_TYPE
        ")?(" IDENTIFIER ")\\((?![\\d\"'\\[{-]).*)"};
    static Pattern sets_it = {"(?i)" VERB " (?:an?|this|the) (?:\\w+ )?function"};
    g_auto(GStrv) parts = pattern_groups(&entry, line->text);
    const Line *next = line + 1 < harvest->end ? line + 1 : line;
    if (parts && !harvest_is_library(parts[1]) && !line_says(line, &is_not_asked) &&
        (line->is_last || !line_says(next, &is_not_asked)) &&
        (is_introduced || line->kind == BLOCK_HEADING || line_says(line, &sets_it) ||
         (!line->is_last && line_says(next, &sets_it))))
        read_name(harvest, line, parts[0], FALSE, FALSE);
}

/* What stands under a definition's first line. */
typedef struct {
    gboolean has_gap, has_docstring;
    int statements;
    const Line *last; /* statement */
} Body;

static Body read_body(const Line *line)
{
    static Pattern gap = {"(?i)\\btodo\\b|\\bstub\\b|your code|code here|implement|fill in|"
                          "^\\s*(?:pass|\\.\\.\\.)\\s*$"};
    static Pattern idle = {"^\\s*(?:$|#|//|/?\\*|[{}]\\s*$)"};
    static Pattern quotes = {"\"\"\"|\'\'\'"};
    static Pattern quoted = {"(\"\"\"|\'\'\').*\\1"};
    static Pattern whole = {":\\s*return\\b|\\{.*;"};
    gsize indent = strspn(line->text, " \t");
    gboolean is_in_text = FALSE;
    Body body = {.statements = line_says(line, &whole), .last = line};
    for (const Line *at = line; !at++->is_last && at - line < MOST_STUB_LINES;) {
        gboolean is_text = is_in_text || line_says(at, &quotes);
        gboolean is_statement = !is_text && !line_says(at, &idle);
        if (is_statement && strspn(at->text, " \t") <= indent)
            break;
        is_in_text ^= line_says(at, &quotes) && !line_says(at, &quoted);
        body.has_docstring |= is_text;
        body.has_gap |= line_says(at, &gap);
        body.statements += is_statement;
        body.last = is_statement ? at : body.last;
    }
    return body;
}

static void add_imported(Harvest *harvest, const Line *line)
{
    static Pattern import = {"^(?:>>> )?from (\\w+)\\S* import (.*)"};
    g_auto(GStrv) parts = pattern_groups(&import, line->text);
    g_auto(GStrv) names =
        parts && literals_is_module(parts[0]) ? g_strsplit_set(parts[1], ", ", -1) : NULL;
    for (char **name = names; name && *name; name++)
        g_hash_table_add(harvest->shown, g_strdup(*name));
}

static void read_code(Harvest *harvest, const Line *line, gboolean is_introduced)
{
    static Pattern head = {"^(?:>>> )?\\s*(?:def |" C_TYPE "(?:\\w+::)?)(" IDENTIFIER ") ?"
                           "(\\((?![\\d\"]).*)"};
    static Pattern returns = {
        "^\\s*return (-?[\\d.]+|\"\\w*\"|'\\w*'|None|[Tt]rue|[Ff]alse|\\[\\]);?\\s*(?:#|//|$)"};
    static Pattern is_prototype = {"[;,]\\s*(?://.*|/\\*.*)?$"};
    add_imported(harvest, line);
    g_auto(GStrv) parts = pattern_groups(&head, line->text);
    if (!parts)
        return;
    Body body = line_says(line, &is_prototype) ? (Body){0} : read_body(line);
    g_auto(GStrv) constant =
        body.statements == 1 ? pattern_groups(&returns, body.last->text) : NULL;
    if (body.statements > 0 && !body.has_gap && !constant) {
        g_hash_table_add(harvest->shown, g_strdup(parts[0]));
        return;
    }
    gboolean is_set = body.has_docstring && !g_str_has_prefix(parts[0], "test");
    if (g_hash_table_contains(harvest->asks, parts[0]) || (is_set && body.has_gap) ||
        ((is_introduced || is_set) && !harvest_is_aside(harvest, line)))
        add_ask(harvest, line, parts[0], parts[1], FALSE);
    Ask *ask = g_hash_table_lookup(harvest->asks, parts[0]);
    if (ask && constant && !ask->placeholder)
        ask->placeholder = g_strdup(constant[0]);
}

static void describe_asks(const Harvest *harvest)
{
    static Pattern random = {"(?i)random|shuffl"};
    static Pattern prints = {
        "(?i)\\b(?:print|display|draw)|\\b(?:should|must|will) (?:output|show)\\b|"
        "(?:\\b(?:that|which|it|and|function)|[`)]) (?:outputs|shows|writes out)\\b"};
    static Pattern unordered = {"(?i)" ANY_ORDER};
    static Pattern returns = {"(?i)(?<!not |n't )\\breturn(?!s? (?:nothing|`?None))"};
    static Pattern text = {"(?i)\\breturn[^.]{0,40}\\bstr(?:ing)?\\b|as a string|-> str\\b"};
    for (const Line *line = harvest->first; line < harvest->end; line++) {
        Ask *ask = (Ask *)harvest_latest_ask(harvest, line);
        if (ask)
            ask->is_unordered |= line_says(line, &unordered);
        if (!ask || (line->kind == BLOCK_CODE && line != ask->line))
            continue;
        ask->is_random |= line_says(line, &random);
        ask->prints |=
            line_says(line, &prints) && (line == ask->line || !strstr(line->text, "program"));
        ask->returns |= line_says(line, &returns);
        ask->gives_text |= line_says(line, &text);
    }
}

static void offer_name(Harvest *harvest, const char *name, const Line *line, const Ask *ask)
{
    Check *check = g_new(Check, 1);
    *check = (Check){CHECK_RULE, .rule = rule_new(rule_form(RULE_DEFINE, FALSE),
                                                  (const char *const[]){name, NULL})};
    harvest_offer(harvest, check, line->span, line, ask->name);
}

/* Offers the names that the text starts with. They are no Asks: nothing can call them alone. */
static void offer_method_list(Harvest *harvest, const char *text, const Line *line, const Ask *ask)
{
    static Pattern method = {"^[:, ]*(?:and |called |named )?(`?)(?:def |" C_TYPE ")?(?!operator)"
                             "(" IDENTIFIER ")(?=[`(])(?:\\([^()]*\\))?(?: const| -> \\w+)?\\1"
                             "(?: \\([^()]*\\))?(.*)"};
    for (;;) {
        g_auto(GStrv) parts = pattern_groups(&method, text);
        if (!parts)
            return;
        offer_name(harvest, parts[1], line, ask);
        text += strlen(text) - strlen(parts[2]);
    }
}

/* "… with the methods `push(x)` and `pop()`", or with a list of them after it. */
static void offer_methods(Harvest *harvest, const Line *line, const Ask *ask)
{
    static Pattern has = {"(?i)\\b(?:with|has|have|having|provides?|supports?|contains?|and) "
                          "(?:(?!use|call)\\w+ ){0,3}?(?:method|member function)s?\\b(.*)"};
    g_auto(GStrv) parts = pattern_groups(&has, line->text);
    if (!parts || line_says(line, &is_not_asked) || harvest_is_aside(harvest, line))
        return;
    offer_method_list(harvest, parts[0], line, ask);
    if (!line->is_last || !g_str_has_suffix(line->text, ":"))
        return;
    int level = sheet_block(harvest->sheet, line->span.block)->level + 1;
    for (const Line *item = line + 1; item < harvest->end && item->kind == BLOCK_ITEM; item++) {
        int depth = sheet_block(harvest->sheet, item->span.block)->level;
        if (depth < level)
            break;
        if (depth == level && item->is_first && !line_says(item, &is_not_asked))
            offer_method_list(harvest, item->text, item, ask);
    }
}

static void offer_names(Harvest *harvest, const Problem *problem)
{
    for (guint i = 0; !problem->is_optional && i < problem->asks->len; i++) {
        const Ask *ask = problem->asks->pdata[i];
        offer_name(harvest, ask->name, ask->line, ask);
        const Line *end = ask->is_class ? lines_past_block(ask->line) : ask->line;
        for (const Line *line = ask->line; line < end; line++)
            offer_methods(harvest, line, ask);
    }
}

void names_find(Harvest *harvest)
{
    static Pattern introduces = {
        "(?i)" VERB
        "[^.]{0,60}\\b(?:function|method)|\\b(?:functions?|methods?) to (?:write|implement)|"
        "\\b(?:this|following|these|the|function) (?:signature|prototype|header)s?\\b"
        "(?! files?)"};
    static Pattern lists = {"(?i)\\b(?:following|these|below|to (?:write|implement))\\b|:$"};
    static Pattern is_prose = {"^[A-Za-z]|[a-z]{2} [a-z]{2}"};
    gboolean is_introduced = FALSE, is_list = FALSE;
    for (const Line *line = harvest->first; line < harvest->end; line++) {
        if (line->kind == BLOCK_CODE) {
            read_code(harvest, line, is_introduced);
            continue;
        }
        if (!harvest_is_aside(harvest, line)) {
            if (line->is_first)
                read_entry(harvest, line, is_list);
            read_sentence(harvest, line);
        }
        is_list &= line->kind != BLOCK_HEADING;
        /* A formula may stand between a sentence and its prototype. */
        is_introduced =
            (is_introduced && (!line->is_first || !line_says(line, &is_prose))) || is_list;
        if (line_says(line, &is_not_asked)) {
            is_introduced = FALSE;
            is_list &= line->kind != BLOCK_PARAGRAPH;
        } else if (line_says(line, &introduces)) {
            is_introduced = TRUE;
            is_list |= line_says(line, &lists);
        }
    }
    describe_asks(harvest);
    for (guint i = 0; i < harvest->problems->len; i++)
        offer_names(harvest, &g_array_index(harvest->problems, Problem, i));
}
