/* The facts that Hone's code inside a box sends out: a stream of records, each "NAME LENGTH\n" and
 * that many bytes. The learner's program can write there too, so nothing in it is trusted.
 * Records named "steps" are joined into one, since a recording sends thousands. */
#pragma once

#include <glib.h>

enum {
    CHANNEL_MAX_BYTES = 10 << 20,
    CHANNEL_MAX_RECORDS = 200,
};

typedef struct {
    char *name;
    GString *body;
} Record;

typedef struct {
    GPtrArray *records;
    GString *pending;
    gsize bytes_seen;
    gboolean broken; /* malformed or past a limit; the rest is dropped */
} Channel;

void channel_init(Channel *channel);
void channel_clear(Channel *channel);

/* Takes the stream in pieces of any size. */
void channel_feed(Channel *channel, const char *bytes, gsize length);

/* The last record of that name, or NULL. */
const Record *channel_find(const Channel *channel, const char *name);

/* A record's body split at NUL, as exactly `count` valid strings; missing ones are empty. */
GStrv record_fields(const Record *record, guint count);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Channel, channel_clear)
