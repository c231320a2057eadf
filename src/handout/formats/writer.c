/* Text is gathered as glyphs, and becomes the blocks' strings only at the end, when the whole
 * handout can say how its broken words are spelt. */
#include "handout/formats/writer.h"

#include "base/error.h"
#include "handout/formats/glyph.h"
#include "handout/formats/wraps.h"
#include "handout/read.h"

#include <string.h>

enum {
    /* Normalising is quadratic in the marks on one letter. No language has this many. */
    MAX_CLUSTER_GLYPHS = 32,
    STYLE_KINDS = STYLE_EMPHASIS + 1,
};

struct Writer {
    Sheet *sheet;
    GArray *glyphs; /* of every block, with a line end after each */
    GArray *ends;   /* of guint: where each block's glyphs end */
    gsize bytes, source_length;
    guint source_end; /* of the latest glyph */
    int page;

    /* The block in hand. It joins the sheet when it ends with some text. */
    BlockKind kind;
    int level;
    char *marker;
    guint first;
    gboolean has_text;
    gboolean is_mid_word; /* after a soft hyphen, so a line end is no space */
};

Writer *writer_new(const char *format)
{
    Writer *writer = g_new(Writer, 1);
    *writer = (Writer){sheet_new(format), g_array_new(FALSE, FALSE, sizeof(Glyph)),
                       g_array_new(FALSE, FALSE, sizeof(guint)), .kind = BLOCK_PARAGRAPH};
    return writer;
}

void writer_free(Writer *writer)
{
    g_clear_pointer(&writer->sheet, sheet_free);
    g_array_unref(writer->glyphs);
    g_array_unref(writer->ends);
    g_free(writer->marker);
    g_free(writer);
}

gboolean writer_has_text(const Writer *writer)
{
    return writer->has_text;
}

gboolean writer_is_full(const Writer *writer)
{
    return writer->bytes > HANDOUT_MAX_TEXT_BYTES || writer->ends->len > WRITER_MAX_BLOCKS;
}

void writer_set_page(Writer *writer, int page)
{
    writer->page = MAX(writer->page, page);
}

const char *writer_keep_source(Writer *writer, const char *source)
{
    writer->source_length = strlen(source);
    return writer->sheet->source = g_strdup(source);
}

static gboolean is_white(gunichar character)
{
    return character == ' ' || character == '\t' || character == '\n';
}

/* Of the block in hand. NULL if it has none. */
static Glyph *last_glyph(const Writer *writer)
{
    guint count = writer->glyphs->len;
    return count > writer->first ? &g_array_index(writer->glyphs, Glyph, count - 1) : NULL;
}

static void push(Writer *writer, Glyph glyph)
{
    glyph.page = (guint16)writer->page;
    writer->source_end = glyph.end;
    g_array_append_val(writer->glyphs, glyph);
    writer->bytes += (gsize)g_unichar_to_utf8(glyph.character, NULL);
}

/* `characters` are ASCII. A full writer stays full, since it may have ignored text. */
static void trim(Writer *writer, const char *characters)
{
    const Glyph *last = last_glyph(writer);
    while (last && last->character < 0x80 && strchr(characters, (int)last->character)) {
        g_array_set_size(writer->glyphs, writer->glyphs->len - 1);
        writer->bytes -= !writer_is_full(writer);
        last = last_glyph(writer);
    }
}

/* For text that is not in the source. */
static Glyph glyph_after_last(const Writer *writer, gunichar character, Styles styles)
{
    return (Glyph){character, writer->source_end, writer->source_end, .styles = (guint8)styles};
}

static void end_block(Writer *writer)
{
    trim(writer, " \t\n");
    if (writer->has_text) {
        Block *block = sheet_add(writer->sheet, writer->kind);
        block->level = writer->level;
        block->marker = g_steal_pointer(&writer->marker);
        g_array_append_val(writer->ends, writer->glyphs->len);
        Glyph between = glyph_after_last(writer, '\n', AS_PLAIN);
        g_array_append_val(writer->glyphs, between);
    }
    g_clear_pointer(&writer->marker, g_free);
    writer->first = writer->glyphs->len;
    writer->has_text = writer->is_mid_word = FALSE;
}

void writer_begin(Writer *writer, BlockKind kind, int level, const char *marker)
{
    end_block(writer);
    writer->kind = kind;
    writer->level = CLAMP(level, kind == BLOCK_HEADING || kind == BLOCK_ITEM, WRITER_MAX_LEVEL);
    writer->marker = g_strdup(marker);
}

static void put_space(Writer *writer, Glyph glyph)
{
    Glyph *last = last_glyph(writer);
    gboolean is_wrap = glyph.character == '\n';
    if (writer->kind == BLOCK_CODE) {
        if (is_wrap)
            trim(writer, " \t");
        if (!is_wrap || writer->has_text)
            push(writer, glyph);
    } else if (last && last->character == ' ') {
        last->is_wrap |= is_wrap;
    } else if (last && last->character != '\t' && !writer->is_mid_word) {
        glyph.character = ' ';
        glyph.is_wrap = (guint8)is_wrap;
        push(writer, glyph);
    }
}

/* `is_line_end` says whether only spaces follow it on its line, in the text at hand. */
static void put(Writer *writer, Glyph glyph, gboolean is_line_end)
{
    const Glyph *last = last_glyph(writer);
    if (glyph.character == SOFT_HYPHEN)
        writer->is_mid_word = is_line_end && last && g_unichar_isalpha(last->character);
    if (writer->kind == BLOCK_CODE)
        glyph.styles &= (guint8)~AS_CODE;

    gunichar parts[GLYPH_MAX_PARTS];
    gsize count = glyph_spell(last ? last->character : 0, glyph.character, parts);
    for (gsize i = 0; i < count; i++) {
        glyph.character = parts[i] == '\f' ? '\n' : parts[i];
        if (is_white(glyph.character)) {
            put_space(writer, glyph);
        } else {
            push(writer, glyph);
            writer->has_text = TRUE;
            writer->is_mid_word = FALSE;
        }
    }
}

static gboolean ends_line(const char *text, const char *end)
{
    while (text < end && (*text == ' ' || *text == '\r'))
        text++;
    return text == end || *text == '\n';
}

gboolean writer_is_in_source(const Writer *writer, const char *text)
{
    return (guintptr)text - (guintptr)writer->sheet->source < writer->source_length;
}

void writer_add(Writer *writer, const char *text, gssize length, Styles styles)
{
    const char *end = text + (length < 0 ? strlen(text) : (gsize)length);
    for (const char *next; text < end && !writer_is_full(writer); text = next) {
        gunichar character = g_utf8_get_char_validated(text, end - text);
        gboolean is_valid = g_unichar_validate(character);
        next = is_valid ? g_utf8_next_char(text) : text + 1;
        Glyph glyph = glyph_after_last(writer, is_valid ? character : 0, styles);
        if (writer_is_in_source(writer, text)) {
            glyph.start = (guint)(text - writer->sheet->source);
            glyph.end = (guint)(next - writer->sheet->source);
        }
        put(writer, glyph, character == SOFT_HYPHEN && ends_line(next, end));
    }
}

void writer_add_for(Writer *writer, const char *text, const char *source, gsize length,
                    Styles styles)
{
    guint first = writer->glyphs->len;
    writer_add(writer, text, -1, styles);
    for (guint i = first; i < writer->glyphs->len && writer_is_in_source(writer, source); i++) {
        Glyph *glyph = &g_array_index(writer->glyphs, Glyph, i);
        glyph->start = (guint)(source - writer->sheet->source);
        glyph->end = writer->source_end = glyph->start + (guint)length;
    }
}

void writer_end_line(Writer *writer)
{
    const Glyph *last = last_glyph(writer);
    writer_add(writer, "\n", 1, last ? last->styles : AS_PLAIN);
}

void writer_next_cell(Writer *writer)
{
    trim(writer, " ");
    writer->is_mid_word = FALSE;
    if (!writer_is_full(writer))
        push(writer, glyph_after_last(writer, '\t', AS_PLAIN));
}

static gboolean combines(gunichar character)
{
    gboolean is_later_jamo = character >= 0x1160 && character <= 0x11FF;
    return is_later_jamo || g_unichar_ismark(character);
}

/* Appends a letter with its marks, in NFC. Returns how many glyphs that took. */
static guint append_cluster(GString *text, const Glyph *glyphs, guint available)
{
    gsize start = text->len;
    guint count = 0;
    do
        g_string_append_unichar(text, glyphs[count++].character);
    while (count < MIN(available, MAX_CLUSTER_GLYPHS) && combines(glyphs[count].character));
    if (text->len > start + 1) {
        g_autofree char *composed = g_utf8_normalize(text->str + start, -1, G_NORMALIZE_NFC);
        g_string_append(g_string_truncate(text, start), composed);
    }
    return count;
}

/* The new bytes came from `start` up to `end`. A single byte that stands for several can name only
 * one of them: the first if a quotation could begin with it, and otherwise the last. */
static void note_origins(Block *block, guint start, guint end)
{
    guint first = block->origins->len, last = MAX(end, 1) - 1;
    gboolean starts_word = first == 0 || is_white((guchar)block->text->str[first - 1]);
    for (guint i = first; i < block->text->len; i++) {
        gboolean names_end = i + 1 == block->text->len && (i > first || !starts_word);
        guint origin = names_end ? last : MIN(start, last);
        if (i > 0)
            origin = MAX(origin, g_array_index(block->origins, guint, i - 1));
        g_array_append_val(block->origins, origin);
    }
}

/* `open` has, for each kind, one more than the index of the style that is running, or 0. A style
 * neither begins nor ends with white space. */
static void note_styles(Block *block, guint open[STYLE_KINDS], const Glyph *glyph, guint start)
{
    for (int kind = 0; kind < STYLE_KINDS; kind++) {
        if (!(glyph->styles & 1U << kind)) {
            open[kind] = 0;
        } else if (!is_white(glyph->character)) {
            if (!open[kind]) {
                Style style = {(StyleKind)kind, start};
                open[kind] = g_array_append_val(block->styles, style)->len;
            }
            g_array_index(block->styles, Style, open[kind] - 1).end = (guint)block->text->len;
        }
    }
}

static void fill_block(Block *block, const Glyph *glyphs, guint count)
{
    guint open[STYLE_KINDS] = {0};
    block->page = glyphs->page;
    for (guint i = 0; i < count;) {
        const Glyph *glyph = &glyphs[i];
        guint start = (guint)block->text->len;
        if (!glyph->character) {
            i++;
            continue;
        }
        i += append_cluster(block->text, glyph, count - i);
        note_styles(block, open, glyph, start);
        if (block->origins)
            note_origins(block, glyph->start, glyphs[i - 1].end);
        while (!is_white(glyph->character) &&
               block->page + (int)block->page_turns->len < glyph->page)
            g_array_append_val(block->page_turns, start);
    }
}

Sheet *writer_refuse_length(const char *name, GError **error)
{
    error_set(error, HONE_ERROR_TOO_LARGE,
              "\"%s\" has too much text: a handout can have %d MiB, in %d paragraphs. Keep only "
              "the assignment's part of it.",
              name, HANDOUT_MAX_TEXT_BYTES >> 20, WRITER_MAX_BLOCKS);
    return NULL;
}

Sheet *writer_finish(Writer *writer, const char *name, GError **error)
{
    end_block(writer);
    if (writer_is_full(writer))
        return writer_refuse_length(name, error);

    wraps_mend(writer->glyphs);
    for (guint i = 0, first = 0; i < writer->ends->len; i++) {
        Block *block = writer->sheet->blocks->pdata[i];
        guint end = g_array_index(writer->ends, guint, i);
        if (writer->sheet->source)
            block->origins = g_array_new(FALSE, FALSE, sizeof(guint));
        fill_block(block, &g_array_index(writer->glyphs, Glyph, first), end - first);
        first = end + 1;
    }
    return g_steal_pointer(&writer->sheet);
}

char *writer_clean_line(const char *text)
{
    g_autoptr(Writer) writer = writer_new("text");
    writer_add(writer, text, -1, AS_PLAIN);
    g_autoptr(Sheet) sheet = writer_finish(writer, "", NULL);
    return sheet && sheet->blocks->len > 0 ? g_strdup(sheet_block(sheet, 0)->text->str) : NULL;
}
