/* Joins the lines of wrapped text. */
#pragma once

#include <glib.h>

/* Takes out, from an array of Glyph, the line ends that were no spaces and the hyphens that only
 * broke a word. Give it the whole handout, with a line end after each block: how a word is spelt
 * elsewhere is the best evidence of whether its hyphen is real. */
void wraps_mend(GArray *glyphs);
