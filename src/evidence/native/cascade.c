/* One fault in a program sets off many messages. Each test here says whether a message would go
 * away by itself once an earlier one is dealt with. */

#include "base/pattern.h"
#include "evidence/native/examination.h"

#include <string.h>

typedef gboolean Follows(const Finding *finding, const Finding *cause);

static gboolean is_from(const Finding *finding, const char *source)
{
    return g_str_equal(finding->source, source);
}

/* As opposed to a warning, even one that -Werror has made an error. */
static gboolean is_hard_error(const Finding *finding)
{
    return finding->severity == SEVERITY_ERROR && !finding_get(finding, "promoted");
}

static gboolean share_line(const Finding *finding, const Finding *other)
{
    return finding->place.line && finding->place.line == other->place.line &&
           g_strcmp0(finding->place.file, other->place.file) == 0;
}

/* After any syntax error but a plain missing `;`, the parser is guessing. */
static gboolean follows_syntax_error(const Finding *finding, const Finding *cause)
{
    if (!finding_get(cause, "syntax"))
        return FALSE;
    if (!finding_get(cause, "ends_line"))
        return TRUE;
    return !finding_get(finding, "ends_line") || share_line(finding, cause);
}

static gboolean follows_on_its_line(const Finding *finding, const Finding *cause)
{
    if (!share_line(finding, cause))
        return FALSE;
    if (finding->severity < cause->severity)
        return finding_has(cause, "name", "elif elseif elsif");
    if (finding_has(cause, "name", "begin") && finding_has(finding, "name", "end"))
        return TRUE;
    if (is_hard_error(cause) || finding_get(cause, "name"))
        return !finding_get(finding, "name") || !finding_get(cause, "name");
    return !is_hard_error(finding) &&
           (finding->place.column == cause->place.column ||
            findings_share(finding, "chain", cause, "chain") ||
            finding_has(finding, "warning", "sizeof-pointer-div") ||
            (findings_share(finding, "format", cause, "format") && !finding_get(cause, "value")));
}

static gboolean follows_unknown_name(const Finding *finding, const Finding *cause)
{
    return findings_share(cause, "name", finding, "name") ||
           (finding_get(cause, "outer_function") &&
            findings_share(cause, "function", finding, "name")) ||
           findings_share(cause, "name", finding, "subject") ||
           findings_share(cause, "header", finding, "header") ||
           (findings_share(cause, "library", finding, "library") &&
            !finding_get(finding, "header"));
}

/* A declaration that failed leaves its variable unknown, or of the wrong type. */
static gboolean follows_failed_declaration(const Finding *finding, const Finding *cause)
{
    static const char *const facts[] = {"declared_line", "variable_line", "note_line"};
    g_autofree char *line = g_strdup_printf("%d", cause->place.line);
    for (gsize i = 0; is_hard_error(cause) && !cause->remark && i < G_N_ELEMENTS(facts); i++)
        if (finding_has(finding, facts[i], line))
            return TRUE;
    return FALSE;
}

/* C90 takes `for (int i …` for a declaration in the block around the loop. */
static gboolean follows_loop_declaration(const Finding *finding, const Finding *cause)
{
    return strstr(cause->message, "loop initial declarations") &&
           g_str_has_prefix(finding->message, "rede");
}

/* `Timer timer();` makes every use of `timer` an error. */
static gboolean follows_function_for_object(const Finding *finding, const Finding *cause)
{
    static Pattern use = {"non-class type '.*\\(\\)'|base of member reference is a function"};
    return finding_has(cause, "warning", "vexing-parse") && pattern_matches(&use, finding->message);
}

/* gcc spreads some warnings over several messages, and has two for some mistakes. */
static gboolean repeats(const Finding *finding, const Finding *cause)
{
    if (finding->message[0] == ' ' ||
        (finding_has(finding, "body", ";") && share_line(finding, cause)))
        return TRUE;
    return g_str_equal(finding->message, cause->message) &&
           (share_line(finding, cause) || is_from(finding, "linker"));
}

static gboolean follows_inside_library(const Finding *finding, const Finding *cause)
{
    return finding_get(finding, "inside") && !finding->place.line && is_hard_error(cause);
}

static gboolean follows(const Finding *finding, const Finding *cause)
{
    static Follows *const tests[] = {follows_syntax_error,        follows_on_its_line,
                                     follows_unknown_name,        follows_loop_declaration,
                                     follows_failed_declaration,  follows_inside_library,
                                     follows_function_for_object, repeats};
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
        if (tests[i](finding, cause))
            return TRUE;
    return FALSE;
}

/* A faulty format is the better account of the crash that it causes, unless that has its own. */
static gboolean is_told_by_crash(const Finding *warning, const Finding *crash)
{
    if (finding_has(warning, "warning", "return-type infinite-recursion"))
        return findings_share(warning, "function", crash, "function") &&
               (finding_get(crash, "recurses") || g_str_has_prefix(crash->message, "execution"));
    if (finding_has(warning, "warning", "format"))
        return share_line(warning, crash) && finding_get(crash, "missing_address");
    if (findings_share(warning, "subject", crash, "unset"))
        return strstr(finding_get(warning, "warning"), "uninitialized") != NULL;
    return share_line(warning, crash) &&
           (is_from(crash, "sanitizer")
                ? !finding_get(warning, "body") && !finding_get(warning, "name")
                : finding_has(warning, "body", ";") && finding_has(crash, "body", ";"));
}

/* Whether another finding makes this one pointless, whichever of them came first. */
static gboolean is_outweighed(const Finding *finding, const Finding *other)
{
    static Pattern leftover = {"^(?:unused|return-type|uninitialized|misleading|builtin-decl)"};
    const char *warning = finding_get(finding, "warning");
    if (finding_get(other, "derails"))
        return TRUE;
    if (is_from(other, "sanitizer") || is_from(other, "limit"))
        return warning && is_told_by_crash(finding, other);
    if ((finding_has(finding, "body", ";") && finding_has(other, "if_body", ";")) ||
        (share_line(finding, other) && follows_loop_declaration(finding, other)))
        return TRUE;
    if (is_hard_error(finding) || !warning || !is_hard_error(other) ||
        !is_from(other, "compiler") || other->remark)
        return FALSE;
    return share_line(finding, other)
               ? !finding_get(finding, "name") && !finding_get(finding, "syntax")
               : pattern_matches(&leftover, warning);
}

static gboolean is_from_build(const Finding *finding)
{
    return is_from(finding, "compiler") || is_from(finding, "linker");
}

static gboolean is_pointless(const GPtrArray *findings, guint index)
{
    for (guint i = 0; i < findings->len; i++)
        if (i != index && is_outweighed(findings->pdata[index], findings->pdata[i]))
            return TRUE;
    return FALSE;
}

static Finding *find_cause(const GPtrArray *findings, guint index)
{
    for (guint i = 0; i < index; i++)
        if (is_from_build(findings->pdata[i]) &&
            follows(findings->pdata[index], findings->pdata[i]))
            return findings->pdata[i];
    return NULL;
}

void cascade_prune(Examination *examination)
{
    GPtrArray *findings = examination->findings;
    for (guint i = findings->len; i-- > 0;)
        if (is_from_build(findings->pdata[i]) && is_pointless(findings, i))
            g_ptr_array_remove_index(findings, i);

    /* From the end, so that what follows from a follower goes too. A warning that led to an error
     * takes its place as the reason why the build failed. */
    for (guint i = findings->len; i-- > 0;) {
        const Finding *finding = findings->pdata[i];
        Finding *cause = is_from_build(finding) ? find_cause(findings, i) : NULL;
        if (!cause)
            continue;
        cause->severity = MIN(cause->severity, finding->severity);
        g_ptr_array_remove_index(findings, i);
    }
}
