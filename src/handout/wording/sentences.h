/* A block's text as sentences, each in the form that is shown and the form that is judged. */
#pragma once

#include "handout/sheet.h"

typedef struct {
    Span span;
    char *text; /* with code between backticks */
    char *gist;
} Sentence;

/* Takes `text`. */
Sentence *sentence_new(Span span, char *text);
void sentence_free(Sentence *sentence);

/* Of Sentence, from byte `start` of a block. */
GPtrArray *sentences_split(const Sheet *sheet, guint block, guint start);

/* The text there, with code between backticks and a space for each run of blanks. */
char *sentence_text(const Sheet *sheet, Span span);

/* What patterns are matched against: the first words in lower case, each followed by one space.
 * Contractions are spelt out and asides in brackets are dropped. A piece of code or a name that can
 * only be code is CODE, a quotation is QUOTE, a row of dots is DOTS, and the only marks are , ; :
 * and ?, as words.
 *
 *     Don't call `sort` (yet), or print "done".    do not call CODE , or print QUOTE */
char *sentence_gist(const char *text);

/* Past the bracket, quotation or code that opens at `at`, or else past its one character. */
const char *sentence_step(const char *at);

/* Whether a word can only be a name in a program: `my_list`, `myList`, `len()`, `main.c`. */
gboolean word_is_code(const char *word, gsize length);

guint gist_count_words(const char *gist);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sentence, sentence_free)
