#include "tutor/label.h"

#include "base/pattern.h"

enum {
    SOLUTION_LINES = 6
};

/* Without spacing or a comment; empty for a line that says nothing, such as a lone brace. */
static char *essence(const char *line)
{
    static Pattern noise = {"(?:^|\\s)(?:#(?!include|define)|//).*|[\\s{};]"};
    return g_regex_replace_literal(pattern_regex(&noise), line, -1, 0, "", 0, NULL);
}

const char *label_reply(const char *reply, const char *learner_code)
{
    static Pattern fence = {"^\\s*(?:```|~~~)"};
    static Pattern indented_code = {"^(?: {4}|\\t)\\s*(?![-*+] |\\d+\\. )"};
    static Pattern opens_function = {
        "^\\s*def \\w+\\(|^\\w[\\w:<>*& ]* [*&]?\\w+\\(.*\\)\\s*\\{?\\s*$"};

    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(known, g_strdup(""));
    g_auto(GStrv) own_lines = g_strsplit(learner_code ? learner_code : "", "\n", -1);
    for (char **line = own_lines; *line; line++)
        g_hash_table_add(known, essence(*line));

    int new_lines = 0;
    gboolean fenced = FALSE, has_function = FALSE;
    g_auto(GStrv) lines = g_strsplit(reply, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (pattern_matches(&fence, *line)) {
            fenced = !fenced;
        } else if (fenced || pattern_matches(&indented_code, *line)) {
            has_function |= pattern_matches(&opens_function, *line);
            new_lines += g_hash_table_add(known, essence(*line));
        }
    }
    if (new_lines == 0)
        return "hint";
    return has_function || new_lines >= SOLUTION_LINES ? "solution" : "partial";
}
