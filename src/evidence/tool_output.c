#include "evidence/tool_output.h"

#include "base/pattern.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_NOTES_BYTES = 4000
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
    GString *notes;     /* the words of its notes */
    int library_notes;  /* how many of them are about a library's text */
    gboolean is_hiding; /* the present note */
    GPtrArray *context; /* places on gcc's way to its next message, in a library's template */
} Reader;

static void finish_finding(Reader *reader)
{
    if (reader->library_notes > 1)
        g_string_append_printf(reader->detail, "[%d more about the library's own code]",
                               reader->library_notes - 1);
    if (reader->current) {
        reader->current->detail =
            text_shorten(g_strchomp(reader->detail->str), TOOL_OUTPUT_MAX_DETAIL_BYTES);
        finding_set(reader->current, "notes", reader->notes->str);
    }
    reader->current = NULL;
    reader->library_notes = 0;
    reader->is_hiding = FALSE;
    g_string_truncate(reader->detail, 0);
    g_string_truncate(reader->notes, 0);
}

static void begin_finding(Reader *reader, const char *source, Severity severity,
                          const char *message)
{
    finish_finding(reader);
    reader->current = findings_add(reader->findings, source, severity, "%s", message);
}

/* "[-Wvla]", "[-Werror=format=]" or "[-Werror,-Wvla]" leaves the message, and becomes facts. */
static void take_warning_flag(Finding *finding)
{
    static Pattern flag = {"( \\[(?:(-Werror)[=,]?)?(?:-W|-f)?([\\w+-]*)=?(?:,-W[\\w+-]+)*\\])$"};
    g_auto(GStrv) parts = pattern_groups(&flag, finding->message);
    if (!parts || parts[0][2] != '-')
        return;
    finding->message[strlen(finding->message) - strlen(parts[0])] = '\0';
    finding_set(finding, "promoted", parts[1]);
    finding_set(finding, "warning", *parts[2] ? parts[2] : "unnamed");
}

static gboolean read_compiler_message(Reader *reader, const char *line)
{
    static Pattern message = {"^" PLACE ": (?:fatal )?(error|warning): (.*)"};
    g_auto(GStrv) parts = pattern_groups(&message, line);
    if (!parts)
        return FALSE;
    gboolean is_error = g_str_equal(parts[3], "error");
    begin_finding(reader, "compiler", is_error ? SEVERITY_ERROR : SEVERITY_WARNING, parts[4]);
    finding_set(reader->current, "warning", is_error ? NULL : "unnamed");
    take_warning_flag(reader->current);
    gboolean placed = locate(reader->current, reader->request, parts);
    if (!placed)
        finding_set(reader->current, "inside", parts[0]);
    for (guint i = 0; !placed && i < reader->context->len; i++)
        placed = locate(reader->current, reader->request, reader->context->pdata[i]);
    g_ptr_array_set_size(reader->context, 0);
    return TRUE;
}

/* An error inside a library or a macro is put on the learner's line that led there. */
static gboolean read_note(Reader *reader, const char *line)
{
    static Pattern note = {"^" PLACE ": note: (.*)"};
    static Pattern origin = {"^in (?:instantiation|expansion) of"};
    g_auto(GStrv) parts = reader->current ? pattern_groups(&note, line) : NULL;
    if (!parts)
        return FALSE;
    Finding *finding = reader->current, noted = {0};
    gboolean is_own = locate(&noted, reader->request, parts);
    g_free(noted.place.file);
    if (!finding->place.line && pattern_matches(&origin, parts[3]))
        locate(finding, reader->request, parts);
    else if (is_own && !finding_get(finding, "note_line"))
        finding_set_number(finding, "note_line", noted.place.line);
    if (reader->notes->len < MAX_NOTES_BYTES)
        g_string_append_printf(reader->notes, "%s\n", parts[3]);
    gboolean is_hidden_further = reader->is_hiding && parts[3][0] == ' ';
    reader->library_notes += !is_own;
    reader->is_hiding = is_hidden_further || (!is_own && reader->library_notes > 1);
    return TRUE;
}

/* gcc says where it is before a message, and so after the one before. */
static gboolean read_context(Reader *reader, const char *line)
{
    static Pattern requirement = {"^" PLACE ": +required from"};
    static Pattern heading = {"^In file included from |^ +from .*[:,]$|^\\S+: (?:In|At) .*:$|"
                              "^\\S+: +(?:recursively )?required (?:from|by)|^cc1\\w*: |"
                              "^\\d+ (?:warning|error)s? .*generated"};
    GStrv place = pattern_groups(&requirement, line);
    if (place)
        g_ptr_array_add(reader->context, place);
    return pattern_matches(&heading, line);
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
        if (strstr(message, "__odr_asan"))
            return TRUE;
        if (!reader->current || !g_str_equal(reader->current->message, message))
            begin_finding(reader, "linker", SEVERITY_ERROR, message);
        return TRUE;
    }
    return FALSE;
}

static void read_line(Reader *reader, const char *line)
{
    /* The compiler quotes the learner's lines, which could say anything. */
    static Pattern quotation = {"^ *\\d* \\| "};
    gboolean is_heading = !pattern_matches(&quotation, line) &&
                          !read_compiler_message(reader, line) && !read_note(reader, line) &&
                          !read_linker_message(reader, line) && read_context(reader, line);
    if (!is_heading && !reader->is_hiding)
        g_string_append_printf(reader->detail, "%s\n", line);
}

void tool_output_read_compiler(const char *output, const RunRequest *request, GPtrArray *findings)
{
    g_autoptr(GString) detail = g_string_new(NULL);
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GPtrArray) context = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    Reader reader = {request, findings, NULL, detail, notes, .context = context};
    g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
    for (char **line = lines; *line && findings->len < TOOL_OUTPUT_MAX_FINDINGS; line++) {
        (*line)[text_whole_length(*line, MIN(strlen(*line), TOOL_OUTPUT_MAX_LINE_BYTES))] = '\0';
        read_line(&reader, *line);
    }
    finish_finding(&reader);
}
