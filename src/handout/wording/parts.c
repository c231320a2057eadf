#include "handout/wording/parts.h"

#include "base/pattern.h"
#include "handout/wording/cues.h"
#include "handout/wording/sentences.h"
#include "handout/wording/vocabulary.h"

#include <string.h>

enum {
    TITLE_MAX_BYTES = 160,
    TITLE_MAX_WORDS = 10,
    FRONT_BLOCKS = 8, /* among which the assignment's name is */

    /* Titles that the file does not mark as headings rank below all that it does. */
    RANK_PROBLEM = 100,
    RANK_BOLD,
    RANK_LABEL,
    MAX_DEPTH = 16,
};

#define PROBLEM_WORDS                                                                                \
    "problem|exercise|ex|task|question|q|part|step|stage|phase|milestone|activity|challenge|"        \
    "checkpoint|program|ejercicio|problema|parte|tarea|exerc[ií]+cio|quest[aã]+o|exercice|partie|" \
    "aufgabe|teil|esercizio|opgave|zadanie|задача|задание|Задача|Задание|练习|问题|問題|課題|문제"
#define NUMBER "(?:\\d+[a-z]?(?:\\.\\d+)*|[ivx]{1,4}|[a-h]|one|two|three|four|five|six)"

/* A title is about its last noun, give or take a tail: "Helpful hints for part 2". */
#define TITLED(words)                                                                              \
    "^" GAP(3) ANY_OF(words) "(?:$|\\d|" ANY_OF(":|,|\\?|and|for|on|to|of|about|with|in|from") ")"
#define STARTS(words) "^" ANY_OF(words)

/* The first that matches decides, so "Notes and requirements" is not passed over for its notes. */
static struct {
    Role role;
    Pattern pattern;
} roles[] = {
    {ROLE_POLICY,
     {TITLED("collaboration|(?:academic )?(?:dis)?honesty|academic \\S+|plagiarism|honou?r code|"
             "polic(?:y|ies)|late (?:work|submissions?|days|penalty)|lateness|office hours|"
             "getting help|acknowledge?ments?|credits|licen[sc]e|copyright|(?:pair|partner) "
             "\\S+ing|"
             "table of contents|readings?|resources|survey|feedback") "|" STARTS("contents|"
                                                                                 "references|help|"
                                                                                 "inhalt|índice|"
                                                                                 "sommaire|目录|"
                                                                                 "目次") "$"}},
    {ROLE_OBJECTIVES,
     {TITLED(
         "objectives?|outcomes|goals?|purpose|aims?|skills|topics|concepts|prerequisites|"
         "objetivos?|objectifs?|lernziele|obiettivi|цел[ьи]") "|" STARTS("what you will learn") "|"
                                                                                                "目"
                                                                                                "的"
                                                                                                "|"
                                                                                                "目"
                                                                                                "标"
                                                                                                "|"
                                                                                                "目"
                                                                                                "標"}},
    {ROLE_SUBMISSION,
     {TITLED(
         "submissions?|deliverables?|hand-?in|turn-?in|entrega|abgabe|rendu|consegna") "|"
                                                                                       "^" GAP(3) ANY_OF(
                                                                                           "sub"
                                                                                           "mit"
                                                                                           "|su"
                                                                                           "bmi"
                                                                                           "tti"
                                                                                           "ng|"
                                                                                           "(?:"
                                                                                           "tur"
                                                                                           "n|"
                                                                                           "han"
                                                                                           "d)("
                                                                                           "?:"
                                                                                           "ing"
                                                                                           ")? "
                                                                                           "(?:"
                                                                                           "it "
                                                                                           ")?"
                                                                                           "in") "|"
                                                                                                 "提交|提出"}},
    {ROLE_SPECIFIES,
     {TITLED("requirements?|specifications?|specs?|constraints|restrictions|rules|requisitos|"
             "anforderungen")}},
    {ROLE_GRADING,
     {TITLED("grading|rubric|marking|scoring guide|evaluation|assessment|grade breakdown|"
             "(?:grading|marking|evaluation|assessment) \\S+|point (?:breakdown|distribution)|"
             "evaluación|avaliação|bewertung|barème") "|评分|評価"}},
    {ROLE_HINTS,
     {TITLED("hints?|tips?|advice|suggestions?|faqs?|frequently asked questions|troubleshooting|"
             "pitfalls|common (?:mistakes|errors|problems)|plan of attack|strategy|"
             "(?:suggested|recommended) \\S+|debugging|hinweise?|tipps?|pistas?|sugerencias|dicas?|"
             "conseils|astuces?|подсказк\\S+") "|提示|ヒント|힌트"}},
    {ROLE_EXAMPLE,
     {STARTS(
         "(?:an? |some |more |worked )?(?:examples?|samples?)|test cases|expected output|demo|"
         "ejemplos?|exemplos?|exemples?|beispiele?|esempio|пример\\S*") "|" TITLED("examples?") "|"
                                                                                                "示"
                                                                                                "例"
                                                                                                "|"
                                                                                                "样"
                                                                                                "例"
                                                                                                "|"
                                                                                                "実"
                                                                                                "行"
                                                                                                "例"}},
    {ROLE_BACKGROUND,
     {TITLED(
         "background|motivation|theory|review|recap|refresher|primer|tutorial|material|"
         "preliminaries|preparation|set-?up|set up|installation|starter (?:code|files)|"
         "provided (?:code|files)|story|history|definitions|terminology|appendix|contexto?|"
         "hintergrund") "|" STARTS("getting (?:started|ready|the)|setting up|before you "
                                   "(?:start|begin)|what (?:is|are)|"
                                   "about|log ?(?:in|on)|downloading|compiling|running") "|背景"}},
    {ROLE_SPECIFIES,
     {TITLED("tasks?|assignment|instructions|directions|problems?|exercises?|questions|"
             "problem statement|description|details|implementation|functions?|methods?|class|"
             "functionality|features|behaviou?r|inputs?|outputs?|format|errors|error handling|"
             "style|to do|todo|commands|operations|CODE")}},
};

typedef struct {
    char *title;
    int rank;
    Role role;
    gboolean is_problem;
    gboolean is_facet; /* a heading that every problem may have, such as "Input" */
    guint length;      /* of the block's text that it takes */
} Title;

typedef struct {
    int rank;
    Standing standing;
    gboolean is_brief; /* a label that holds for one listing, list or paragraph */
} Section;

static Pattern numbered = {"^(?i:" PROBLEM_WORDS ") ?#?(?i:" NUMBER ")(?![\\w'])"};

static Role role_of(const char *title)
{
    static Pattern number = {"^(?:(?:" PROBLEM_WORDS
                             ") ?)?(?:\\d\\S*|[ivx]{1,4}|[b-h]) (?:: )?(.*)"};
    g_autofree char *gist = sentence_gist(title);
    g_auto(GStrv) rest = pattern_groups(&number, gist);
    for (gsize i = 0; i < G_N_ELEMENTS(roles); i++)
        if (pattern_matches(&roles[i].pattern, rest ? rest[0] : gist))
            return roles[i].role;
    return ROLE_OPEN;
}

static gboolean names_problem(const char *title)
{
    static Pattern named = {"^(?:\\S+ ){0,2}CODE (?:$|: )|^(?:pre|in|post)-?lab "};
    g_autofree char *gist = sentence_gist(title);
    return pattern_matches(&numbered, title) || pattern_matches(&named, gist);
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
    if (block->text->len > TITLE_MAX_BYTES ||
        strchr(".!,;", block->text->str[block->text->len - 1]))
        return FALSE;
    g_autofree char *gist = sentence_gist(block->text->str);
    return gist_count_words(gist) <= TITLE_MAX_WORDS &&
           (cues_force(gist) < FORCE_ASKS || pattern_matches(&numbered, block->text->str) ||
            gist_count_words(gist) <= 3);
}

/* The length of "Problem 2 (10 points)." where the problem follows on the same line, or 0. */
static guint measure_run_in(const Block *block)
{
    static Pattern label = {"^((?i:" PROBLEM_WORDS ") ?#?(?i:" NUMBER
                            ")(?: ?[(\\[][^)\\]]{1,40}[)\\]]"
                            "[.:]?|[.:)]|：| [-–—]+))(?: |(?<=：))"};
    guint bold = count_bold(block);
    if (bold > 0 && bold <= TITLE_MAX_BYTES && pattern_matches(&numbered, block->text->str))
        return bold + (guint)strspn(block->text->str + bold, ".:");
    g_auto(GStrv) groups = pattern_groups(&label, block->text->str);
    return groups ? (guint)strlen(groups[0]) : 0;
}

/* The rank of the title that a block is or starts with, or 0. */
static int rank_title(const Block *block, guint *length)
{
    static Pattern function = {"^(?i:function|method|class)(?i: name)?(?: \\d+)?: \\S+$"};
    const char *text = block->text->str;
    *length = (guint)block->text->len;
    if (block->kind == BLOCK_HEADING) {
        /* Large or bold type is also how a demand is stressed. */
        g_autofree char *gist = sentence_gist(text);
        return gist_count_words(gist) > 4 && cues_force(gist) == FORCE_INSISTS ? 0 : block->level;
    }
    if (*length == 0 || block->kind == BLOCK_CODE || block->kind == BLOCK_ROW || block->level > 1)
        return 0;

    gboolean is_bold = count_bold(block) + 1 >= *length && *length > 1;
    if (block->kind == BLOCK_ITEM)
        return is_bold && g_ascii_isalnum(*block->marker) && reads_as_title(block) ? RANK_BOLD : 0;
    if (reads_as_title(block)) {
        if (pattern_matches(&numbered, text) || pattern_matches(&function, text))
            return RANK_PROBLEM;
        g_autofree char *gist = sentence_gist(text);
        gboolean has_colon = g_str_has_suffix(gist, ": ");
        if (!has_colon && strstr(gist, ": ") && role_of(text) != ROLE_OPEN && !is_bold)
            return 0;
        if (is_bold && block->level == 0 && (!has_colon || gist_count_words(gist) <= 4))
            return RANK_BOLD;
        if (block->level == 0 && gist_count_words(gist) <= 3 && !g_ascii_islower(*text) &&
            !strstr(gist, "CODE") && role_of(text) != ROLE_OPEN)
            return RANK_LABEL;
    }
    *length = measure_run_in(block);
    return *length > 0 ? RANK_PROBLEM : 0;
}

static char *copy_title(const Sheet *sheet, guint index, guint length)
{
    const Block *block = sheet_block(sheet, index);
    g_autofree char *text = sheet_text(sheet, (Span){index, 0, length});
    g_autofree char *whole =
        block->marker ? g_strjoin(" ", block->marker, text, NULL) : g_strdup(text);
    char *title = g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), TITLE_MAX_BYTES));
    for (gsize end = strlen(title); end > 0 && strchr(" .:-", title[end - 1]); end--)
        title[end - 1] = '\0';
    return title;
}

/* The block that names the assignment, or -1. */
static int find_name(const Sheet *sheet)
{
    static Pattern assignment = {
        "(?i)\\b(?:assignment|homework|hw|lab(?:oratory)?|project|problem set|pset|program|pa|mp|"
        "worksheet|practical|coursework|sheet) ?#? ?\\d"};
    int first = -1;
    for (guint i = 0; i < MIN(sheet->blocks->len, FRONT_BLOCKS); i++) {
        const Block *block = sheet_block(sheet, i);
        if (block->kind > BLOCK_PARAGRAPH || block->text->len == 0)
            continue;
        gboolean is_heading = block->kind == BLOCK_HEADING;
        if (!is_heading && !reads_as_title(block))
            break;
        if (pattern_matches(&assignment, block->text->str) && !strstr(block->text->str, "Due"))
            return (int)i;
        if (pattern_matches(&numbered, block->text->str))
            break;
        gboolean is_top = is_heading && i == 0 && block->level == 1 && sheet->pages == 0;
        if (first < 0 && (is_heading || i == 0) && !g_str_has_suffix(block->text->str, ":")) {
            g_autofree char *gist = sentence_gist(block->text->str);
            if (role_of(block->text->str) == ROLE_OPEN || (is_top && gist_count_words(gist) > 1))
                first = (int)i;
        }
    }
    return first;
}

char *parts_title(const Sheet *sheet)
{
    int name = find_name(sheet);
    if (name < 0)
        return g_strdup(sheet->title);
    return copy_title(sheet, (guint)name, (guint)sheet_block(sheet, (guint)name)->text->len);
}

static void clear_title(Title *title)
{
    g_free(title->title);
}

/* One for each block, with a rank of 0 where there is none. */
static GArray *find_titles(const Sheet *sheet)
{
    GArray *titles = g_array_new(FALSE, TRUE, sizeof(Title));
    g_array_set_clear_func(titles, (GDestroyNotify)clear_title);
    g_array_set_size(titles, sheet->blocks->len);
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < titles->len; i++) {
        Title *title = &g_array_index(titles, Title, i);
        guint length;
        if (!(title->rank = rank_title(sheet_block(sheet, i), &length)))
            continue;
        title->length = length;
        title->title = copy_title(sheet, i, length);
        g_autofree char *marked = sentence_text(sheet, (Span){i, 0, length});
        title->is_problem = title->rank == RANK_PROBLEM || names_problem(marked);
        title->role = role_of(marked);
        if (title->is_problem && title->role == ROLE_OPEN)
            title->role = ROLE_SPECIFIES;

        Title *first = g_hash_table_lookup(firsts, title->title);
        if (first && !title->is_problem)
            first->is_facet = title->is_facet = TRUE;
        else
            g_hash_table_insert(firsts, title->title, title);
    }
    return titles;
}

typedef struct {
    Section open[MAX_DEPTH]; /* the first is the sheet itself */
    guint depth;
    Parts *parts;
} Nesting;

static void open_section(Nesting *nesting, const Title *title, const Block *block, guint index)
{
    gboolean is_label = title->rank >= RANK_BOLD || g_str_has_suffix(block->text->str, ":");
    gboolean is_brief = (is_label || title->is_facet) && !title->is_problem &&
                        (title->role == ROLE_EXAMPLE || title->role == ROLE_HINTS);
    int rank = title->is_facet || is_brief ? RANK_LABEL : title->rank;
    while (nesting->depth > 0 &&
           (nesting->open[nesting->depth].rank >= rank || nesting->depth == MAX_DEPTH - 1))
        nesting->depth--;

    Standing standing = nesting->open[nesting->depth].standing;
    standing.section = index + 1;
    gboolean is_within_aside = standing.role >= ROLE_HINTS && title->rank > 0;
    if (title->role != ROLE_OPEN && !(is_within_aside && title->role == ROLE_SPECIFIES))
        standing.role = title->role;
    if (title->is_problem)
        standing.problem = index + 1;
    if (!is_brief && !(title->is_facet && *standing.part))
        standing.part = g_string_chunk_insert(nesting->parts->titles, title->title);
    nesting->open[++nesting->depth] = (Section){rank, standing, is_brief};
}

static gboolean sets_task(const Sheet *sheet, guint index)
{
    g_autoptr(GPtrArray) sentences = sentences_split(sheet, index, 0);
    for (guint i = 0; i < sentences->len; i++)
        if (cues_force(((const Sentence *)sentences->pdata[i])->gist) == FORCE_SETS)
            return TRUE;
    return FALSE;
}

/* Nothing marks the end of a section, and work is often set after the story or an example. */
static void close_sections(Nesting *nesting, const Sheet *sheet, guint index)
{
    Section *section = &nesting->open[nesting->depth];
    const Block *block = sheet_block(sheet, index);
    if (block->kind != BLOCK_PARAGRAPH && block->kind != BLOCK_ITEM)
        return;
    if (section->is_brief && index > section->standing.section) {
        const Block *first = sheet_block(sheet, section->standing.section);
        gboolean in_list = first->kind == BLOCK_ITEM && block->level >= first->level;
        if (!in_list && (section->standing.role == ROLE_HINTS ||
                         sheet_block(sheet, index - 1)->kind != BLOCK_PARAGRAPH)) {
            nesting->depth--;
            return;
        }
    }
    Role role = section->standing.role;
    if (block->kind == BLOCK_PARAGRAPH && !role_sets_work(role) && role <= ROLE_EXAMPLE &&
        sets_task(sheet, index))
        section->standing.role = ROLE_OPEN;
}

Parts *parts_new(const Sheet *sheet)
{
    Parts *parts = g_new(Parts, 1);
    *parts = (Parts){g_new(Standing, sheet->blocks->len), g_string_chunk_new(1024)};
    g_autoptr(GArray) titles = find_titles(sheet);
    Nesting nesting = {.open = {{.standing = {""}}}, .parts = parts};
    int name = find_name(sheet);
    for (guint i = 0; i < titles->len; i++) {
        const Title *title = &g_array_index(titles, Title, i);
        const Block *block = sheet_block(sheet, i);
        gboolean is_front = (int)i <= name;
        if (title->rank > 0 && !is_front)
            open_section(&nesting, title, block, i);
        else
            close_sections(&nesting, sheet, i);
        parts->standings[i] = nesting.open[nesting.depth].standing;
        parts->standings[i].start = (int)i == name ? (guint)block->text->len : title->length;
    }
    return parts;
}

void parts_free(Parts *parts)
{
    g_free(parts->standings);
    g_string_chunk_free(parts->titles);
    g_free(parts);
}
