/* Which passages are headings, and how deep in lists the others lie. */
#include "base/pattern.h"
#include "handout/formats/page_line.h"

#include <math.h>
#include <string.h>

enum {
    MAX_HEADING_LINES = 3,
    MAX_HEADING_LETTERS = 160,
    MAX_PLAIN_HEADING_LETTERS = 80, /* in type that is no larger than the body's */
    MAX_HEADING_LEVEL = 6,
};

static gboolean is_bulleted(const Passage *passage)
{
    return passage->kind == BLOCK_ITEM &&
           (passage->marker.kind == MARKER_BULLET || passage->marker.kind == MARKER_CHECKBOX);
}

/* What is stressed so that nobody misses it heads nothing. */
static gboolean could_head(const Passage *passage)
{
    static Pattern notice = {"(?i)^(due|deadline|out|handed out|assigned|released?|note|warning|"
                             "hint|important)\\b.*(: *\\S|\\d)| = |(\\. ?){5}|(…){2}"};
    static Pattern call = {"^[a-z][\\w.]*\\(.*[\\d\"']"};
    const Line *first = passage->lines[0];
    guint letters = 0, words = 0;
    for (guint i = 0; i < MIN(passage->count, MAX_HEADING_LINES); i++)
        letters += passage->lines[i]->count;
    for (guint i = 0; i < first->count; i++)
        words += g_unichar_isalpha(first->letters[i].character) != 0;
    return (passage->kind == BLOCK_PARAGRAPH || passage->kind == BLOCK_ITEM) &&
           !is_bulleted(passage) && !first->is_note && passage->count <= MAX_HEADING_LINES &&
           words > 0 && letters <= MAX_HEADING_LETTERS && !pattern_matches(&notice, first->text) &&
           !pattern_matches(&call, first->text);
}

/* A bold item of a list is a heading only if it stands or reads like one. */
static gboolean is_bold_heading(const Passage *passage, const Norms *norms)
{
    const Line *line = passage->lines[0];
    if (!(line->letters[0].look & LOOK_BOLD) || line_share(line, 0, LOOK_BOLD | LOOK_MONO) < 0.9 ||
        g_str_has_suffix(line->text, "!"))
        return FALSE;
    return passage->kind != BLOCK_ITEM || passage->marker.kind == MARKER_OUTLINE ||
           line->left < norms->left + line->size / 2 ||
           (g_ascii_isupper(*line->text) && g_str_has_suffix(line->text, ":"));
}

static gboolean is_heading(const Passage *passage, const Norms *norms)
{
    static Pattern sentence = {"^.{20,}[a-z)][.!,;]$"};
    static Pattern division = {"(?i)^(part|problem|exercise|question|task|section|step) "
                               "(\\d+(\\.\\d+)*|[a-z]|[ivx]+)( ?([:.(-]|–|—)[^.]*)?$"};
    if (!could_head(passage))
        return FALSE;
    const Line *first = passage->lines[0], *last = passage->lines[passage->count - 1];
    gboolean is_short = passage->count == 1 && first->count <= MAX_PLAIN_HEADING_LETTERS;
    gboolean is_sentence = pattern_matches(&sentence, last->text) ||
                           (passage->count > 1 && g_str_has_suffix(last->text, "."));
    if (first->size > MAX(norms->size * 1.12, norms->large_size * 1.04))
        return !is_sentence || (is_short && first->size > norms->size * 1.3);
    return is_short && first->size > norms->size * 0.9 &&
           (pattern_matches(&division, first->text) ||
            (!is_sentence && is_bold_heading(passage, norms)));
}

/* Greater for a higher heading: by size, then by how few parts its number has. */
static double heading_rank(const Passage *heading)
{
    double points = round(heading->lines[0]->size / PAGE_UNITS_PER_POINT);
    return points * 10 -
           (heading->marker.kind == MARKER_OUTLINE ? MIN(heading->marker.parts - 1, 9) : 0);
}

/* A heading lies one level beneath the last that outranks it. */
static void find_headings(Passage *passages, guint count, const Norms *norms)
{
    double ranks[MAX_HEADING_LEVEL];
    int depth = 0;
    for (Passage *passage = passages; passage < passages + count; passage++) {
        if (!is_heading(passage, norms))
            continue;
        double rank = heading_rank(passage);
        while (depth > 0 && (ranks[depth - 1] <= rank || depth == MAX_HEADING_LEVEL))
            depth--;
        ranks[depth++] = rank;
        passage->kind = BLOCK_HEADING;
        passage->level = depth;
    }
}

static gboolean is_flush(const Passage *passage)
{
    const Line *first = passage->lines[0];
    return passage->count == 1 || fabs(passage->lines[1]->left - first->left) < first->size * 0.45;
}

/* A browser draws its bullets as shapes. Where a handout has none in its text, and does not indent
 * first lines, indented paragraphs are what is left of its lists. */
static gboolean may_draw_bullets(const Passage *passages, guint count)
{
    for (const Passage *passage = passages; passage < passages + count; passage++) {
        const Line *first = passage->lines[0];
        if ((is_bulleted(passage) && !passage->marker.is_doubtful) ||
            first->letters[0].look & LOOK_TEX)
            return FALSE;
        if (passage->kind == BLOCK_PARAGRAPH && passage->count > 2 &&
            first->left > passage->lines[1]->left + first->size)
            return FALSE;
    }
    return TRUE;
}

typedef struct {
    const Passage *items[WRITER_MAX_LEVEL]; /* those that are open, from the outermost */
    int depth;
    double margin; /* where the last passage outside any list begins */
} Nest;

static gboolean is_drawn(const Passage *item)
{
    return item->marker.length == 0;
}

/* Where its marker is, or would be. */
static double item_left(const Passage *item)
{
    return item->lines[0]->left - (is_drawn(item) ? item->lines[0]->size : 0);
}

static gboolean has_drawn_bullet(const Passage *passage, const Passage *end, const Nest *nest)
{
    const Line *line = passage->lines[0];
    if (passage->kind != BLOCK_PARAGRAPH || !is_flush(passage))
        return FALSE;
    double outer = nest->margin;
    for (int i = 0; i < nest->depth; i++) {
        const Passage *item = nest->items[i];
        if (fabs(item->text_left - line->left) < line->size * 0.5)
            return is_drawn(item);
        outer = item->text_left < line->left ? item->text_left : outer;
    }
    double indent = (line->left - outer) / line->size;
    /* Word processors, whose bullets are text, indent by half inches. */
    double stops = (line->left - outer) / (36 * PAGE_UNITS_PER_POINT);
    if (indent < 1 || indent > 5 || (fabs(stops - round(stops)) < 0.015 && !line->page->is_scanned))
        return FALSE;
    /* One alone is a quotation or a display, unless it lies in a list. */
    const Passage *next = passage + 1;
    double further = next < end ? (next->lines[0]->left - line->left) / line->size : -1;
    return nest->depth > 0 || fabs(further) < 0.45 || (further > 1 && further < 5);
}

static gboolean lies_in(Passage *passage, const Passage *item)
{
    double size = item->lines[0]->size;
    if (passage->kind != BLOCK_ITEM) {
        const Line *line =
            passage->lines[passage->kind == BLOCK_PARAGRAPH ? passage->count - 1 : 0];
        return line->left > item_left(item) + size * 0.5;
    }
    /* Numbers are often set flush right, so the text lines up where the markers do not. */
    double indent = item_left(passage) - item_left(item);
    if (fabs(passage->text_left - item->text_left) > size * 0.3 && fabs(indent) > size * 0.5)
        return indent > 0;
    return passage->marker.series != item->marker.series && !is_bulleted(item) &&
           fabs(indent) < size * 0.5 && (is_bulleted(passage) || passage->marker.value == 1);
}

static void close_items(Nest *nest, Passage *passage)
{
    for (int i = nest->depth - 1; i >= 0 && passage->kind == BLOCK_ITEM && !is_bulleted(passage);
         i--) {
        const Passage *item = nest->items[i];
        if (fabs(item_left(item) - item_left(passage)) < item->lines[0]->size * 1.2 &&
            marker_follows(&item->marker, &passage->marker)) {
            nest->depth = i;
            return;
        }
    }
    while (nest->depth > 0 && !lies_in(passage, nest->items[nest->depth - 1]))
        nest->depth--;
}

static void note_margin(Nest *nest, const Passage *passage, const Norms *norms)
{
    const Line *line = passage->lines[passage->count - 1];
    if (line->left < norms->left + norms->size * 6)
        nest->margin = line->left;
}

void passages_outline(GArray *array, const Norms *norms)
{
    if (array->len == 0)
        return;
    Passage *passages = (Passage *)array->data, *end = passages + array->len;
    find_headings(passages, array->len, norms);
    gboolean draws_bullets = may_draw_bullets(passages, array->len);
    Nest nest = {.margin = norms->left};
    for (Passage *passage = passages; passage < end; passage++) {
        if (passage->kind == BLOCK_HEADING) {
            nest.depth = 0;
            note_margin(&nest, passage, norms);
        }
        if (passage->kind == BLOCK_HEADING || passage->lines[0]->is_note)
            continue;
        if (draws_bullets && has_drawn_bullet(passage, end, &nest)) {
            passage->kind = BLOCK_ITEM;
            passage->marker = (Marker){MARKER_BULLET, "•"};
        }
        close_items(&nest, passage);
        if (passage->kind == BLOCK_ITEM && nest.depth < WRITER_MAX_LEVEL)
            nest.items[nest.depth++] = passage;
        passage->level = nest.depth;
        if (passage->kind == BLOCK_PARAGRAPH && nest.depth == 0)
            note_margin(&nest, passage, norms);
    }
}
