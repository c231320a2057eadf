#include "evidence/tool_output.h"

#include "base/pattern.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_DETAIL_BYTES = 6000,
    MAX_LINE_BYTES = 2000, /* a template error can fill pages without a break */
};

#define PLACE "(.+?):(\\d+)(?::(\\d+))?"

static gboolean locate(Finding *finding, const RunRequest *request, char **place)
{
    return finding_locate(finding, request, place[0], (int)strtol(place[1], NULL, 10),
                          (int)strtol(place[2], NULL, 10));
}

typedef struct {
    const RunRequest *request;
    GPtrArray *findings;
    Finding *current;   /* to which the lines being read belong */
    GString *detail;    /* those lines */
    GPtrArray *context; /* places on gcc's way to its next message, in a library's template */
} Reader;

static void finish_finding(Reader *reader)
{
    if (reader->current)
        reader->current->detail = text_shorten(g_strchomp(reader->detail->str), MAX_DETAIL_BYTES);
    reader->current = NULL;
    g_string_truncate(reader->detail, 0);
}

static void begin_finding(Reader *reader, const char *source, Severity severity,
                          const char *message)
{
    finish_finding(reader);
    reader->current = findings_add(reader->findings, source, severity, "%s", message);
}

static gboolean read_compiler_message(Reader *reader, const char *line)
{
    static Pattern message = {"^" PLACE ": (?:fatal )?(error|warning): (.*)"};
    g_auto(GStrv) parts = pattern_groups(&message, line);
    if (!parts)
        return FALSE;
    gboolean is_error = g_str_equal(parts[3], "error");
    begin_finding(reader, "compiler", is_error ? SEVERITY_ERROR : SEVERITY_WARNING, parts[4]);
    gboolean placed = locate(reader->current, reader->request, parts);
    for (guint i = 0; !placed && i < reader->context->len; i++)
        placed = locate(reader->current, reader->request, reader->context->pdata[i]);
    g_ptr_array_set_size(reader->context, 0);
    return TRUE;
}

/* An error inside a library is put on the learner's line that led there: gcc names that line
 * before the error, and clang after it. */
static void read_context(Reader *reader, const char *line)
{
    static Pattern before = {"^" PLACE ": +required from"};
    static Pattern after = {"^" PLACE ": note: in instantiation of"};
    GStrv leading = pattern_groups(&before, line);
    if (leading)
        g_ptr_array_add(reader->context, leading);
    g_auto(GStrv) trailing = pattern_groups(&after, line);
    if (trailing && reader->current && !reader->current->place.line)
        locate(reader->current, reader->request, trailing);
}

/* Each linker has its own words for the same few things. */
static gboolean read_linker_message(Reader *reader, const char *line)
{
    static struct {
        Pattern pattern;
        const char *prefix;
    } kinds[] = {
        {{"(?|undefined reference to `(.+)'|undefined symbol: (.+)|^ +\"_?(.+)\", referenced "
          "from)"},
         "undefined: "},
        {{"(?|multiple definition of `(.+?)'|duplicate symbol:? (?:.+: )?'?([^']+))"},
         "duplicate: "},
        {{"^(?:\\S*/)?(?:ld|ld\\.\\w+|mold): (?:error: |fatal: )?((?:cannot|library|unable) .*)"},
         ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_auto(GStrv) parts = pattern_groups(&kinds[i].pattern, line);
        g_autofree char *message = parts ? g_strconcat(kinds[i].prefix, parts[0], NULL) : NULL;
        if (!message)
            continue;
        if (!reader->current || !g_str_equal(reader->current->message, message))
            begin_finding(reader, "linker", SEVERITY_ERROR, message);
        return TRUE;
    }
    return FALSE;
}

void tool_output_read_compiler(const char *output, const RunRequest *request, GPtrArray *findings)
{
    g_autoptr(GString) detail = g_string_new(NULL);
    g_autoptr(GPtrArray) context = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    Reader reader = {request, findings, NULL, detail, context};
    g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
    for (char **line = lines; *line && findings->len < TOOL_OUTPUT_MAX_FINDINGS; line++) {
        (*line)[text_whole_length(*line, MIN(strlen(*line), MAX_LINE_BYTES))] = '\0';
        /* The compiler quotes the learner's lines, which could say anything. */
        static Pattern quotation = {"^ *\\d* \\| "};
        if (!pattern_matches(&quotation, *line) && !read_compiler_message(&reader, *line) &&
            !read_linker_message(&reader, *line))
            read_context(&reader, *line);
        g_string_append_printf(detail, "%s\n", *line);
    }
    finish_finding(&reader);
}

/* What the C or C++ library said just before it called abort. */
static char *last_words(const char *stream)
{
    static Pattern words = {"(?|(Assertion .* failed|assertion .* failed.*)|"
                            "(terminat\\w+ .*(?:\\n +what\\(\\): .*)?))\\.?\\n*\\z"};
    gsize length = strlen(stream);
    g_auto(GStrv) parts = pattern_groups(&words, stream + length - MIN(length, MAX_LINE_BYTES));
    return parts ? g_utf8_make_valid(g_strdelimit(parts[0], "\n", ' '), -1) : NULL;
}

static char *sanitizer_message(const char *report, const char *stream)
{
    static Pattern undefined = {"\\A.*?: runtime error: (.*)"};
    static Pattern summary = {"SUMMARY: \\w+Sanitizer: (\\S+)"};
    g_auto(GStrv) behaviour = pattern_groups(&undefined, report);
    if (behaviour)
        return g_strdup(behaviour[0]);
    g_auto(GStrv) kind = pattern_groups(&summary, report);
    char *words = kind && g_str_equal(kind[0], "ABRT") ? last_words(stream) : NULL;
    return words ? words : g_strdup(kind ? kind[0] : "unknown");
}

void tool_output_read_sanitizer(const char *report, const char *stream, const RunRequest *request,
                                GPtrArray *findings)
{
    g_autofree char *message = sanitizer_message(report, stream);
    Finding *finding = findings_add(findings, "sanitizer", SEVERITY_ERROR, "%s", message);
    static Pattern box_folder = {" /[^ \\n]*/work/"};
    g_autofree char *shown = text_shorten(report, MAX_DETAIL_BYTES);
    finding->detail =
        g_regex_replace_literal(pattern_regex(&box_folder), shown, -1, 0, " ", 0, NULL);

    /* UBSan's first line has a column. Failing that, the first frame that is the learner's. */
    static Pattern place = {"(?|^" PLACE
                            ": runtime error|^ +#\\d+ .*? (/.*?):(\\d+)(?::(\\d+))?$)"};
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    for (char **line = lines; *line && !finding->place.line; line++) {
        g_auto(GStrv) parts = strlen(*line) < MAX_LINE_BYTES ? pattern_groups(&place, *line) : NULL;
        if (parts)
            locate(finding, request, parts);
    }
}
