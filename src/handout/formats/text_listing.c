#include "handout/formats/text_listing.h"

#include <string.h>

enum {
    MIN_DRAWING_LINES = 2,
    MAX_BLANKS_IN_LISTING = 2,
};

void text_listing_write(TextReader *reader, guint first, guint end)
{
    int indent = G_MAXINT;
    for (guint i = first; i < end; i++)
        indent = MIN(indent, reader->lines[i].indent);
    reader_begin(reader, BLOCK_CODE, indent);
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

gboolean text_listing_take_fenced(TextReader *reader)
{
    if (!line_is_fence(&reader->lines[reader->at]))
        return FALSE;
    guint end = reader->at + 1;
    while (end < reader->count && !line_is_fence(&reader->lines[end]))
        end++;
    text_listing_write(reader, reader->at + 1, end);
    reader->at++;
    return TRUE;
}

gboolean text_listing_take_drawing(TextReader *reader)
{
    guint end = reader->at;
    for (const Line *line = &reader->lines[end]; line && line_is_drawing(line);)
        line = reader_adjoining(reader, ++end);
    if (end - reader->at < MIN_DRAWING_LINES)
        return FALSE;
    text_listing_write(reader, reader->at, end);
    return TRUE;
}

/* Whether the handout speaks again here, after a listing that nothing else ends. */
static gboolean resumes_text(const TextReader *reader, guint index)
{
    const Line *line = &reader->lines[index], *next = reader_line(reader, index + 1);
    Marker marker;
    if (line_title_look(line->text) == TITLE_NAMED || line_announces_sample(line))
        return TRUE;
    if (marker_read(line->text, &marker))
        return marker.value > 0 ? nesting_expects(&reader->nesting, &marker) : line_is_prose(line);
    return !line_is_code(line) && !line_has_prompt(line) && line_is_prose(line) &&
           !strstr(line->text, ": ") && !strstr(line->text, "? ") &&
           (g_str_has_suffix(line->text, ".") || (next && reader_is_cut_mid_sentence(line, next)));
}

/* Whether it is indented under the text before it, and is no quotation or list. */
static gboolean is_set_off(const TextReader *reader)
{
    const Line *line = &reader->lines[reader->at];
    Marker marker;
    if (reader->at == 0 || line->indent < reader->text_column + MIN_LISTING_INDENT)
        return FALSE;
    if (line_is_code(line) || line_has_prompt(line) || reader->expects_sample)
        return TRUE;
    const Line *next = reader_adjoining(reader, reader->at + 1);
    gboolean is_title = line->blanks_before > 0 && !line_ends_with_colon(line - 1) &&
                        line_title_look(line->text) != TITLE_NOT && !next;
    gboolean is_sentence = line_is_prose(line) && !line_mentions_sample(line - 1) &&
                           !line_asks_for_input(line) && !line_has_columns(line);
    return !reader_starts_item(reader, reader->at, &marker) && !resumes_text(reader, reader->at) &&
           !is_sentence && !is_title && !(next && line_has_cells(line) && line_has_cells(next));
}

gboolean text_listing_take_indented(TextReader *reader)
{
    if (!is_set_off(reader))
        return FALSE;
    guint end = reader->at + 1;
    for (const Line *line; (line = reader_line(reader, end)); end++)
        if (line->indent < reader->text_column + MIN_LISTING_INDENT ||
            line->blanks_before > MAX_BLANKS_IN_LISTING ||
            (line->blanks_before > 0 && line->indent <= reader->lines[reader->at].indent &&
             resumes_text(reader, end)))
            break;
    text_listing_write(reader, reader->at, end);
    return TRUE;
}

gboolean text_listing_take_sample(TextReader *reader)
{
    const Line *first = &reader->lines[reader->at];
    Marker marker;
    if (!line_has_prompt(first) && !(reader->expects_sample && !resumes_text(reader, reader->at) &&
                                     !reader_starts_item(reader, reader->at, &marker) &&
                                     !reader_underline(reader, reader->at)))
        return FALSE;
    guint end = reader->at + 1;
    for (const Line *line; (line = reader_line(reader, end)); end++) {
        if (line->blanks_before > 0 && !line_asks_for_input(line))
            break;
        const Line *next = reader_line(reader, end + 1);
        gboolean is_title = next && line_title_look(line->text) == TITLE_POSSIBLE &&
                            !line_has_prompt(line - 1) && reader_adjoining(reader, end + 1) &&
                            line_is_prose(next) && resumes_text(reader, end + 1);
        if (is_title || line->indent < first->indent || resumes_text(reader, end))
            break;
    }
    text_listing_write(reader, reader->at, end);
    return TRUE;
}

/* Past the line that closes the comment or the braces that this one opens, if one soon does.
 * Otherwise past this one. */
static guint pass_enclosed(const TextReader *reader, guint index)
{
    const char *text = reader->lines[index].text;
    const char *closer = g_str_has_prefix(text, "\"\"\"") && !strstr(text + 3, "\"\"\"") ? "\"\"\""
                         : g_str_has_prefix(text, "/*") && !strstr(text, "*/")           ? "*/"
                         : g_str_has_suffix(text, "{")                                   ? "}"
                                                                                         : NULL;
    for (guint i = index + 1; closer && i < MIN(reader->count, index + LINE_REACH); i++)
        if (strstr(reader->lines[i].text, closer))
            return i + 1;
    return index + 1;
}

static gboolean goes_on_with_code(const TextReader *reader, guint index, int indent)
{
    const Line *line = reader_line(reader, index);
    Marker marker;
    if (!line || line->blanks_before > MAX_BLANKS_IN_LISTING)
        return FALSE;
    if (line_is_code(line))
        return TRUE;
    if (line->indent < indent || reader_starts_item(reader, index, &marker))
        return FALSE;
    if (line->indent > indent)
        return line[-1].indent > indent || !line_is_prose(line);
    return line->blanks_before == 0 && line_starts_in_lower_case(line) && !line_is_prose(line);
}

gboolean text_listing_take_code(TextReader *reader)
{
    const Line *first = &reader->lines[reader->at],
               *next = reader_adjoining(reader, reader->at + 1);
    if (!line_is_code(first) && !(next && g_str_equal(next->text, "{") && !line_is_prose(first) &&
                                  !line_ends_sentence(first)))
        return FALSE;
    guint end = reader->at;
    do
        end = pass_enclosed(reader, end);
    while (goes_on_with_code(reader, end, first->indent));
    text_listing_write(reader, reader->at, end);
    return TRUE;
}
