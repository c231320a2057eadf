#include "tutor/markdown.h"

#include "base/json.h"
#include "base/text.h"

#include <string.h>

enum {
    MAX_INLINE_BYTES = 70
};

void markdown_append_fenced(GString *markdown, const char *language, const char *text)
{
    g_autoptr(GString) fence = g_string_new("```");
    for (const char *c = text; (c = strchr(c, '`')); c += strspn(c, "`"))
        for (gsize run = strspn(c, "`"); fence->len <= run;)
            g_string_append_c(fence, '`');
    g_string_append_printf(markdown, "%s%s\n%s%s%s\n", fence->str, language, text,
                           g_str_has_suffix(text, "\n") ? "" : "\n", fence->str);
}

void markdown_append_value(GString *markdown, const char *value, const char *after)
{
    int length = (int)strlen(value) - g_str_has_suffix(value, "\n");
    if (length <= 0) {
        g_string_append_printf(markdown, " nothing%s", after);
    } else if (length <= MAX_INLINE_BYTES && (int)strcspn(value, "`\r\n") >= length) {
        g_string_append_printf(markdown, " `%.*s`%s", length, value, after);
    } else {
        markdown_add_paragraph(markdown, NULL);
        markdown_append_fenced(markdown, "text", value);
        g_string_append_c(markdown, '\n');
    }
}

void markdown_append_diagnostic(GString *markdown, const json_t *diagnostic, const char *code)
{
    int number = (int)json_integer_value(json_object_get(diagnostic, "line"));
    const char *file = json_member_text(diagnostic, "file");
    g_autofree char *line = code && !file && number > 0 ? text_line(code, number) : NULL;
    if (number > 0)
        g_string_append_printf(markdown, "Line %d%s%s", number, file ? " of " : "",
                               file ? file : "");
    if (line && *g_strstrip(line) && !strchr(line, '`')) {
        g_autofree char *excerpt = text_excerpt(line, strlen(line));
        g_string_append_printf(markdown, " (`%s`)", excerpt);
    }
    const char *explanation = json_member_text(diagnostic, "explanation");
    g_string_append_printf(markdown, "%s%s. %s", number > 0 ? ": " : "",
                           json_member_text(diagnostic, "title"), explanation ? explanation : "");
}

void markdown_add_paragraph(GString *markdown, const char *text)
{
    while (markdown->len > 0 && g_ascii_isspace(markdown->str[markdown->len - 1]))
        g_string_truncate(markdown, markdown->len - 1);
    g_string_append_printf(markdown, "%s%s", markdown->len > 0 ? "\n\n" : "", text ? text : "");
}

void markdown_add_steps(GString *markdown, const char *const *steps)
{
    markdown_add_paragraph(markdown, NULL);
    for (int i = 0; steps[i]; i++)
        g_string_append_printf(markdown, "%d. %s\n", i + 1, steps[i]);
}

char *markdown_last_fenced(const char *markdown)
{
    g_autoptr(GString) text = text_with_newlines(markdown, strlen(markdown));
    const char *start = NULL, *last = NULL, *last_end = NULL;
    for (const char *line = text->str, *next; *line; line = next) {
        next = line + strcspn(line, "\n");
        next += *next == '\n';
        if (!g_str_has_prefix(line + strspn(line, " "), "```"))
            continue;
        if (start) {
            last = start;
            last_end = line;
        }
        start = start ? NULL : next;
    }
    return last ? g_strndup(last, (gsize)(last_end - last)) : NULL;
}
