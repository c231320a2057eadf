#include "run/channel.h"

#include <string.h>

enum {
    MAX_HEADER_BYTES = 64
};

static void record_free(gpointer data)
{
    Record *record = data;
    g_free(record->name);
    g_string_free(record->body, TRUE);
    g_free(record);
}

void channel_init(Channel *channel)
{
    *channel = (Channel){g_ptr_array_new_with_free_func(record_free), g_string_new(NULL)};
}

void channel_clear(Channel *channel)
{
    g_ptr_array_unref(channel->records);
    g_string_free(channel->pending, TRUE);
}

static void add_record(Channel *channel, const char *name, const char *body, gsize length)
{
    const Record *earlier = g_str_equal(name, "steps") ? channel_find(channel, name) : NULL;
    if (earlier) {
        g_string_append_len(earlier->body, body, (gssize)length);
        return;
    }
    Record *record = g_new(Record, 1);
    *record = (Record){g_strdup(name), g_string_new_len(body, (gssize)length)};
    g_ptr_array_add(channel->records, record);
}

/* FALSE if no whole record is pending. */
static gboolean take_record(Channel *channel)
{
    GString *pending = channel->pending;
    const char *newline = memchr(pending->str, '\n', MIN(pending->len, MAX_HEADER_BYTES));
    if (!newline) {
        channel->broken = pending->len >= MAX_HEADER_BYTES;
        return FALSE;
    }

    gsize header_length = (gsize)(newline - pending->str) + 1;
    g_autofree char *header = g_strndup(pending->str, header_length - 1);
    char *space = strchr(header, ' ');
    guint64 length = 0;
    channel->broken =
        !space || channel->records->len == CHANNEL_MAX_RECORDS ||
        !g_ascii_string_to_unsigned(space + 1, 10, 0, CHANNEL_MAX_BYTES, &length, NULL);
    if (channel->broken || pending->len < header_length + length)
        return FALSE;

    *space = '\0';
    add_record(channel, header, newline + 1, length);
    g_string_erase(pending, 0, (gssize)(header_length + length));
    return TRUE;
}

void channel_feed(Channel *channel, const char *bytes, gsize length)
{
    channel->bytes_seen += length;
    if (channel->bytes_seen > CHANNEL_MAX_BYTES)
        channel->broken = TRUE;
    if (channel->broken)
        return;
    g_string_append_len(channel->pending, bytes, (gssize)length);
    while (take_record(channel))
        continue;
}

const Record *channel_find(const Channel *channel, const char *name)
{
    for (guint i = channel->records->len; i-- > 0;) {
        const Record *record = channel->records->pdata[i];
        if (g_str_equal(record->name, name))
            return record;
    }
    return NULL;
}

GStrv record_fields(const Record *record, guint count)
{
    GStrv fields = g_new0(char *, count + 1);
    gsize offset = 0;
    for (guint i = 0; i < count; i++) {
        const char *field = offset < record->body->len ? record->body->str + offset : "";
        fields[i] = g_utf8_make_valid(field, -1);
        offset += strlen(field) + 1;
    }
    return fields;
}
