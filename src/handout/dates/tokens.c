#include "handout/dates/tokens.h"

#include "base/text.h"

#include <string.h>

enum {
    MARGIN = 8,
    MOST_DIGITS = 4, /* no part of a date has more */
};

static gboolean is_letter(gunichar character)
{
    return g_unichar_isalpha(character) && !g_unichar_iswide(character);
}

/* Its plainest form: "e" for "É", "2" for a wide "２", "-" for any dash. */
static gunichar fold(gunichar character)
{
    if (character < 0x80)
        return (gunichar)g_ascii_tolower((char)character);
    if (character == 0x2212 || g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION)
        return '-';
    if (character == 0x2019)
        return '\'';
    gunichar base = character;
    if (g_unichar_get_script(character) != G_UNICODE_SCRIPT_HANGUL)
        g_unichar_fully_decompose(character, TRUE, &base, 1);
    return g_unichar_tolower(base);
}

static gboolean is_digit(gunichar character)
{
    return character >= '0' && character <= '9';
}

/* Returns where the token ends. */
static const char *read_token(const char *at, GString *text)
{
    gunichar first = fold(g_utf8_get_char(at)), next = first;
    g_string_truncate(text, 0);
    do {
        g_string_append_unichar(text, next);
        at = g_utf8_next_char(at);
        next = fold(g_utf8_get_char(at));
    } while ((is_digit(first) && is_digit(next)) || (is_letter(first) && is_letter(next)));
    return at;
}

static void add_margin(GArray *list, guint offset)
{
    const Token empty = {"", offset, offset};
    for (int i = 0; i < MARGIN; i++)
        g_array_append_val(list, empty);
}

Tokens *tokens_new(const char *text)
{
    Tokens *tokens = g_new(Tokens, 1);
    *tokens = (Tokens){g_array_new(FALSE, FALSE, sizeof(Token)), g_string_chunk_new(256)};
    g_autoptr(GString) folded = g_string_new(NULL);
    add_margin(tokens->list, 0);
    for (const char *at = text, *end; *(at += strspn(at, " ")); at = end) {
        end = read_token(at, folded);
        gboolean is_number = g_ascii_isdigit(*folded->str) && folded->len <= MOST_DIGITS;
        const Token token = {
            g_string_chunk_insert(tokens->texts, folded->str),
            (guint)(at - text),
            (guint)(end - text),
            .digits = is_number ? (int)folded->len : 0,
            .number = is_number ? (int)g_ascii_strtoll(folded->str, NULL, 10) : 0,
            .is_word = g_unichar_isalpha(g_utf8_get_char(folded->str)),
            .is_capital = g_unichar_isupper(g_utf8_get_char(at)),
            .is_joined = at > text && at[-1] != ' ',
        };
        g_array_append_val(tokens->list, token);
    }
    add_margin(tokens->list, (guint)strlen(text));
    tokens->first = &g_array_index(tokens->list, Token, MARGIN);
    tokens->end = &g_array_index(tokens->list, Token, tokens->list->len - MARGIN);
    return tokens;
}

void tokens_free(Tokens *tokens)
{
    g_array_unref(tokens->list);
    g_string_chunk_free(tokens->texts);
    g_free(tokens);
}

gboolean token_is(const Token *token, const char *words)
{
    return *token->text && strstr(words, token->text) && text_is_among(token->text, words);
}

gboolean token_accept(const Token **token, const char *words)
{
    gboolean is_there = token_is(*token, words);
    *token += is_there;
    return is_there;
}

gboolean token_is_stop(const Token *token)
{
    if (token_is(token, "."))
        return token[1].is_capital && !token[1].is_joined &&
               !token_is(token - 1, "m mon tue tues wed thu thur thurs fri sat sun dr prof");
    return !*token->text || token_is(token, "! ? ; 。 \n");
}
