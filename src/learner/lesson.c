#include "learner/lesson.h"

#include "base/text.h"

#include <string.h>

enum {
    MIN_FENCE_LENGTH = 3
};

static void part_clear(gpointer part)
{
    g_free(((LessonPart *)part)->text);
}

/* Adds the lines from `first` up to `end`, unless they are blank. `language` is -1 for a note. */
static void add_part(GArray *parts, char **first, char **end, int language)
{
    while (first < end && !(*first)[strspn(*first, " \t")])
        first++;
    if (first == end)
        return;
    GString *text = g_string_new(NULL);
    for (char **line = first; line < end; line++)
        g_string_append_printf(text, "%s\n", *line);
    const LessonPart part = {language < 0 ? CELL_NOTE : CELL_CODE, (Language)MAX(language, 0),
                             g_strchomp(g_string_free(text, FALSE))};
    g_array_append_val(parts, part);
}

static gsize fence_length(const char *line)
{
    gsize length = strspn(line, line[0] == '~' ? "~" : "`");
    return length >= MIN_FENCE_LENGTH ? length : 0;
}

/* The line that closes the block that `opening` starts, or the end of the lines. */
static char **find_closing(char **opening)
{
    char **line = opening + 1;
    for (; *line; line++) {
        gsize length = fence_length(*line);
        if (**line == **opening && length >= fence_length(*opening) &&
            !(*line)[length + strspn(*line + length, " \t")])
            break;
    }
    return line;
}

GArray *lesson_split(const char *markdown)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(LessonPart));
    g_array_set_clear_func(parts, part_clear);
    g_auto(GStrv) lines = g_strsplit(markdown, "\n", -1);
    char **note = lines, **line = lines;
    while (*line) {
        if (!fence_length(*line)) {
            line++;
            continue;
        }
        char **opening = line, **closing = find_closing(opening);
        line = *closing ? closing + 1 : closing;
        g_autofree char *mark = g_strstrip(g_strdup(*opening + fence_length(*opening)));
        int language = text_choice(language_names, mark);
        if (language >= 0) {
            add_part(parts, note, opening, -1);
            add_part(parts, opening + 1, closing, language);
            note = line;
        }
    }
    add_part(parts, note, line, -1);
    return parts;
}
