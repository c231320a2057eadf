/* Phrases are the regular expressions that wording is matched with. Most are matched against a
 * gist, in which a space follows every word, and so they have some notation of their own:
 *
 *     {do not|never}    one of these as whole words, with the space that follows
 *     <make>            a class of words, or a shape, from vocabulary.c
 *     <gap 4>           up to four words, and as few as will do
 *     <near 4>          the same without crossing a comma or a colon
 *
 * Declare them static, as they are compiled on first use and kept. */
#pragma once

#include "base/pattern.h"

typedef struct {
    const char *source;
    Pattern expanded;
} Phrase;

gboolean phrase_matches(Phrase *phrase, const char *text);

/* As pattern_groups. */
GStrv phrase_groups(Phrase *phrase, const char *text);
