#include "homework/places.h"

#include <string.h>

gboolean places_overlap(const json_t *one, const json_t *other)
{
    return one && other && json_member_whole(one, "block") == json_member_whole(other, "block") &&
           json_member_whole(one, "start") < json_member_whole(other, "end") &&
           json_member_whole(other, "start") < json_member_whole(one, "end");
}

static gboolean is_later(const json_t *one, const json_t *other)
{
    json_int_t blocks = json_member_whole(one, "block") - json_member_whole(other, "block");
    return blocks ? blocks > 0
                  : json_member_whole(one, "start") > json_member_whole(other, "start");
}

const Item *places_item_before(const GPtrArray *items, const json_t *place)
{
    const Item *nearest = NULL;
    for (guint i = 0; i < items->len; i++) {
        const Item *item = items->pdata[i];
        if (item->place && !is_later(item->place, place) &&
            !(nearest && is_later(nearest->place, item->place)))
            nearest = item;
    }
    return nearest;
}

/* Of Span: the first place in each block that has the text. */
static GArray *find_all(const Sheet *sheet, const char *text)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));
    for (guint i = 0; i < sheet->blocks->len; i++) {
        const char *block = sheet_block(sheet, i)->text->str, *at = strstr(block, text);
        if (at)
            g_array_append_val(
                spans, ((Span){i, (guint)(at - block), (guint)(at - block + strlen(text))}));
    }
    return spans;
}

/* Words that several problems repeat are told apart by their order. */
gboolean places_carry(const Sheet *old, const Sheet *sheet, json_t **place, char **quote)
{
    Span span;
    g_autofree char *text = span_from_json(old, *place, &span) ? sheet_text(old, span) : NULL;
    g_clear_pointer(place, json_decref);
    g_clear_pointer(quote, g_free);
    if (!text)
        return FALSE;
    g_autoptr(GArray) before = find_all(old, text), after = find_all(sheet, text);
    guint index = 0;
    while (index < before->len && g_array_index(before, Span, index).block < span.block)
        index++;
    if (index >= after->len)
        return FALSE;
    *place = span_to_json(sheet, g_array_index(after, Span, index));
    *quote = sheet_quote(sheet, g_array_index(after, Span, index));
    return TRUE;
}
