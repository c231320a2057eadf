/* C and C++ as the preprocessor sees them. */
#pragma once

#include <glib.h>

typedef struct {
    const char *text; /* a word, a number, a literal, `##`, or one other character */
    int line;
    gboolean starts_line;
    gboolean follows_space;
} Token;

/* An array of at most `limit` Tokens, without comments. Their texts are kept in `texts`. Lines that
 * backslashes join count as the first of them. */
GArray *c_tokens(const char *code, guint limit, GStringChunk *texts);
