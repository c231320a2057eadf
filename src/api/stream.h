/* Server-sent events. The work runs on a thread of its own and queues events, which the
 * connection's thread sends, so a slow reader never delays a job's limits. The queue needs no bound
 * of its own: output and replies are capped where they are read. */
#pragma once

#include "api/request.h"

typedef struct Stream Stream;

/* Returns the last event's members beside `done`, or NULL with an error. */
typedef json_t *StreamWork(const Services *services, Stream *stream, gpointer data, GError **error);

typedef enum {
    STREAM_ENDS_WITH_CONNECTION,
    STREAM_OUTLIVES_CONNECTION,
} StreamLife;

Streams *streams_new(void);

/* Waits for all work to return. */
void streams_free(Streams *streams);

struct MHD_Response *stream_reply(const Request *request, StreamLife life, StreamWork *work,
                                  gpointer data);

/* Requested when the work should stop. */
const Cancel *stream_cancel(const Stream *stream);

/* Sends `{key: value}`, and takes `value`. */
void stream_send(Stream *stream, const char *key, json_t *value);

/* The same as an Audience's `hear`, which only borrows `value`. */
void stream_hear(const char *key, json_t *value, gpointer stream);

/* The same for bytes of output. Pieces that come close together are sent as one, and a character is
 * never split between events. */
void stream_send_output(Stream *stream, const char *bytes, gsize length);
