#include "api/stream.h"

#include "base/json.h"
#include "base/text.h"

#include <string.h>

enum {
    BLOCK_BYTES = 32 << 10,
    OUTPUT_INTERVAL_US = 15 * 1000,
    HEARTBEAT_US = 10 * G_USEC_PER_SEC,
};

struct Streams {
    GThreadPool *workers;
};

/* Counted: the worker and the connection each hold it. */
struct Stream {
    const Services *services;
    StreamWork *work;
    gpointer data;
    StreamLife life;
    int socket;
    Cancel cancel;

    GMutex mutex;
    GCond changed;
    GString *queued; /* events, as they go on the wire */
    gsize sent;
    GString *output; /* not yet an event */
    gint64 output_due;
    gboolean complete;
};

static void stream_clear(gpointer data)
{
    Stream *stream = data;
    g_string_free(stream->queued, TRUE);
    g_string_free(stream->output, TRUE);
    g_cond_clear(&stream->changed);
    g_mutex_clear(&stream->mutex);
}

static void queue_event(Stream *stream, json_t *event)
{
    g_autoptr(GString) text = json_to_text(event);
    g_string_append_printf(stream->queued, "data: %s\n\n", text->str);
    json_decref(event);
}

static void queue_output(Stream *stream, gsize length)
{
    if (length == 0)
        return;
    queue_event(stream, json_pack("{s:o}", "output", json_from_bytes(stream->output->str, length)));
    g_string_erase(stream->output, 0, (gssize)length);
    stream->output_due = g_get_monotonic_time() + OUTPUT_INTERVAL_US;
}

static void send_event(Stream *stream, json_t *event, gboolean is_last)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&stream->mutex);
    const GString *output = stream->output;
    queue_output(stream, is_last ? output->len : text_whole_length(output->str, output->len));
    queue_event(stream, event);
    stream->complete = is_last;
    g_cond_signal(&stream->changed);
}

void stream_send(Stream *stream, const char *key, json_t *value)
{
    send_event(stream, json_pack("{s:o}", key, value), FALSE);
}

void stream_hear(const char *key, json_t *value, gpointer stream)
{
    stream_send(stream, key, json_incref(value));
}

void stream_send_output(Stream *stream, const char *bytes, gsize length)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&stream->mutex);
    g_string_append_len(stream->output, bytes, (gssize)length);
    if (g_get_monotonic_time() >= stream->output_due)
        g_cond_signal(&stream->changed);
}

const Cancel *stream_cancel(const Stream *stream)
{
    return &stream->cancel;
}

static void do_work(gpointer data, gpointer unused G_GNUC_UNUSED)
{
    Stream *stream = data;
    g_autoptr(GError) error = NULL;
    json_t *members = stream->work(stream->services, stream, stream->data, &error);
    json_t *last = members ? json_pack("{s:b}", "done", TRUE) : error_to_json(error);
    if (members)
        json_object_update_new(last, members);
    send_event(stream, last, TRUE);
    g_atomic_rc_box_release_full(stream, stream_clear);
}

/* Waits until there is something to send. FALSE if there never will be, or nobody to send it to. */
static gboolean await_events(Stream *stream)
{
    gint64 heartbeat_due = g_get_monotonic_time() + HEARTBEAT_US;
    while (stream->queued->len == 0) {
        if (stream->complete || socket_is_hung_up(stream->socket))
            return FALSE;
        gint64 now = g_get_monotonic_time();
        if (now >= stream->output_due)
            queue_output(stream, text_whole_length(stream->output->str, stream->output->len));
        if (now >= heartbeat_due)
            g_string_append(stream->queued, ":\n\n");
        if (stream->queued->len == 0)
            cancel_wait(NULL, &stream->changed, &stream->mutex);
    }
    return TRUE;
}

static ssize_t read_events(void *data, uint64_t position G_GNUC_UNUSED, char *buffer, size_t size)
{
    Stream *stream = data;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&stream->mutex);
    if (!await_events(stream))
        return stream->complete ? MHD_CONTENT_READER_END_OF_STREAM
                                : MHD_CONTENT_READER_END_WITH_ERROR;

    gsize length = MIN(size, stream->queued->len - stream->sent);
    memcpy(buffer, stream->queued->str + stream->sent, length);
    stream->sent += length;
    if (stream->sent == stream->queued->len) {
        g_string_truncate(stream->queued, 0);
        stream->sent = 0;
    }
    return (ssize_t)length;
}

static void connection_ended(void *data)
{
    Stream *stream = data;
    if (stream->life == STREAM_ENDS_WITH_CONNECTION)
        cancel_request(&stream->cancel);
    g_atomic_rc_box_release_full(stream, stream_clear);
}

struct MHD_Response *stream_reply(const Request *request, StreamLife life, StreamWork *work,
                                  gpointer data)
{
    Stream *stream = g_atomic_rc_box_new(Stream);
    *stream = (Stream){request->services,
                       work,
                       data,
                       life,
                       request_socket(request),
                       {.parent = request->services->closing},
                       .queued = g_string_new(NULL),
                       .output = g_string_new(NULL)};
    g_mutex_init(&stream->mutex);
    g_cond_init(&stream->changed);
    g_thread_pool_push(request->services->streams->workers, g_atomic_rc_box_acquire(stream), NULL);

    struct MHD_Response *response = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, BLOCK_BYTES, read_events, stream, connection_ended);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, "text/event-stream");
    return response;
}

Streams *streams_new(void)
{
    Streams *streams = g_new(Streams, 1);
    /* A session has one reply at a time, and other work needs a connection, so it is bounded. */
    streams->workers = g_thread_pool_new(do_work, NULL, -1, FALSE, NULL);
    return streams;
}

void streams_free(Streams *streams)
{
    g_thread_pool_free(streams->workers, FALSE, TRUE);
    g_free(streams);
}
