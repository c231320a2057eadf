/* A web page as it would be printed. Nothing that it refers to is loaded. */
#pragma once

#include "handout/sheet.h"

/* `text` is UTF-8, whatever the page says of itself. */
Sheet *html_read(const char *name, const char *text, GError **error);

/* Whether the text begins as a page does. */
gboolean html_is_page(const char *text);

/* Whether it begins with a tag that a piece of a page would. So may Markdown. */
gboolean html_is_fragment(const char *text);

/* The encoding that a page declares, or NULL. */
char *html_encoding(const char *bytes, gsize length);
