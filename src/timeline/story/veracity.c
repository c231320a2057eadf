#include "timeline/story/veracity.h"

#include "base/markdown.h"
#include "base/pattern.h"
#include "base/text.h"
#include "timeline/story/summary.h"

#include <string.h>

enum {
    STEM_BYTES = 4,
    MAX_SENTENCE_BYTES = 600,
    MAX_STRANGE_WORDS = 1,
};

/* The words of any account of work, beside those of its facts. Shorter ones than a stem are free.
 */
static const char plain_words[] =
    "about across after again almost along also although altogether another answer around asked "
    "attempt back became because been before began being both brought called came cases caused "
    "cell change check clue code come completed correct could course despite didn does done during "
    "each earlier edit eight either ended error even eventually every expected failed final "
    "finished "
    "first five fixed following found four from function further gave getting given going had "
    "happened have "
    "help here hint hour however initially input instead into issue just kept last later left less "
    "line "
    "long looked made main making managed many minute model more most moved much needed neither "
    "never "
    "next nine none nothing once only other output over overall passed past point problem program "
    "progress "
    "raised rather reached received remained resolved result returned running same second seeing "
    "session seven "
    "several showed since solution solved some spent started stayed still stuck student "
    "successfully taken "
    "taking test than that their them then there these they this those though three through time "
    "today "
    "took total tried tries trouble trying tutor twice under until used using value wasn went were "
    "what when "
    "where which while with without work written wrong wrote your yourself";

typedef enum {
    TOPIC_HINT,
    TOPIC_CLUE,
    TOPIC_TUTOR,
    TOPIC_REVEAL,
    TOPIC_MODEL,
    TOPIC_HELP,
    TOPIC_ALONE,
    TOPIC_STUCK,
    TOPIC_RESOLVED,
    TOPIC_SOLVED,
    TOPIC_UNSOLVED,
    TOPIC_COUNT,
} Topic;

#define SEEN "(?:saw|see|seen|seeing|show\\w*|reveal\\w*|view\\w*|look\\w*|given|read|used?)"

/* To speak of one is to say that it is so, unless the clause denies it. */
static Pattern topics[TOPIC_COUNT] = {
    [TOPIC_HINT] = {"\\bhints?\\b"},
    [TOPIC_CLUE] = {"\\bclues?\\b"},
    [TOPIC_TUTOR] = {"\\btutor\\b"},
    [TOPIC_REVEAL] = {"\\b" SEEN " (?:\\w+ ){0,3}\\Ksolution|\\bsolutions? (?:\\w+ ){0,2}\\K" SEEN},
    [TOPIC_MODEL] = {"\\b(?:model|ai)\\b"},
    [TOPIC_HELP] =
        {"\\b(?:help|assistance)\\b(?! (?:from|of) (?:a |the |any )?(?:language|model|ai|tutor))"},
    [TOPIC_ALONE] = {"\\b(?:on your own|yourself|unaided|independently|alone)\\b"},
    [TOPIC_STUCK] = {"\\b(?:stuck|struggl)"},
    [TOPIC_RESOLVED] = {"\\b(?:resolved?|fixed|way out|got (?:past|out)|overc[oa]me)\\b"},
    [TOPIC_SOLVED] =
        {"\\b(?:(?:all|every|both|everything) (?:\\w+ ){0,4}pass|pass\\w* (?:all|every|both)|"
         "solved?\\b|completed|finished|succe|"
         "(?:it|code|program|everything) (?:\\w+ )?work(?:s|ed|ing)\\b)"},
    [TOPIC_UNSOLVED] = {"\\b(?:still (?:fail|stuck)|unresolved|unsolved|gave up)"},
};

typedef struct {
    const char *facts;
    GHashTable *stems, *figures;
    gboolean holds[TOPIC_COUNT];
} Truth;

/* In lower case, with numbers as digits. Code is left out. */
static GStrv split_words(const char *prose)
{
    static const char *const numbers[] = {"zero", "one",    "two",    "three", "four",
                                          "five", "six",    "seven",  "eight", "nine",
                                          "ten",  "eleven", "twelve", NULL};
    static Pattern token = {"`[^`]*+`|([a-z_\\x80-\\xff]++|\\d++)"};
    g_autofree char *lower = g_ascii_strdown(prose, -1);
    g_autoptr(Words) words = words_new();
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern_regex(&token), lower, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 1);
        if (!word || !*word)
            continue;
        if (text_choice(numbers, word) >= 0)
            words_add_printf(words, "%d", text_choice(numbers, word));
        else if (g_str_equal(word, "twice"))
            words_add(words, "2", "times");
        else
            words_add(words, word);
    }
    return g_strdupv((GStrv)words_list(words));
}

/* What the number at `word` counts: "hint", or "of 5". Empty if it is nothing known. */
static char *find_unit(char **word)
{
    static const char *const units[] = {
        "hint hints",
        "clue clues",
        "answer answers",
        "reply replies",
        "minute minutes",
        "hour hours",
        "case cases test tests",
        "item items",
        "piece pieces",
        "time times try tries attempt attempts run runs check checks",
    };
    char **next = word + 1 + text_is_among(word[1], "out");
    if (text_is_among(*next, "of")) {
        next += 1 + text_is_among(next[1], "the");
        if (*next && g_ascii_isdigit(**next))
            return g_strconcat("of ", *next, NULL);
    }
    for (next = word + 1; next < word + 3 && *next && !g_ascii_isdigit(**next) &&
                          !text_is_among(*next, "and was then after");
         next++)
        for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
            if (text_is_among(*next, units[i]))
                return g_strdup(units[i]);
    return g_strdup("");
}

static void learn(Truth *truth, const char *prose)
{
    g_auto(GStrv) words = split_words(prose);
    for (char **word = words; *word; word++)
        g_hash_table_add(truth->stems, g_strndup(*word, STEM_BYTES));
}

static void learn_figures(Truth *truth)
{
    g_auto(GStrv) words = split_words(truth->facts);
    for (char **word = words; *word; word++) {
        g_autofree char *unit = g_ascii_isdigit(**word) ? find_unit(word) : NULL;
        if (unit) {
            g_hash_table_add(truth->figures, g_strconcat(*word, " ", unit, NULL));
            g_hash_table_add(truth->figures, g_strconcat(*word, " ", NULL));
        }
    }
}

static gboolean keeps_to_words(const Truth *truth, const char *sentence)
{
    g_auto(GStrv) words = split_words(sentence);
    int strange = 0;
    for (char **word = words; *word; word++) {
        g_autofree char *stem = g_strndup(*word, STEM_BYTES);
        g_autofree char *unit = g_ascii_isdigit(**word) ? find_unit(word) : NULL;
        g_autofree char *figure = unit ? g_strconcat(*word, " ", unit, NULL) : NULL;
        if (figure && !g_hash_table_contains(truth->figures, figure))
            return FALSE;
        strange +=
            !figure && strlen(stem) == STEM_BYTES && !g_hash_table_contains(truth->stems, stem);
    }
    return strange <= MAX_STRANGE_WORDS;
}

/* Whatever looks like code, with or without its backticks. */
static gboolean keeps_to_code(const Truth *truth, const char *sentence)
{
    static Pattern code = {"`([^`]++)`|\\w+(?:Error|Exception)\\b|\\w++[(\\[]\\S*[)\\]]|\\w+_\\w+|["
                           "-+*/%<>=!]?=|\\s[-+*/%<>]\\s|://"};
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern_regex(&code), sentence, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *found = g_match_info_fetch(match, g_match_info_get_match_count(match) - 1);
        if (!strstr(truth->facts, found))
            return FALSE;
    }
    return TRUE;
}

static gboolean keeps_to_topics(const Truth *truth, const char *sentence)
{
    static Pattern pause = {"[;:]|,? (?:but|after|before|until|though|although|then|when) |,? and "
                            "(?=you|\\w+ed |got |took |saw |no |a |the )|, (?=you)"};
    static Pattern denial = {"\\b(?:no|not|never|without|nor|neither|none|unable)\\b|n(?:'|’)t"};
    g_autofree char *lower = g_ascii_strdown(sentence, -1);
    g_auto(GStrv) clauses = g_regex_split(pattern_regex(&pause), lower, 0);
    for (char **clause = clauses; *clause; clause++)
        for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
            g_autoptr(GMatchInfo) match = NULL;
            int start = 0;
            if (!g_regex_match(pattern_regex(&topics[topic]), *clause, 0, &match))
                continue;
            g_match_info_fetch_pos(match, 0, &start, NULL);
            g_autofree char *before = g_strndup(*clause, (gsize)start);
            if (pattern_matches(&denial, before) == truth->holds[topic])
                return FALSE;
        }
    return TRUE;
}

static void learn_topics(Truth *truth, const Story *story)
{
    const int *help = story->tally.of_kind;
    gboolean *holds = truth->holds;
    holds[TOPIC_HINT] = help[HELP_HINT] > 0;
    holds[TOPIC_CLUE] = help[HELP_CLUE] > 0;
    holds[TOPIC_TUTOR] = help[HELP_HINT] + help[HELP_ANSWER] > 0;
    holds[TOPIC_REVEAL] = help[HELP_REVEAL] > 0;
    holds[TOPIC_MODEL] = story_has_model(story);
    holds[TOPIC_HELP] = story->help->taken->len > 0;
    holds[TOPIC_ALONE] = !holds[TOPIC_HELP];
    holds[TOPIC_STUCK] = story->stuck->len > 0;
    holds[TOPIC_SOLVED] = holds[TOPIC_RESOLVED] = summary_ends_well(story);
    holds[TOPIC_UNSOLVED] = !holds[TOPIC_SOLVED];
    for (guint i = 0; i < story->stuck->len; i++)
        holds[TOPIC_RESOLVED] |= g_array_index(story->stuck, Stretch, i).way_out != NULL;
}

static gboolean is_faithful(const Truth *truth, const char *sentence)
{
    return strlen(sentence) <= MAX_SENTENCE_BYTES && keeps_to_code(truth, sentence) &&
           keeps_to_words(truth, sentence) && keeps_to_topics(truth, sentence);
}

/* A line that does not end as a sentence is a heading, or was cut short. */
char *veracity_sift(const Story *story, const char *facts, const char *reply, int *dropped)
{
    static Pattern sentences = {"(?:`[^`\\n]*+`|[^\\n])+?(?:([.!?])(?=\\s|$)|(?=\\n|$))"};
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) figures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Truth truth = {facts, stems, figures};
    learn(&truth, facts);
    learn(&truth, plain_words);
    learn_figures(&truth);
    learn_topics(&truth, story);

    g_autofree char *prose = markdown_to_prose(reply, NULL);
    GString *kept = g_string_new(NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern_regex(&sentences), prose, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *sentence = g_match_info_fetch(match, 0);
        if (g_match_info_get_match_count(match) < 2 || strstr(kept->str, g_strstrip(sentence)))
            continue;
        if (is_faithful(&truth, sentence))
            g_string_append_printf(kept, "%s%s", kept->len > 0 ? " " : "", sentence);
        else
            ++*dropped;
    }
    return g_string_free(kept, FALSE);
}
