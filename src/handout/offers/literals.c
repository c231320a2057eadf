#include "handout/offers/literals.h"

#include "base/pattern.h"
#include "base/text.h"
#include "content/value.h"

#include <string.h>

static gboolean is_name_byte(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || ((guchar)byte >= 0x80 && (guchar)byte < 0xe0);
}

static const char *skip_string(const char *text)
{
    const char *at = text + 1;
    for (; *at && *at != *text; at++)
        at += *at == '\\' && at[1];
    return *at ? at + 1 : NULL;
}

static const char *skip_word(const char *text)
{
    const char *at = text + (*text == '-');
    gboolean is_number = g_ascii_isdigit(*at) || *at == '.';
    while (is_name_byte(*at) ||
           (is_number && g_ascii_isdigit(at[*at != '\0']) &&
            (*at == '.' || (at > text && strchr("+-", *at) && g_ascii_tolower(at[-1]) == 'e'))))
        at++;
    return at > text + (*text == '-') ? at : NULL;
}

const char *literals_skip(const char *text)
{
    if (*text == '"' || *text == '\'')
        return skip_string(text);
    if (!*text || !strchr("([{", *text))
        return *text ? skip_word(text) : NULL;
    int depth = 0;
    for (const char *at = text; at && *at;) {
        depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
        if (depth == 0)
            return at + 1;
        at = *at == '"' || *at == '\'' ? skip_string(at) : at + 1;
    }
    return NULL;
}

static void append_word(GString *python, const char *word, Language language)
{
    static Pattern suffixed = {"^(-?[\\d.]+(?:[eE][-+]?\\d+)?)[fFlLuU]+$"};
    g_auto(GStrv) number = language == LANGUAGE_PYTHON ? NULL : pattern_groups(&suffixed, word);
    if (text_is_among(word, "true TRUE"))
        g_string_append(python, "True");
    else if (text_is_among(word, "false FALSE"))
        g_string_append(python, "False");
    else if (g_str_has_prefix(word, "0x") && strlen(word) < 18)
        g_string_append_printf(python, "%" G_GUINT64_FORMAT, g_ascii_strtoull(word, NULL, 16));
    else
        g_string_append(python, number ? number[0] : word);
}

/* `bare` gets the same without keywords. FALSE for what only looks like a value. */
static gboolean respell(const char *text, Language language, GString *python, GString *bare)
{
    for (const char *at = text, *end; *at; at = end) {
        gboolean is_string = *at == '"' || *at == '\'';
        const char *word_end = is_string ? skip_string(at) : skip_word(at);
        end = word_end ? word_end : at + 1;
        g_autofree char *piece = g_strndup(at, (gsize)(end - at));
        gsize start = python->len, gap = strspn(end, " ");
        if (*at == '<' || (*at == '0' && g_ascii_isdigit(at[1])))
            return FALSE;
        if (word_end && !is_string && end[gap] == '=' && language == LANGUAGE_PYTHON) {
            g_string_append_printf(python, "%s=", piece);
            end += gap + 1 + strspn(end + gap + 1, " ");
            continue;
        }
        if (word_end && !is_string)
            append_word(python, piece, language);
        else if (language != LANGUAGE_PYTHON && (*at == '{' || *at == '}'))
            g_string_append_c(python, *at == '{' ? '[' : ']');
        else
            g_string_append(python, piece);
        g_string_append(bare, python->str + start);
    }
    return TRUE;
}

char *literals_read(const char *text, gsize length, Language language)
{
    g_autofree char *copy = g_strstrip(g_strndup(text, length));
    g_autoptr(GString) python = g_string_new(NULL), bare = g_string_new(NULL);
    g_autoptr(Value) value =
        respell(copy, language, python, bare) ? value_parse(python->str, python->len) : NULL;
    return value ? g_strdup(python->str) : NULL;
}

char *literals_read_arguments(const char *text, gsize length, Language language, int *count)
{
    g_autofree char *copy = g_strstrip(g_strndup(text, length));
    g_autoptr(GString) python = g_string_new(NULL), bare = g_string_new("[");
    if (!respell(copy, language, python, bare))
        return NULL;
    g_string_append_c(bare, ']');
    g_autoptr(Value) values = value_parse(bare->str, bare->len);
    if (values && count)
        *count = (int)values->items->len;
    return values ? g_strdup(python->str) : NULL;
}

Words *literals_names(const char *code)
{
    Words *names = words_new();
    int depth = 0;
    for (const char *at = code, *end; *at; at = end) {
        depth += (*at == '(') - (*at == ')');
        end = *at == '"' || *at == '\'' ? skip_string(at)
              : *at == '#'              ? at + strcspn(at, "\n")
              : is_name_byte(*at)       ? skip_word(at)
                                        : NULL;
        end = end ? end : at + 1;
        if ((!g_ascii_isalpha(*at) && *at != '_') || (at > code && at[-1] == '.') || *end == '"' ||
            *end == '\'' || (depth > 0 && *end == '=' && end[1] != '='))
            continue;
        if (!text_span_is_among(
                at, (gsize)(end - at),
                "True False None and or not in is if else for lambda import from as"))
            words_add_printf(names, "%.*s", (int)(end - at), at);
    }
    return names;
}

gboolean literals_is_module(const char *name)
{
    return text_is_among(name,
                         "bisect collections copy csv datetime decimal fractions functools "
                         "heapq itertools json math matplotlib numpy operator os pandas random "
                         "re scipy sklearn statistics string sys time typing");
}
