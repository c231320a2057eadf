#include "cli/relay.h"

#include "base/cancel.h"

#include <poll.h>
#include <unistd.h>

struct Relay {
    Input *input;
    Cancel finished;
    GThread *thread;
};

static gpointer pass_on(gpointer data)
{
    Relay *relay = data;
    while (!cancel_requested(&relay->finished)) {
        if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, CANCEL_POLL_MS) <= 0)
            continue;
        char bytes[65536];
        ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
        if (length <= 0)
            break;
        while (!input_add(relay->input, bytes, (gsize)length, NULL) &&
               !cancel_requested(&relay->finished))
            g_usleep(CANCEL_POLL_MS * G_TIME_SPAN_MILLISECOND);
    }
    input_end(relay->input);
    return NULL;
}

Relay *relay_start(void)
{
    Relay *relay = g_new(Relay, 1);
    *relay = (Relay){input_new()};
    relay->thread = g_thread_new("input", pass_on, relay);
    return relay;
}

void relay_free(Relay *relay)
{
    cancel_request(&relay->finished);
    g_thread_join(relay->thread);
    input_free(relay->input);
    g_free(relay);
}

Input *relay_input(const Relay *relay)
{
    return relay->input;
}
