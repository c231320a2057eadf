/* The sanitizers' half of tool_output.h. The facts that it sets are listed in
 * content/explanations/native-facts.md. */

#include "base/pattern.h"
#include "base/text.h"
#include "evidence/tool_output.h"

#include <stdlib.h>
#include <string.h>

#define PLACE "(.+?):(\\d+)(?::(\\d+))?"

/* A report has several stacks, each under a heading. */
typedef enum {
    STACK_FAULT,
    STACK_FREED,
    STACK_ALLOCATED,
    STACK_OTHER,
} StackKind;

typedef struct {
    const RunRequest *request;
    Finding *finding;
    GString *detail;
    StackKind stack;
    GHashTable *shown; /* the learner's frames in this stack */
    int folded;        /* frames that repeated one of those, since the last that did not */
    char *callee;      /* the library's function in the frame before this one */
} Reader;

/* A program can print a report of its own, so sums of these must not overflow. */
static gint64 number_from(const char *text)
{
    return (gint64)MIN(g_ascii_strtoull(text, NULL, 10), G_MAXINT);
}

/* What the C or C++ library said just before it called abort. */
static char *last_words(const char *stream)
{
    static Pattern words = {"(?|(Assertion .* failed|assertion .* failed.*)|"
                            "(terminat\\w+ .*(?:\\n +what\\(\\): (?s:.*?))?))\\.?\\n*\\z"};
    gsize length = strlen(stream);
    g_auto(GStrv) parts =
        pattern_groups(&words, stream + length - MIN(length, TOOL_OUTPUT_MAX_LINE_BYTES));
    return parts ? g_utf8_make_valid(g_strdelimit(parts[0], "\n", ' '), -1) : NULL;
}

static char *message_of(const char *report, const char *stream)
{
    static Pattern undefined = {"\\A.*?: runtime error: (.*)"};
    static Pattern summary = {"(?s)\\A.*(?:SUMMARY|ERROR): \\w+Sanitizer: ([\\w-]+)"};
    g_auto(GStrv) behaviour = pattern_groups(&undefined, report);
    if (behaviour)
        return g_strdup(behaviour[0]);
    g_auto(GStrv) kind = pattern_groups(&summary, report);
    char *words = kind && g_str_equal(kind[0], "ABRT") ? last_words(stream) : NULL;
    return words ? words : g_strdup(kind ? kind[0] : "unknown");
}

/* The `at` of "std::vector<int>::at(unsigned long)", and the `scanf` of "__isoc99_scanf". */
static char *plain_function(const char *frame)
{
    static Pattern name = {"(operator(?: \\w+)?[^\\w(]*?|\\w+)(?:\\[abi:\\w+\\])?"
                           "(<(?:[^<>]++|(?2))*>)?(?:\\(|$| [(/.]| \\S+:\\d+$)"};
    static Pattern prefix = {"^(?:_+interceptor_|__isoc\\d\\d_|__asan_|wrap_|_IO_)*(.*)"};
    g_auto(GStrv) parts = pattern_groups(&name, frame);
    g_auto(GStrv) plain = parts ? pattern_groups(&prefix, parts[0]) : NULL;
    return plain ? g_strdup(plain[0]) : NULL;
}

static void end_folding(Reader *reader)
{
    if (reader->folded > 0)
        g_string_append_printf(reader->detail, "    [%d more like these]\n", reader->folded);
    reader->folded = 0;
}

static void take_place(Finding *finding, SourcePlace *place)
{
    g_free(finding->place.file);
    finding->place = (SourcePlace){g_steal_pointer(&place->file), place->line, place->column};
}

static void note_own_frame(Reader *reader, SourcePlace *place, gboolean is_repeated)
{
    Finding *finding = reader->finding;
    gboolean is_first = !is_repeated && g_hash_table_size(reader->shown) == 1;
    if (reader->stack == STACK_FREED && is_first) {
        finding_set_number(finding, "freed_line", place->line);
        finding_set(finding, "freed_via", reader->callee);
    } else if (reader->stack == STACK_ALLOCATED && is_first) {
        finding_set_number(finding, "allocated_line", place->line);
        finding_set(finding, "allocated_via", reader->callee);
    } else if (reader->stack == STACK_FAULT && is_first && !finding->place.line) {
        finding_set(finding, "via", reader->callee);
        take_place(finding, place);
    } else if (reader->stack == STACK_FAULT && is_repeated && !finding_get(finding, "recurses")) {
        finding_set(finding, "recurses", "yes");
        /* Where the stack ran out is chance; the call that repeats is the cause. */
        if (g_str_equal(finding->message, "stack-overflow"))
            take_place(finding, place);
    }
}

static gboolean read_frame(Reader *reader, const char *line)
{
    static Pattern frame = {"^ +#\\d+ 0x\\w+ +(?:in )?(.*)"};
    static Pattern placed = {"^(.*?) (/.*?):(\\d+)(?::(\\d+))?$"};
    g_auto(GStrv) text = pattern_groups(&frame, line);
    if (!text)
        return FALSE;
    g_auto(GStrv) parts = pattern_groups(&placed, text[0]);
    Finding located = {0};
    if (!parts || !finding_locate(&located, reader->request, parts[1], (int)number_from(parts[2]),
                                  (int)number_from(parts[3]))) {
        g_free(reader->callee);
        reader->callee = plain_function(parts ? parts[0] : text[0]);
        return TRUE;
    }

    gboolean is_repeated = !g_hash_table_add(reader->shown, g_strdup(text[0]));
    if (is_repeated) {
        reader->folded++;
    } else {
        end_folding(reader);
        g_string_append_printf(reader->detail, "    in %s, %s:%s\n", parts[0],
                               located.place.file ? located.place.file : reader->request->name,
                               parts[2]);
    }
    note_own_frame(reader, &located.place, is_repeated);
    g_free(located.place.file);
    return TRUE;
}

static void begin_stack(Reader *reader, const char *heading)
{
    end_folding(reader);
    if (strstr(heading, "freed by thread"))
        reader->stack = STACK_FREED;
    else if (strstr(heading, "allocated by thread"))
        reader->stack = STACK_ALLOCATED;
    else if (g_hash_table_size(reader->shown) > 0)
        reader->stack = STACK_OTHER;
    g_hash_table_remove_all(reader->shown);
    g_clear_pointer(&reader->callee, g_free);
}

static void read_line(Reader *reader, const char *line)
{
    static Pattern noise = {"^(?:=+$|$|HINT|SUMMARY|==\\d+==(?:ABORTING|HINT)| +\\(longjmp|"
                            "\\w+Sanitizer(?::DEADLY| can not)|Shadow|(?:=>|  )0x\\w+:)"};
    static Pattern behaviour = {"^" PLACE ": runtime error"};
    if (strlen(line) > TOOL_OUTPUT_MAX_LINE_BYTES || read_frame(reader, line))
        return;
    begin_stack(reader, line);
    g_auto(GStrv) parts = reader->finding->place.line ? NULL : pattern_groups(&behaviour, line);
    if (parts)
        finding_locate(reader->finding, reader->request, parts[0], (int)number_from(parts[1]),
                       (int)number_from(parts[2]));
    if (!pattern_matches(&noise, line))
        g_string_append_printf(reader->detail, "%s\n", line);
}

static void read_access(Finding *finding, const char *report)
{
    static Pattern access = {
        "(?m)(?|^(READ|WRITE) of size (\\d+)|caused by a (READ|WRITE) memory)"};
    static Pattern address = {"(?|on unknown address (0x\\w+)|dereference of a (high) value|"
                              "not malloc\\(\\)-ed: (0x\\w+))"};
    static Pattern mismatch = {
        "alloc-dealloc-mismatch \\((?:operator )?(.+) vs (?:operator )?(.+)\\)"};
    g_auto(GStrv) accessed = pattern_groups(&access, report);
    g_auto(GStrv) addressed = pattern_groups(&address, report);
    g_auto(GStrv) mismatched = pattern_groups(&mismatch, report);
    if (accessed) {
        finding_set(finding, "access", accessed[0]);
        finding_set(finding, "access_size", accessed[1]);
    }
    if (addressed)
        finding_set(finding, "address", addressed[0]);
    if (mismatched) {
        finding_set(finding, "allocator", mismatched[0]);
        finding_set(finding, "releaser", mismatched[1]);
    }
}

/* The report names the neighbours of the address too, and for a long access even marks the wrong
 * one. The nearest is meant, and of two as near, the one that ends there. */
static void offer_object(Finding *finding, gint64 *nearest, char **name_and_line, gint64 size,
                         gint64 offset)
{
    gint64 distance = offset < 0 ? -offset : MAX(offset - size, 0);
    if (distance >= *nearest)
        return;
    *nearest = distance;
    finding_unset(finding, "object");
    gboolean is_named = g_ascii_isalpha(*name_and_line[0]) && *name_and_line[1];
    finding_set(finding, "object", is_named ? name_and_line[0] : NULL);
    finding_set(finding, "object_line", name_and_line[1]);
    finding_set_number(finding, "object_size", size);
    finding_set_number(finding, "offset", offset);
}

static void read_objects(Finding *finding, char **lines)
{
    static Pattern frame = {"is located in stack of thread \\w+ at offset (\\d+)"};
    static Pattern local = {"^ +\\[(\\d+), (\\d+)\\) '(?:(\\w+)|[^']*)'(?: \\(line (\\d+)\\))?"};
    static Pattern other = {
        "is located (\\d+) bytes (?:(to the right of|after)|(inside of)|to the left of|before) "
        "(?:(\\d+)-byte region|global variable '([^']+)' defined in '[^']*?(?::(\\d+)(?::\\d+)?)?' "
        "\\S+ of size (\\d+))"};
    gint64 nearest = G_MAXINT64, in_frame = 0;
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) start = pattern_groups(&frame, *line);
        g_auto(GStrv) slot = pattern_groups(&local, *line);
        g_auto(GStrv) block = pattern_groups(&other, *line);
        in_frame = start ? number_from(start[0]) : in_frame;
        if (slot)
            offer_object(finding, &nearest, slot + 2, number_from(slot[1]) - number_from(slot[0]),
                         in_frame - number_from(slot[0]));
        if (!block)
            continue;
        gint64 bytes = number_from(block[0]), size = number_from(*block[3] ? block[3] : block[6]);
        offer_object(finding, &nearest, block + 4, size,
                     *block[1]   ? size + bytes
                     : *block[2] ? bytes
                                 : -bytes);
    }
}

void tool_output_read_sanitizer(const char *report, const char *stream, const RunRequest *request,
                                GPtrArray *findings)
{
    g_autofree char *message = message_of(report, stream);
    Finding *finding = findings_add(findings, "sanitizer", SEVERITY_ERROR, "%s", message);
    read_access(finding, report);
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    read_objects(finding, lines);

    g_autoptr(GString) detail = g_string_new(NULL);
    if (!strstr(report, message))
        g_string_printf(detail, "%s\n", message);
    g_autoptr(GHashTable) shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {request, finding, detail, STACK_FAULT, shown};
    for (char **line = lines; *line; line++)
        read_line(&reader, *line);
    begin_stack(&reader, "");
    finding->detail = text_shorten(g_strchomp(detail->str), TOOL_OUTPUT_MAX_DETAIL_BYTES);
}
