#include "handout/offers/lines.h"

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

/* For each byte and one more, whether it is styled as code within prose. */
static guint8 *mark_code(const Block *block)
{
    guint8 *is_code = g_malloc0(block->text->len + 1);
    for (guint i = 0; block->kind != BLOCK_CODE && i < block->styles->len; i++) {
        const Style *style = &g_array_index(block->styles, Style, i);
        if (style->kind == STYLE_CODE)
            memset(is_code + style->start, TRUE, style->end - style->start);
    }
    return is_code;
}

static char *write_line(const char *text, const guint8 *is_code, Span span)
{
    if (span.end - span.start > LINE_MAX_BYTES)
        return g_strdup("…");
    GString *line = g_string_new(NULL);
    gboolean is_open = FALSE;
    for (gsize i = span.start; i < span.end; i += append_mended(line, text + i)) {
        if (is_code[i] != is_open)
            g_string_append_c(line, '`');
        is_open = is_code[i];
    }
    return g_string_free(g_string_append(line, is_open ? "`" : ""), FALSE);
}

static gboolean follows(const char *text, guint end, const char *word)
{
    return end >= strlen(word) &&
           g_ascii_strncasecmp(text + end - strlen(word), word, strlen(word)) == 0;
}

/* A session whose lines were run together is parted at its prompts too. */
static guint find_sentence_end(const char *text, const guint8 *is_code, guint start)
{
    int depth = 0;
    guint i = start;
    for (; text[i]; i++) {
        depth = text[i] == '(' ? depth + 1 : MAX(depth - (text[i] == ')'), 0);
        if (text[i] != ' ' || i == start)
            continue;
        gboolean is_stop = strchr(".!?", text[i - 1]) && !follows(text, i, "e.g.") &&
                           !follows(text, i, "i.e.") && !follows(text, i, "...");
        if (strncmp(text + i, " >>> ", strlen(" >>> ")) == 0 ||
            (is_stop && !is_code[i] && (depth == 0 || i - start > LINE_MAX_BYTES / 4)))
            break;
    }
    return i;
}

static void add_lines(GArray *lines, const Block *block, guint index)
{
    const char *text = block->text->str;
    g_autofree guint8 *is_code = mark_code(block);
    for (Span span = {index}; span.start < block->text->len; span.start = span.end + 1) {
        if (block->kind == BLOCK_PARAGRAPH || block->kind == BLOCK_ITEM)
            span.end = find_sentence_end(text, is_code, span.start);
        else
            span.end = span.start + (guint)strcspn(text + span.start, "\n");
        const Line line = {write_line(text, is_code, span), span, block->kind, span.start == 0,
                           span.end + 1 >= block->text->len};
        g_array_append_val(lines, line);
    }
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
        add_lines(lines, sheet_block(sheet, i), i);
    return lines;
}
