/* Markdown as GitHub shows it. */
#pragma once

#include "handout/sheet.h"

/* `text` is as glyph_spell_text leaves it. */
Sheet *markdown_read(const char *name, const char *text, GError **error);

/* Whether text that came without a telling name has Markdown's marks. */
gboolean markdown_is_likely(const char *text);
