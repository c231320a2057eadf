#include "handout/wording/titles.h"

#include "handout/wording/cues.h"
#include "handout/wording/sentences.h"
#include "handout/wording/vocabulary.h"

#include <string.h>

enum {
    TITLE_MAX_BYTES = 160,
    TITLE_MAX_WORDS = 10,
    LABEL_MAX_WORDS = 4,
    FRONT_BLOCKS = 8, /* among which the assignment's name is */
};

/* The first that matches decides, so "Hints and requirements" is not passed over for its hints. */
static struct {
    Role role;
    Phrase phrase;
} roles[] = {
    {ROLE_POLICY,
     {"<head>{collaboration|(?:dis)?honesty|academic \\S+|plagiarism|honou?r code|partners?|"
      "(?:late|course|ai|grading) polic(?:y|ies)|late (?:work|submissions?|days|penalty)|lateness|"
      "office hours|getting help|acknowledge?ments?|licen[sc]e|copyright|pair programming|"
      "readings|resources|survey}<tail>"}},
    {ROLE_POLICY, {"^{references|credits|help|polic(?:y|ies)}$"}},
    /* What follows a contents list has no title of its own, and may be a rule. */
    {ROLE_OBJECTIVES, {"^{(?:table of )?contents|inhalt|índice|目录|目次}$"}},
    {ROLE_OBJECTIVES,
     {"<head>{objectives?|outcomes|goals?|purpose|aims?|skills|topics|concepts|prerequisites|"
      "objetivos?|objectifs?|lernziele|obiettivi|цель|цели}<tail>|^{what you will learn}|"
      "目的|目标|目標"}},
    {ROLE_SUBMISSION,
     {"<head>(?:{submissions?|deliverables?|hand-?in|turn-?in|entrega|abgabe|rendu|consegna}"
      "(?:<tail>|{instructions|guidelines|details|checklist})|"
      "{submit|submitting|(?:turn|hand)(?:ing)? (?:it )?in})|提交|提出"}},
    {ROLE_SPECIFIES,
     {"<head>{requirements?|specifications?|specs?|constraints|restrictions|rules|requisitos|"
      "anforderungen}<tail>"}},
    {ROLE_GRADING,
     {"<head>{grading|rubric|marking|assessment|(?:grade|points?|marks?) breakdown|"
      "(?:grading|marking|evaluation|assessment) (?:criteria|scheme|guide\\S*)|"
      "evaluación|avaliação|bewertung|barème}<tail>|^{evaluation|scoring}$|评分|評価"}},
    {ROLE_HINTS,
     {"<head>{(?!(?<= )tip )<hint>|faqs?|frequently asked questions|troubleshooting|pitfalls|plan "
      "of attack|"
      "common (?:mistakes|errors|problems)|(?:suggested|recommended|useful|helpful) \\S+}<tail>"}},
    {ROLE_EXAMPLE,
     {"^{an?|some|more|worked}?{examples?|samples?|test cases|demo|ejemplos?|exemplos?|exemples?|"
      "beispiele?|esempio|пример\\S*}|<head>{examples?}<tail>|示例|样例|実行例"}},
    {ROLE_BACKGROUND,
     {"<head>{background|motivation|theory|review|recap|refresher|primer|tutorial|material|"
      "preliminaries|preparation|set-?up|set up|installation|starter (?:code|files)|story|"
      "provided (?:code|files)|terminology|appendix|contexto?|hintergrund}<tail>|背景"}},
    {ROLE_BACKGROUND,
     {"^{getting (?:started|ready)|setting up|before you (?:start|begin)|what (?:is|are)|about|"
      "log ?(?:in|on)|download\\S*|compiling|running (?:the|your)}|{<tool>}"}},
    {ROLE_SPECIFIES,
     {"<head>{tasks?|assignment|instructions|directions|problems?|exercises?|questions|"
      "problem statement|description|details|implementation|functions?|methods?|class|"
      "functionality|features|behaviou?r|inputs?|outputs?|returns|return value|parameters|format|"
      "errors|error handling|style|to do|todo|commands|operations}<tail>"}},
};

static Phrase numbered = {"^#?(?i:<problem> ?#?<number>)(?![\\w'])"};

static Role role_of(const char *title)
{
    static Phrase number = {"^(?:<problem> ?)?(?:\\d\\S*|[ivx]{1,4}|[b-h]) {:}?(.*)"};
    g_autofree char *gist = sentence_gist(title);
    g_auto(GStrv) rest = phrase_groups(&number, gist);
    for (gsize i = 0; i < G_N_ELEMENTS(roles); i++)
        if (phrase_matches(&roles[i].phrase, rest ? rest[0] : gist))
            return roles[i].role;
    return ROLE_OPEN;
}

/* The steps of a lab are as often a walk through its tools as they are work, so they are none. */
static gboolean names_problem(const char *title)
{
    static Phrase named = {"^(?:<gap 2>|{\\S+}{\\S+}{:}){CODE}(?:$|{:})|^{(?:pre|in|post)-?lab}"};
    g_autofree char *gist = sentence_gist(title);
    return phrase_matches(&named, gist) ||
           (phrase_matches(&numbered, title) && !g_str_has_prefix(gist, "step "));
}

/* How many bytes at the block's start are bold. */
static guint count_bold(const Block *block)
{
    guint end = 0;
    for (guint i = 0; i < block->styles->len; i++) {
        const Style *style = &g_array_index(block->styles, Style, i);
        if (style->kind == STYLE_STRONG && style->start <= end + (end > 0))
            end = MAX(end, style->end);
    }
    return end;
}

/* A line of a few words that is no sentence. */
static gboolean reads_as_title(const Block *block)
{
    const GString *text = block->text;
    if (text->len == 0 || text->len > TITLE_MAX_BYTES || strchr(".!,;", text->str[text->len - 1]))
        return FALSE;
    g_autofree char *gist = sentence_gist(text->str);
    guint words = gist_count_words(gist);
    return words <= TITLE_MAX_WORDS && (words < LABEL_MAX_WORDS || cues_force(gist) < FORCE_ASKS);
}

/* The length of "Problem 2 (10 points)." where the problem follows on the same line, or 0. */
static guint measure_run_in(const Block *block)
{
    static Phrase label = {
        "^((?i:<problem> ?#?<number>)"
        "(?: ?[(\\[][^)\\]]{1,40}[)\\]][.:]?|[.:)]|：| (?:-+|–|—)))(?: |(?<=：))"};
    const char *text = block->text->str;
    g_auto(GStrv) groups = phrase_groups(&label, text);
    guint bold = count_bold(block);
    if (bold > 0 && bold <= TITLE_MAX_BYTES && bold + 1 < block->text->len &&
        phrase_matches(&numbered, text))
        return MAX(bold + (guint)strspn(text + bold, ".:"), groups ? (guint)strlen(groups[0]) : 0);
    return groups ? (guint)strlen(groups[0]) : 0;
}

/* Of a paragraph that is all title, or else 0. */
static int rank_line(const Block *block)
{
    static Phrase lead_in = {"{these|following|this|is|are|for example}"};
    static Phrase function = {"^(?i:function|method|class)(?i: name)?(?: \\d+)?: \\S+$"};
    const char *text = block->text->str;
    if (block->level > (block->kind == BLOCK_ITEM) || !reads_as_title(block))
        return 0;
    if (phrase_matches(&numbered, text) || phrase_matches(&function, text))
        return RANK_PROBLEM;

    g_autofree char *gist = sentence_gist(text);
    gboolean is_short = gist_count_words(gist) <= LABEL_MAX_WORDS;
    const char *colon = strstr(gist, ": ");
    if (count_bold(block) + 1 >= MAX(block->text->len, 2))
        return (block->kind == BLOCK_ITEM && !g_ascii_isalnum(*block->marker)) ||
                       (g_str_has_suffix(gist, ": ") && !is_short)
                   ? 0
                   : RANK_BOLD;
    gboolean is_label = block->kind == BLOCK_PARAGRAPH && is_short && !g_ascii_islower(*text) &&
                        (!colon || !colon[2]) && !phrase_matches(&lead_in, gist);
    return is_label && role_of(text) != ROLE_OPEN ? RANK_LABEL : 0;
}

/* Large or bold type is also how a demand is stressed. */
static int rank_heading(const Block *block)
{

    static Phrase with_files = {"{<submit>}{:}<gap 2>{CODE}"};
    g_autofree char *gist = sentence_gist(block->text->str);
    guint words = gist_count_words(gist);
    Force force = cues_force(gist);
    gboolean is_demand = (words > LABEL_MAX_WORDS && force == FORCE_INSISTS) ||
                         (force == FORCE_SETS && !phrase_matches(&numbered, block->text->str) &&
                          (words > TITLE_MAX_WORDS || phrase_matches(&with_files, gist)));
    return is_demand ? 0 : block->level;
}

static char *copy_title(const Block *block, guint length)
{
    g_autofree char *whole =
        g_strdup_printf("%s%s%.*s", block->marker ? block->marker : "", block->marker ? " " : "",
                        (int)length, block->text->str);
    char *title = g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), TITLE_MAX_BYTES));
    for (gsize end = strlen(title); end > 0 && strchr(" .:-", title[end - 1]); end--)
        title[end - 1] = '\0';
    return title;
}

static Title read_title(const Sheet *sheet, guint index)
{
    /* What is typed in a sample is often bold. */
    static Phrase typed = {"^(?:\\w+\\([\\d\"'\\[-]|>>>|[a-z]+[.!]$)"};
    const Block *block = sheet_block(sheet, index);
    if (block->kind == BLOCK_CODE || block->kind == BLOCK_ROW ||
        phrase_matches(&typed, block->text->str))
        return (Title){0};
    Title title = {block->kind == BLOCK_HEADING ? rank_heading(block) : rank_line(block),
                   .length = (guint)block->text->len};
    if (!title.rank && (title.length = block->level <= 1 ? measure_run_in(block) : 0))
        title.rank = RANK_PROBLEM;
    if (!title.rank)
        return title;

    title.text = copy_title(block, title.length);
    g_autofree char *marked = sentence_text(sheet, (Span){index, 0, title.length});
    title.is_problem = title.rank == RANK_PROBLEM || names_problem(marked);
    title.role = role_of(marked);
    /* A problem can be about anything: "Exercise 2: Grading". */
    static Phrase exercise = {"^(?i:problem|exercise|question|q) ?\\d[\\d.]*(?:$|[:.)]| [-(–—])"};
    if (title.is_problem && (title.role == ROLE_OPEN || phrase_matches(&exercise, title.text)))
        title.role = ROLE_SPECIFIES;
    return title;
}

static void clear_title(Title *title)
{
    g_free(title->text);
}

GArray *titles_find(const Sheet *sheet)
{
    GArray *titles = g_array_new(FALSE, TRUE, sizeof(Title));
    g_array_set_clear_func(titles, (GDestroyNotify)clear_title);
    g_array_set_size(titles, sheet->blocks->len);
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < titles->len; i++) {
        Title *title = &g_array_index(titles, Title, i);
        *title = read_title(sheet, i);
        if (!title->rank || title->is_problem)
            continue;
        Title *first = g_hash_table_lookup(firsts, title->text);
        if (first)
            first->is_facet = title->is_facet = TRUE;
        else
            g_hash_table_insert(firsts, title->text, title);
    }
    return titles;
}

/* One that says what kind of assignment it is comes before one that gives the course or school. */
int titles_find_name(const Sheet *sheet)
{
    static Phrase assignment = {"(?i)^(?!due).*\\b(?:assignment|homework|hw|lab|laboratory|project|"
                                "problem set|pset|program|pa|worksheet|practical|sheet) ?#? ?\\d"};
    static Phrase section = {"(?i)^(?:introduction|overview|summary|due\\b.*|.*:)$"};
    int first = -1;
    for (guint i = 0; i < MIN(sheet->blocks->len, FRONT_BLOCKS); i++) {
        const Block *block = sheet_block(sheet, i);
        const char *text = block->text->str;
        gboolean is_heading = block->kind == BLOCK_HEADING;
        if (!is_heading && (block->kind != BLOCK_PARAGRAPH || !reads_as_title(block)))
            break;
        if (phrase_matches(&assignment, text))
            return (int)i;
        if (phrase_matches(&numbered, text))
            break;
        if (first >= 0 || (!is_heading && i > 0) || phrase_matches(&section, text))
            continue;
        if (role_of(text) != ROLE_OPEN && !(is_heading && block->level == 1 && strchr(text, ' ')))
            break;
        first = (int)i;
    }
    return first;
}

char *titles_name(const Sheet *sheet)
{
    int name = titles_find_name(sheet);
    const Block *block = name < 0 ? NULL : sheet_block(sheet, (guint)name);
    if (!block)
        return g_strdup(sheet->title);
    const char *text = block->text->str, *due = strstr(text, " Due");
    return copy_title(
        block, (guint)(due && !g_ascii_isalpha(due[4]) ? (gsize)(due - text) : strlen(text)));
}
