#include "homework/places.h"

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
