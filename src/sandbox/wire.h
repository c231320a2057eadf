/* Messages between Hone and a warden, over a stream socket that can carry descriptors.
 * Both ends are from the same build, so structs travel as they are. Needs nothing but libc. */
#pragma once

#include "sandbox/limit.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    WIRE_WARDEN_FD = 3,   /* where the warden finds its end */
    WIRE_CHANNEL_FD = 99, /* where a job finds its channel, clear of those that it will open */
    WIRE_MAX_FDS = 4,
    WIRE_MAX_TEXT = 1 << 20,
};

typedef enum {
    /* To the warden. */
    WIRE_START,  /* text: `value` arguments, then the environment, each ended by NUL;
                    descriptors: standard input, output and error, and the channel */
    WIRE_WATCH,  /* let the job run, count its CPU time from now, and keep its limits */
    WIRE_FREEZE, /* stop every process of the job until the next WIRE_WATCH */
    WIRE_MEMORY, /* value: the MiB that a job which has been started may use from now on */
    WIRE_SIGNAL, /* value: the signal for every process of the job */

    /* From the warden. */
    WIRE_READY,   /* descriptors: the work folder and the temporary folder */
    WIRE_LIMIT,   /* value: a Limit. The job is being killed, unless it is LIMIT_CPU */
    WIRE_ORPHANS, /* children outlasted the grace, and are being killed */
    WIRE_EXITED,  /* value: the first process's wait status. No process of the job is left */
    WIRE_FAILED,  /* text: why the sandbox itself failed */
} WireType;

typedef struct {
    WireType type;
    int value;
    int niceness;     /* WIRE_START */
    BoxLimits limits; /* WIRE_START */
    int fd_count;
    int fds[WIRE_MAX_FDS];
    size_t text_length;
    char *text;
} WireMessage;

/* Sends bytes with descriptors attached, which stay the caller's. Blocks until all are sent. */
bool wire_send_bytes(int socket, const void *bytes, size_t length, const int *fds, int fd_count);

bool wire_send(int socket, const WireMessage *message);

/* Blocks for one message, whose descriptors are close-on-exec and whose text is followed by a NUL.
 * False at the end of the stream. Either way, release it with wire_clear. */
bool wire_receive(int socket, WireMessage *message);

/* Frees the text and closes the descriptors that have not been set to -1. */
void wire_clear(WireMessage *message);
