#include "base/pattern.h"
#include "evidence/python/causes.h"

#include <string.h>

enum {
    SHORTEST_GUESSED = 3, /* shorter names are all near each other */
    SHORTEST_WITH_TWO_SLIPS = 7,
};

/* `lst1` is a name of its own, and no misspelling of `lst2`. */
static gboolean differ_in_numbering(const char *left, const char *right)
{
    const char *digits = "0123456789";
    gsize stem = strcspn(left, digits);
    return left[stem] && stem == strcspn(right, digits) && right[stem] &&
           strncmp(left, right, stem) == 0;
}

int spelling_distance(const char *word, const char *candidate)
{
    gsize longest = MAX(strlen(word), strlen(candidate));
    if (g_str_equal(word, candidate))
        return G_MAXINT;
    int slips = text_count_slips(word, candidate);
    int allowed = longest < SHORTEST_GUESSED || differ_in_numbering(word, candidate) ? 0
                  : longest < SHORTEST_WITH_TWO_SLIPS                                ? 1
                                                                                     : 2;
    return slips <= allowed ? slips : G_MAXINT;
}

/* The quotation marks of a key do not count. */
static char *unquoted(const char *literal)
{
    gsize length = strlen(literal);
    gboolean is_quoted = length >= 2 && strchr("'\"", literal[0]);
    return is_quoted ? g_strndup(literal + 1, length - 2) : g_strdup(literal);
}

/* Sets `fact` to the nearest of the candidates, which are the fact `among`. The first wins a tie.
 */
static void find_similar(Finding *finding, const char *word, const char *among, const char *fact)
{
    const char *list = finding_get(finding, among);
    g_auto(GStrv) candidates = g_strsplit(list ? list : "", "\n", -1);
    int nearest = G_MAXINT;
    for (char **candidate = candidates; *candidate; candidate++) {
        g_autofree char *bare = unquoted(*candidate);
        int distance = spelling_distance(word, bare);
        if (distance < nearest) {
            nearest = distance;
            finding_set(finding, fact, *candidate);
            facts_set(finding, fact, "differs", distance == 0 ? "case" : "spelling");
        }
    }
}

/* Sets `fact` to the key that is this word, with or without quotation marks. */
static void find_key(Finding *finding, const char *word, const char *among, const char *fact)
{
    const char *list = finding_get(finding, among);
    g_auto(GStrv) keys = g_strsplit(list ? list : "", "\n", -1);
    for (char **key = keys; *key; key++) {
        g_autofree char *bare = unquoted(*key);
        if (g_str_equal(bare, word))
            finding_set(finding, fact, *key);
    }
}

/* `row` and `rows` are more often an item and its collection than one name in two spellings. */
static void drop_plural(Finding *finding, const char *name)
{
    g_autofree char *plural = g_strconcat(name, "s", NULL);
    if (strlen(plural) < SHORTEST_WITH_TWO_SLIPS &&
        g_strcmp0(finding_get(finding, "similar"), plural) == 0)
        g_hash_table_remove(finding->facts, "similar");
}

void spelling_examine(Finding *finding)
{
    static Pattern name = {"^(?:Name|UnboundLocal)Error: [^']*'([^']+)'"};
    static Pattern attribute = {"^AttributeError: .* has no attribute '([^']+)'"};
    static Pattern key = {"^KeyError: (.+)"};
    g_auto(GStrv) names = pattern_groups(&name, finding->message);
    g_auto(GStrv) attributes = pattern_groups(&attribute, finding->message);
    g_auto(GStrv) keys = pattern_groups(&key, finding->message);
    if (names) {
        find_similar(finding, names[0], "names", "similar");
        drop_plural(finding, names[0]);
        find_similar(finding, names[0], "builtin_names", "similar_builtin");
    } else if (attributes) {
        find_similar(finding, attributes[0], "object_attributes", "similar");
        find_key(finding, attributes[0], "object_keys", "twin");
    } else if (keys) {
        g_autofree char *word = unquoted(keys[0]);
        find_key(finding, word, "container_keys", "twin");
        if (!g_str_equal(word, keys[0]))
            find_similar(finding, word, "container_keys", "similar");
    }
}
