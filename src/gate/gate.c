#include "gate/gate.h"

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

static Label label_reply(const char *reply, const char *learner_code)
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
        return LABEL_HINT;
    return has_function || new_lines >= SOLUTION_LINES ? LABEL_SOLUTION : LABEL_PARTIAL;
}

const char *const label_names[] = {"hint", "partial", "solution", NULL};
const char *const withheld_reason_names[] = {"solution", "partial", "undecided",
                                             "claim",    "link",    NULL};

struct Gate {
    GateContext context;
    GateListener listener;
    GString *reply;
};

Gate *gate_new(const GateContext *context, const GateListener *listener)
{
    Gate *gate = g_new(Gate, 1);
    *gate = (Gate){*context, *listener, g_string_new(NULL)};
    return gate;
}

void gate_free(Gate *gate)
{
    g_string_free(gate->reply, TRUE);
    g_free(gate);
}

void gate_feed(Gate *gate, const char *text)
{
    g_string_append(gate->reply, text);
    gate->listener.text(text, gate->listener.data);
}

Label gate_finish(Gate *gate)
{
    return label_reply(gate->reply->str, gate->context.code);
}

char *gate_remove_notes(const char *shown)
{
    return g_strdup(shown);
}
