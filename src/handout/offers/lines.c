#include "handout/offers/lines.h"

#include "handout/wording/sentences.h"

#include <string.h>

static const struct {
    const char *typeset, *typed;
} mends[] = {
    {"‘", "'"},  {"’", "'"},  {"“", "\""}, {"”", "\""}, {"„", "\""}, {"−", "-"},  {"∗", "*"},
    {"→", "->"}, {"⟶", "->"}, {"➞", "->"}, {"➔", "->"}, {"↦", "->"}, {"⇒", "=>"}, {"⟹", "=>"},
};

/* Returns how many bytes it took. */
static gsize append_mended(GString *text, const char *at)
{
    if (strncmp(at, "–", strlen("–")) == 0 && g_ascii_isdigit(at[strlen("–")])) {
        g_string_append_c(text, '-');
        return strlen("–");
    }
    for (gsize i = 0; (guchar)*at >= 0x80 && i < G_N_ELEMENTS(mends); i++) {
        if (strncmp(at, mends[i].typeset, strlen(mends[i].typeset)) == 0) {
            g_string_append(text, mends[i].typed);
            return strlen(mends[i].typeset);
        }
    }
    g_string_append_c(text, *at);
    return 1;
}

char *lines_mend(const char *text, gsize length)
{
    GString *mended = g_string_new(NULL);
    for (gsize i = 0; i < length;)
        i += append_mended(mended, text + i);
    return g_string_free(mended, FALSE);
}

char *lines_strip(const char *text)
{
    GString *copy = g_string_new(NULL);
    for (; *text; text++)
        if (*text != '`')
            g_string_append_c(copy, *text);
    return g_strstrip(g_string_free(copy, FALSE));
}

static void add_line(GArray *lines, const Block *block, Span span, const char *text, gsize length)
{
    const Line *last = lines->len ? &g_array_index(lines, Line, lines->len - 1) : NULL;
    const Line line = {length > LINE_MAX_BYTES ? g_strdup("…") : lines_mend(text, length), span,
                       block->kind, !last || last->span.block != span.block};
    g_array_append_val(lines, line);
}

static void add_lines(GArray *lines, const Sheet *sheet, guint index)
{
    const Block *block = sheet_block(sheet, index);
    const char *text = block->text->str;
    if (block->kind == BLOCK_CODE || block->kind == BLOCK_ROW) {
        for (Span span = {index}; span.start < block->text->len; span.start = span.end + 1) {
            span.end = span.start + (guint)strcspn(text + span.start, "\n");
            add_line(lines, block, span, text + span.start, span.end - span.start);
        }
    } else if (block->kind == BLOCK_HEADING) {
        Span span = {index, 0, (guint)block->text->len};
        g_autofree char *title = sentence_text(sheet, span);
        add_line(lines, block, span, title, strlen(title));
    } else {
        g_autoptr(GPtrArray) sentences = sentences_split(sheet, index, 0);
        for (guint i = 0; i < sentences->len; i++) {
            const Sentence *sentence = sentences->pdata[i];
            add_line(lines, block, sentence->span, sentence->text, strlen(sentence->text));
        }
    }
    if (lines->len > 0)
        g_array_index(lines, Line, lines->len - 1).is_last = TRUE;
}

static void clear_line(gpointer line)
{
    g_free(((Line *)line)->text);
}

GArray *lines_read(const Sheet *sheet)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_array_set_clear_func(lines, clear_line);
    for (guint i = 0; i < sheet->blocks->len; i++)
        add_lines(lines, sheet, i);
    return lines;
}
