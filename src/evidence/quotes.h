/* Curly quotation marks, which come with code pasted from a handout. */
#pragma once

#include "base/language.h"

/* The code with straight marks in place of the curly ones that stand outside its strings and
 * comments, or NULL if there are none. Sets the place of the first. */
char *quotes_straighten(Language language, const char *code, int *line, int *column);
