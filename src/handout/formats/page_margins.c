/* What stands around the body of a page: headers, footers, page numbers and footnotes. */
#include "base/pattern.h"
#include "handout/formats/page_line.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_MARGIN_LINES = 3,
    MAX_MARGIN_LETTERS = 300,
};

/* A share of the page's height. Books and LaTeX leave deep margins. */
static const double MARGIN_DEPTH = 0.17;

/* A line near the top or bottom of a page, with a gap between it and the body. */
typedef struct {
    guint index;
    gboolean is_header;
    char *wording; /* without its numbers */
} Edge;

static void clear_edge(gpointer data)
{
    g_free(((Edge *)data)->wording);
}

static double depth(const Line *line, gboolean from_top)
{
    return (from_top ? line->bottom : line->page->height - line->top) / line->page->height;
}

static int compare_heights(gconstpointer left, gconstpointer right, gpointer data)
{
    Line *const *lines = data;
    double lower = lines[*(const guint *)left]->top - lines[*(const guint *)right]->top;
    return (lower > 0) - (lower < 0);
}

static void add_edge(GArray *edges, const Line *line, guint index, gboolean is_header)
{
    GString *wording = g_string_new(is_header ? "^" : "$");
    for (const char *next = line->text; *next; next++)
        if (!g_ascii_isdigit(*next) && *next != ' ')
            g_string_append_c(wording, *next);
    Edge edge = {index, is_header, g_string_free(wording, FALSE)};
    g_array_append_val(edges, edge);
}

/* A sentence in the body's type and within its usual margins is part of it, however often it comes.
 */
static gboolean may_be_edge(const Line *line, gboolean from_top, const Norms *norms)
{
    gboolean is_sentence = line->size > norms->size * 0.97 && g_str_has_suffix(line->text, ".");
    return line->count <= MAX_MARGIN_LETTERS &&
           depth(line, from_top) < (is_sentence ? MARGIN_DEPTH / 2 : MARGIN_DEPTH);
}

/* `order` has the indexes of one page's lines, from the top. */
static void add_edges(GArray *edges, Line *const *lines, const GArray *order, gboolean from_top,
                      const Norms *norms)
{
    guint indexes[MAX_MARGIN_LINES + 1], count = MIN(order->len, G_N_ELEMENTS(indexes)), apart = 0;
    for (guint i = 0; i < count; i++)
        indexes[i] = g_array_index(order, guint, from_top ? i : order->len - 1 - i);
    for (guint i = 0; i < MIN(count, MAX_MARGIN_LINES); i++) {
        const Line *line = lines[indexes[i]];
        if (!may_be_edge(line, from_top, norms))
            break;
        double gap = i + 1 < count ? fabs(lines[indexes[i + 1]]->top - line->top) : G_MAXDOUBLE;
        if (gap > norms->size * norms->leading * 1.4 || depth(line, from_top) < PAGE_EDGE_DEPTH)
            apart = i + 1;
    }
    for (guint i = 0; i < apart; i++)
        add_edge(edges, lines[indexes[i]], indexes[i], from_top);
}

static GArray *find_edges(const GPtrArray *array, const Norms *norms)
{
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    g_array_set_clear_func(edges, clear_edge);
    Line *const *lines = (Line *const *)array->pdata;
    for (guint first = 0, end; first < array->len; first = end) {
        g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
        for (end = first; end < array->len && lines[end]->page == lines[first]->page; end++)
            g_array_append_val(order, end);
        g_array_sort_with_data(order, compare_heights, (gpointer)lines);
        add_edges(edges, lines, order, TRUE, norms);
        add_edges(edges, lines, order, FALSE, norms);
    }
    return edges;
}

static gboolean is_page_number(const Line *line)
{
    static Pattern alone = {"(?i)^(-|–|—|\\[)? ?(p(age|\\.)? ?)?(\\d{1,3}|[ivx]{1,4})"
                            "( ?(of|/) ?\\d+)? ?(-|–|—|\\])?$"};
    return pattern_matches(&alone, line->text) &&
           (!line_is_listed(line) || depth(line, FALSE) < PAGE_EDGE_DEPTH * 1.3);
}

/* Whether its page's number stands apart at one end of it, or is named as that. */
static gboolean bears_page_number(const Line *line)
{
    static Pattern named = {
        "(?i)\\bpage (\\d+)( of \\d+)?$|^page (\\d+)\\b|(?:^| )(\\d+) ?/ ?\\d+$"};
    g_auto(GStrv) groups = pattern_groups(&named, line->text);
    for (char **group = groups; group && *group; group++)
        if (strtol(*group, NULL, 10) == line->page->number)
            return TRUE;

    g_autofree char *number = g_strdup_printf("%d", line->page->number);
    guint digits = (guint)strlen(number);
    if (line->count <= digits)
        return FALSE;
    const Letter *first = &line->letters[digits], *last = &line->letters[line->count - digits - 1];
    return (g_str_has_prefix(line->text, number) && first->right - first->left > line->size * 4) ||
           (g_str_has_suffix(line->text, number) && last->right - last->left > line->size * 4);
}

/* Exercises that each begin a page look much like a header, but for their type and their place. */
static gboolean are_alike(const Line *line, const Line *other, gboolean is_header,
                          const Norms *norms)
{
    if (line->page == other->page || fabs(line->top - other->top) > line->size)
        return FALSE;
    if (depth(line, is_header) < PAGE_EDGE_DEPTH && line->size < norms->size * 1.1)
        return TRUE;
    gboolean stands_out = line->size > norms->size * 1.1 || line_share(line, 0, LOOK_BOLD) > 0.5;
    if (line_is_listed(line) || line->letters[line->count - 1].character == ':')
        return FALSE;
    return g_str_equal(line->text, other->text) || (!is_header && !stands_out);
}

static gboolean is_repeated(const GArray *edges, const Edge *edge, Line *const *lines, int pages,
                            const Norms *norms)
{
    int count = 1;
    for (guint i = 0; i < edges->len; i++) {
        const Edge *other = &g_array_index(edges, Edge, i);
        count += g_str_equal(edge->wording, other->wording) &&
                 are_alike(lines[edge->index], lines[other->index], edge->is_header, norms);
    }
    return count >= 2 && count * 3 >= pages;
}

/* A browser heads each page with the day on which it printed, which is no deadline. */
static gboolean is_print_stamp(const Line *line)
{
    static Pattern date = {"^\\d{1,4}[/.-]\\d{1,2}[/.-]\\d{1,4}\\b"};
    return depth(line, TRUE) < PAGE_EDGE_DEPTH && pattern_matches(&date, line->text) &&
           (line->size < PAGE_SMALL_PRINT || line->page->is_scanned);
}

void lines_drop_furniture(GPtrArray *array, const Norms *norms)
{
    g_autoptr(GArray) edges = find_edges(array, norms);
    g_autofree gboolean *dropped = g_new0(gboolean, array->len);
    Line **lines = (Line **)array->pdata;
    for (guint i = 0; i < edges->len; i++) {
        const Edge *edge = &g_array_index(edges, Edge, i);
        const Line *line = lines[edge->index];
        /* The first page's header may be the only place that names the work and its deadline. */
        gboolean is_title = edge->is_header && line->page == lines[0]->page;
        int pages = lines[array->len - 1]->page->number;
        dropped[edge->index] |= is_page_number(line) || is_print_stamp(line) ||
                                (!is_title && (bears_page_number(line) ||
                                               is_repeated(edges, edge, lines, pages, norms)));
    }
    guint kept = 0;
    for (guint i = 0; i < array->len; i++) {
        Line *line = g_steal_pointer(&lines[i]);
        if (dropped[i])
            line_free(line);
        else
            lines[kept++] = line;
    }
    g_ptr_array_set_size(array, (int)kept);
}

static gboolean begins_note(const Line *line)
{
    static Pattern mark = {"^(\\d{1,2} ?[A-Z]|\\*|∗|†|‡)"};
    return line->letters[0].look & LOOK_RAISED || pattern_matches(&mark, line->text);
}

/* Footnotes are the small print that ends a page or column, from the first mark on. Returns `end`
 * if there are none. */
static guint find_notes(Line *const *lines, guint end, const Norms *norms)
{
    guint first = end;
    for (guint i = end - 1; i > 0 && lines[i]->size < norms->size * 0.95; i--) {
        if (line_drop(lines[i - 1], lines[i]) < 0 || depth(lines[i], TRUE) < 0.5)
            break;
        first = begins_note(lines[i]) && !line_is_listed(lines[i]) ? i : first;
    }
    return first;
}

void lines_mark_notes(const GPtrArray *array, const Norms *norms)
{
    Line **lines = (Line **)array->pdata;
    const Page *noted = NULL;
    for (guint end = array->len; end > 0; end--) {
        Line *line = lines[end - 1];
        gboolean ends_flow = end == array->len || line_drop(line, lines[end]) < 0;
        for (guint i = ends_flow ? find_notes(lines, end, norms) : end; i < end; i++) {
            lines[i]->is_note = TRUE;
            noted = line->page;
        }
        line->has_notes = line->page == noted;
    }
}
