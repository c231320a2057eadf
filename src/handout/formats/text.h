/* Plain text, as people type it or paste it. Its structure is read from the shape of its lines. */
#pragma once

#include "handout/sheet.h"

/* `text` is as glyph_spell_text leaves it. */
Sheet *plain_text_read(const char *name, const char *text, GError **error);
