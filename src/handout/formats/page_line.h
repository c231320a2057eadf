/* What the steps of page.h share. */
#pragma once

#include "handout/formats/marker.h"
#include "handout/formats/page.h"
#include "handout/formats/writer.h"

/* The share of a page's height, at its top and bottom, that the body seldom reaches into. */
#define PAGE_EDGE_DEPTH 0.065
#define PAGE_SMALL_PRINT (9 * PAGE_UNITS_PER_POINT)

typedef struct {
    const Page *page;
    int flow;           /* lines of one page and flow stand beneath each other */
    gboolean in_column; /* a second column is moved to where the first one is */
    gboolean is_note;   /* of a footnote */
    gboolean has_notes; /* its page has */
    double left, right, top, bottom, size;
    Letter *letters; /* at least one. Each gap is one space, as wide as the gap */
    guint count;
    char *text; /* the same letters */
} Line;

/* What is usual in the handout. */
typedef struct {
    double size;
    double large_size; /* a second size of prose, or the same */
    double leading;    /* from line to line in a paragraph, in ems */
    double left;
    double right[2]; /* where lines wrap, by Line.in_column */
} Norms;

/* The lines of one block, or of a whole table. */
typedef struct {
    BlockKind kind;
    Line *const *lines;
    guint count;
    int level;
    Marker marker;    /* an item's; its length is 0 if it is not in the text */
    double text_left; /* after the marker */
} Passage;

/* page.c */

void line_free(Line *line);

/* The share of its letters from `first` on, without spaces, that have any of these looks. */
double line_share(const Line *line, guint first, Look looks);

/* How far `below` stands beneath `above`. Negative if it is on another page or in another flow. */
double line_drop(const Line *above, const Line *below);

/* Whether the letter is a gap too wide to be a space between words. */
gboolean line_has_gulf(const Line *line, guint index);

/* page_write.c */

Styles look_styles(Look look);
void letter_write(gunichar character, Look look, Writer *writer);

/* Writes the letters from `first` up to `end` as prose. */
void line_write(const Line *line, guint first, guint end, Writer *writer);

/* page_letters.c */

/* Gives the piece's letters their places, and takes the spaces at its ends out of its box. */
void piece_place_letters(const Page *page, Piece *piece);

/* Joins pieces that have been placed, from left to right, into a line that has no flow yet. `above`
 * may be NULL. */
Line *line_join(const Page *page, const Piece *const *pieces, guint count, const Line *above);

/* page_lines.c */

void page_find_lines(const Page *page, GPtrArray *lines);

/* page_margins.c. Both take the whole handout's lines. */

void lines_drop_furniture(GPtrArray *array, const Norms *norms);
void lines_mark_notes(const GPtrArray *array, const Norms *norms);

/* page_listing.c and page_table.c. Each says how many of the lines make one, from the first on. */

guint listing_measure(Line *const *lines, guint count, const Norms *norms);
void listing_write(const Passage *listing, Writer *writer);
gboolean line_is_listed(const Line *line);

guint table_measure(Line *const *lines, guint count, const Norms *norms);
void table_write(const Passage *table, const Norms *norms, Writer *writer);

/* page_passages.c */

/* From an array of Line, which it reorders, to one of Passage, which point into it. */
GArray *passages_find(GPtrArray *array, const Norms *norms);

/* page_outline.c. Gives each Passage its level, and some another kind. */

void passages_outline(GArray *array, const Norms *norms);
