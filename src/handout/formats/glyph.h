/* Characters on their way into a Sheet: which of them count, and as what. */
#pragma once

#include <glib.h>

enum {
    SOFT_HYPHEN = 0xAD,
    GLYPH_MAX_PARTS = G_UNICHAR_MAX_DECOMPOSITION_LENGTH,
};

typedef struct {
    gunichar character; /* 0 once it has been taken out */
    guint start, end;   /* its bytes in the source, if there is one */
    guint16 page;
    guint8 styles;
    guint8 is_wrap; /* a space that stands for a line end */
} Glyph;

/* What a reader takes a character for: nothing if it is invisible, a plain space, tab or line end,
 * a ligature's letters, or itself. Returns the number of parts. */
gsize glyph_spell(gunichar previous, gunichar character, gunichar parts[GLYPH_MAX_PARTS]);

/* Valid UTF-8 with every character spelt so, that none hides a line's markup. A soft hyphen stays
 * where it ends a line. */
char *glyph_spell_text(const char *text);

/* Whether it is of a script that puts no space between words. */
gboolean glyph_is_unspaced(gunichar character);
