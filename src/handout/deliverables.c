#include "handout/deliverables.h"

#include "base/text.h"
#include "handout/offers/lines.h"
#include "run/file_set.h"

#include <string.h>

enum {
    MOST_FILES = 50,
    TITLE_LINES = 3,
    TITLE_WEIGHT = 3,
};

/* Each counts once in a line. C's signs are C++'s too, so a little C++ outweighs them. */
static struct {
    Pattern sign;
    Language language;
    int weight;
} signs[] = {
    {{"(?i)\\bpython|\\w\\.(?:py|ipynb)\\b"}, LANGUAGE_PYTHON, 3},
    {{"^\\s*(?:>>> |def \\w+\\(|import \\w+$|from \\w+ import )|`def |\\bdocstring"},
     LANGUAGE_PYTHON,
     2},
    {{"(?<!C/)\\b[Cc]\\+\\+|\\w\\.(?:cpp|cc|cxx|hpp)\\b|\\b(?:g|clang)\\+\\+"}, LANGUAGE_CPP, 3},
    {{"\\bstd::|\\b(?:cout|cin|iostream|nullptr)\\b|\\bvector<|using namespace|\\bSTL\\b"},
     LANGUAGE_CPP,
     2},
    {{"\\b(?:in|ANSI|[Aa]) C\\b(?![+#])|"
      "\\bC(?:89|99|11| (?i:program|language|code|function|library))|\\w\\.c\\b|\\bgcc\\b"},
     LANGUAGE_C,
     3},
    {{"\\b(?:printf|scanf|malloc|getchar|stdio\\.h|stdlib\\.h)\\b|"
      "\\b(?:void|int|double|char|float|bool) \\**\\w+\\(|\\bstruct \\w+"},
     LANGUAGE_C,
     1},
};

Language deliverables_language(const Sheet *sheet)
{
    g_autoptr(GArray) lines = lines_read(sheet);
    int scores[LANGUAGE_COUNT] = {0};
    for (guint i = 0; i < lines->len; i++)
        for (gsize j = 0; j < G_N_ELEMENTS(signs); j++)
            if (line_says(&g_array_index(lines, Line, i), &signs[j].sign))
                scores[signs[j].language] += signs[j].weight * (i < TITLE_LINES ? TITLE_WEIGHT : 1);
    if (scores[LANGUAGE_PYTHON] >= scores[LANGUAGE_C] + scores[LANGUAGE_CPP])
        return LANGUAGE_PYTHON;
    return 2 * scores[LANGUAGE_CPP] >= scores[LANGUAGE_C] ? LANGUAGE_CPP : LANGUAGE_C;
}

/* What is said of a file. The later outweighs the earlier. */
typedef enum {
    CLAIM_NONE,
    CLAIM_NAMED,   /* a source file that is only mentioned */
    CLAIM_GIVEN,   /* it is handed out */
    CLAIM_WRITTEN, /* the learner's code goes there */
    CLAIM_SUBMITTED,
    CLAIM_KEPT,     /* its sentence says not to change something, or not to hand it in */
    CLAIM_WITHHELD, /* this very file is not to be handed in */
} Claim;

static Claim claim_of(const char *text)
{
    static struct {
        Pattern wording;
        Claim claim;
    } claims[] = {
        {{"(?i)(?:\\bnot|n't|\\bnever|no need to|nothing to) (?:need to |have to |be )?"
          "(?:submit|hand|turn|upload|provide|modif|chang|edit|touch)"},
         CLAIM_KEPT},
        {{"(?i)(?<!before |after |before you |after you )\\b"
          "(?:submit|(?:hand|turn)(?:ed|ing)?[ -]?in\\b|upload|deliverables?|submission|abgabe|"
          "abgeben|rendre|entreg)"},
         CLAIM_SUBMITTED},
        {{"(?i)\\b(?:provided|supplied|download|given|we (?:provide|give|have))\\b"
          "(?!.*\\b(?:complete|fill in|implement|edit|modify)\\b)"},
         CLAIM_GIVEN},
        {{"(?i)\\b(?:write|create|implement|save|put|place|complete|fill in|edit|modify|"
          "name[ds]?|called|add)\\b"},
         CLAIM_WRITTEN},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(claims); i++)
        if (pattern_matches(&claims[i].wording, text))
            return claims[i].claim;
    return CLAIM_NAMED;
}

typedef struct {
    Words *names;       /* in the sheet's order */
    GHashTable *claims; /* by name */
} Files;

static gboolean is_source(const char *name)
{
    Language language;
    return language_of_file(name, &language) || language_is_header(name) ||
           g_str_has_suffix(name, ".ipynb");
}

static void add_file(Files *files, const char *name, Claim claim)
{
    /* A pattern for a name, or a header of the standard library. */
    static Pattern is_pattern = {
        "(?i)(?:last|first|user|your)_?name|last_?first|netid|xxx|^file(?:name)?\\.|"
        "^(?:std\\w+|math|string|ctype|assert|limits|time|unistd)\\.h$"};
    if (!file_name_check(name, NULL) || pattern_matches(&is_pattern, name) ||
        (!is_source(name) && claim < CLAIM_SUBMITTED))
        return;
    Claim known = GPOINTER_TO_INT(g_hash_table_lookup(files->claims, name));
    if (known == CLAIM_NONE)
        words_add(files->names, name);
    /* "Submit a.c" and "do not change the top of a.c" can both be meant. */
    if (known == CLAIM_SUBMITTED
            ? claim == CLAIM_WITHHELD
            : claim > known || (claim == CLAIM_SUBMITTED && known == CLAIM_KEPT))
        g_hash_table_insert(files->claims, g_strdup(name), GINT_TO_POINTER(claim));
}

#define HAND_IN "(?:submit|(?:hand|turn) in|upload|provide|supply|send)"

/* `before` and `after` are the text on each side of a file's name. */
static gboolean is_withheld(const char *before, const char *after)
{
    static Pattern refuses = {
        "(?i)(?:(?:\\bnot|n't|\\bnever|no need to) (?:need to |have to )?(?:\\w+ or )?" HAND_IN
        "(?: or \\w+(?: in)?)?|" HAND_IN ".* (?:but not|except(?: for)?))"
        "(?: (?:an?|the|your|own|any|file|called|named|provided|or|\\S+\\.\\w+\\S*))* [`\"']?$"};
    static Pattern is_conditional = {
        "(?i)^\\W*(?:without|until|unless|before|if|that|more|late)\\b"};
    static Pattern is_refused = {"(?i)^\\W*(?:file )?(?:should|must|is|need) not (?:to )?be "
                                 "(?:submitted|handed|turned|uploaded|provided)"};
    static Pattern leaves_out = {"(?i)(?:\\bnot|n't) include (?:an? |the |your )?[`\"']?$"};
    static Pattern is_parcel = {"(?i)^\\W*(?:file )?(?:in|with) (?:your|the) (?:submission|zip)"};
    return (pattern_matches(&refuses, before) && !pattern_matches(&is_conditional, after)) ||
           pattern_matches(&is_refused, after) ||
           (pattern_matches(&leaves_out, before) && pattern_matches(&is_parcel, after));
}

/* "List.h/cpp" is two files. */
static void add_files(Files *files, const char *text, Claim claim)
{
    static Pattern file = {
        "(?<![\\w.<>}\\]*\\x80-\\xff-])(?<!#include \")"
        "(?:([\\w-]{1,80}+)\\.(py|c|cpp|cc|cxx|h|hpp|ipynb|txt|md|pdf)(?:/\\.?(cpp|c|h)\\b)?|"
        "Makefile|README(?!\\.\\w))(?![\\w(]|\\.\\w)"};
    static Pattern is_data = {
        "(?i)\\b(?:reads?|writes? to|produces?|generates?|creates|tested|"
        "against)\\b[^,;]{0,30}$|(?:run|running|from|like) (?:the )?`?$|://\\S*$"};
    static Pattern is_example = {
        "(?i)\\b(?:for (?:example|instance)|e\\.g\\b|such as|example:)[^)]*$"};
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern_regex(&file), text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        int start = 0, end = 0;
        g_match_info_fetch_pos(match, 0, &start, &end);
        g_autofree char *before = g_strndup(text + MAX(start - 80, 0), (gsize)MIN(start, 80));
        if (pattern_matches(&is_data, before) || pattern_matches(&is_example, before))
            continue;
        Claim own = is_withheld(before, text + end) ? CLAIM_WITHHELD : claim;
        g_autofree char *name =
            parts[1] ? g_strconcat(parts[1], ".", parts[2], NULL) : g_strdup(parts[0]);
        add_file(files, name, own);
        g_autofree char *twin =
            parts[1] && parts[3] ? g_strconcat(parts[1], ".", parts[3], NULL) : NULL;
        if (twin)
            add_file(files, twin, own);
    }
}

static void read_claims(Files *files, const GArray *lines)
{
    static Pattern is_listing = {"^[\\w./, \\t-]*$"};
    static Pattern leads = {"(?i):$|\\bfollowing\\b"};
    static Pattern is_command = {"^\\s*(?:gcc|g\\+\\+|clang|python|make|cd|cp|mv|cat|git|\\./)"};
    static Pattern joint = {"(?i); |(?:, |,? but |,? and | \\()(?=do not |don't )"};
    Claim section = CLAIM_NAMED, lead = CLAIM_NAMED;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = &g_array_index(lines, Line, i);
        if (line->kind == BLOCK_CODE) {
            if (line_says(line, &is_listing) && !line_says(line, &is_command))
                add_files(files, line->text, lead);
            continue;
        }
        g_auto(GStrv) clauses = g_regex_split(pattern_regex(&joint), line->text, 0);
        Claim claim = CLAIM_NAMED;
        for (char **clause = clauses; *clause; clause++) {
            claim = claim_of(*clause);
            gboolean is_listed = line->kind != BLOCK_PARAGRAPH && line->is_first &&
                                 claim != CLAIM_KEPT && claim != CLAIM_GIVEN &&
                                 lead == CLAIM_SUBMITTED;
            if (line->kind == BLOCK_HEADING)
                add_files(files, *clause, claim == CLAIM_NAMED ? CLAIM_WRITTEN : claim);
            else
                add_files(files, *clause,
                          is_listed                       ? lead
                          : claim != CLAIM_NAMED          ? claim
                          : line->kind == BLOCK_PARAGRAPH ? section
                                                          : lead);
        }
        if (line->kind == BLOCK_HEADING)
            lead = section = claim == CLAIM_WRITTEN ? CLAIM_NAMED : claim;
        else if (line->kind == BLOCK_PARAGRAPH ||
                 (line_says(line, &leads) && g_str_has_suffix(line->text, ":")))
            lead = line_says(line, &leads) && claim != CLAIM_NAMED ? claim : section;
    }
}

static Words *choose(const Files *files, Claim least)
{
    Words *chosen = words_new();
    for (const char *const *name = words_list(files->names); *name && chosen->len <= MOST_FILES;
         name++) {
        Claim claim = GPOINTER_TO_INT(g_hash_table_lookup(files->claims, *name));
        if (claim >= least && claim <= CLAIM_SUBMITTED)
            words_add(chosen, *name);
    }
    return chosen;
}

static int count_programs(const Words *names)
{
    int count = 0;
    Language language;
    for (const char *const *name = words_list(names); *name; name++)
        count += language_of_file(*name, &language) || g_str_has_suffix(*name, ".ipynb");
    return count;
}

/* Those that it says to hand in; failing that, those that it says to write; failing that, the one
 * program that it speaks of. */
static Words *choose_deliverables(const Files *files)
{
    g_autoptr(Words) submitted = choose(files, CLAIM_SUBMITTED),
                     spoken_of = choose(files, CLAIM_NAMED);
    if (count_programs(submitted) > 0)
        return g_steal_pointer(&submitted);
    return count_programs(spoken_of) == 1 ? g_steal_pointer(&spoken_of)
                                          : choose(files, CLAIM_WRITTEN);
}

static Files files_read(const Sheet *sheet)
{
    g_autoptr(GArray) lines = lines_read(sheet);
    Files files = {words_new(), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    read_claims(&files, lines);
    return files;
}

static void files_clear(Files *files)
{
    g_ptr_array_unref(files->names);
    g_hash_table_unref(files->claims);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Files, files_clear)

Words *deliverables_files(const Sheet *sheet)
{
    g_auto(Files) files = files_read(sheet);
    return choose_deliverables(&files);
}

Words *deliverables_others(const Sheet *sheet)
{
    g_auto(Files) files = files_read(sheet);
    g_autoptr(Words) own = choose_deliverables(&files);
    Words *others = words_new();
    for (const char *const *name = words_list(files.names); *name && others->len <= MOST_FILES;
         name++)
        if (count_programs(own) > 0 && !language_is_header(*name) &&
            text_choice(words_list(own), *name) < 0)
            words_add(others, *name);
    return others;
}
