#include "timeline/readable.h"

#include "base/text.h"

#include <string.h>

static char *decode(const char *bytes, gsize length)
{
    gsize read = 0; /* Asking for it lets the bytes end in the middle of a character. */
    if (length >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0))
        return g_convert(bytes, (gssize)length, "UTF-8", "UTF-16", &read, NULL, NULL);
    g_autoptr(GString) valid = text_from_bytes(bytes ? bytes : "", length);
    return text_from_file(valid->str, valid->len, NULL);
}

char *readable_text(GBytes *content, gsize limit)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(content, &size);
    g_autofree char *text = decode(bytes, MIN(size, limit));
    return text ? g_string_free(text_with_newlines(text, strlen(text)), FALSE) : NULL;
}
