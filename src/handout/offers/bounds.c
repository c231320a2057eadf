/* The bounds that a handout sets on time and space. One that a right answer could fail is not
 * offered: a cost for each operation, a count of comparisons, a class in two sizes. */

#include "handout/offers/scope.h"

#define SPACE "(?:space|memory|storage)"
#define TIME "(?:time|runtime|steps)"
#define FILLER                                                                                     \
    "(?:[\\s`$*-]|\\\\\\)|\\b(?:extra|additional|auxiliary|amount|of|in|for|both|total|overall|"   \
    "worst|average|expected|case|running|run|or better|or less)\\b)*+"

enum {
    MAX_MENTIONS = 8 /* in a sentence */
};

/* A class that a sentence names. */
typedef struct {
    char *text;
    char *before; /* its clause up to it, from the mention before at most */
    char *after;  /* likewise from it on */
} Mention;

static void mention_clear(gpointer data)
{
    Mention *mention = data;
    g_free(mention->text);
    g_free(mention->before);
    g_free(mention->after);
}

/* Between two mentions, "time and" goes with the first and "uses" with the second. */
static void share_gap(GArray *mentions, const char *start, const char *end, char **before)
{
    static Pattern joint = {"(?i)[,;]| (?:but|and(?! (?:" SPACE "|" TIME
                            ")\\b(?! complexity (?:of|is)| of))) "};
    g_autofree char *gap = g_strndup(start, (gsize)(end - start));
    g_auto(GStrv) clauses = g_regex_split(pattern_regex(&joint), gap, 0);
    guint count = g_strv_length(clauses);
    if (mentions->len > 0)
        g_array_index(mentions, Mention, mentions->len - 1).after =
            g_strdup(count ? clauses[0] : "");
    if (before)
        *before = g_strdup(count ? clauses[count - 1] : "");
}

/* "Linear" is a class in "linear time" and "must be linear", but not in "linear search". */
static GArray *find_mentions(const char *text)
{
    static Pattern class = {BOUND_NOTATION "|" BOUND_ADJECTIVE "(?i:(?=" FILLER "(?:" TIME "|" SPACE
                                           "|complexity)\\b| ?(?:[.,;()]|$)| in (?:the|n\\b|`)))"};
    static Pattern of_cost = {"(?i)\\b(?:" TIME "|" SPACE "|complexity|algorithm|solution)\\b"};
    GArray *mentions = g_array_new(FALSE, FALSE, sizeof(Mention));
    g_array_set_clear_func(mentions, mention_clear);
    const char *rest = text;
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern_regex(&class), text, 0, &match);
         g_match_info_matches(match) && mentions->len < MAX_MENTIONS;
         g_match_info_next(match, NULL)) {
        int start = 0, end = 0;
        g_match_info_fetch_pos(match, 0, &start, &end);
        if (text[end - 1] != ')' && !pattern_matches(&of_cost, text))
            continue;
        Mention mention = {g_match_info_fetch(match, 0)};
        share_gap(mentions, rest, text + start, &mention.before);
        g_array_append_val(mentions, mention);
        rest = text + end;
    }
    share_gap(mentions, rest, rest + strlen(rest), NULL);
    return mentions;
}

static gboolean sets_bounds(const Line *line)
{
    static Pattern demands = {
        "(?i)\\b(?:must|should|shall|needs? to|ha(?:s|ve) to|required?|expected to|we expect|"
        "make sure|ensure|aim for|full (?:credit|marks|points))\\b|"
        "(?:^\\W*|[,:] )(?:write|implement|solve|design|do (?:it|this)|use|find|return|compute|"
        "sort|make|keep|rewrite|improve|run)\\b|"
        "^\\W*(?:[\\w-]+ ){0,2}(?:" TIME "|" SPACE "|complexity|efficiency|performance|"
        "constraints?|requirements?|target)\\W{0,3}:"};
    static Pattern is_idle = {
        "(?i)\\?|\\b(?:explain|prove|show that|argue|analy[sz]e|justify|discuss|why|whether|"
        "optional\\w*|bonus|extra credit|challenge|follow.up|ideally|if (?:you can|possible)|"
        "(?:not|n't|no) (?:need|have to|required)|need not|may assume)\\b"};
    static Pattern is_beyond = {
        "(?i)\\b(?:amorti[sz]ed|best.case|(?:per|each|every|all|both|these) (?:\\w+ "
        ")?(?:operations?|"
        "quer(?:y|ies)|calls?|look-?ups?|updates?|insertions?)|per (?:item|element|node|step))\\b"};
    return line_says(line, &demands) && !line_says(line, &is_idle) && !line_says(line, &is_beyond);
}

/* As in "an O(n²) solution is too slow", and "do not use `in`, which is O(n)". */
static gboolean is_only_described(const Mention *mention)
{
    static Pattern caps = {"(?i)\\b(?:(?:worse|more|slower|longer|greater) than|exceed\\w*)\\W*$"};
    static Pattern denies = {"(?i)\\b(?:not|no|never)\\b|n't"};
    static Pattern before = {
        "(?i)\\b(?:not|never|avoid|instead of|rather than|unlike|na(?:i|ï)ve|brute|because|since|"
        "which (?:is|takes|costs)|from|current(?:ly)?|(?:provided|given|starter) \\w+ (?:is|runs|"
        "takes)|at least)\\b(?![^(]*\\b(?:in|using|with)\\W*$)|(?:\\bnot|n't|\\bnever) (?:\\w+ "
        "){0,2}\\W*$|"
        "\\b(?:which|because|since|currently) (?:\\S+ ){0,3}in\\W*$"};
    static Pattern after = {
        "(?i)\\b(?:too slow|no (?:credit|marks|points)|partial|half|"
        "not (?:be )?(?:accept|allow|enough|pass)|will (?:not|fail|lose|time))"};
    if (pattern_matches(&caps, mention->before))
        return !pattern_matches(&denies, mention->before);
    return pattern_matches(&before, mention->before) || pattern_matches(&after, mention->after);
}

/* A bit for each Resource; none if it counts something else. */
static guint find_resources(const Mention *mention)
{
    static Pattern both = {"(?i)\\b(?:" TIME " (?:and|&) " FILLER SPACE "|" SPACE
                           " (?:and|&) " FILLER TIME ")"};
    static Pattern next = {
        "(?i)^" FILLER "(?:(" SPACE ")|(" TIME ")|(comparisons|swaps|calls|"
        "multiplications|passes|queries|probes|guesses|levels|depth|height))\\b"};
    static Pattern earlier = {"(?i).*\\b(?:(" SPACE ")|" TIME ")\\b"};
    g_auto(GStrv) named = pattern_groups(&next, mention->after);
    if (pattern_matches(&both, named ? mention->after : mention->before))
        return 1U << RESOURCE_TIME | 1U << RESOURCE_SPACE;
    if (named && *named[2])
        return 0;
    if (!named)
        named = pattern_groups(&earlier, mention->before);
    return 1U << (named && *named[0] ? RESOURCE_SPACE : RESOURCE_TIME);
}

/* "Better than O(n²)" allows the class below. What lies between the two is measured as unclear. */
static GrowthClass find_limit(const Mention *mention)
{
    static Pattern beats = {"(?i)\\b(?:better|faster|less) than\\W*$"};
    GrowthClass named = bound_read_class(mention->text);
    if (named == GROWTH_UNCLEAR || !pattern_matches(&beats, mention->before))
        return named;
    return named == GROWTH_CONSTANT ? GROWTH_UNCLEAR : (GrowthClass)(named - 1);
}

static gboolean is_on_average(const Line *line, const Mention *mention)
{
    /* Only the random trees are balanced. */
    static Pattern balanced = {
        "(?i)\\bbalanced (?:\\w+ ){0,2}(?:tree|BST)|\\b(?:tree|BST) is balanced"};
    /* "Expected time complexity:" only says what is expected of the learner. */
    static Pattern before = {"(?i)\\baverage(?:.case| (?:run\\w* )?time| complexity)|on average|"
                             "\\b(?:in|an|the) expected (?:\\w+ ){0,4}\\W*$"};
    static Pattern after = {"(?i)\\b(?:average|expected|in expectation)\\b"};
    return pattern_matches(&before, mention->before) || pattern_matches(&after, mention->after) ||
           line_says(line, &balanced);
}

/* Hone counts the result and the stack. */
static gboolean exempts_some_space(const Line *line)
{
    static Pattern exempts = {
        "(?i)\\b(?:not count\\w*|n't count|exclud\\w+|ignor\\w+|(?:apart|aside) from|besides|"
        "other than|except|beyond|in addition "
        "to)\\b[^.]*\\b(?:output|result|return\\w*|answer|stack|"
        "recursion)|\\b(?:output|result|returned|stack)\\b[^.]*(?:not|n't) (?:be )?count"};
    return line_says(line, &exempts) || (!line->is_last && line_says(line + 1, &exempts));
}

/* Of two that are alike but for the limit, as in "O(n) or O(n log n)", the looser holds. */
static void add_bound(GArray *bounds, GrowthBound bound)
{
    for (guint i = 0; i < bounds->len; i++) {
        GrowthBound *other = &g_array_index(bounds, GrowthBound, i);
        if (other->resource == bound.resource && other->on_average == bound.on_average) {
            other->limit = MAX(other->limit, bound.limit);
            return;
        }
    }
    g_array_append_val(bounds, bound);
}

/* Returns whether all that it asks for became a bound. */
static gboolean read_mention(GArray *bounds, const Line *line, const Mention *mention)
{
    GrowthClass limit = find_limit(mention);
    guint asked = find_resources(mention);
    guint read = limit == GROWTH_UNCLEAR    ? 0
                 : exempts_some_space(line) ? asked & ~(1U << RESOURCE_SPACE)
                                            : asked;
    for (Resource resource = RESOURCE_TIME; resource <= RESOURCE_SPACE; resource++)
        if (read & 1U << resource)
            add_bound(bounds, (GrowthBound){resource, limit, is_on_average(line, mention)});
    return read != 0 && read == asked;
}

static void offer_bounds(Harvest *harvest, const Line *line, const GArray *bounds, const Ask *ask,
                         gboolean is_partial)
{
    for (guint i = 0; i < bounds->len; i++) {
        Check *check = g_new(Check, 1);
        *check =
            (Check){CHECK_BOUND,
                    .bound = g_memdup2(&g_array_index(bounds, GrowthBound, i), sizeof(GrowthBound)),
                    .function = ask ? g_strdup(ask->name) : NULL};
        Offer *offer = harvest_offer(harvest, check, line->span, line, NULL);
        if (offer)
            offer->is_partial = is_partial;
    }
}

/* A bound on a class is on each of its operations. */
static gboolean asks_for_class(const Problem *problem)
{
    for (guint i = 0; i < problem->asks->len; i++)
        if (((const Ask *)problem->asks->pdata[i])->is_class)
            return TRUE;
    return FALSE;
}

void bounds_read(Harvest *harvest, const Line *line)
{
    const Problem *problem = harvest_problem(harvest, line);
    g_autoptr(GArray) mentions = find_mentions(line->text);
    if (mentions->len == 0 || harvest->offers->len == OFFERS_MAX_COUNT || !sets_bounds(line) ||
        asks_for_class(problem))
        return;
    g_autoptr(GArray) bounds = g_array_new(FALSE, FALSE, sizeof(GrowthBound));
    gboolean is_whole = TRUE, is_guess = FALSE;
    for (guint i = 0; i < mentions->len; i++) {
        const Mention *mention = &g_array_index(mentions, Mention, i);
        is_whole &= is_only_described(mention) || read_mention(bounds, line, mention);
    }

    g_autoptr(GPtrArray) scope = scope_find(harvest, line, &is_guess);
    const GPtrArray *asks = scope->len > 0 ? scope : problem->asks;
    if (asks->len == 0)
        offer_bounds(harvest, line, bounds, NULL, !is_whole);
    for (guint i = 0; i < asks->len; i++)
        offer_bounds(harvest, line, bounds, asks->pdata[i], !is_whole || is_guess);
}
