/* A question is read twice: for the names in it, which it must write as code or speak of as names,
 * and then for the map's words. So `for` and "a for loop" are leads, and "for me" is not. */

#include "base/pattern.h"
#include "base/text.h"
#include "references/leads.h"

#include <string.h>

enum {
    MAX_QUESTION_BYTES = 4000,
    MAX_PHRASE_WORDS = 5,
};

typedef struct {
    char *text;
    gboolean is_code;
} Token;

static void token_clear(gpointer token)
{
    g_free(((Token *)token)->text);
}

/* A name with its qualifiers is one token. Backticks make code of what is between them. */
static GArray *read_tokens(const char *question)
{
    static Pattern token = {"`+|\\.?[A-Za-z_]\\w*(?:(?:\\.|::)[A-Za-z_]\\w*)*|\\d\\w*"};
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(Token));
    g_array_set_clear_func(tokens, token_clear);
    gboolean quoted = FALSE;
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern_regex(&token), question, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start = 0, end = 0;
        g_match_info_fetch_pos(match, 0, &start, &end);
        if (question[start] == '`') {
            quoted = !quoted && strchr(question + end, '`');
            continue;
        }
        char *text = g_match_info_fetch(match, 0);
        gboolean is_code = quoted || question[end] == '(' || strpbrk(text, "._:");
        g_array_append_vals(tokens, &(Token){text, is_code}, 1);
    }
    return tokens;
}

static gboolean token_is_among(const GArray *tokens, guint index, const char *words)
{
    if (index >= tokens->len)
        return FALSE;
    g_autofree char *word = g_ascii_strdown(g_array_index(tokens, Token, index).text, -1);
    return text_is_among(word, words);
}

/* As in "what does zip do" and "the range function". */
static gboolean is_spoken_of(const GArray *tokens, guint index)
{
    if (index == 0 || token_is_among(tokens, index, "it this that"))
        return FALSE;
    return (token_is_among(tokens, index - 1, "does") &&
            token_is_among(tokens, index + 1, "do work mean return")) ||
           (token_is_among(tokens, index - 1, "the") &&
            token_is_among(tokens, index + 1, "function method keyword statement module header"));
}

/* `words.split` and `split` may each be the method that the map has as ".split". */
static void add_name(Leads *leads, const char *name)
{
    const char *dot = strrchr(name, '.');
    g_autofree char *method = dot ? g_strdup(dot) : g_strconcat(".", name, NULL);
    g_autofree char *first = g_strndup(name, strcspn(name, "."));
    Language language = leads->language;
    g_autofree char *owner = g_strndup(name, dot ? (gsize)(dot - name) : 0);
    if (map_find(language, KEY_NAME, name) || map_find(language, KEY_MEMBERS, owner) ||
        map_find(language, KEY_MEMBERS, first) || map_find(language, KEY_ALIAS, first))
        leads_add_name(leads, name);
    else if (!leads_add_key(leads, KEY_NAME, method))
        leads_add_name(leads, dot ? method : name);
}

/* Tries the phrase as it is, and then with each ending of a plural undone. */
static gboolean add_phrase(Leads *leads, const char *phrase)
{
    static const char *const endings[][2] = {{"", ""}, {"s", ""}, {"es", ""}, {"ies", "y"}};
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (!g_str_has_suffix(phrase, endings[i][0]))
            continue;
        int stem = (int)(strlen(phrase) - strlen(endings[i][0]));
        g_autofree char *key = g_strdup_printf("%.*s%s", stem, phrase, endings[i][1]);
        if (leads_add_key(leads, KEY_WORDS, key))
            return TRUE;
    }
    return FALSE;
}

/* Takes the longest phrase that starts there, so that "index out of range" is not about `range`.
 * Returns how many tokens to move on by. */
static guint add_words(Leads *leads, const GArray *tokens, guint start)
{
    for (guint count = MIN(MAX_PHRASE_WORDS, tokens->len - start); count > 0; count--) {
        g_autoptr(GString) phrase = g_string_new(NULL);
        for (guint i = start; i < start + count; i++)
            g_string_append_printf(phrase, "%s%s", i > start ? " " : "",
                                   g_array_index(tokens, Token, i).text);
        if (add_phrase(leads, g_string_ascii_down(phrase)->str))
            return count;
    }
    return 1;
}

void leads_read_question(Leads *leads, const char *question)
{
    g_autofree char *text = text_shorten(question ? question : "", MAX_QUESTION_BYTES);
    g_autoptr(GArray) tokens = read_tokens(text);
    for (guint i = 0; i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        if (token->is_code || is_spoken_of(tokens, i))
            add_name(leads, token->text);
    }
    /* "The range function" is not a question about functions. */
    for (guint i = 0; i < tokens->len;) {
        guint taken = add_words(leads, tokens, i);
        i += is_spoken_of(tokens, i) ? MAX(taken, 2) : taken;
    }
}
