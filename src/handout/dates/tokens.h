/* A block's text as words, numbers and marks, for reading dates and what is said of them. */
#pragma once

#include "handout/sheet.h"

typedef struct {
    const char *text; /* in lower case and without accents; "" before the first and past the last */
    guint start, end;
    int digits; /* 0 unless it is a number */
    int number;
    gboolean is_word, is_capital;
    gboolean is_joined; /* no space comes before it */
} Token;

typedef struct {
    GArray *list;
    GStringChunk *texts;
    const Token *first, *end; /* a few empty tokens lie on both sides, so looking about is safe */
} Tokens;

/* A tab and a line end are marks. Each Chinese or Japanese character is a word. */
Tokens *tokens_new(const char *text);
void tokens_free(Tokens *tokens);

/* `words` have a space between them. */
gboolean token_is(const Token *token, const char *words);

/* The same, and steps past it if so. */
gboolean token_accept(const Token **token, const char *words);

/* Whether it ends a sentence or a line. */
gboolean token_is_stop(const Token *token);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tokens, tokens_free)
