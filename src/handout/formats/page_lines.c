/* Puts a page's pieces into lines, in reading order. Only their places decide that order: many
 * programs draw bullets, links and boxes long after the text around them. */
#include "handout/formats/page_line.h"

#include <math.h>

enum {
    GUTTER_TRIALS = 41,
    MIN_COLUMN_LINES = 3,
};

/* Pieces that were drawn one after another, side by side: a line, or a cell's or column's part. */
typedef struct {
    const Piece *pieces;
    guint count;
    double left, right, top, bottom;
    int flow;
    gboolean in_column;
    double shift; /* from the first column to its own */
} Strip;

static gboolean are_level(double top, double bottom, double other_top, double other_bottom)
{
    double shared = MIN(bottom, other_bottom) - MAX(top, other_top);
    return shared > 0.45 * MIN(bottom - top, other_bottom - other_top);
}

static gboolean extend(Strip *strip, const Piece *piece)
{
    double gap = (piece->left - strip->right) / piece->size;
    if (gap < -1 || gap > 0.95 || !are_level(strip->top, strip->bottom, piece->top, piece->bottom))
        return FALSE;
    /* A superscript or a tall symbol must not reach into the lines around it. */
    if (piece->right - piece->left > strip->right - strip->left) {
        strip->top = piece->top;
        strip->bottom = piece->bottom;
    }
    strip->right = MAX(strip->right, piece->right);
    strip->count++;
    return TRUE;
}

static GArray *find_strips(const Page *page)
{
    GArray *strips = g_array_new(FALSE, FALSE, sizeof(Strip));
    for (guint i = 0; i < page->pieces->len; i++) {
        Piece *piece = &g_array_index(page->pieces, Piece, i);
        piece_place_letters(page, piece);
        Strip strip = {piece, 1, piece->left, piece->right, piece->top, piece->bottom};
        if (strips->len == 0 || !extend(&g_array_index(strips, Strip, strips->len - 1), piece))
            g_array_append_val(strips, strip);
    }
    return strips;
}

static int compare_strips(gconstpointer left, gconstpointer right)
{
    const Strip *a = left, *b = right;
    double lower = a->top + a->bottom - b->top - b->bottom;
    return a->flow != b->flow ? a->flow - b->flow : (lower > 0) - (lower < 0);
}

static gboolean crosses(const Strip *strip, double x)
{
    return strip->left < x && strip->right > x;
}

/* The place near the middle that the fewest strips cross. */
static double find_gutter(const Page *page, const Strip *strips, guint count)
{
    double best = 0;
    guint fewest = G_MAXUINT;
    for (int trial = 0; trial < GUTTER_TRIALS; trial++) {
        int steps = trial % 2 ? -(trial + 1) / 2 : trial / 2;
        double x = page->width * (0.5 + 0.004 * steps);
        guint crossing = 0;
        for (guint i = 0; i < count; i++)
            crossing += crosses(&strips[i], x);
        if (crossing < fewest) {
            fewest = crossing;
            best = x;
        }
    }
    return best;
}

/* Columns are told from a table by their many full lines, and by being drawn one after the other.
 */
static void split_band(const Page *page, Strip *strips, guint count, double gutter, int flow)
{
    guint full[2] = {0}, early = 0, second = 0;
    double left[2] = {G_MAXDOUBLE, G_MAXDOUBLE};
    const Piece *last_full = NULL;
    for (const Strip *strip = strips; strip < strips + count; strip++) {
        gboolean side = strip->left >= gutter;
        left[side] = MIN(left[side], strip->left);
        if (strip->right - strip->left < page->width * 0.28)
            continue;
        full[side]++;
        if (!side && (!last_full || strip->pieces > last_full))
            last_full = strip->pieces;
    }
    for (const Strip *strip = strips; strip < strips + count && last_full; strip++) {
        second += strip->left >= gutter;
        early += strip->left >= gutter && strip->pieces < last_full;
    }
    gboolean has_columns = full[0] >= MIN_COLUMN_LINES && full[1] > 0 && early * 4 < second;
    for (Strip *strip = strips; strip < strips + count && has_columns; strip++) {
        gboolean side = strip->left >= gutter;
        strip->flow = flow + side;
        strip->in_column = TRUE;
        strip->shift = left[side] - left[0];
    }
}

/* The two ends of a browser's header or footer are no columns. */
static gboolean cuts_page(const Page *page, const Strip *strip, double gutter)
{
    double depth = MIN(strip->bottom, page->height - strip->top) / page->height;
    return crosses(strip, gutter) ||
           (depth < PAGE_EDGE_DEPTH && strip->pieces->size < PAGE_SMALL_PRINT);
}

/* The strips are in order from the top. Those that cross the gutter cut the page into bands. */
static void find_flows(const Page *page, Strip *strips, guint count)
{
    double gutter = find_gutter(page, strips, count);
    int flow = 0;
    for (guint first = 0, end; first < count; first = end) {
        for (end = first; end < count && !cuts_page(page, &strips[end], gutter);)
            strips[end++].flow = flow;
        split_band(page, strips + first, end - first, gutter, flow + 1);
        flow += end > first && strips[first].in_column ? 3 : 0;
        if (end < count)
            strips[end++].flow = flow;
    }
}

static int compare_pieces(gconstpointer left, gconstpointer right)
{
    const Piece *a = *(const Piece *const *)left, *b = *(const Piece *const *)right;
    return (a->left > b->left) - (a->left < b->left);
}

static Line *join_strips(const Page *page, const Strip *strips, guint count, const Line *above)
{
    g_autoptr(GPtrArray) pieces = g_ptr_array_new();
    for (guint i = 0; i < count; i++)
        for (guint j = 0; j < strips[i].count; j++)
            g_ptr_array_add(pieces, (gpointer)&strips[i].pieces[j]);
    g_ptr_array_sort(pieces, compare_pieces);

    Line *line = line_join(page, (const Piece *const *)pieces->pdata, pieces->len, above);
    line->flow = strips->flow;
    line->in_column = strips->in_column;
    line->left -= strips->shift;
    line->right -= strips->shift;
    for (guint i = 0; i < line->count; i++) {
        line->letters[i].left -= (float)strips->shift;
        line->letters[i].right -= (float)strips->shift;
    }
    return line;
}

void page_find_lines(const Page *page, GPtrArray *lines)
{
    g_autoptr(GArray) array = find_strips(page);
    Strip *strips = (Strip *)array->data;
    g_array_sort(array, compare_strips);
    find_flows(page, strips, array->len);
    g_array_sort(array, compare_strips);

    for (guint first = 0, end; first < array->len; first = end) {
        const Strip *widest = &strips[first];
        for (end = first + 1; end < array->len; end++) {
            const Strip *next = &strips[end];
            if (next->flow != widest->flow ||
                !are_level(widest->top, widest->bottom, next->top, next->bottom))
                break;
            widest = next->right - next->left > widest->right - widest->left ? next : widest;
        }
        const Line *above = lines->len ? lines->pdata[lines->len - 1] : NULL;
        g_ptr_array_add(lines, join_strips(page, strips + first, end - first, above));
    }
}
