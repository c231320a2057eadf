#include "handout/formats/scan.h"

#include "base/error.h"
#include "base/parallel.h"
#include "base/pattern.h"
#include "base/text.h"
#include "handout/formats/converter.h"
#include "handout/formats/page.h"

#include <math.h>
#include <string.h>

/* About 260 dots to the inch on A4, and a bound on the work for a page of any size. */
#define LONG_SIDE_PIXELS "3000"

enum {
    MIN_LINE_CONFIDENCE = 40, /* of 100; below it, a line is specks or part of a drawing */
};

/* The columns of tesseract's TSV, and the levels of its rows. */
enum {
    LEVEL,
    LEFT = 6,
    TOP,
    WIDTH,
    HEIGHT,
    CONFIDENCE,
    TEXT,
    COLUMNS
};
enum {
    LEVEL_PAGE = 1,
    LEVEL_LINE = 4,
    LEVEL_WORD
};

typedef struct {
    double value[TEXT];
    const char *text;
} Row;

/* Cuts up `table`, into which the rows point. */
static GArray *split_rows(char *table)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    for (char *line; (line = strsep(&table, "\n"));) {
        Row row = {0};
        for (int i = 0; i < TEXT && line; i++)
            row.value[i] = g_ascii_strtod(strsep(&line, "\t"), NULL);
        row.text = line;
        if (line && (row.value[LEVEL] != LEVEL_WORD || !text_is_blank(line)))
            g_array_append_val(rows, row);
    }
    return rows;
}

/* A word's box is only as tall as its letters, in ems. */
static double font_size(const Row *word)
{
    static Pattern tall = {"[A-Z0-9bdfhijklt()\\[\\]{}/'\"?!]"}, deep = {"[gjpqyQ()\\[\\]{}_]"};
    gboolean rises = pattern_matches(&tall, word->text), drops = pattern_matches(&deep, word->text);
    return word->value[HEIGHT] / ((rises ? 0.72 : 0.5) + (drops ? 0.21 : 0));
}

/* Tesseract's English has no bullet, and takes one for whatever is most like it. */
static gboolean is_misread_bullet(const Row *words, guint count, double size)
{
    return count > 1 && text_is_among(words[0].text, "e eo ¢ « » © ® ° @ * + . = o") &&
           words[0].value[WIDTH] < size * 0.6 &&
           (!text_is_among(words[0].text, "e o = + *") ||
            g_unichar_isupper(g_utf8_get_char(words[1].text)) ||
            words[1].value[LEFT] - words[0].value[LEFT] > size);
}

/* Every word gets the line's own height, so that a crooked line stays one. */
static void add_line(Page *page, const Row *line, guint count)
{
    const Row *words = line + 1;
    g_autoptr(GArray) sizes = g_array_new(FALSE, FALSE, sizeof(double));
    double confidence = 0;
    for (guint i = 0; i < count; i++) {
        double size = font_size(&words[i]);
        if (g_unichar_isalnum(g_utf8_get_char(words[i].text)))
            g_array_append_val(sizes, size);
        confidence += words[i].value[CONFIDENCE];
    }
    if (confidence < (double)MIN_LINE_CONFIDENCE * count)
        return;
    double size = MAX(sizes->len ? measures_quantile(sizes, 0.5) : line->value[HEIGHT], 1);
    double middle = line->value[TOP] + line->value[HEIGHT] / 2;
    for (guint i = 0; i < count; i++) {
        const double *box = words[i].value;
        const char *text = i == 0 && is_misread_bullet(words, count, size) ? "•" : words[i].text;
        page_add_text(page, text, strlen(text), LOOK_WORD);
        page_end_piece(page, (Piece){box[LEFT], box[LEFT] + box[WIDTH], middle - size / 2,
                                     middle + size / 2, size});
    }
}

/* Sizes that were judged from pixels differ a little where the type does not. */
static void settle_sizes(Page *page)
{
    g_autoptr(GArray) sizes = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < page->pieces->len; i++)
        g_array_append_val(sizes, g_array_index(page->pieces, Piece, i).size);
    double usual = measures_quantile(sizes, 0.5);
    for (guint i = 0; i < page->pieces->len; i++) {
        Piece *piece = &g_array_index(page->pieces, Piece, i);
        if (piece->size < usual * 1.2)
            piece->size = usual;
    }
}

static void scale_page(Page *page, double width)
{
    double scale = width / page->width;
    page->width *= scale;
    page->height *= scale;
    for (guint i = 0; i < page->pieces->len; i++) {
        Piece *piece = &g_array_index(page->pieces, Piece, i);
        piece->left *= scale;
        piece->right *= scale;
        piece->top *= scale;
        piece->bottom *= scale;
        piece->size *= scale;
    }
}

/* An array of Page, each made `width` wide. */
static GPtrArray *recognise(const HandoutFile *file, GBytes *picture, double width, GError **error)
{
    const char *const argv[] = {"tesseract", TOOL_INPUT, "stdout", "tsv", NULL};
    g_autofree char *table = converter_text(file, picture, argv, error);
    if (!table)
        return NULL;
    g_autoptr(GArray) rows = split_rows(table);
    GPtrArray *pages = g_ptr_array_new_with_free_func((GDestroyNotify)page_free);
    Page *page = NULL;
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        if (row->value[LEVEL] == LEVEL_PAGE) {
            page = page_new((int)pages->len + 1, row->value[WIDTH], row->value[HEIGHT]);
            page->is_scanned = TRUE;
            g_ptr_array_add(pages, page);
        } else if (row->value[LEVEL] == LEVEL_LINE && page) {
            guint count = 0;
            while (i + count + 1 < rows->len && row[count + 1].value[LEVEL] == LEVEL_WORD)
                count++;
            add_line(page, row, count);
        }
    }
    for (guint i = 0; i < pages->len; i++) {
        settle_sizes(pages->pdata[i]);
        scale_page(pages->pdata[i], width);
    }
    return pages;
}

static gboolean check_count(const HandoutFile *file, guint count, GError **error)
{
    return count <= HANDOUT_MAX_SCANNED_PAGES ||
           error_set(error, HONE_ERROR_TOO_LARGE,
                     "\"%s\" is a scan of more than %d pages, which is as many as Hone reads from "
                     "pictures. Keep only the assignment's pages.",
                     file->name, HANDOUT_MAX_SCANNED_PAGES);
}

static guint64 read_number(const guint8 *bytes, int width, gboolean is_big_endian)
{
    guint64 number = 0;
    for (int i = 0; i < width; i++)
        number = number << 8 | bytes[is_big_endian ? i : width - 1 - i];
    return number;
}

/* Follows a TIFF's chain of directories, one for each page, until there are too many. */
static guint count_pictures(GBytes *picture)
{
    enum {
        COUNT_BYTES = 2,
        ENTRY_BYTES = 12,
        LINK_BYTES = 4
    };
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(picture, &size);
    if (size < 8 || (memcmp(bytes, "II*\0", 4) != 0 && memcmp(bytes, "MM\0*", 4) != 0))
        return 1;
    gboolean is_big_endian = bytes[0] == 'M';
    guint count = 0;
    for (guint64 link = 4; link + LINK_BYTES <= size && count <= HANDOUT_MAX_SCANNED_PAGES;
         count++) {
        guint64 start = read_number(bytes + link, LINK_BYTES, is_big_endian);
        if (start == 0 || start + COUNT_BYTES > size)
            break;
        link = start + COUNT_BYTES +
               ENTRY_BYTES * read_number(bytes + start, COUNT_BYTES, is_big_endian);
    }
    return count;
}

Sheet *scan_read(const HandoutFile *file, GError **error)
{
    enum {
        LETTER_PAPER_POINTS = 612
    };
    if (!check_count(file, count_pictures(file->bytes), error))
        return NULL;
    g_autoptr(GPtrArray) pages =
        recognise(file, file->bytes, LETTER_PAPER_POINTS * PAGE_UNITS_PER_POINT, error);
    return pages ? pages_to_sheet(pages, "text", file->name, error) : NULL;
}

/* A PGM file is three lines of header, then a byte for each pixel. */
static gboolean is_blank(GBytes *picture)
{
    gsize size = 0, start = 0;
    const char *bytes = g_bytes_get_data(picture, &size);
    for (int lines = 0; lines < 3 && start < size; start++)
        lines += bytes[start] == '\n';
    return start == size || memcmp(bytes + start, bytes + start + 1, size - start - 1) == 0;
}

static gboolean scan_pdf_page(const HandoutFile *file, Page *page, GError **error)
{
    g_autofree char *number = g_strdup_printf("%d", page->number);
    const char *const argv[] = {"pdftoppm",       "-q",       "-gray", "-scale-to",
                                LONG_SIDE_PIXELS, "-f",       number,  "-l",
                                number,           TOOL_INPUT, NULL};
    g_autoptr(GBytes) picture = converter_run(file, file->bytes, argv, error);
    if (!picture || is_blank(picture))
        return picture != NULL;
    g_autoptr(GPtrArray) pages = recognise(file, picture, page->width, error);
    Page *seen = pages && pages->len > 0 ? pages->pdata[0] : NULL;
    if (seen && seen->pieces->len > 0) {
        Page stamped = *page;
        seen->number = page->number;
        *page = *seen;
        *seen = stamped;
    }
    return pages != NULL;
}

typedef struct {
    HandoutFile file;
    Cancel cancel; /* the file's, and also the first failure */
    GError *error;
} Batch;

static void scan_in_batch(gpointer page, gpointer data)
{
    Batch *batch = data;
    g_autoptr(GError) error = NULL;
    if (g_atomic_pointer_get(&batch->error) || scan_pdf_page(&batch->file, page, &error))
        return;
    if (g_atomic_pointer_compare_and_exchange(&batch->error, NULL, error))
        error = NULL;
    cancel_request(&batch->cancel);
}

static void keep_going(gpointer page G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
}

gboolean scan_pdf_pages(const HandoutFile *file, const GPtrArray *pages, GError **error)
{
    if (!check_count(file, pages->len, error))
        return FALSE;
    Batch batch = {*file, {.parent = file->cancel}};
    batch.file.cancel = &batch.cancel;
    if (pages->len > 0)
        parallel_each(pages, scan_in_batch, keep_going, &batch);
    if (batch.error)
        g_propagate_error(error, batch.error);
    return !batch.error;
}
