/* Values and expressions as a handout writes them, on their way to being Python. */
#pragma once

#include "base/language.h"
#include "base/words.h"

/* Past the string, the bracketed text, or the word or number that starts there. NULL if it is not
 * closed, or if none starts there. */
const char *literals_skip(const char *text);

/* As Python spells it: `true` is `True`, and in C and C++ `{1, 2.5f}` is `[1, 2.5]`. NULL unless
 * the whole text is one value. */
char *literals_read(const char *text, gsize length, Language language);

/* The same for values with commas between them, which in Python may have keywords. `count` may be
 * NULL. */
char *literals_read_arguments(const char *text, gsize length, Language language, int *count);

/* The names in Python code, other than keywords, attributes and those of arguments. */
Words *literals_names(const char *code);

/* Whether Python comes with a module of that name, or it is one that courses commonly add. */
gboolean literals_is_module(const char *name);
