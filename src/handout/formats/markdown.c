#include "handout/formats/markdown.h"

#include "base/pattern.h"
#include "base/text.h"
#include "handout/formats/elements.h"

#include <libxml/HTMLparser.h>
#include <md4c.h>
#include <string.h>

enum {
    MAX_TAG_NAME_BYTES = 16,
    MAX_ENTITY_BYTES = 12,
    MAX_INLINE_BYTES = 2000, /* between a tag in a paragraph and its closing tag */
    MAX_FRONT_MATTER_BYTES = 16 << 10,
};

typedef struct {
    Writer *writer;
    Flow *flow;
    Elements *elements;
    const char *source;
    const char *cursor; /* past the latest text or markup that was taken from the source */
    const char *html_start, *html_end; /* HTML that has come and is not yet read */
    gboolean is_in_html_block, is_at_paragraph, is_after_line_end, is_too_deep;
} Reader;

/* Python's special names, which Markdown would take for bold words. */
static const char special_names[] = "init main name str repr eq ne lt le gt ge len add sub mul "
                                    "truediv iter next getitem setitem contains call hash doc";

static void open_element(Reader *reader, Element element)
{
    reader->is_too_deep |= !elements_open(reader->elements, element);
}

/* Returns its length, or 0 if there is none at `text` that HTML 4 knows. */
static gsize add_entity(Reader *reader, const char *text, const char *end)
{
    const char *semicolon = memchr(text, ';', (gsize)MIN(end - text, MAX_ENTITY_BYTES));
    if (!semicolon)
        return 0;
    g_autofree char *name = g_strndup(text + 1, (gsize)(semicolon - text - 1));
    const htmlEntityDesc *named = htmlEntityLookup((const xmlChar *)name);
    gboolean is_hexadecimal = *name == '#' && g_ascii_tolower(name[1]) == 'x';
    guint64 value = named ? named->value : 0;
    if (*name == '#')
        value = g_ascii_strtoull(name + 1 + is_hexadecimal, NULL, is_hexadecimal ? 16 : 10);
    if (value == 0 || value > G_MAXINT32 || !g_unichar_validate((gunichar)value))
        return 0;
    char character[8] = "";
    g_unichar_to_utf8((gunichar)value, character);
    elements_add_for(reader->elements, character, text, (gsize)(semicolon + 1 - text));
    return (gsize)(semicolon + 1 - text);
}

static gboolean is_closed_soon(const char *text, const char *name)
{
    g_autofree char *closer = g_strconcat("</", name, NULL);
    return memmem(text, strnlen(text, MAX_INLINE_BYTES), closer, strlen(closer)) != NULL;
}

/* The element whose tag is at `text`. Handouts are full of <filename>, vector<int> and "add <a>
 * <b>", which a browser would swallow. Here a tag is text if it is unknown or never closed. */
static Element element_at(const Reader *reader, const char *text)
{
    char name[MAX_TAG_NAME_BYTES] = "";
    gboolean is_closing = text[1] == '/';
    text += 1 + is_closing;
    for (gsize i = 0; i + 1 < sizeof name && g_ascii_isalnum(*text); i++)
        name[i] = *text++;
    Element element = element_named(*text && strchr(" \t\n/>", *text) ? name : "");
    gboolean is_placeholder =
        !reader->is_in_html_block && !is_closing && *text == '>' && element.role != ROLE_UNKNOWN &&
        !text_is_among(element.name, "br hr wbr p li") && !is_closed_soon(text, name);
    return is_placeholder ? element_named("") : element;
}

static void obey_tag(Reader *reader, Element element, gboolean is_closing)
{
    if (element.role == ROLE_BLOCK) { /* Only its edges matter, and it is often left open. */
        open_element(reader, element);
        elements_close(reader->elements, element.name);
    } else if (element.role == ROLE_INLINE && !element.styles) {
        return;
    } else if (is_closing && element.role != ROLE_BREAK) {
        elements_close(reader->elements, element.name);
    } else {
        open_element(reader, element);
    }
}

/* Returns its length, or 0 if what is at `text` is no tag or comment. */
static gsize add_tag(Reader *reader, const char *text, const char *end)
{
    gboolean is_comment = g_str_has_prefix(text, "<!--");
    Element element = element_at(reader, text);
    if (!is_comment && element.role == ROLE_UNKNOWN)
        return 0;
    const char *closer = is_comment ? "-->" : ">";
    const char *last = memmem(text, (gsize)(end - text), closer, strlen(closer));
    if (!is_comment)
        obey_tag(reader, element, text[1] == '/');
    return (gsize)((last ? last + strlen(closer) : end) - text);
}

/* md4c only says where HTML is. libxml2 cannot read it, since it comes in pieces with Markdown
 * between them, and its text has to keep its place in the source. */
static void add_html(Reader *reader, const char *text, const char *end)
{
    while (text < end && !reader->is_too_deep) {
        gsize length = *text == '<'   ? add_tag(reader, text, end)
                       : *text == '&' ? add_entity(reader, text, end)
                                      : 0;
        if (length == 0) {
            for (length = 1; text + length < end && !strchr("<&", text[length]);)
                length++;
            elements_add(reader->elements, text, (gssize)length);
        }
        text += length;
    }
}

/* A tag or a block may come a line at a time. */
static void flush_html(Reader *reader)
{
    if (reader->html_start)
        add_html(reader, g_steal_pointer(&reader->html_start), reader->html_end);
}

static int verdict(const Reader *reader)
{
    /* md4c passes on only a negative result from within a block. */
    return reader->is_too_deep || writer_is_full(reader->writer) ? -1 : 0;
}

static Element element_of_block(MD_BLOCKTYPE type, const void *detail)
{
    static const char *const names[] = {
        [MD_BLOCK_UL] = "ul",    [MD_BLOCK_OL] = "ol", [MD_BLOCK_LI] = "li", [MD_BLOCK_H] = "h1",
        [MD_BLOCK_CODE] = "pre", [MD_BLOCK_TR] = "tr", [MD_BLOCK_TH] = "td", [MD_BLOCK_TD] = "td"};
    Element element = element_named(type < G_N_ELEMENTS(names) && names[type] ? names[type] : "p");
    if (type == MD_BLOCK_H)
        element.number = (int)((const MD_BLOCK_H_DETAIL *)detail)->level;
    if (type == MD_BLOCK_OL) {
        element.number = (int)((const MD_BLOCK_OL_DETAIL *)detail)->start;
        element.delimiter = ((const MD_BLOCK_OL_DETAIL *)detail)->mark_delimiter;
    }
    return element;
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    flush_html(reader);
    reader->is_in_html_block = type == MD_BLOCK_HTML;
    reader->is_at_paragraph = type == MD_BLOCK_P;
    if (type != MD_BLOCK_HTML) /* What its tags open may be closed by a later block. */
        open_element(reader, element_of_block(type, detail));
    return verdict(reader);
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    flush_html(reader);
    reader->is_in_html_block = reader->is_after_line_end = FALSE;
    if (type == MD_BLOCK_HTML)
        obey_tag(reader, element_named("p"), TRUE);
    else
        elements_close(reader->elements, element_of_block(type, detail).name);
    return verdict(reader);
}

static Element element_of_span(MD_SPANTYPE type)
{
    switch (type) {
    case MD_SPAN_EM:
        return element_named("em");
    case MD_SPAN_STRONG:
        return element_named("strong");
    case MD_SPAN_CODE:
        return element_named("code");
    case MD_SPAN_DEL:
        return element_named("del");
    case MD_SPAN_IMG:
        return (Element){"img", ROLE_UNSEEN};
    default:
        return element_named("a");
    }
}

/* A line end is a wrap, unless an item of a kind that Markdown lacks, such as "(a)", comes next. */
static void settle_line_end(Reader *reader, const char *next)
{
    if (!reader->is_after_line_end)
        return;
    reader->is_after_line_end = FALSE;
    if (next && flow_is_before_item(reader->flow, next))
        open_element(reader, element_named("br"));
    else
        elements_add(reader->elements, "\n", 1);
}

static int enter_span(MD_SPANTYPE type, void *detail G_GNUC_UNUSED, void *data)
{
    Reader *reader = data;
    flush_html(reader);
    settle_line_end(reader, NULL);
    Element element = element_of_span(type);
    /* One tilde is "about", a home folder or a destructor. */
    const char *tilde = type == MD_SPAN_DEL ? strchr(reader->cursor, '~') : NULL;
    if (tilde && tilde[1] != '~')
        element.role = ROLE_INLINE;
    open_element(reader, element);
    return verdict(reader);
}

static int leave_span(MD_SPANTYPE type, void *detail G_GNUC_UNUSED, void *data)
{
    Reader *reader = data;
    flush_html(reader);
    elements_close(reader->elements, element_of_span(type).name);
    return verdict(reader);
}

/* Python's prompt, left unfenced, reads as three levels of quotation. */
static gboolean add_session(Reader *reader, const char *text)
{
    const char *prompt = text - MIN(text - reader->source, (gssize)strlen(">>> "));
    if (!g_str_has_prefix(prompt, ">>> "))
        return FALSE;
    const char *end = strchr(prompt, '\n');
    while (end && !strchr("\n#", end[1 + strspn(end + 1, " \t")]))
        end = strchr(end + 1, '\n');
    reader->cursor = end ? end : prompt + strlen(prompt);
    open_element(reader, element_named("pre"));
    elements_add(reader->elements, prompt, reader->cursor - prompt);
    elements_close(reader->elements, "pre");
    return TRUE;
}

static gboolean is_operand_edge(char character, char bracket)
{
    return g_ascii_isalnum(character) || character == bracket;
}

/* Gives back the marks that were never meant as emphasis: those of x**2 + y**2, and of __init__. */
static void add_prose(Reader *reader, const char *text, gsize length)
{
    const char *gap = reader->cursor;
    if (gap > reader->source && gap + strspn(gap, "*") == text && is_operand_edge(gap[-1], ')') &&
        is_operand_edge(*text, '('))
        elements_add(reader->elements, gap, text - gap);

    gboolean is_attributes = g_str_has_prefix(text, "{:") && text[length - 1] == '}'; /* Jekyll's */
    if (text - gap >= 2 && g_str_has_prefix(text - 2, "__") &&
        g_str_has_prefix(text + length, "__") && text_span_is_among(text, length, special_names)) {
        elements_close(reader->elements, "strong");
        elements_add(reader->elements, text - 2, (gssize)length + 4);
    } else if (!is_attributes) {
        elements_add(reader->elements, text, (gssize)length);
    }
}

static void add_from_source(Reader *reader, MD_TEXTTYPE type, const char *text, gsize length)
{
    gboolean is_first = reader->is_at_paragraph;
    reader->is_at_paragraph = FALSE;
    if (text < reader->cursor || (is_first && add_session(reader, text)))
        return;
    settle_line_end(reader, text);
    if (type == MD_TEXT_HTML) {
        reader->html_start = reader->html_start ? reader->html_start : text;
        reader->html_end = text + length;
    } else if (type == MD_TEXT_NORMAL) {
        add_prose(reader, text, length);
    } else if (type != MD_TEXT_ENTITY || !add_entity(reader, text, text + length)) {
        elements_add(reader->elements, text, (gssize)length);
    }
    reader->cursor = text + length;
}

static int add_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE length, void *data)
{
    Reader *reader = data;
    if (type != MD_TEXT_HTML)
        flush_html(reader);
    if (type == MD_TEXT_SOFTBR)
        reader->is_after_line_end = TRUE;
    else if (type == MD_TEXT_BR)
        open_element(reader, element_named("br"));
    else if (writer_is_in_source(reader->writer, text))
        add_from_source(reader, type, text, length);
    else if (type != MD_TEXT_HTML) /* the indentation and line ends of code */
        elements_add(reader->elements, text, length);
    return verdict(reader);
}

/* Returns what follows it. A page shows its title and its due date, so those two are kept. */
static const char *read_front_matter(Reader *reader, char **title)
{
    static Pattern matter = {
        "(?s)^(---[ \\t]*\\n[\\w-]+ ?:.*?\\n(?:---|\\.\\.\\.)[ \\t]*(?:\\n|$))"};
    static Pattern titled = {"(?mi)^title ?:[ \\t]*+([\"']?)(.*)\\1[ \\t]*$"};
    static Pattern due = {"(?mi)^((?:due|deadline)[\\w-]* ?:.+)"};
    g_autofree char *start = g_strndup(reader->source, MAX_FRONT_MATTER_BYTES);
    g_auto(GStrv) whole = pattern_groups(&matter, start);
    if (!whole)
        return reader->source;
    g_auto(GStrv) name = pattern_groups(&titled, whole[0]);
    g_auto(GStrv) date = pattern_groups(&due, whole[0]);
    *title = name ? writer_clean_line(name[1]) : NULL;
    if (date)
        elements_add(reader->elements, strstr(reader->source, date[0]), (gssize)strlen(date[0]));
    return reader->source + strlen(whole[0]);
}

static gboolean is_table_underline(const char *line)
{
    static Pattern underline = {"^ {0,3}\\|? *+:?-++:? *+\\|[-:| ]*+$"};
    return line && !line[strspn(line, "-:| ")] && pattern_matches(&underline, line);
}

static gboolean is_jekyll_fence(const char *line)
{
    static Pattern fence = {"^\\{%-? *+(?:end)?highlight\\b[^%]*+%\\} *+$"};
    return *line == '{' && pattern_matches(&fence, line);
}

static gboolean is_fence(const char *line)
{
    return g_str_has_prefix(line, "~~~") ||
           (g_str_has_prefix(line, "```") && !strchr(line + strspn(line, "`"), '`'));
}

/* Rewrites what GitHub and its sites take and md4c does not: a table straight under a paragraph or
 * with short dashes, and Jekyll's own fences. None of it is within a block's text. */
static char *in_common_dialect(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GString *source = g_string_new(NULL);
    gboolean is_fenced = FALSE, is_under_header = FALSE;
    for (char **line = lines; *line; line++) {
        gsize indent = strspn(*line, " ");
        const char *start = is_jekyll_fence(*line + indent) ? "```" : *line + indent;
        is_fenced ^= is_fence(start);
        gboolean is_header =
            !is_fenced && !is_under_header && strchr(start, '|') && is_table_underline(line[1]);
        g_string_append_printf(source, "%s%*s", is_header ? "\n" : "", (int)indent, "");
        for (; is_under_header && *start; start++)
            g_string_append(g_string_append_c(source, *start), *start == '-' ? "--" : "");
        g_string_append_c(g_string_append(source, start), '\n');
        is_under_header = is_header;
    }
    return g_string_free(source, FALSE);
}

Sheet *markdown_read(const char *name, const char *text, GError **error)
{
    static const MD_PARSER parser = {
        .flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS,
        .enter_block = enter_block,
        .leave_block = leave_block,
        .enter_span = enter_span,
        .leave_span = leave_span,
        .text = add_text,
    };
    g_autoptr(Writer) writer = writer_new("markdown");
    g_autoptr(Flow) flow = flow_new(writer, SPACES_COLLAPSE);
    g_autoptr(Elements) elements = elements_new(flow);
    g_autofree char *source = in_common_dialect(text);
    Reader reader = {writer, flow, elements, writer_keep_source(writer, source)};
    g_autofree char *title = NULL;
    const char *body = reader.cursor = read_front_matter(&reader, &title);

    gboolean is_read = md_parse(body, (MD_SIZE)strlen(body), &parser, &reader) == 0;
    if (reader.is_too_deep)
        return elements_refuse_depth(name, error);
    Sheet *sheet = is_read ? flow_finish(flow, name, error) : writer_refuse_length(name, error);
    if (sheet)
        sheet->title = g_steal_pointer(&title);
    return sheet;
}

gboolean markdown_is_likely(const char *text)
{
    /* One # may be a comment in a listing, so it counts only at the top or by itself. */
    static Pattern marks = {"(?m)\\A(?:\\n*+# \\S|---\\n[\\w-]+:)|^#{2,6} \\w|^ {0,8}```|"
                            "^\\|? ?:?-{3,}+:? ?\\| ?:?-{3}|\\w\\]\\(https?://|"
                            "\\n\\n# [A-Z][^\\n]{0,60}+\\n\\n|"
                            "(?:^| )\\*\\*\\w[^*\\n]{0,200}+(?<! )\\*\\*(?!\\w)"};
    return pattern_matches(&marks, text);
}
