#include "syntax/c_tokens.h"

#include <string.h>

enum {
    RAW_DELIMITER_LIMIT = 16
};

/* The line ends that are taken out go back in after the joined line. */
static char *join_lines(const char *code)
{
    GString *text = g_string_new(NULL);
    guint owed = 0;
    for (; *code; code++) {
        if (code[0] == '\\' && (code[1] == '\n' || (code[1] == '\r' && code[2] == '\n'))) {
            code += code[1] == '\r' ? 2 : 1;
            owed++;
            continue;
        }
        g_string_append_c(text, *code);
        for (; *code == '\n' && owed > 0; owed--)
            g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

static gboolean is_word_byte(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || byte == '$' || (guchar)byte >= 0x80;
}

/* Just past the next `mark`, or the end of the text. */
static const char *past(const char *text, const char *mark)
{
    gsize length = strlen(mark);
    while (*text && strncmp(text, mark, length) != 0)
        text++;
    return *text ? text + length : text;
}

/* One that is left open ends with its line. */
static const char *quoted_end(const char *text)
{
    char quote = *text++;
    for (; *text && *text != quote && *text != '\n'; text++)
        if (*text == '\\' && text[1])
            text++;
    return *text == quote ? text + 1 : text;
}

static const char *raw_string_end(const char *quote)
{
    int length = 0;
    while (length < RAW_DELIMITER_LIMIT && quote[length + 1] && quote[length + 1] != '(')
        length++;
    g_autofree char *closing = g_strdup_printf(")%.*s\"", length, quote + 1);
    return past(quote, closing);
}

static const char *word_end(const char *text)
{
    gboolean is_number = g_ascii_isdigit(*text);
    const char *end = text;
    while (is_word_byte(*end) ||
           (is_number && (*end == '.' || (*end == '\'' && g_ascii_isalnum(end[1])))))
        end++;
    gboolean opens_raw_string = *end == '"' && end[-1] == 'R' && end - text <= 3;
    return opens_raw_string ? raw_string_end(end) : end;
}

static const char *token_end(const char *text)
{
    if (is_word_byte(*text))
        return word_end(text);
    if (*text == '"' || *text == '\'')
        return quoted_end(text);
    return text + (text[0] == '#' && text[1] == '#' ? 2 : 1);
}

/* `text` itself unless a blank or a comment starts there. */
static const char *space_end(const char *text)
{
    if (text[0] == '/' && text[1] == '*')
        return past(text + 2, "*/");
    if (text[0] == '/' && text[1] == '/') {
        while (*text && *text != '\n')
            text++;
        return text;
    }
    return g_ascii_isspace(*text) ? text + 1 : text;
}

GArray *c_tokens(const char *code, guint limit, GStringChunk *texts)
{
    g_autofree char *joined = join_lines(code);
    GArray *tokens = g_array_sized_new(FALSE, FALSE, sizeof(Token), 1);
    Token next = {.line = 1, .starts_line = TRUE};
    for (const char *text = joined; *text && tokens->len < limit;) {
        const char *end = space_end(text);
        if (end > text) {
            next.starts_line |= *text == '\n';
            next.follows_space = TRUE;
        } else {
            end = token_end(text);
            next.text = g_string_chunk_insert_len(texts, text, end - text);
            g_array_append_val(tokens, next);
            next = (Token){.line = next.line};
        }
        for (; text < end; text++)
            next.line += *text == '\n';
    }
    return tokens;
}
