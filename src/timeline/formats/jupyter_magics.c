#include "timeline/formats/jupyter_magics.h"

#include "base/pattern.h"
#include "base/text.h"

#include <string.h>

#define MARK "# Jupyter: "
#define STAND_IN "pass  " /* for a magic that may be all of a block */
#define TIMED "  " MARK "%time"

/* Where Python's tokenizer would be at the end of a line. */
typedef struct {
    const char *quote; /* what would close the open string, or NULL */
    int depth;
    gboolean is_continued;
} Scan;

static const char *find_quote(const char *at)
{
    static const char *const quotes[] = {"\"\"\"", "'''", "\"", "'"};
    for (gsize i = 0; i < G_N_ELEMENTS(quotes); i++)
        if (strncmp(at, quotes[i], strlen(quotes[i])) == 0)
            return quotes[i];
    return NULL;
}

static void scan_line(Scan *scan, const char *line)
{
    scan->is_continued = FALSE;
    for (const char *at = line; *at && (scan->quote || *at != '#'); at++) {
        if (*at == '\\') {
            scan->is_continued = !at[1];
            at += !scan->is_continued;
        } else if (scan->quote) {
            if (strncmp(at, scan->quote, strlen(scan->quote)) == 0)
                at += strlen(g_steal_pointer(&scan->quote)) - 1;
        } else if ((scan->quote = find_quote(at))) {
            at += strlen(scan->quote) - 1;
        } else {
            scan->depth += (strchr("([{", *at) != NULL) - (scan->depth > 0 && strchr(")]}", *at));
        }
    }
    if (scan->quote && !scan->quote[1] && !scan->is_continued)
        scan->quote = NULL;
}

static gboolean is_magic(const char *statement)
{
    static Pattern magic = {"^(?:[%!?]|[\\w.*]++\\?\\??\\s*$|[\\w., ]++=\\s*+(?:!|%[a-zA-Z]))"};
    return pattern_matches(&magic, statement);
}

/* Whether the cell starts with a magic that gives the rest to something other than Python. */
static gboolean is_foreign(const char *source)
{
    static Pattern cell_magic = {"\\A\\s*+%%(\\w+)"};
    g_auto(GStrv) groups = pattern_groups(&cell_magic, source);
    return groups && !text_is_among(groups[0], "time timeit capture prun python python3");
}

static void put_magic_aside(GString *code, const char *line, int indent)
{
    static Pattern timed = {"^%time (\\w.*[^\\\\])$"};
    g_auto(GStrv) groups = pattern_groups(&timed, line + indent);
    g_string_append_len(code, line, indent);
    if (groups)
        g_string_append_printf(code, "%s%s", groups[0], TIMED);
    else
        g_string_append_printf(code, "%s" MARK "%s", indent ? STAND_IN : "", line + indent);
}

/* NULL after the last. */
static char *take_line(const char **rest)
{
    if (!*rest)
        return NULL;
    const char *start = *rest, *end = start + strcspn(start, "\n");
    *rest = *end ? end + 1 : NULL;
    return g_strndup(start, (gsize)(end - start));
}

char *magics_put_aside(const char *source)
{
    GString *code = g_string_new(NULL);
    gboolean is_all_foreign = is_foreign(source), in_magic = FALSE;
    Scan scan = {0};
    for (char *line; (line = take_line(&source)); g_free(line)) {
        int indent = (int)strspn(line, " \t");
        gboolean starts_statement = !scan.quote && scan.depth == 0 && !scan.is_continued;
        if (is_all_foreign || in_magic) {
            g_string_append_printf(code, "%s%s", *line ? MARK : "", line);
        } else if ((in_magic = starts_statement && is_magic(line + indent))) {
            put_magic_aside(code, line, indent);
        } else {
            scan_line(&scan, line);
            g_string_append(code, line);
        }
        in_magic = in_magic && g_str_has_suffix(line, "\\");
        g_string_append(code, source ? "\n" : "");
    }
    return g_string_free(code, FALSE);
}

static void bring_line_back(GString *source, const char *line)
{
    const char *rest = line + strspn(line, " \t");
    g_string_append_len(source, line, rest - line);
    if (g_str_has_prefix(rest, MARK) || g_str_has_prefix(rest, STAND_IN MARK))
        g_string_append(source, strstr(rest, MARK) + strlen(MARK));
    else if (g_str_has_suffix(rest, TIMED))
        g_string_append_printf(source, "%%time %.*s", (int)(strlen(rest) - strlen(TIMED)), rest);
    else
        g_string_append(source, rest);
}

char *magics_bring_back(const char *code)
{
    g_autoptr(GString) source = g_string_new(NULL);
    const char *rest = code;
    for (char *line; (line = take_line(&rest)); g_free(line)) {
        bring_line_back(source, line);
        g_string_append(source, rest ? "\n" : "");
    }
    g_autofree char *again = magics_put_aside(source->str);
    return g_strdup(g_str_equal(again, code) ? source->str : code);
}
