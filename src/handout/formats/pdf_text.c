#include "handout/formats/pdf_text.h"

#include "base/pattern.h"
#include "handout/read.h"

#include <libxml/HTMLparser.h>
#include <math.h>
#include <string.h>

enum {
    /* Spaces count here, and page headers, so the sheet's own limit is the tighter one. */
    MAX_LETTERS = 2 * HANDOUT_MAX_TEXT_BYTES,
    MAX_MEASURE = 1000000,
    MIN_SAMPLE_LETTERS = 3,
    MIN_SAMPLES = 3,
};

/* Poppler marks bold and italic itself, except in fonts that go by TeX's abbreviations. */
static struct {
    Pattern name;
    Look look;
} font_names[] = {
    {{"(?i)mono(?!type)|courier|consol|menlo|monaco|typewriter|code(?!c|2)(?<!unicode)|fixed|"
      "cascadia|nimbusmon|cursor|lettergothic|(^|\\+)(hack|(cm|sf|ec|tx|t1x)(i|sl|b)?tt|sf[is]t)"},
     LOOK_MONO},
    {{"(?i)(^|\\+)(cm(ss)?bx|cmb\\d|sf[bs]x|sfbi|ec[bs]x)|-medi(ital)?$"}, LOOK_BOLD},
    {{"(?i)(^|\\+)(cm(bx)?(ti|sl)|cm(i|sl)tt|sf(ti|sl|bi|it|st)|ecti)|ital$"}, LOOK_ITALIC},
};

/* A font at one size and colour has a Face each. */
typedef struct {
    Look look;
    double pitch;         /* the width of a letter in ems, in the first sample */
    guint samples, alike; /* pieces that were measured, and those of that pitch */
    guint first_hash;
} Font;

typedef struct {
    Font *font;
    double size;
    gboolean is_coloured;
} Face;

typedef struct {
    GPtrArray *pages;
    GHashTable *fonts;      /* by name */
    GHashTable *faces;      /* by id */
    GPtrArray *piece_fonts; /* the Font of every piece, in order */
    Look look;              /* of all text */
    gsize letters;

    Page *page;
    const Face *face; /* NULL outside a piece */
    Piece piece;
    int bold, italic, link; /* how many such elements are open */
} Parser;

static const char *attribute(const xmlChar **attributes, const char *name)
{
    for (; attributes && *attributes; attributes += 2)
        if (g_str_equal(attributes[0], name) && attributes[1])
            return (const char *)attributes[1];
    return "";
}

static double measure(const xmlChar **attributes, const char *name)
{
    double value = g_ascii_strtod(attribute(attributes, name), NULL);
    return fabs(value) < MAX_MEASURE ? value : 0;
}

/* Shades of grey are not. */
static gboolean is_coloured(const char *colour)
{
    int value = *colour ? (int)(g_ascii_strtoull(colour + 1, NULL, 16) & 0xFFFFFF) : 0;
    int red = value >> 16 & 0xFF, green = value >> 8 & 0xFF, blue = value & 0xFF;
    return MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue)) > 0x30;
}

static void add_face(Parser *parser, const xmlChar **attributes)
{
    const char *name = attribute(attributes, "family");
    Font *font = g_hash_table_lookup(parser->fonts, name);
    if (!font) {
        font = g_new0(Font, 1);
        for (gsize i = 0; i < G_N_ELEMENTS(font_names); i++)
            if (pattern_matches(&font_names[i].name, name))
                font->look |= font_names[i].look;
        g_hash_table_insert(parser->fonts, g_strdup(name), font);
    }
    Face face = {font, fabs(measure(attributes, "size")),
                 is_coloured(attribute(attributes, "color"))};
    g_hash_table_insert(parser->faces, g_strdup(attribute(attributes, "id")),
                        g_memdup2(&face, sizeof face));
}

/* Many files hide their fonts' names. Equal widths in unlike words give a typewriter font away. */
static void sample_pitch(Font *font, const Piece *piece, const Letter *letters)
{
    guint hash = 0, lower = 0;
    for (guint i = 0; i < piece->count; i++) {
        hash = hash * 31 + letters[i].character;
        lower += letters[i].character >= 'a' && letters[i].character <= 'z';
    }
    if (lower < MIN_SAMPLE_LETTERS || hash == font->first_hash)
        return;
    double pitch = (piece->right - piece->left) / piece->count / (piece->bottom - piece->top);
    if (font->samples++ == 0) {
        font->pitch = pitch;
        font->first_hash = hash;
    }
    font->alike += fabs(pitch - font->pitch) < font->pitch * 0.003;
}

static void end_piece(Parser *parser)
{
    const Face *face = g_steal_pointer(&parser->face);
    if (!face || !page_end_piece(parser->page, parser->piece))
        return;
    GArray *pieces = parser->page->pieces;
    const Piece *piece = &g_array_index(pieces, Piece, pieces->len - 1);
    sample_pitch(face->font, piece, page_letters(parser->page, piece));
    g_ptr_array_add(parser->piece_fonts, face->font);
    parser->letters += piece->count;
}

static void begin_piece(Parser *parser, const xmlChar **attributes)
{
    parser->face = g_hash_table_lookup(parser->faces, attribute(attributes, "font"));
    parser->bold = parser->italic = parser->link = 0;
    double left = measure(attributes, "left"), top = measure(attributes, "top");
    double height = MAX(measure(attributes, "height"), 1);
    double size = parser->face ? parser->face->size : 0;
    /* The size of a font of bitmaps is poppler's guess, and may be nothing. */
    parser->piece = (Piece){left, left + measure(attributes, "width"), top, top + height,
                            size < 1 ? height : size};
}

static void count_element(Parser *parser, const xmlChar *name, int change)
{
    parser->bold += g_str_equal(name, "b") ? change : 0;
    parser->italic += g_str_equal(name, "i") ? change : 0;
    parser->link += g_str_equal(name, "a") ? change : 0;
}

static void on_start(void *data, const xmlChar *name, const xmlChar **attributes)
{
    Parser *parser = data;
    if (g_str_equal(name, "page") && parser->pages->len < HANDOUT_MAX_PAGES) {
        end_piece(parser);
        parser->page = page_new((int)parser->pages->len + 1, measure(attributes, "width"),
                                measure(attributes, "height"));
        g_ptr_array_add(parser->pages, parser->page);
    } else if (g_str_equal(name, "fontspec")) {
        end_piece(parser);
        add_face(parser, attributes);
    } else if (g_str_equal(name, "text") && parser->page && parser->letters <= MAX_LETTERS) {
        end_piece(parser);
        begin_piece(parser, attributes);
    }
    count_element(parser, name, +1);
}

static void on_end(void *data, const xmlChar *name)
{
    if (g_str_equal(name, "text"))
        end_piece(data);
    count_element(data, name, -1);
}

static void on_text(void *data, const xmlChar *text, int length)
{
    Parser *parser = data;
    if (!parser->face || parser->page->letters->len > MAX_LETTERS)
        return;
    Look look = parser->look | parser->face->font->look | (parser->bold > 0 ? LOOK_BOLD : 0) |
                (parser->italic > 0 ? LOOK_ITALIC : 0) |
                (parser->face->is_coloured && parser->link <= 0 ? LOOK_COLOURED : 0);
    page_add_text(parser->page, (const char *)text, (gsize)length, look);
}

static void mark_measured_fonts(const Parser *parser)
{
    Font *const *font = (Font *const *)parser->piece_fonts->pdata;
    for (guint i = 0; i < parser->pages->len; i++) {
        Page *page = parser->pages->pdata[i];
        for (guint j = 0; j < page->pieces->len; j++, font++) {
            const Piece *piece = &g_array_index(page->pieces, Piece, j);
            if ((*font)->alike < MIN_SAMPLES || (*font)->alike < (*font)->samples * 0.8)
                continue;
            for (guint k = 0; k < piece->count; k++)
                page_letters(page, piece)[k].look |= LOOK_MONO;
        }
    }
}

/* Poppler's XML is often not well formed: <b>, <i> and <a> overlap, and control characters come
 * through. The HTML parser takes both in its stride. */
static void parse(Parser *parser, const char *xml)
{
    xmlInitParser();
    htmlParserCtxtPtr context = htmlNewParserCtxt();
    *context->sax = (htmlSAXHandler){.startElement = on_start,
                                     .endElement = on_end,
                                     .characters = on_text,
                                     .ignorableWhitespace = on_text};
    context->userData = parser;
    htmlCtxtReadMemory(context, xml, (int)strlen(xml), NULL, "UTF-8",
                       HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET);
    htmlFreeParserCtxt(context);
    end_piece(parser);
}

GPtrArray *pdf_text_parse(const char *xml, gboolean is_by_tex)
{
    g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func((GDestroyNotify)page_free);
    g_autoptr(GHashTable) fonts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) faces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) piece_fonts = g_ptr_array_new();
    Parser parser = {pages, fonts, faces, piece_fonts, is_by_tex ? LOOK_TEX : 0};
    parse(&parser, xml);
    if (parser.letters > MAX_LETTERS)
        return NULL;
    mark_measured_fonts(&parser);
    return g_steal_pointer(&pages);
}

static void mark_narrow(const GArray *fine, const GArray *coarse)
{
    for (guint i = 0, j = 0; i < fine->len && j < coarse->len;) {
        Letter *letter = &g_array_index(fine, Letter, i);
        gunichar other = g_array_index(coarse, Letter, j).character;
        if (letter->character != other && letter->character != ' ' && other != ' ')
            return;
        if (letter->character == ' ' && other != ' ')
            letter->look |= LOOK_NARROW;
        i += letter->character == other || letter->character == ' ';
        j += letter->character == other || other == ' ';
    }
}

void pdf_text_mark_narrow(const GPtrArray *pages, const GPtrArray *coarse)
{
    for (guint i = 0; i < MIN(pages->len, coarse->len); i++)
        mark_narrow(((const Page *)pages->pdata[i])->letters,
                    ((const Page *)coarse->pdata[i])->letters);
}
