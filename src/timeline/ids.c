#include "timeline/ids.h"

#include "base/pattern.h"
#include "base/text.h"
#include "notebook/log.h"

static void add_each(GPtrArray *ids, const json_t *list)
{
    for (gsize i = 0; i < json_array_size(list); i++)
        g_ptr_array_add(ids, (gpointer)json_member_text(json_array_get(list, i), "id"));
}

/* They are borrowed, and NULL where one is missing. */
static GPtrArray *gather(const json_t *packed)
{
    GPtrArray *ids = g_ptr_array_new();
    g_ptr_array_add(ids, (gpointer)json_member_text(packed, "id"));
    add_each(ids, json_object_get(packed, "messages"));
    add_each(ids, json_object_get(packed, "checks"));
    const json_t *events = json_object_get(packed, "events");
    for (gsize i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        const char *type = json_member_text(event, "type");
        if (text_is_among(type, "cell_added item_added annotation_added"))
            g_ptr_array_add(ids, (gpointer)json_member_text(json_object_get(event, "payload"),
                                                            *type == 'c' ? "cell_id" : "id"));
    }
    return ids;
}

static gboolean is_taken(Transaction *transaction, const char *id)
{
    g_autoptr(Rows) row = transaction_query(
        transaction,
        "SELECT 1 FROM sessions WHERE id = ?1 UNION ALL SELECT 1 FROM cells WHERE id = ?1 "
        "UNION ALL SELECT 1 FROM items WHERE id = ?1 UNION ALL SELECT 1 FROM checks WHERE id = ?1 "
        "UNION ALL SELECT 1 FROM messages WHERE id = ?1 "
        "UNION ALL SELECT 1 FROM annotations WHERE id = ?1",
        "t", id);
    return rows_next(row);
}

void ids_choose(Transaction *transaction, const json_t *packed, json_t *names)
{
    static Pattern form = {"^[0-9a-f]{16}\\z"};
    g_autoptr(GPtrArray) ids = gather(packed);
    gboolean is_copy = FALSE;
    for (guint i = 0; i < ids->len && !is_copy; i++)
        is_copy = is_taken(transaction, ids->pdata[i]);
    for (guint i = 0; i < ids->len; i++) {
        const char *id = ids->pdata[i];
        if (!id || !pattern_matches(&form, id) || json_object_get(names, id)) {
            transaction_fail(transaction, HONE_ERROR_INVALID,
                             "An id is missing, is used twice, or is not 16 hexadecimal digits.");
            return;
        }
        g_autofree char *fresh = is_copy ? log_new_id() : NULL;
        json_object_set_new(names, id, json_string(fresh ? fresh : id));
    }
}

static void replace(json_t *json, gboolean holds_ids, const json_t *names)
{
    const char *name =
        holds_ids && json_is_string(json) ? json_member_text(names, json_string_value(json)) : NULL;
    if (name)
        json_string_set(json, name);
    for (gsize i = 0; i < json_array_size(json); i++)
        replace(json_array_get(json, i), holds_ids, names);
    const char *key;
    json_t *member;
    json_object_foreach (json, key, member)
        replace(member,
                g_str_equal(key, "id") || g_str_has_suffix(key, "_id") ||
                    g_str_has_suffix(key, "_ids"),
                names);
}

void ids_replace(json_t *json, const json_t *names)
{
    replace(json, FALSE, names);
}
