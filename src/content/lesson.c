#include "content/lesson.h"

#include "base/text.h"

#include <md4c.h>
#include <string.h>

enum {
    MIN_FENCE_LENGTH = 3
};

static void part_free(gpointer data)
{
    LessonPart *part = data;
    g_free(part->text);
    g_free(part->input);
    g_free(part->output);
    g_free(part->error);
    g_free(part);
}

static char *join_lines(char **first, char **end)
{
    GString *text = g_string_new(NULL);
    for (char **line = first; line < end; line++)
        g_string_append_printf(text, "%s\n", *line);
    return g_string_free(text, FALSE);
}

static char **skip_blank_lines(char **line)
{
    while (*line && text_is_blank(*line))
        line++;
    return line;
}

/* Adds the lines from `first` up to `end`. Returns NULL instead if they are blank. */
static LessonPart *add_part(GPtrArray *parts, char **lines, char **first, char **end)
{
    first = skip_blank_lines(first);
    if (first >= end)
        return NULL;
    LessonPart *part = g_new(LessonPart, 1);
    *part =
        (LessonPart){.text = g_strchomp(join_lines(first, end)), .line = (int)(first - lines) + 1};
    g_ptr_array_add(parts, part);
    return part;
}

static gsize fence_length(const char *line)
{
    gsize length = strspn(line, line[0] == '~' ? "~" : "`");
    return length >= MIN_FENCE_LENGTH ? length : 0;
}

/* Which of `marks` the line opens a block with, or -1. */
static int find_mark(const char *line, const char *const *marks)
{
    gsize length = line ? fence_length(line) : 0;
    g_autofree char *mark = length ? g_strstrip(g_strdup(line + length)) : NULL;
    return mark ? text_choice(marks, mark) : -1;
}

/* The line that closes the block that `opening` starts, or the end of the lines. */
static char **find_closing(char **opening)
{
    char **line = opening + 1;
    for (; *line; line++) {
        gsize length = fence_length(*line);
        if (**line == **opening && length >= fence_length(*opening) &&
            text_is_blank(*line + length))
            break;
    }
    return line;
}

static char **line_after(char **closing)
{
    return *closing ? closing + 1 : closing;
}

/* Takes the blocks from `line` on that say what the example does. Returns the line after them. */
static char **read_behaviour(LessonPart *example, char **line)
{
    static const char *const marks[] = {"input", "output", "error", NULL};
    char **const texts[] = {&example->input, &example->output, &example->error};
    for (;;) {
        char **opening = skip_blank_lines(line);
        int mark = find_mark(*opening, marks);
        if (mark < 0 || *texts[mark])
            return line;
        char **closing = find_closing(opening);
        *texts[mark] = join_lines(opening + 1, closing);
        line = line_after(closing);
    }
}

GPtrArray *lesson_split(const char *markdown)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func(part_free);
    g_auto(GStrv) lines = g_strsplit(markdown ? markdown : "", "\n", -1);
    char **note = lines, **line = lines;
    while (*line) {
        if (!fence_length(*line)) {
            line++;
            continue;
        }
        char **opening = line, **closing = find_closing(opening);
        line = line_after(closing);
        int language = find_mark(*opening, language_names);
        if (language < 0)
            continue;
        add_part(parts, lines, note, opening);
        LessonPart *example = add_part(parts, lines, opening + 1, closing);
        if (example) {
            example->is_example = TRUE;
            example->language = (Language)language;
            line = read_behaviour(example, line);
        }
        note = line;
    }
    add_part(parts, lines, note, line);
    return parts;
}

typedef struct {
    Words *pieces;
    GString *piece; /* the one that is open, or NULL */
} Gathering;

static int pass_block(MD_BLOCKTYPE type G_GNUC_UNUSED, void *detail G_GNUC_UNUSED,
                      void *data G_GNUC_UNUSED)
{
    return 0;
}

static int enter_span(MD_SPANTYPE type, void *detail G_GNUC_UNUSED, void *data)
{
    if (type == MD_SPAN_CODE)
        ((Gathering *)data)->piece = g_string_new(NULL);
    return 0;
}

static int leave_span(MD_SPANTYPE type, void *detail G_GNUC_UNUSED, void *data)
{
    Gathering *gathering = data;
    if (type != MD_SPAN_CODE)
        return 0;
    g_autoptr(GString) piece = g_steal_pointer(&gathering->piece);
    g_string_replace(piece, "\\|", "|", 0); /* as a table needs it written */
    words_add(gathering->pieces, piece->str);
    return 0;
}

static int take_text(MD_TEXTTYPE type G_GNUC_UNUSED, const MD_CHAR *text, MD_SIZE size, void *data)
{
    Gathering *gathering = data;
    if (gathering->piece)
        g_string_append_len(gathering->piece, text, size);
    return 0;
}

Words *lesson_inline_code(const char *markdown)
{
    static const MD_PARSER parser = {0,          MD_FLAG_NOHTML, pass_block, pass_block,
                                     enter_span, leave_span,     take_text};
    Gathering gathering = {words_new()};
    md_parse(markdown, (MD_SIZE)strlen(markdown), &parser, &gathering);
    return gathering.pieces;
}
