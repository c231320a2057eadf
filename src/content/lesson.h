/* The examples in a lesson or a recap, and the text between them. */
#pragma once

#include "base/language.h"
#include "base/words.h"

/* An example is a fenced block at the margin that is marked `python`, `c` or `cpp`, with the blocks
 * marked `input`, `output` and `error` that follow it directly. All else is notes. */
typedef struct {
    gboolean is_example;
    char *text; /* Markdown, or the example's code */
    int line;   /* where that starts */

    /* An example's. The last three are NULL where it has no such block. */
    Language language;
    char *input;
    char *output;
    char *error; /* words from the report of its failure */
} LessonPart;

/* Of LessonPart. Empty for NULL. */
GPtrArray *lesson_split(const char *markdown);

/* The pieces of code that stand between backticks within the text. */
Words *lesson_inline_code(const char *markdown);
