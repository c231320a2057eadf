#include "tutor/markdown.h"

#include <string.h>

void markdown_append_fenced(GString *prompt, const char *language, const char *text)
{
    g_autoptr(GString) fence = g_string_new("```");
    for (const char *c = text; (c = strchr(c, '`')); c += strspn(c, "`"))
        while (fence->len <= strspn(c, "`"))
            g_string_append_c(fence, '`');
    g_string_append_printf(prompt, "%s%s\n%s%s%s\n", fence->str, language, text,
                           g_str_has_suffix(text, "\n") ? "" : "\n", fence->str);
}
