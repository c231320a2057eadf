#include "evidence/inputs/statement.h"

#include "base/pattern.h"

enum {
    MAX_RANGE_FACTOR = 4
};

gboolean statement_says(const char *statement, Saying saying)
{
    static Pattern sayings[] = {
        [SAYS_LOWER_LIMIT] = {"(?i)(?<!-)\\bpositive|at least|greater than|from [1-9]|between|"
                              "(>=?|≥) ?\\d|\\d ?(<|≤)"},
        [SAYS_NOT_NEGATIVE] = {"(?i)(non-?|not |never )negative|natural|or more|from 0"},
        [SAYS_NOT_EMPTY] = {"(?i)(non-?|(not|never)( be)? )empty|at least|or more"},
        [SAYS_NOTHING_IS_ALLOWED] = {"(?i)negative|zero|empty"},
        [SAYS_ORDERED] = {"(?i)sorted|order|(in|de)creasing|(a|de)scending|search tree"},
        [SAYS_DISTINCT] = {"(?i)distinct|unique|different|no (duplicates|repeats|ties)"},
        [SAYS_UNCHECKABLE] = {"(?i)\\b(a|always|be|are) (valid|well.formed)|guarantee|permutation|"
                              "exactly one\\b|\\bany (one |of them|order)"},
    };
    return pattern_matches(&sayings[saying], statement);
}

/* Of double: the first group of each match, where that is between the two. */
static GArray *find_numbers(Pattern *pattern, const char *text, double least, double most)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern_regex(pattern), text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *digits = g_match_info_fetch(match, 1);
        double number = g_ascii_strtod(digits, NULL);
        if (number >= least && number <= most)
            g_array_append_val(numbers, number);
    }
    return numbers;
}

double statement_number_between(const char *statement, double least, double most)
{
    static Pattern whole = {"\\b(\\d+)\\b"};
    g_autoptr(GArray) numbers = find_numbers(&whole, statement, least, most);
    double greatest = 0;
    for (guint i = 0; i < numbers->len; i++)
        greatest = MAX(greatest, g_array_index(numbers, double, i));
    return greatest;
}

double statement_range_end(const char *statement, double number)
{
    static Pattern end = {"(?i)(?:\\d to|up to|at most|between \\d+ and|<=|≤) ?(\\d+)\\b"};
    g_autoptr(GArray) ends = find_numbers(&end, statement, number, number * MAX_RANGE_FACTOR);
    double nearest = ends->len > 0 ? g_array_index(ends, double, 0) : number;
    for (guint i = 1; i < ends->len; i++)
        nearest = MIN(nearest, g_array_index(ends, double, i));
    return nearest;
}
