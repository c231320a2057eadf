/* Following a run while it lasts. Calls come on the thread that asked for the run. */
#pragma once

#include <glib.h>

typedef enum {
    PHASE_QUEUED,
    PHASE_COMPILING,
    PHASE_RUNNING,
    PHASE_WAITING, /* for the learner to type */
} Phase;

typedef enum {
    STREAM_OUT,
    STREAM_ERROR,
    STREAM_TYPED,
} StreamKind;

/* Either function may be NULL. */
typedef struct {
    void (*phase)(Phase phase, gpointer data);
    void (*output)(StreamKind stream, const char *bytes, gsize length, gpointer data);
    gpointer data;
} Observer;

static inline void observer_phase(const Observer *observer, Phase phase)
{
    if (observer->phase)
        observer->phase(phase, observer->data);
}

static inline void observer_output(const Observer *observer, StreamKind stream, const char *bytes,
                                   gsize length)
{
    if (observer->output && length > 0)
        observer->output(stream, bytes, length, observer->data);
}
