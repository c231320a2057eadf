#include "handout/formats/glyph.h"
#include "handout/formats/page_line.h"

#include <math.h>

Page *page_new(int number, double width, double height)
{
    Page *page = g_new(Page, 1);
    *page = (Page){number, MAX(width, 1), MAX(height, 1),
                   .pieces = g_array_new(FALSE, FALSE, sizeof(Piece)),
                   .letters = g_array_new(FALSE, FALSE, sizeof(Letter))};
    return page;
}

void page_free(Page *page)
{
    g_array_unref(page->pieces);
    g_array_unref(page->letters);
    g_free(page);
}

void page_add_text(Page *page, const char *text, gsize length, Look look)
{
    for (const char *end = text + length; text < end; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char_validated(text, end - text), parts[GLYPH_MAX_PARTS];
        if (!g_unichar_validate(character))
            return;
        /* On a page a soft hyphen is one that shows: some fonts give it for every hyphen. */
        if (character == SOFT_HYPHEN)
            character = '-';
        GArray *before = page->letters;
        gunichar last = before->len ? g_array_index(before, Letter, before->len - 1).character : 0;
        if (glyph_spell(last, character, parts) == 0)
            continue;
        Letter letter = {g_unichar_isspace(character) ? ' ' : character, .look = look};
        g_array_append_val(page->letters, letter);
    }
}

gboolean page_end_piece(Page *page, Piece piece)
{
    const Piece *last =
        page->pieces->len ? &g_array_index(page->pieces, Piece, page->pieces->len - 1) : NULL;
    piece.first = last ? last->first + last->count : 0;
    piece.count = page->letters->len - piece.first;
    guint inked = 0;
    for (guint i = 0; i < piece.count; i++)
        inked += page_letters(page, &piece)[i].character != ' ';

    /* Text that runs up a margin has next to no width. */
    gboolean is_level = piece.right - piece.left >= (inked > 3 ? inked * piece.size * 0.05 : 0);
    if (inked > 0 && is_level)
        g_array_append_val(page->pieces, piece);
    else
        g_array_set_size(page->letters, piece.first);
    return inked > 0 && is_level;
}

static int compare_measures(gconstpointer left, gconstpointer right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double measures_quantile(GArray *measures, double share)
{
    g_array_sort(measures, compare_measures);
    guint index = MIN((guint)(measures->len * share), measures->len - 1);
    return measures->len ? g_array_index(measures, double, index) : 0;
}

void line_free(Line *line)
{
    if (!line)
        return;
    g_free(line->letters);
    g_free(line->text);
    g_free(line);
}

double line_share(const Line *line, guint first, Look looks)
{
    guint inked = 0, alike = 0;
    for (guint i = first; i < line->count; i++) {
        inked += line->letters[i].character != ' ';
        alike += line->letters[i].character != ' ' && line->letters[i].look & looks;
    }
    return inked ? (double)alike / inked : 0;
}

double line_drop(const Line *above, const Line *below)
{
    if (above->page != below->page || above->flow != below->flow)
        return -1;
    return MAX(below->top + below->bottom - above->top - above->bottom, 0) / 2;
}

gboolean line_has_gulf(const Line *line, guint index)
{
    const Letter *letter = &line->letters[index];
    return letter->character == ' ' && letter->right - letter->left > line->size * 0.95;
}

/* Where all is in a typewriter font, that says nothing of what is code. */
static void forget_typewriter(const GPtrArray *lines)
{
    double letters = 0, typed = 0;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        letters += line->count;
        typed += line->count * line_share(line, 0, LOOK_MONO);
    }
    for (guint i = 0; i < lines->len && typed > letters * 0.97; i++) {
        Line *line = lines->pdata[i];
        for (guint j = 0; j < line->count; j++)
            line->letters[j].look &= (Look)~LOOK_MONO;
    }
}

static void find_sizes(const GPtrArray *lines, Norms *norms)
{
    enum {
        LETTERS_PER_VOTE = 16,
        MANY_VOTES = 100
    };
    g_autoptr(GArray) sizes = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        guint votes = line_is_listed(line) ? 1 : 1 + line->count / LETTERS_PER_VOTE;
        while (votes-- > 0)
            g_array_append_val(sizes, line->size);
    }
    norms->size = measures_quantile(sizes, 0.5);
    norms->large_size = measures_quantile(sizes, sizes->len < MANY_VOTES ? 0.5 : 0.8);
}

/* A sentence that runs on from one line to the next shows the spacing within a paragraph. */
static double usual_leading(const GPtrArray *lines)
{
    g_autoptr(GArray) leadings = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 1; i < lines->len; i++) {
        const Line *above = lines->pdata[i - 1], *line = lines->pdata[i];
        double leading = line_drop(above, line) / line->size;
        gunichar first = line->letters[0].character;
        if (leading > 0.8 && leading < 2.6 && above->right - above->left > line->page->width / 3 &&
            g_unichar_isalpha(above->letters[above->count - 1].character) &&
            g_unichar_isalpha(first) && !g_unichar_isupper(first) && !line_is_listed(line))
            g_array_append_val(leadings, leading);
    }
    return leadings->len ? measures_quantile(leadings, 0.5) : 1.3;
}

/* Without enough long lines to show the right margin, it is taken to match the left one. */
static void find_margins(const GPtrArray *lines, Norms *norms)
{
    g_autoptr(GArray) lefts = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) rights = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) column_rights = g_array_new(FALSE, FALSE, sizeof(double));
    double width = 0;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        width = MAX(width, line->page->width);
        g_array_append_val(lefts, line->left);
        if (line->in_column)
            g_array_append_val(column_rights, line->right);
        else if (line->right - line->left > line->page->width / 2 && !line_is_listed(line))
            g_array_append_val(rights, line->right);
    }
    norms->left = measures_quantile(lefts, 0.05);
    norms->right[FALSE] = rights->len >= 4 ? measures_quantile(rights, 0.85) : width - norms->left;
    norms->right[TRUE] = measures_quantile(column_rights, 0.85);
}

static void write_paragraph(const Passage *passage, Writer *writer)
{
    gboolean is_item = passage->kind == BLOCK_ITEM;
    writer_begin(writer, passage->kind, passage->level, is_item ? passage->marker.text : NULL);
    for (guint i = 0; i < passage->count; i++) {
        const Line *line = passage->lines[i];
        glong marked =
            is_item && i == 0 ? g_utf8_strlen(line->text, (gssize)passage->marker.length) : 0;
        line_write(line, (guint)marked, line->count, writer);
        writer_end_line(writer);
    }
}

static void write_lines(GPtrArray *lines, Writer *writer)
{
    forget_typewriter(lines);
    Norms norms = {.leading = usual_leading(lines)};
    find_sizes(lines, &norms);
    lines_drop_furniture(lines, &norms);
    lines_mark_notes(lines, &norms);
    find_margins(lines, &norms);
    g_autoptr(GArray) passages = passages_find(lines, &norms);
    passages_outline(passages, &norms);
    for (guint i = 0; i < passages->len && !writer_is_full(writer); i++) {
        const Passage *passage = &g_array_index(passages, Passage, i);
        if (passage->kind == BLOCK_CODE)
            listing_write(passage, writer);
        else if (passage->kind == BLOCK_ROW)
            table_write(passage, &norms, writer);
        else
            write_paragraph(passage, writer);
    }
}

Sheet *pages_to_sheet(const GPtrArray *pages, const char *format, const char *name, GError **error)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
    gboolean is_scanned = FALSE;
    for (guint i = 0; i < pages->len; i++) {
        const Page *page = pages->pdata[i];
        page_find_lines(page, lines);
        is_scanned |= page->is_scanned;
    }
    g_autoptr(Writer) writer = writer_new(format);
    write_lines(lines, writer);
    Sheet *sheet = writer_finish(writer, name, error);
    if (sheet) {
        sheet->pages = (int)pages->len;
        sheet->is_scanned = is_scanned;
    }
    return sheet;
}
