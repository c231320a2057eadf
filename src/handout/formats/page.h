/* A printed page says only where its text stands. This finds the blocks again, in steps:
 *
 *     pieces ── page_lines.c ──> lines in reading order, column by column
 *            ── page_margins.c ─> without headers and footers, and with footnotes marked
 *            ── page_passages.c ─> paragraphs, listings (page_listing.c) and tables (page_table.c)
 *            ── page_outline.c ─> headings and the nesting of lists
 *            ── page_write.c ─> text
 *
 * Lengths are compared in ems, the size of the type at hand. */
#pragma once

#include "handout/sheet.h"

/* Poppler rounds font sizes to whole units, and allows no more units than this. */
#define PAGE_UNITS_PER_POINT 3

typedef guint16 Look;
enum {
    LOOK_MONO = 1 << 0,
    LOOK_BOLD = 1 << 1,
    LOOK_ITALIC = 1 << 2,
    LOOK_COLOURED = 1 << 3,
    LOOK_TEX = 1 << 4,    /* its accents are letters of their own, and its underscores are drawn */
    LOOK_WORD = 1 << 5,   /* the piece is a whole word */
    LOOK_NARROW = 1 << 6, /* a space of less than half an em, if that has been measured */

    /* These are found from the letter's place. */
    LOOK_GRID = 1 << 7, /* spread out to stand in a listing's columns */
    LOOK_SMALL = 1 << 8,
    LOOK_RAISED = 1 << 9,
    LOOK_LOWERED = 1 << 10,
};

typedef struct {
    gunichar character;
    float left, right; /* estimated from the width of its piece */
    Look look;
} Letter;

/* Text in one font on one baseline: anything from a letter to a line. `top` is the lesser. */
typedef struct {
    double left, right, top, bottom, size;
    guint first, count; /* among the page's letters */
} Piece;

typedef struct {
    int number;
    double width, height;
    double pictured; /* the share that pictures cover, if that has been measured */
    gboolean is_scanned;
    GArray *pieces; /* in the order in which they were drawn */
    GArray *letters;
} Page;

Page *page_new(int number, double width, double height);
void page_free(Page *page);

/* Adds UTF-8 to the piece in hand. */
void page_add_text(Page *page, const char *text, gsize length, Look look);

/* Says where the piece in hand stands. FALSE if it is dropped, as blank or not level. */
gboolean page_end_piece(Page *page, Piece piece);

static inline Letter *page_letters(const Page *page, const Piece *piece)
{
    return &g_array_index(page->letters, Letter, piece->first);
}

/* Uses up an array of Page. `name` is the file's. */
Sheet *pages_to_sheet(const GPtrArray *pages, const char *format, const char *name, GError **error);

/* The value that `share` of an array of double lies below, or 0 if it is empty. Sorts it. */
double measures_quantile(GArray *measures, double share);
