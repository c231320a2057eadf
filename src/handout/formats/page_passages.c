/* Where one block ends and the next begins. */
#include "base/pattern.h"
#include "handout/formats/glyph.h"
#include "handout/formats/page_line.h"

#include <math.h>
#include <string.h>

static gunichar last_character(const Line *line)
{
    return line->letters[line->count - 1].character;
}

static gboolean ends_sentence(const Line *line)
{
    static Pattern end = {"([.:!?]|。|：|！|？)([)\"']|”|’)?$"};
    return pattern_matches(&end, line->text);
}

/* As no sentence or item would. */
static gboolean ends_open(const Line *line)
{
    static Pattern end = {"([,-]| (a|an|and|are|as|at|be|by|for|from|in|is|of|on|or|that|the|to|"
                          "with|you|your))$"};
    return pattern_matches(&end, line->text);
}

static double first_word_width(const Line *line)
{
    guint end = 1;
    while (end < line->count && line->letters[end].character != ' ' &&
           !glyph_is_unspaced(line->letters[end - 1].character))
        end++;
    return line->letters[end - 1].right - line->left;
}

/* Whether the first word of `line` had no room at the end of the line above. Lines that end exactly
 * beneath each other have been justified, whatever the page's margin. */
static gboolean is_full(const Line *above, const Line *line, const Norms *norms)
{
    double room = norms->right[above->in_column] - above->right;
    return room < first_word_width(line) * 1.15 + line->size * 0.8 ||
           (room < line->size * 6 && fabs(above->right - line->right) < line->size * 0.02);
}

static gboolean is_mid_sentence(const Line *above, const Line *line)
{
    return !ends_sentence(above) && g_unichar_islower(line->letters[0].character);
}

/* Text may be set narrower than the page, or have been wrapped by hand. But indented lines without
 * a marker may be items whose bullets are drawn, so they need a better sign. */
static gboolean runs_on(const Passage *passage, const Line *above, const Line *line,
                        const Norms *norms)
{
    if (above->right - above->left < (norms->right[above->in_column] - above->left) * 0.55)
        return FALSE;
    gboolean is_indented = passage->kind != BLOCK_ITEM && line->left > norms->left + line->size;
    return (is_mid_sentence(above, line) && !is_indented) ||
           (ends_open(above) &&
            (is_mid_sentence(above, line) || g_unichar_isalpha(last_character(above))));
}

/* A line of a title block or of a table of marks, however long the one before it is. */
static gboolean are_entries(const Line *above, const Line *line)
{
    static Pattern leader = {"(\\. ?){5}|(…){2}"};
    static Pattern field = {"^(Due|Deadline|Assigned|Out|Released|Points|Parameters|Returns?|Input|"
                            "Output|Example|Hint|Note)( \\w+)?:"};
    return pattern_matches(&field, line->text) || pattern_matches(&leader, above->text);
}

static gboolean read_marker(const Line *line, Marker *marker, double *text_left)
{
    if (!marker_read(line->text, marker))
        return FALSE;
    guint first = (guint)g_utf8_strlen(line->text, (gssize)marker->length);
    *text_left = first < line->count ? line->letters[first].left : line->right + line->size / 2;
    if (first == line->count)
        return !marker->is_doubtful;
    const Letter *gap = &line->letters[first - 1];
    gboolean is_set_off = gap->character == ' ' && gap->right - gap->left > line->size * 0.45;
    if (marker->kind == MARKER_OUTLINE)
        return !strstr(marker->text, ".0") &&
               (is_set_off || g_unichar_isupper(line->letters[first].character));
    return line->text[0] != 'o' || !marker->is_doubtful || is_set_off;
}

/* A wrapped line may happen to begin like an item: "… is at most\n10. Then …". */
static gboolean begins_item(const Passage *passage, const Line *above, const Line *line)
{
    Marker marker;
    double text_left;
    if (!read_marker(line, &marker, &text_left))
        return FALSE;
    if (marker.kind == MARKER_BULLET && !marker.is_doubtful)
        return TRUE;
    if (passage->kind == BLOCK_ITEM &&
        (marker.series == passage->marker.series &&
         fabs(line->left - passage->lines[0]->left) < line->size * 0.7))
        return marker.kind == MARKER_BULLET || marker_follows(&passage->marker, &marker) ||
               ends_sentence(above);
    return ends_sentence(above) || last_character(above) == ';' ||
           fabs(line->left - (passage->count > 1 ? above->left : passage->text_left)) >
               line->size * 0.3 ||
           text_left - line->left > first_word_width(line) + line->size * 0.6;
}

static gboolean is_centred(const Line *line, const Norms *norms)
{
    double before = line->left - norms->left, after = norms->right[line->in_column] - line->right;
    return fabs(before - after) < line->size;
}

static gboolean is_labelled(const Line *line)
{
    static Pattern label = {"^[^:]{1,40}:|^\\[\\w+\\]"};
    return line->letters[0].look & (LOOK_BOLD | LOOK_TEX) || pattern_matches(&label, line->text);
}

static gboolean lines_up(const Passage *passage, const Line *above, const Line *line,
                         const Norms *norms)
{
    double indent = (line->left - above->left) / line->size;
    if (fabs(indent) < 0.6 ||
        (is_centred(above, norms) && is_centred(line, norms) && !ends_sentence(above)))
        return TRUE;
    if (passage->count > 1)
        return indent < 0 && is_mid_sentence(above, line) && is_full(above, line, norms);
    if (passage->kind == BLOCK_ITEM && fabs(line->left - passage->text_left) < line->size * 0.6)
        return TRUE;
    /* A first line may be indented or hang, but may as well be a whole block. */
    if (passage->kind == BLOCK_ITEM)
        return !ends_sentence(above);
    if (indent < 0)
        return !ends_sentence(above) || indent > -4;
    gboolean is_cut_off = is_mid_sentence(above, line) && is_full(above, line, norms);
    return ends_open(above) || (!ends_sentence(above) && (is_labelled(above) || is_cut_off));
}

static gboolean is_bold(const Line *line)
{
    return line_share(line, 0, LOOK_BOLD) > 0.95;
}

/* In ems. Paragraphs of one handout may be spaced differently, so the wording counts too. */
static double widest_leading(const Passage *passage, const Line *line, const Norms *norms)
{
    const Line *above = passage->lines[passage->count - 1];
    double own = passage->count > 1 ? line_drop(passage->lines[0], passage->lines[1]) : 0;
    double usual = MAX(norms->leading, own / line->size) + 0.22;
    if (ends_open(above) && is_mid_sentence(above, line))
        return MAX(usual, 2.5);
    return is_mid_sentence(above, line) && line->left < norms->left + line->size ? usual + 0.3
                                                                                 : usual;
}

static gboolean continues(const Passage *passage, const Line *line, const Norms *norms)
{
    const Line *above = passage->lines[passage->count - 1];
    double drop = line_drop(above, line), size = MAX(above->size, line->size);
    if (passage->count == 1 && passage->kind == BLOCK_ITEM && !above->text[passage->marker.length])
        return line->left > above->left && !line_is_listed(line) &&
               !begins_item(passage, above, line);
    if (drop > size * widest_leading(passage, line, norms) || begins_item(passage, above, line) ||
        are_entries(above, line) || !lines_up(passage, above, line, norms))
        return FALSE;
    if (line_is_listed(line))
        return is_full(above, line, norms) && !ends_sentence(above) && drop >= 0;

    gboolean is_broken = is_mid_sentence(above, line);
    if (fabs(above->size - line->size) > size * (is_broken ? 0.25 : 0.1))
        return FALSE;
    gboolean heads = passage->count == 1 && is_bold(above) && !is_bold(line);
    if ((heads && !is_broken) || (is_bold(line) && !is_bold(above) && ends_sentence(above)))
        return FALSE;
    if (drop < 0 && ends_sentence(above)) /* no gap shows at the turn of a page */
        return FALSE;
    return is_full(above, line, norms) || runs_on(passage, above, line, norms);
}

static Passage read_paragraph(Line *const *lines, guint count, const Norms *norms)
{
    Passage passage = {BLOCK_ITEM, lines, 1};
    if (lines[0]->is_note || !read_marker(lines[0], &passage.marker, &passage.text_left))
        passage = (Passage){BLOCK_PARAGRAPH, lines, 1, .text_left = lines[0]->left};
    while (passage.count < count) {
        const Line *line = lines[passage.count];
        if ((line->is_note && line->letters[0].look & LOOK_RAISED) ||
            !continues(&passage, line, norms) ||
            (ends_sentence(lines[passage.count - 1]) &&
             table_measure(lines + passage.count, count - passage.count, norms)))
            break;
        passage.count++;
    }
    return passage;
}

static Passage read_passage(Line *const *lines, guint count, const Norms *norms)
{
    guint length = listing_measure(lines, count, norms);
    if (length > 0)
        return (Passage){BLOCK_CODE, lines, length, .text_left = lines[0]->left};
    length = table_measure(lines, count, norms);
    if (length > 0)
        return (Passage){BLOCK_ROW, lines, length, .text_left = lines[0]->left};
    return read_paragraph(lines, count, norms);
}

static int compare_notes_last(gconstpointer left, gconstpointer right)
{
    return (*(Line *const *)left)->is_note - (*(Line *const *)right)->is_note;
}

static int compare_pages(gconstpointer left, gconstpointer right)
{
    return ((const Passage *)left)->lines[0]->page->number -
           ((const Passage *)right)->lines[0]->page->number;
}

/* Footnotes are read apart, and follow the last block that begins on their page. GLib's sorts are
 * stable. */
GArray *passages_find(GPtrArray *array, const Norms *norms)
{
    g_ptr_array_sort(array, compare_notes_last);
    Line *const *lines = (Line *const *)array->pdata;
    guint body = 0;
    while (body < array->len && !lines[body]->is_note)
        body++;

    GArray *passages = g_array_new(FALSE, FALSE, sizeof(Passage));
    for (guint first = 0; first < array->len;) {
        Passage passage =
            read_passage(lines + first, (first < body ? body : array->len) - first, norms);
        g_array_append_val(passages, passage);
        first += passage.count;
    }
    g_array_sort(passages, compare_pages);
    return passages;
}
