/* A sheet as a row of short texts that patterns can be matched on: each line of its code, each
 * sentence of its prose, and each heading and table row. */
#pragma once

#include "base/pattern.h"
#include "handout/sheet.h"

enum {
    LINE_MAX_BYTES = 2000 /* a longer one is read as "…" */
};

/* Its letters may be those of any European alphabet. */
#define IDENTIFIER "(?![0-9])(?:[A-Za-z0-9_]|[\\xc3-\\xdf][\\x80-\\xbf])++"

typedef struct {
    /* With typeset quotes, minus signs and arrows as a keyboard has them. In prose, what is styled
     * as code stands between backticks. */
    char *text;
    Span span;
    BlockKind kind;
    gboolean is_first, is_last; /* of its block */
    guint problem;              /* see offers/harvest.h */
} Line;

/* Of Line. */
GArray *lines_read(const Sheet *sheet);

/* The text with those mends. */
char *lines_mend(const char *text, gsize length);

/* A copy without backticks, or blanks at its ends. */
char *lines_strip(const char *text);

static inline const Line *lines_past_block(const Line *line)
{
    while (!line->is_last)
        line++;
    return line + 1;
}

static inline gboolean line_says(const Line *line, Pattern *pattern)
{
    return pattern_matches(pattern, line->text);
}
