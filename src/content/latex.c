#include "content/latex.h"

#include "base/pattern.h"

#define ARGUMENT "\\{([^{}]*+)\\}"
#define COMMAND(names) "\\\\(?:" names ")(?![a-zA-Z])"

char *latex_to_markdown(const char *latex)
{
    static struct {
        Pattern pattern;
        const char *replacement;
    } steps[] = {
        {{"(?m)(?<!\\\\)%.*+"}, ""},
        {{COMMAND("problemname|includegraphics|illustration") "(?:\\[[^\\[\\]]*+\\])?(?:" ARGUMENT
                                                              ")++"},
         ""},
        {{COMMAND("(?:sub)*section") "\\*?" ARGUMENT}, "### \\1"},
        {{COMMAND("textbf") ARGUMENT}, "**\\1**"},
        {{COMMAND("emph|textit") ARGUMENT}, "*\\1*"},
        {{"``|''"}, "\""},
        {{COMMAND("texttt") ARGUMENT}, "`\\1`"},
        {{COMMAND("begin|end") "\\{verbatim\\}"}, "```"},
        {{COMMAND("begin|end") ARGUMENT}, ""},
        {{"(?m)^[ \\t]*+" COMMAND("item")}, "-"},
        {{COMMAND("leq?")}, "≤"},
        {{COMMAND("geq?")}, "≥"},
        {{COMMAND("neq?")}, "≠"},
        {{COMMAND("times|cdot")}, "×"},
        {{COMMAND("[lc]?dots")}, "…"},
        {{"\\\\,|~"}, " "},
        {{"\\^" ARGUMENT}, "^\\1"},
        {{"(?<!\\\\)\\$++([^$]++)\\$++"}, "`\\1`"},
    };
    char *text = g_strdup(latex);
    for (gsize i = 0; text && i < G_N_ELEMENTS(steps); i++) {
        g_autofree char *before = text;
        text = g_regex_replace(pattern_regex(&steps[i].pattern), before, -1, 0,
                               steps[i].replacement, 0, NULL);
    }
    return text ? g_strstrip(text) : g_strdup(latex);
}
