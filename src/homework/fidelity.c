#include "homework/fidelity.h"

#include "base/pattern.h"
#include "base/text.h"

enum {
    STEM_CHARACTERS = 4, /* "prints" is "print" */
    MOST_LOST_PERCENT = 40,
};

/* What it takes to turn a sentence into an order. */
static const char glue[] = "a an the and to of in for with that which it its is are be do does you "
                           "your as we must should shall will make sure ensure write use not no";

/* Sets of what a text is made of. */
typedef struct {
    GHashTable *exact; /* numbers, names and operators */
    GHashTable *stems; /* of the other words */
} Vocabulary;

static void vocabulary_clear(Vocabulary *vocabulary)
{
    g_hash_table_unref(vocabulary->exact);
    g_hash_table_unref(vocabulary->stems);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Vocabulary, vocabulary_clear)

static gboolean is_exact(const char *word, gboolean is_in_code)
{
    static Pattern like_code = {"[\\d_=<>+*%\\[{]|[a-z][A-Z]|\\w\\.\\w"};
    return is_in_code || pattern_matches(&like_code, word);
}

/* With `all_exact`, any of its words can stand for a name. */
static Vocabulary vocabulary_of(const char *text, gboolean all_exact)
{
    static Pattern token = {"`|[=<>+*%\\[{]|[\\w\\x80-\\xff]++(?:\\.\\w++)*+"};
    Vocabulary vocabulary = {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    gboolean is_in_code = FALSE;
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern_regex(&token), text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 0);
        g_autofree char *folded = g_utf8_casefold(word, -1);
        if (*word == '`') {
            is_in_code = !is_in_code;
            continue;
        }
        if (all_exact || is_exact(word, is_in_code))
            g_hash_table_add(vocabulary.exact, g_strdup(word));
        glong length = MIN(g_utf8_strlen(folded, -1), STEM_CHARACTERS);
        if (!text_is_among(folded, glue))
            g_hash_table_add(vocabulary.stems, g_utf8_substring(folded, 0, length));
    }
    return vocabulary;
}

static guint count_missing(GHashTable *wanted, GHashTable *present)
{
    guint count = 0;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, wanted);
    for (gpointer word; g_hash_table_iter_next(&iterator, &word, NULL);)
        count += !g_hash_table_contains(present, word);
    return count;
}

static gboolean is_within(const char *inner_text, const char *outer_text, guint most_percent)
{
    g_auto(Vocabulary) inner = vocabulary_of(inner_text, FALSE);
    g_auto(Vocabulary) outer = vocabulary_of(outer_text, TRUE);
    return count_missing(inner.exact, outer.exact) == 0 &&
           100 * count_missing(inner.stems, outer.stems) <=
               most_percent * g_hash_table_size(inner.stems);
}

gboolean fidelity_adds_nothing(const char *wording, const char *source)
{
    return is_within(wording, source, 0);
}

static gboolean is_negative(const char *text)
{
    static Pattern negation = {
        "(?i)\\b(?:no|not|never|without|cannot|avoid|forbidden|prohibited)\\b|n(?:'|’)t\\b"};
    return pattern_matches(&negation, text);
}

gboolean fidelity_loses_nothing(const char *wording, const char *original)
{
    return is_negative(wording) == is_negative(original) &&
           is_within(original, wording, MOST_LOST_PERCENT);
}
