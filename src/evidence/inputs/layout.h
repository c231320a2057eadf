/* How a program's standard input is laid out, guessed from the stored cases: some words, then
 * perhaps a list of rows, which one of those words may count, then some more words. */
#pragma once

#include "content/value.h"

typedef struct Layout Layout;

/* One by which every text is read and written back unchanged, or NULL if there is none. `texts`
 * holds strings. */
Layout *layout_guess(const GPtrArray *texts);
void layout_free(Layout *layout);

/* A tuple of the words and the list, without its count. NULL if the text is laid out otherwise. */
Value *layout_read(const Layout *layout, const char *text);

/* `values` must be of the form that layout_read gives. */
char *layout_write(const Layout *layout, const Value *values);
