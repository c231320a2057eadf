/* The codes and layouts are those of CPython's Python/marshal.c. */

#include "grade/marshal.h"

#include "base/text.h"

#include <string.h>

enum {
    DIGIT_BITS = 15
};

static void put_bits(GString *bytes, guint64 bits, int width)
{
    for (int i = 0; i < width; i++)
        g_string_append_c(bytes, (char)(bits >> 8 * i));
}

static void put_header(GString *bytes, char code, gint64 count)
{
    put_bits(g_string_append_c(bytes, code), (guint64)count, 4);
}

static void put_text(GString *bytes, const char *text, gsize length)
{
    g_autoptr(GString) valid = text_from_bytes(text, length);
    put_header(bytes, 'u', (gint64)valid->len);
    g_string_append_len(bytes, valid->str, (gssize)valid->len);
}

void marshal_tuple(GString *bytes, guint count)
{
    put_header(bytes, '(', count);
}

void marshal_text(GString *bytes, const char *text)
{
    put_text(bytes, text, strlen(text));
}

void marshal_bytes(GString *bytes, GBytes *content)
{
    put_header(bytes, 's', (gint64)g_bytes_get_size(content));
    g_string_append_len(bytes, g_bytes_get_data(content, NULL), (gssize)g_bytes_get_size(content));
}

void marshal_integer(GString *bytes, gint64 integer)
{
    if (integer >= G_MININT32 && integer <= G_MAXINT32) {
        put_header(bytes, 'i', integer);
        return;
    }
    guint64 magnitude = integer < 0 ? -(guint64)integer : (guint64)integer;
    int digits = (64 - __builtin_clzll(magnitude) + DIGIT_BITS - 1) / DIGIT_BITS;
    put_header(bytes, 'l', integer < 0 ? -digits : digits);
    for (; magnitude; magnitude >>= DIGIT_BITS)
        put_bits(bytes, magnitude % (1 << DIGIT_BITS), 2);
}

static void put_container(GString *bytes, const Value *value, gboolean *has_nodes)
{
    if (value->kind == VALUE_LINKED || value->kind == VALUE_TREE) {
        *has_nodes = TRUE;
        marshal_tuple(bytes, 3);
        g_string_append(bytes, value->kind == VALUE_TREE ? ".T" : ".F");
    }
    if (value->kind == VALUE_DICT)
        g_string_append_c(bytes, '{');
    else if (value->kind == VALUE_TUPLE)
        marshal_tuple(bytes, value->items->len);
    else
        put_header(bytes, value->kind == VALUE_SET ? '<' : '[', value->items->len);
    for (guint i = 0; i < value->items->len; i++)
        marshal_value(bytes, value_item(value, i), has_nodes);
    if (value->kind == VALUE_DICT)
        g_string_append_c(bytes, '0');
}

void marshal_value(GString *bytes, const Value *value, gboolean *has_nodes)
{
    if (value_has_items(value)) {
        put_container(bytes, value, has_nodes);
    } else if (value->kind == VALUE_BOOL) {
        g_string_append_c(bytes, value->integer ? 'T' : 'F');
    } else if (value->kind == VALUE_INT) {
        marshal_integer(bytes, value->integer);
    } else if (value->kind == VALUE_FLOAT) {
        guint64 bits;
        memcpy(&bits, &value->real, sizeof bits);
        put_bits(g_string_append_c(bytes, 'g'), bits, sizeof bits);
    } else if (value->kind == VALUE_STRING) {
        put_text(bytes, value->text->str, value->text->len);
    } else {
        g_string_append_c(bytes, 'N');
    }
}
