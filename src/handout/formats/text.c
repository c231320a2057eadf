/* Each take_ function looks at the line in hand. If a block of its kind begins there, it writes the
 * block and moves on. */
#include "handout/formats/text.h"

#include "handout/formats/nesting.h"
#include "handout/formats/text_line.h"
#include "handout/formats/writer.h"

#include <string.h>

enum {
    MIN_MARGIN = 36, /* in columns: text is wrapped between these two, or not at all */
    MAX_MARGIN = 160,
    MIN_LISTING_INDENT = 2,
    MIN_DRAWING_LINES = 2,
    MAX_BLANKS_IN_LISTING = 2,
    MAX_HEADING_COLUMNS = 100,
    MAX_RULE_KINDS = 6,
    REACH = 40, /* in lines: how far ahead a list's next marker or a closing brace is looked for */
};

typedef struct {
    Writer *writer;
    const Line *lines;
    guint count, at;
    int margin; /* at which the lines were wrapped, or 0 */

    /* What came before the line in hand. */
    Nesting nesting;
    int text_column;
    gboolean is_after_heading, expects_sample;
    char underlines[MAX_RULE_KINDS + 1]; /* in the order of their first use, which ranks them */
} Reader;

/* NULL past the last. */
static const Line *line_at(const Reader *reader, guint index)
{
    return index < reader->count ? &reader->lines[index] : NULL;
}

/* The same, and NULL too if a blank line comes before it. */
static const Line *adjoining(const Reader *reader, guint index)
{
    const Line *line = line_at(reader, index);
    return line && line->blanks_before == 0 ? line : NULL;
}

static gboolean is_cut_mid_sentence(const Line *line, const Line *next)
{
    gunichar first = g_utf8_get_char(next->text);
    return next->blanks_before == 0 && !line_ends_sentence(line) && g_unichar_isalpha(first) &&
           !g_unichar_isupper(first) && line_is_prose(line);
}

/* The middle width of the lines that stop in mid-sentence. */
static int find_margin(const Reader *reader)
{
    guint widths[MAX_MARGIN + 1] = {0}, cut = 0, longer = 0, seen = 0;
    for (guint i = 0; i < reader->count; i++) {
        const Line *line = &reader->lines[i];
        longer += line->width > MAX_MARGIN;
        if (i + 1 < reader->count && line->width >= MIN_MARGIN && line->width <= MAX_MARGIN &&
            is_cut_mid_sentence(line, line + 1)) {
            widths[line->width]++;
            cut++;
        }
    }
    for (int width = MAX_MARGIN; cut > longer && width > 0; width--)
        if (2 * (seen += widths[width]) >= cut)
            return width;
    return 0;
}

/* Whether the first word of the next line would not have fitted, or nearly: text from a PDF was
 * wrapped by its letters' widths, not their number. */
static gboolean is_full(const Reader *reader, const Line *line, const Line *next)
{
    int reach = line->width + 1 + next->first_word;
    return reader->margin > 0 &&
           10 * reach > (line_ends_sentence(line) ? 10 : 8) * reader->margin &&
           4 * line->width < 5 * reader->margin;
}

static gboolean has_sibling(const Reader *reader, guint index, const Marker *marker)
{
    for (guint i = index + 1; i < MIN(reader->count, index + REACH); i++) {
        Marker next;
        if (marker_read(reader->lines[i].text, &next) && marker_follows(marker, &next))
            return TRUE;
    }
    return FALSE;
}

static gboolean starts_item(const Reader *reader, guint index, Marker *marker)
{
    const Line *line = &reader->lines[index];
    if (!marker_read(line->text, marker) || line_is_drawing(line))
        return FALSE;
    if (nesting_expects(&reader->nesting, marker))
        return TRUE;
    if (!line->text[marker->length] && marker->value != 1 && marker->kind != MARKER_BULLET)
        return FALSE;
    if (marker->is_doubtful)
        return has_sibling(reader, index, marker);

    /* A sentence may be wrapped just before "10." or a dash. */
    gboolean may_be_wrapped = index > 0 && line->blanks_before == 0 &&
                              !line_ends_sentence(line - 1) && is_full(reader, line - 1, line) &&
                              (marker->value > 0 || *line->text == '-');
    return !may_be_wrapped || has_sibling(reader, index, marker);
}

/* 0 unless the line is underlined. Otherwise a character that tells the kind of underline. */
static char underline_of(const Reader *reader, guint index)
{
    const Line *line = &reader->lines[index], *rule = adjoining(reader, index + 1);
    if (!rule || !line_is_rule(rule) || line_is_rule(line) || line->width > MAX_HEADING_COLUMNS ||
        strpbrk(rule->text, " |+") || line_has_columns(line) || g_str_has_suffix(line->text, "."))
        return 0;
    return rule->text[strlen(rule->text) - 1];
}

/* Whether the line goes on with the paragraph of the one before, whose text is at `column`. */
static gboolean continues(const Reader *reader, guint index, int column)
{
    const Line *line = adjoining(reader, index), *last = &reader->lines[index - 1];
    Marker marker;
    if (!line || starts_item(reader, index, &marker) || line_is_rule(line) ||
        line_is_drawing(line) || line_is_fence(line) || line_has_prompt(line) ||
        underline_of(reader, index) || line_announces_sample(last))
        return FALSE;
    if (line_ends_sentence(last))
        return !line_ends_with_colon(last) && is_full(reader, last, line) && !line_is_code(line) &&
               line->indent <= column && !line_starts_with_label(line) &&
               line_title_look(line->text) == TITLE_NOT;
    if (is_full(reader, last, line))
        return line_title_look(line->text) != TITLE_NAMED &&
               !(line_starts_with_label(line) && line_starts_with_label(last)) &&
               !(line_is_code(line) && line->indent > column);
    if (line_is_code(line) || line_starts_with_label(line))
        return FALSE;
    gboolean hangs = reader->nesting.depth > 0 && line->indent == column;
    gboolean is_cut = g_str_has_suffix(last->text, ",") || g_str_has_suffix(last->text, "-") ||
                      g_str_has_suffix(last->text, "\u00AD");
    gboolean is_running_text =
        last->words > 2 || (line->words > 2 && line_starts_in_lower_case(last));
    return hangs || is_cut ||
           (line_starts_in_lower_case(line) && is_running_text &&
            line->indent < column + 2 * MIN_LISTING_INDENT);
}

/* Text between backticks is code, even where nothing else is Markdown. */
static void add_prose(const Reader *reader, const char *text, gsize length)
{
    for (const char *end = text + length; text < end;) {
        const char *open = memchr(text, '`', (gsize)(end - text));
        const char *close = open ? memchr(open + 1, '`', (gsize)(end - open - 1)) : NULL;
        if (!close || close == open + 1 || close[-1] == ' ') { /* as in `old' ``quotations'' */
            const char *stop = close ? close + 1 : end;
            writer_add(reader->writer, text, stop - text, AS_PLAIN);
            text = stop;
        } else {
            writer_add(reader->writer, text, open - text, AS_PLAIN);
            writer_add(reader->writer, open + 1, close - open - 1, AS_CODE);
            text = close + 1;
        }
    }
}

static void add_line(const Reader *reader, const Line *line, gsize from)
{
    add_prose(reader, line->source + from, strlen(line->text + from));
    writer_add(reader->writer, "\n", 1, AS_PLAIN);
}

/* Begins a block that is no item or heading. */
static void begin_within(Reader *reader, BlockKind kind, int indent)
{
    int level = nesting_level_at(&reader->nesting, indent);
    if (level > 0 || kind == BLOCK_PARAGRAPH)
        reader->nesting.depth = level;
    writer_begin(reader->writer, kind, level, NULL);
    reader->is_after_heading = reader->expects_sample = FALSE;
}

static void write_listing(Reader *reader, guint first, guint end)
{
    int indent = G_MAXINT;
    for (guint i = first; i < end; i++)
        indent = MIN(indent, reader->lines[i].indent);
    begin_within(reader, BLOCK_CODE, indent);
    for (guint i = first; i < end; i++) {
        const Line *line = &reader->lines[i];
        for (int blank = 0; blank <= line->blanks_before; blank++)
            writer_add(reader->writer, "\n", 1, AS_PLAIN);
        for (int column = indent; column < line->indent; column++)
            writer_add(reader->writer, " ", 1, AS_PLAIN);
        writer_add(reader->writer, line->source, (gssize)strlen(line->text), AS_PLAIN);
    }
    reader->at = end;
}

static gboolean take_fenced(Reader *reader)
{
    if (!line_is_fence(&reader->lines[reader->at]))
        return FALSE;
    guint end = reader->at + 1;
    while (end < reader->count && !line_is_fence(&reader->lines[end]))
        end++;
    write_listing(reader, reader->at + 1, end);
    reader->at++;
    return TRUE;
}

static gboolean take_drawing(Reader *reader)
{
    guint end = reader->at;
    for (const Line *line = &reader->lines[end]; line && line_is_drawing(line);)
        line = adjoining(reader, ++end);
    if (end - reader->at < MIN_DRAWING_LINES)
        return FALSE;
    write_listing(reader, reader->at, end);
    return TRUE;
}

static gboolean take_rule(Reader *reader)
{
    const Line *line = &reader->lines[reader->at];
    if (!line_is_rule(line))
        return FALSE;
    reader->at++;
    return TRUE;
}

static int rank_underline(Reader *reader, char kind)
{
    gsize used = strlen(reader->underlines);
    if (!strchr(reader->underlines, kind) && used < MAX_RULE_KINDS)
        reader->underlines[used] = kind;
    const char *found = strchr(reader->underlines, kind);
    return found ? (int)(found - reader->underlines) + 1 : MAX_RULE_KINDS;
}

/* How many bytes at each end frame it, as in "== Input ==", or 0. */
static gsize frame_of(const Line *line)
{
    gsize length = strlen(line->text), frame = strspn(line->text, "=-*#~ ");
    gboolean is_framed = frame >= 3 && 2 * frame < length && line->width <= MAX_HEADING_COLUMNS &&
                         line->text[1] == line->text[0];
    for (gsize i = 0; is_framed && i < frame; i++)
        is_framed = line->text[i] == line->text[length - 1 - i];
    return is_framed ? frame : 0;
}

/* "2. Input" is a heading if prose follows it, and an item if "3. Output" does. */
static int rank_numbered(const Reader *reader, const Marker *marker)
{
    const Line *line = &reader->lines[reader->at], *next = line_at(reader, reader->at + 1);
    Marker other;
    if (marker->value == 0 || line_title_look(line->text + marker->length) == TITLE_NOT ||
        (!line->blanks_before && nesting_expects(&reader->nesting, marker)))
        return 0;
    if (marker_read(next->text, &other))
        return other.kind == MARKER_OUTLINE && other.parts > marker->parts ? 1 + marker->parts : 0;
    gboolean is_set_apart = line->blanks_before > 0 || !line_ends_with_colon(line - 1);
    return is_set_apart && next->indent <= line->indent &&
                   !nesting_expects(&reader->nesting, marker)
               ? 1 + marker->parts
               : 0;
}

/* The level of a heading that only its words and its place show to be one, or 0. */
static int rank_bare(const Reader *reader)
{
    const Line *line = &reader->lines[reader->at], *next = line_at(reader, reader->at + 1);
    Marker marker;
    if (!next || line_is_code(line) || line_has_cells(line) ||
        continues(reader, reader->at + 1, line->indent))
        return 0;
    if (marker_read(line->text, &marker))
        return reader->at > 0 ? rank_numbered(reader, &marker) : 0;
    TitleLook look = line_title_look(line->text);
    if (reader->at == 0)
        return look != TITLE_NOT || (!line_is_prose(line) && !line_ends_sentence(line) &&
                                     next->blanks_before > 0 && !line_starts_with_label(line));
    if (look != TITLE_POSSIBLE)
        return look == TITLE_NAMED ? 2 : 0;

    /* Several in a row are a list without bullets, or an address. */
    gboolean is_in_run = next->blanks_before == 0 && line_title_look(next->text) == TITLE_POSSIBLE;
    gboolean is_set_apart = line->blanks_before > 0 || line->starts_page ||
                            line_is_rule(line - 1) ||
                            (!line_ends_with_colon(line - 1) && !reader->is_after_heading &&
                             (line_ends_sentence(line - 1) || line_is_prose(next)));
    return is_set_apart && !is_in_run ? 2 : 0;
}

static gboolean take_heading(Reader *reader)
{
    const Line *line = &reader->lines[reader->at];
    char underline = underline_of(reader, reader->at);
    gsize frame = frame_of(line);
    int level = underline ? rank_underline(reader, underline)
                : frame   ? 1 + (reader->at > 0)
                          : rank_bare(reader);
    if (level == 0)
        return FALSE;
    writer_begin(reader->writer, BLOCK_HEADING, level, NULL);
    add_prose(reader, line->source + frame, strlen(line->text) - 2 * frame);
    reader->at += underline ? 2 : 1;
    reader->nesting.depth = 0;
    reader->text_column = line_at(reader, reader->at) ? reader->lines[reader->at].indent : 0;
    reader->is_after_heading = TRUE;
    reader->expects_sample = line_announces_sample(line);
    return TRUE;
}

/* Whether the handout speaks again here, after a listing that nothing else ends. */
static gboolean resumes_text(const Reader *reader, guint index)
{
    const Line *line = &reader->lines[index], *next = line_at(reader, index + 1);
    Marker marker;
    if (line_title_look(line->text) == TITLE_NAMED || line_announces_sample(line))
        return TRUE;
    if (marker_read(line->text, &marker))
        return marker.value > 0 ? nesting_expects(&reader->nesting, &marker) : line_is_prose(line);
    return !line_is_code(line) && !line_has_prompt(line) && line_is_prose(line) &&
           !strstr(line->text, ": ") && !strstr(line->text, "? ") &&
           (g_str_has_suffix(line->text, ".") || (next && is_cut_mid_sentence(line, next)));
}

/* Whether it is indented under the text before it, and is no quotation or list. */
static gboolean is_set_off(const Reader *reader)
{
    const Line *line = &reader->lines[reader->at];
    Marker marker;
    if (reader->at == 0 || line->indent < reader->text_column + MIN_LISTING_INDENT)
        return FALSE;
    if (line_is_code(line) || line_has_prompt(line) || reader->expects_sample)
        return TRUE;
    const Line *next = adjoining(reader, reader->at + 1);
    gboolean is_title = line->blanks_before > 0 && !line_ends_with_colon(line - 1) &&
                        line_title_look(line->text) != TITLE_NOT && !next;
    gboolean is_sentence = line_is_prose(line) && !line_mentions_sample(line - 1) &&
                           !line_asks_for_input(line) && !line_has_columns(line);
    return !starts_item(reader, reader->at, &marker) && !resumes_text(reader, reader->at) &&
           !is_sentence && !is_title && !(next && line_has_cells(line) && line_has_cells(next));
}

static gboolean take_indented(Reader *reader)
{
    if (!is_set_off(reader))
        return FALSE;
    guint end = reader->at + 1;
    for (const Line *line; (line = line_at(reader, end)); end++)
        if (line->indent < reader->text_column + MIN_LISTING_INDENT ||
            line->blanks_before > MAX_BLANKS_IN_LISTING ||
            (line->blanks_before > 0 && line->indent <= reader->lines[reader->at].indent &&
             resumes_text(reader, end)))
            break;
    write_listing(reader, reader->at, end);
    return TRUE;
}

/* A session or a sample run that is not indented ends at a blank line, or where prose resumes. */
static gboolean take_sample(Reader *reader)
{
    const Line *first = &reader->lines[reader->at];
    Marker marker;
    if (!line_has_prompt(first) &&
        !(reader->expects_sample && !resumes_text(reader, reader->at) &&
          !starts_item(reader, reader->at, &marker) && !underline_of(reader, reader->at)))
        return FALSE;
    guint end = reader->at + 1;
    for (const Line *line; (line = line_at(reader, end)); end++) {
        if (line->blanks_before > 0 && !line_asks_for_input(line))
            break;
        const Line *next = line_at(reader, end + 1);
        gboolean is_title = next && line_title_look(line->text) == TITLE_POSSIBLE &&
                            !line_has_prompt(line - 1) && adjoining(reader, end + 1) &&
                            line_is_prose(next) && resumes_text(reader, end + 1);
        if (is_title || line->indent < first->indent || resumes_text(reader, end))
            break;
    }
    write_listing(reader, reader->at, end);
    return TRUE;
}

/* Past the line that closes the comment or the braces that this one opens, if one soon does.
 * Otherwise past this one. */
static guint pass_enclosed(const Reader *reader, guint index)
{
    const char *text = reader->lines[index].text;
    const char *closer = g_str_has_prefix(text, "\"\"\"") && !strstr(text + 3, "\"\"\"") ? "\"\"\""
                         : g_str_has_prefix(text, "/*") && !strstr(text, "*/")           ? "*/"
                         : g_str_has_suffix(text, "{")                                   ? "}"
                                                                                         : NULL;
    for (guint i = index + 1; closer && i < MIN(reader->count, index + REACH); i++)
        if (strstr(reader->lines[i].text, closer))
            return i + 1;
    return index + 1;
}

static gboolean goes_on_with_code(const Reader *reader, guint index, int indent)
{
    const Line *line = line_at(reader, index);
    Marker marker;
    if (!line || line->blanks_before > MAX_BLANKS_IN_LISTING)
        return FALSE;
    if (line_is_code(line))
        return TRUE;
    if (line->indent < indent || starts_item(reader, index, &marker))
        return FALSE;
    if (line->indent > indent)
        return line[-1].indent > indent || !line_is_prose(line);
    return line->blanks_before == 0 && line_starts_in_lower_case(line) && !line_is_prose(line);
}

static gboolean take_code(Reader *reader)
{
    const Line *first = &reader->lines[reader->at], *next = adjoining(reader, reader->at + 1);
    if (!line_is_code(first) && !(next && g_str_equal(next->text, "{") && !line_is_prose(first) &&
                                  !line_ends_sentence(first)))
        return FALSE;
    guint end = reader->at;
    do
        end = pass_enclosed(reader, end);
    while (goes_on_with_code(reader, end, first->indent));
    write_listing(reader, reader->at, end);
    return TRUE;
}

static void write_row(Reader *reader, const Line *line)
{
    gboolean has_bars = *line->text == '|';
    begin_within(reader, BLOCK_ROW, line->indent);
    for (const char *cell = line->text + has_bars; *cell;) {
        gsize length = strcspn(cell, has_bars ? "|" : "\t");
        add_prose(reader, line->source + (cell - line->text), length);
        writer_next_cell(reader->writer);
        cell += length + (has_bars ? cell[length] != '\0' : strspn(cell + length, "\t"));
    }
}

/* Where the lines that adjoin and have this shape end, if there are two or more. Otherwise 0. */
static guint find_table_end(const Reader *reader, gboolean has_shape(const Line *))
{
    guint end = reader->at, rows = 0;
    Marker marker;
    for (const Line *line = &reader->lines[end]; line; line = adjoining(reader, ++end)) {
        if (!line_is_rule(line) && (!has_shape(line) || starts_item(reader, end, &marker)))
            break;
        rows += !line_is_rule(line);
    }
    return rows >= 2 ? end : 0;
}

static gboolean take_table(Reader *reader)
{
    guint end = find_table_end(reader, line_has_cells);
    for (; reader->at < end; reader->at++)
        if (!line_is_rule(&reader->lines[reader->at]))
            write_row(reader, &reader->lines[reader->at]);
    if (end == 0 && (end = find_table_end(reader, line_has_columns)))
        write_listing(reader, reader->at, end);
    return end > 0;
}

static gboolean take_paragraph(Reader *reader)
{
    const Line *line = &reader->lines[reader->at];
    Marker marker;
    gsize from = 0;
    if (starts_item(reader, reader->at, &marker)) {
        int level = nesting_add(&reader->nesting, &marker, line->indent);
        writer_begin(reader->writer, BLOCK_ITEM, level, marker.text);
        from = marker.length;
    } else {
        begin_within(reader, BLOCK_PARAGRAPH, line->indent);
    }
    reader->text_column = line->indent + (int)g_utf8_strlen(line->text, (gssize)from);
    add_line(reader, line, from);

    /* Text copied from a PDF can have a marker on a line of its own. */
    while (++reader->at < reader->count &&
           (writer_has_text(reader->writer) ? continues(reader, reader->at, reader->text_column)
                                            : !starts_item(reader, reader->at, &marker))) {
        line = &reader->lines[reader->at];
        reader->text_column = line->indent;
        add_line(reader, line, 0);
    }
    reader->is_after_heading = FALSE;
    reader->expects_sample = line_announces_sample(line);
    return TRUE;
}

Sheet *plain_text_read(const char *name, const char *text, GError **error)
{
    static gboolean (*const takers[])(Reader *) = {take_fenced,  take_indented, take_sample,
                                                   take_drawing, take_rule,     take_heading,
                                                   take_code,    take_table,    take_paragraph};
    g_autoptr(Writer) writer = writer_new("text");
    g_autoptr(GArray) lines = lines_split(writer_keep_source(writer, text));
    Reader reader = {writer, (const Line *)lines->data, lines->len};
    reader.margin = find_margin(&reader);
    while (reader.at < reader.count && !writer_is_full(writer))
        for (gsize i = 0; !takers[i](&reader);)
            i++;
    return writer_finish(writer, name, error);
}
