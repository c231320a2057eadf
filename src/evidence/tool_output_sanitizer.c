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

static gint64 number_from(const char *text)
{
    return g_ascii_strtoll(text, NULL, 10);
}

/* What the C or C++ library said just before it called abort. */
static char *last_words(const char *stream)
{
    static Pattern words = {"(?|(Assertion .* failed|assertion .* failed.*)|"
                            "(terminat\\w+ .*(?:\\n +what\\(\\): .*)?))\\.?\\n*\\z"};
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

static void read_stack_object(Finding *finding, const char *report)
{
    static Pattern object = {"\\[(\\d+), (\\d+)\\) '(\\w+)(?::\\d+)?'(?: \\(line (\\d+)\\))? <== "
                             "Memory access at offset (\\d+)"};
    g_auto(GStrv) parts = pattern_groups(&object, report);
    if (!parts)
        return;
    finding_set(finding, "object", parts[2]);
    finding_set(finding, "object_line", parts[3]);
    finding_set_number(finding, "object_size", number_from(parts[1]) - number_from(parts[0]));
    finding_set_number(finding, "offset", number_from(parts[4]) - number_from(parts[0]));
}

/* Between two globals both are named, and running off the end of one is the likelier. */
static void read_other_object(Finding *finding, const char *report)
{
    static Pattern object = {
        "(?s)\\A.*is located (\\d+) bytes (to the right of|after|to the left of|before|inside of) "
        "(?:(\\d+)-byte region|global variable '([^']+)' defined in '[^']*?(?::(\\d+)(?::\\d+)?)?' "
        "\\S+ of size (\\d+))"};
    g_auto(GStrv) parts = pattern_groups(&object, report);
    if (!parts)
        return;
    gint64 distance = number_from(parts[0]), size = number_from(*parts[2] ? parts[2] : parts[5]);
    gboolean is_after = strstr(parts[1], "right") || g_str_equal(parts[1], "after");
    gboolean is_inside = g_str_has_prefix(parts[1], "inside");
    finding_set(finding, "object", g_ascii_isalpha(*parts[3]) ? parts[3] : NULL);
    finding_set(finding, "object_line", parts[4]);
    finding_set_number(finding, "object_size", size);
    finding_set_number(finding, "offset",
                       is_after    ? size + distance
                       : is_inside ? distance
                                   : -distance);
}

void tool_output_read_sanitizer(const char *report, const char *stream, const RunRequest *request,
                                GPtrArray *findings)
{
    g_autofree char *message = message_of(report, stream);
    Finding *finding = findings_add(findings, "sanitizer", SEVERITY_ERROR, "%s", message);
    read_access(finding, report);
    read_stack_object(finding, report);
    read_other_object(finding, report);

    g_autoptr(GString) detail = g_string_new(NULL);
    if (!strstr(report, message))
        g_string_printf(detail, "%s\n", message);
    g_autoptr(GHashTable) shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {request, finding, detail, STACK_FAULT, shown};
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    for (char **line = lines; *line; line++)
        read_line(&reader, *line);
    begin_stack(&reader, "");
    finding->detail = text_shorten(g_strchomp(detail->str), TOOL_OUTPUT_MAX_DETAIL_BYTES);
}
