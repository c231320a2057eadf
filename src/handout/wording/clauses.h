/* Takes apart a sentence that packs several demands. */
#pragma once

#include "handout/wording/sentences.h"

/* Of Sentence: two or more, each with the words that it shares with the first, or else none.
 * `text` is the sentence as it would be listed whole.
 *
 *     The program must read a line, count its words, and print the count.
 *     The program must read a line | The program must count its words | … */
GPtrArray *clauses_split(const Sheet *sheet, const Sentence *sentence, const char *text);
