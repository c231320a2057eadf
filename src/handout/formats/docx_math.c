#include "handout/formats/docx_math.h"

#include <string.h>

/* What is written before a part of a construct. The part is bracketed unless it is one term. */
static const struct {
    const char *names, *prefix;
} operands[] = {{"num", ""}, {"den", "/"}, {"sub", "_"}, {"sup", "^"}};

static void write_node(GString *text, const xmlNode *node);

static void write_children(GString *text, const xmlNode *node)
{
    for (const xmlNode *child = node ? node->children : NULL; child; child = child->next)
        write_node(text, child);
}

static gboolean is_one_term(const char *text)
{
    while (g_unichar_isalnum(g_utf8_get_char(text)) || *text == '.')
        text = g_utf8_next_char(text);
    return !*text;
}

static void write_operand(GString *text, const char *prefix, const xmlNode *node)
{
    g_autoptr(GString) operand = g_string_new(NULL);
    write_children(operand, node);
    if (operand->len > 0)
        g_string_append_printf(text, is_one_term(operand->str) ? "%s%s" : "%s(%s)", prefix,
                               operand->str);
}

static const char *sign_of(const xmlNode *node, const char *name, const char *otherwise)
{
    const char *sign = xml_attribute(xml_child(xml_child(node, "dPr naryPr"), name), "val");
    return sign && strlen(sign) <= 4 ? sign : otherwise;
}

static void write_bracketed(GString *text, const xmlNode *node)
{
    const char *between = "", *separator = sign_of(node, "sepChr", "|");
    g_string_append(text, sign_of(node, "begChr", "("));
    for (const xmlNode *child = node->children; child; child = child->next) {
        if (xml_is(child, "e")) {
            write_children(g_string_append(text, between), child);
            between = separator;
        }
    }
    g_string_append(text, sign_of(node, "endChr", ")"));
}

static void write_root(GString *text, const xmlNode *node)
{
    g_autoptr(GString) degree = g_string_new(NULL);
    write_children(degree, xml_child(node, "deg"));
    write_children(g_string_append(text, degree->len > 0 ? "(" : "sqrt("), xml_child(node, "e"));
    g_string_append_c(text, ')');
    if (degree->len > 0)
        g_string_append_printf(text, "^(1/%s)", degree->str);
}

/* The parser's limit on depth bounds the recursion. */
static void write_node(GString *text, const xmlNode *node)
{
    for (gsize i = 0; i < G_N_ELEMENTS(operands); i++) {
        if (xml_is(node, operands[i].names)) {
            write_operand(text, operands[i].prefix, node);
            return;
        }
    }
    if (xml_is(node, "t"))
        g_string_append(text, xml_text(node));
    else if (xml_is(node, "d"))
        write_bracketed(text, node);
    else if (xml_is(node, "rad"))
        write_root(text, node);
    else if (xml_is(node, "nary"))
        write_children(g_string_append(text, sign_of(node, "chr", "∫")), node);
    else if (xml_is(node, "e") && xml_is(node->parent, "nary func mr eqArr"))
        write_children(g_string_append_c(text, ' '), node);
    else if (node->type == XML_ELEMENT_NODE && !xml_is(node, "del"))
        write_children(text, node);
}

char *docx_math_text(const xmlNode *equation)
{
    GString *text = g_string_new(NULL);
    write_children(text, equation);
    return g_string_free(text, FALSE);
}
