/* Each take_ function looks at the line in hand. If a block of its kind begins there, it writes the
 * block and moves on. */
#include "handout/formats/text.h"

#include "handout/formats/text_listing.h"

#include <string.h>

/* Text between backticks is code, even where nothing else is Markdown. */
static void add_prose(const TextReader *reader, const char *text, gsize length)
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

static void add_line(const TextReader *reader, const Line *line, gsize from)
{
    add_prose(reader, line->source + from, strlen(line->text + from));
    writer_add(reader->writer, "\n", 1, AS_PLAIN);
}

static gboolean take_rule(TextReader *reader)
{
    const Line *line = &reader->lines[reader->at];
    if (!line_is_rule(line))
        return FALSE;
    reader->at++;
    return TRUE;
}

static int rank_underline(TextReader *reader, char kind)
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
static int rank_numbered(const TextReader *reader, const Marker *marker)
{
    const Line *line = &reader->lines[reader->at], *next = reader_line(reader, reader->at + 1);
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
static int rank_bare(const TextReader *reader)
{
    const Line *line = &reader->lines[reader->at], *next = reader_line(reader, reader->at + 1);
    Marker marker;
    if (!next || line_is_code(line) || line_has_cells(line) ||
        reader_continues(reader, reader->at + 1, line->indent))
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

static gboolean take_heading(TextReader *reader)
{
    const Line *line = &reader->lines[reader->at];
    char underline = reader_underline(reader, reader->at);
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
    reader->text_column = reader_line(reader, reader->at) ? reader->lines[reader->at].indent : 0;
    reader->is_after_heading = TRUE;
    reader->expects_sample = line_announces_sample(line);
    return TRUE;
}

static void write_row(TextReader *reader, const Line *line)
{
    gboolean has_bars = *line->text == '|';
    reader_begin(reader, BLOCK_ROW, line->indent);
    for (const char *cell = line->text + has_bars; *cell;) {
        gsize length = strcspn(cell, has_bars ? "|" : "\t");
        add_prose(reader, line->source + (cell - line->text), length);
        writer_next_cell(reader->writer);
        cell += length + (has_bars ? cell[length] != '\0' : strspn(cell + length, "\t"));
    }
}

/* Where the lines that adjoin and have this shape end, if there are two or more. Otherwise 0. */
static guint find_table_end(const TextReader *reader, gboolean has_shape(const Line *))
{
    guint end = reader->at, rows = 0;
    Marker marker;
    for (const Line *line = &reader->lines[end]; line; line = reader_adjoining(reader, ++end)) {
        if (!line_is_rule(line) && (!has_shape(line) || reader_starts_item(reader, end, &marker)))
            break;
        rows += !line_is_rule(line);
    }
    return rows >= 2 ? end : 0;
}

static gboolean take_table(TextReader *reader)
{
    guint end = find_table_end(reader, line_has_cells);
    for (; reader->at < end; reader->at++)
        if (!line_is_rule(&reader->lines[reader->at]))
            write_row(reader, &reader->lines[reader->at]);
    if (end == 0 && (end = find_table_end(reader, line_has_columns)))
        text_listing_write(reader, reader->at, end);
    return end > 0;
}

static gboolean take_paragraph(TextReader *reader)
{
    const Line *line = &reader->lines[reader->at];
    Marker marker;
    gsize from = 0;
    if (reader_starts_item(reader, reader->at, &marker)) {
        int level = nesting_add(&reader->nesting, &marker, line->indent);
        writer_begin(reader->writer, BLOCK_ITEM, level, marker.text);
        from = marker.length;
    } else {
        reader_begin(reader, BLOCK_PARAGRAPH, line->indent);
    }
    reader->text_column = line->indent + (int)g_utf8_strlen(line->text, (gssize)from);
    add_line(reader, line, from);

    /* Text copied from a PDF can have a marker on a line of its own. */
    while (++reader->at < reader->count &&
           (writer_has_text(reader->writer)
                ? reader_continues(reader, reader->at, reader->text_column)
                : !reader_starts_item(reader, reader->at, &marker))) {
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
    static gboolean (*const takers[])(TextReader *) = {text_listing_take_fenced,
                                                       text_listing_take_indented,
                                                       text_listing_take_sample,
                                                       text_listing_take_drawing,
                                                       take_rule,
                                                       take_heading,
                                                       text_listing_take_code,
                                                       take_table,
                                                       take_paragraph};
    g_autoptr(Writer) writer = writer_new("text");
    g_autoptr(GArray) lines = lines_split(writer_keep_source(writer, text));
    TextReader reader = {writer, (const Line *)lines->data, lines->len};
    reader.margin = reader_find_margin(&reader);
    while (reader.at < reader.count && !writer_is_full(writer))
        for (gsize i = 0; !takers[i](&reader);)
            i++;
    return writer_finish(writer, name, error);
}
