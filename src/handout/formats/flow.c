#include "handout/formats/flow.h"

#include "base/pattern.h"
#include "handout/formats/glyph.h"
#include "handout/formats/nesting.h"

#include <string.h>

enum {
    MIN_WRAPPED_BYTES = 40, /* a shorter line was not broken for want of room */
    MAX_BLANK_LINES = 2,    /* in a listing that is made of paragraphs */
};

/* A stretch of the line in one style. */
typedef struct {
    gsize start, end;
    Styles styles;
    const char *source; /* or NULL */
    gsize stands_for;   /* bytes of the source, if it is not a copy of them */
} Run;

struct Flow {
    Writer *writer;
    Spaces spaces;

    /* The paragraph in hand, as it was marked up, and its line that is not yet written. */
    BlockKind kind;
    int level;
    char *marker;
    GString *line;
    GArray *runs;

    /* What was written before that line. */
    Nesting typed;
    gboolean is_in_listing, is_mid_sentence;
    int blank_lines;
};

Flow *flow_new(Writer *writer, Spaces spaces)
{
    Flow *flow = g_new(Flow, 1);
    *flow = (Flow){writer, spaces, BLOCK_PARAGRAPH, .line = g_string_new(NULL),
                   .runs = g_array_new(FALSE, FALSE, sizeof(Run))};
    return flow;
}

void flow_free(Flow *flow)
{
    g_free(flow->marker);
    g_string_free(flow->line, TRUE);
    g_array_unref(flow->runs);
    g_free(flow);
}

gboolean flow_is_typewriter_font(const char *name)
{
    static Pattern typewriter = {"(?i)courier|consol|mono(?!type)|menlo|monaco|typewriter|fixed|"
                                 "\\bcode\\b|cascadia|terminal|cmtt"};
    return pattern_matches(&typewriter, name);
}

static void add_run(Flow *flow, const char *text, gssize length, Run run)
{
    run.start = flow->line->len;
    run.end = g_string_append_len(flow->line, text, length)->len;
    Run *last = flow->runs->len ? &g_array_index(flow->runs, Run, flow->runs->len - 1) : NULL;
    if (last && last->styles == run.styles && !last->source && !run.source)
        last->end = run.end;
    else
        g_array_append_val(flow->runs, run);
}

void flow_add(Flow *flow, const char *text, gssize length, Styles styles)
{
    const char *source = writer_is_in_source(flow->writer, text) ? text : NULL;
    add_run(flow, text, length, (Run){.styles = styles, .source = source});
}

void flow_add_for(Flow *flow, const char *text, const char *source, gsize length, Styles styles)
{
    add_run(flow, text, -1, (Run){.styles = styles, .source = source, .stands_for = length});
}

static void write_part(const Flow *flow, const Run *run, gsize start, gsize end)
{
    Styles styles = run->styles & ~(Styles)AS_RAISED;
    if (run->stands_for) {
        g_autofree char *text = g_strndup(flow->line->str + start, end - start);
        writer_add_for(flow->writer, text, run->source, run->stands_for, styles);
    } else {
        const char *text = run->source ? run->source + start - run->start : flow->line->str + start;
        writer_add(flow->writer, text, (gssize)(end - start), styles);
    }
}

/* 10⁶ must not become 106, and 3ʳᵈ must become 3rd. */
static void write_raised(const Flow *flow, const Run *run, gsize start)
{
    static Pattern simple = {"^(?:(?:-|−)?\\d++|[a-df-z])\\s*+$"};
    static Pattern compound = {"^\\w++ ?(?:[-+*/]|−|–) ?\\w++$"};
    g_autofree char *text = g_strndup(flow->line->str + start, run->end - start);
    gboolean is_compound = pattern_matches(&compound, text);
    gboolean follows_operand = start > 0 && (g_ascii_isalnum(flow->line->str[start - 1]) ||
                                             flow->line->str[start - 1] == ')');
    if (follows_operand && (is_compound || pattern_matches(&simple, text)))
        writer_add(flow->writer, is_compound ? "^(" : "^", -1, run->styles & AS_CODE);
    write_part(flow, run, start, run->end);
    if (follows_operand && is_compound)
        writer_add(flow->writer, ")", -1, run->styles & AS_CODE);
}

static void write_line(const Flow *flow, gsize from)
{
    for (guint i = 0; i < flow->runs->len; i++) {
        const Run *run = &g_array_index(flow->runs, Run, i);
        if (run->end > from && run->styles & AS_RAISED)
            write_raised(flow, run, MAX(run->start, from));
        else if (run->end > from)
            write_part(flow, run, MAX(run->start, from), run->end);
    }
}

/* For a listing, where the writer would keep every space. No-break spaces are its indentation. */
static void write_collapsed(const Flow *flow)
{
    const char *line = flow->line->str;
    for (guint i = 0; i < flow->runs->len; i++) {
        const Run *run = &g_array_index(flow->runs, Run, i);
        for (gsize start = run->start, end = start; start < run->end; start = MAX(end, start + 1)) {
            for (end = start; end < run->end && !g_ascii_isspace(line[end]);)
                end++;
            if (end > start)
                write_part(flow, run, start, end);
            else if (start > 0 && !g_ascii_isspace(line[start - 1]))
                writer_add(flow->writer, " ", 1, run->styles & ~(Styles)AS_RAISED);
        }
    }
}

static gboolean is_visible(gunichar character)
{
    gunichar parts[GLYPH_MAX_PARTS];
    return glyph_spell(0, character, parts) > 0 && !g_unichar_isspace(parts[0]);
}

/* `end` if there is none. */
static const char *find_visible(const char *text, const char *end)
{
    while (text < end && !is_visible(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

static gboolean is_all_code(const Flow *flow)
{
    for (guint i = 0; i < flow->runs->len; i++) {
        const Run *run = &g_array_index(flow->runs, Run, i);
        const char *end = flow->line->str + run->end;
        if (!(run->styles & AS_CODE) && find_visible(flow->line->str + run->start, end) < end)
            return FALSE;
    }
    return TRUE;
}

static gboolean ends_clause(const GString *line)
{
    const char *last = line->str + line->len;
    do
        last = g_utf8_find_prev_char(line->str, last);
    while (last && !is_visible(g_utf8_get_char(last)));
    return !last || g_utf8_strchr(".:;!?。：；！？", -1, g_utf8_get_char(last));
}

static void write_listing_line(Flow *flow)
{
    if (flow->is_in_listing)
        writer_add(flow->writer, "\n\n\n", 1 + MIN(flow->blank_lines, MAX_BLANK_LINES), AS_PLAIN);
    else
        writer_begin(flow->writer, BLOCK_CODE, flow->level, NULL);
    if (flow->spaces == SPACES_COLLAPSE)
        write_collapsed(flow);
    else
        write_line(flow, 0);
}

static gboolean read_typed_marker(const Flow *flow, const char *text, Marker *marker)
{
    if (!marker_read(text, marker) || marker->kind == MARKER_OUTLINE || !text[marker->length])
        return FALSE;
    /* "o" is a word in several languages, but then one space follows it. */
    return marker->series != 'o' || text[1] != ' ' || marker->length > 2 ||
           nesting_expects(&flow->typed, marker);
}

/* Begins the block that the line belongs in, if that is a new one. Returns where its text starts.
 */
static gsize place_prose(Flow *flow, const char *text)
{
    Marker marker;
    gboolean has_marker = read_typed_marker(flow, text, &marker);
    gsize past_marker = has_marker ? (gsize)(text - flow->line->str) + marker.length : 0;
    if (flow->kind == BLOCK_ITEM) {
        writer_begin(flow->writer, BLOCK_ITEM, flow->level, flow->marker);
        flow->typed.depth = 0;
        return has_marker && marker.kind == MARKER_CHECKBOX ? past_marker : 0;
    }
    if (has_marker) {
        int level = flow->level + nesting_add(&flow->typed, &marker, 0);
        writer_begin(flow->writer, BLOCK_ITEM, level, marker.text);
    } else if (flow->is_mid_sentence && g_unichar_islower(g_utf8_get_char(text))) {
        writer_end_line(flow->writer);
    } else {
        writer_begin(flow->writer, BLOCK_PARAGRAPH, flow->level, NULL);
        flow->typed.depth = 0;
    }
    return past_marker;
}

static gboolean is_prose(const Flow *flow)
{
    return flow->kind == BLOCK_PARAGRAPH || flow->kind == BLOCK_ITEM;
}

/* A line across the page, typed as a row of dashes or the like. */
static gboolean is_typed_rule(const char *text)
{
    static Pattern rule = {"^[-=_*~]{10,}+\\s*+$"};
    return pattern_matches(&rule, text);
}

/* Returns whether it had any text. */
static gboolean end_line(Flow *flow)
{
    const char *end = flow->line->str + flow->line->len, *text = find_visible(flow->line->str, end);
    if (!is_prose(flow)) {
        write_line(flow, 0);
    } else if (text < end) {
        gboolean is_listing = flow->kind == BLOCK_PARAGRAPH && is_all_code(flow);
        if (is_listing)
            write_listing_line(flow);
        else if (!is_typed_rule(text))
            write_line(flow, place_prose(flow, text));
        flow->kind = BLOCK_PARAGRAPH;
        flow->is_in_listing = is_listing;
        flow->is_mid_sentence = !is_listing && end - text >= MIN_WRAPPED_BYTES &&
                                !ends_clause(flow->line) && !is_typed_rule(text);
        flow->blank_lines = 0;
    }
    g_string_truncate(flow->line, 0);
    g_array_set_size(flow->runs, 0);
    return text < end;
}

void flow_break(Flow *flow)
{
    if (!end_line(flow)) {
        flow->blank_lines++;
        flow->is_mid_sentence = FALSE;
    }
    if (!is_prose(flow))
        writer_end_line(flow->writer);
}

void flow_begin(Flow *flow, BlockKind kind, int level, const char *marker)
{
    end_line(flow);
    flow->is_mid_sentence = FALSE;
    flow->is_in_listing = flow->is_in_listing && kind == BLOCK_PARAGRAPH;
    flow->kind = kind;
    flow->level = level;
    g_free(flow->marker);
    flow->marker = g_strdup(marker);
    if (!is_prose(flow))
        writer_begin(flow->writer, kind, level, NULL);
    if (kind == BLOCK_HEADING)
        flow->typed.depth = 0;
}

void flow_end_listing(Flow *flow)
{
    end_line(flow);
    flow->is_in_listing = FALSE;
}

void flow_next_cell(Flow *flow)
{
    end_line(flow);
    writer_next_cell(flow->writer);
}

gboolean flow_is_before_item(const Flow *flow, const char *line)
{
    Marker marker, current;
    if (!is_prose(flow) || !marker_read(line, &marker) || marker.is_doubtful)
        return FALSE;
    return marker.value == 0 || (marker.value == 1 && ends_clause(flow->line)) ||
           nesting_expects(&flow->typed, &marker) ||
           (marker_read(flow->line->str, &current) && marker_follows(&current, &marker));
}

Sheet *flow_finish(Flow *flow, const char *name, GError **error)
{
    end_line(flow);
    return writer_finish(flow->writer, name, error);
}
