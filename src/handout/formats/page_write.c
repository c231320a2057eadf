/* Turns a line's letters back into what their author typed. */
#include "base/text.h"
#include "handout/formats/page_line.h"

enum {
    MIN_CITING_LETTERS = 3, /* a shorter word with a raised number is a variable and its power */
};

/* What typesetters put for the characters of a keyboard, and the looks in which they do. */
static const struct {
    gunichar shown, typed;
    Look looks;
} substitutes[] = {
    {0x02C6, '^', LOOK_MONO | LOOK_TEX},
    {0x02DC, '~', LOOK_MONO | LOOK_TEX},
    {0x2212, '-', LOOK_MONO | LOOK_TEX},
    {0x2217, '*', LOOK_MONO | LOOK_TEX},
    {0x2018, '\'', LOOK_MONO},
    {0x2019, '\'', LOOK_MONO},
    {0x201C, '"', LOOK_MONO},
    {0x201D, '"', LOOK_MONO},
    {0x2423, ' ', LOOK_MONO}, /* a space made visible */
};

Styles look_styles(Look look)
{
    return (look & LOOK_MONO ? AS_CODE : 0) | (look & LOOK_BOLD ? AS_STRONG : 0) |
           (look & (LOOK_ITALIC | LOOK_COLOURED) ? AS_EMPHASIS : 0);
}

void letter_write(gunichar character, Look look, Writer *writer)
{
    for (gsize i = 0; i < G_N_ELEMENTS(substitutes); i++)
        if (character == substitutes[i].shown && look & substitutes[i].looks)
            character = substitutes[i].typed;
    char bytes[6];
    writer_add(writer, bytes, g_unichar_to_utf8(character, bytes), look_styles(look));
}

static gboolean are_all(const Letter *letters, guint count, gboolean (*test)(gunichar))
{
    for (guint i = 0; i < count; i++)
        if (!test(letters[i].character))
            return FALSE;
    return TRUE;
}

static gboolean is_citation(const Line *line, guint first, guint count)
{
    if (!line->has_notes || !are_all(line->letters + first, count, g_unichar_isdigit))
        return FALSE;
    gunichar before = line->letters[first - 1].character;
    return (g_unichar_ispunct(before) && before != ')') ||
           (first >= MIN_CITING_LETTERS && are_all(line->letters + first - MIN_CITING_LETTERS,
                                                   MIN_CITING_LETTERS, g_unichar_isalpha));
}

/* The "th" of "4th", or a sign such as † that is always raised. */
static gboolean needs_no_mark(const Letter *letters, guint count)
{
    char suffix[3] = {0};
    for (guint i = 0; i < 2 && count == 2; i++)
        suffix[i] = (char)MIN(letters[i].character, 0x7F);
    return text_is_among(suffix, "st nd rd th er") ||
           (count == 1 && !g_unichar_isalnum(letters->character));
}

/* As x^2, a_i or 2^(n+1). A footnote's number is left out where it is cited. */
static void write_script(const Line *line, guint first, guint count, Writer *writer)
{
    const Letter *letters = line->letters + first;
    gboolean is_raised = (letters->look & LOOK_RAISED) != 0;
    gboolean is_attached = first > 0 && letters[-1].character != ' ';
    if (is_raised && is_attached && is_citation(line, first, count))
        return;
    gboolean is_marked = is_attached && !needs_no_mark(letters, count);
    gboolean is_bracketed = is_marked && !are_all(letters, count, g_unichar_isalnum);
    writer_add(writer, is_raised ? "^(" : "_(", is_marked + is_bracketed,
               look_styles(letters->look));
    for (guint i = 0; i < count; i++)
        letter_write(letters[i].character, letters[i].look, writer);
    writer_add(writer, first == 0 ? " " : is_bracketed ? ")" : "", -1, look_styles(letters->look));
}

/* Google Docs puts an invisible character where the style changes, which may come out as a space.
 */
static gboolean is_stray_space(const Line *line, guint index)
{
    const Letter *letter = &line->letters[index];
    return letter->character == ' ' && (letter[1].character == ',' || letter[1].character == '.') &&
           (letter[-1].look ^ letter[1].look) & (LOOK_BOLD | LOOK_ITALIC) &&
           (index + 2 == line->count || letter[2].character == ' ');
}

void line_write(const Line *line, guint first, guint end, Writer *writer)
{
    writer_set_page(writer, line->page->number);
    for (guint count; first < end; first += count) {
        const Letter *letter = &line->letters[first];
        Look script = letter->look & (LOOK_RAISED | LOOK_LOWERED);
        for (count = 1; first + count < end && letter[count].look & script;)
            count++;
        if (script)
            write_script(line, first, count, writer);
        else if (!is_stray_space(line, first))
            letter_write(letter->character, letter->look, writer);
    }
}
