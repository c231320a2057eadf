#include "sandbox/wire.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef union {
    struct cmsghdr alignment;
    char bytes[CMSG_SPACE(sizeof(int) * WIRE_MAX_FDS)];
} Attachment;

bool wire_send_bytes(int socket, const void *bytes, size_t length, const int *fds, int fd_count)
{
    struct iovec rest = {.iov_base = (void *)bytes, .iov_len = length};
    struct msghdr envelope = {.msg_iov = &rest, .msg_iovlen = 1};
    Attachment attachment = {.bytes = {0}};
    if (fd_count > 0) {
        size_t size = sizeof(int) * (size_t)fd_count;
        envelope.msg_control = attachment.bytes;
        envelope.msg_controllen = CMSG_SPACE(size);
        struct cmsghdr *header = CMSG_FIRSTHDR(&envelope);
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        header->cmsg_len = CMSG_LEN(size);
        memcpy(CMSG_DATA(header), fds, size);
    }

    while (rest.iov_len > 0) {
        ssize_t sent = sendmsg(socket, &envelope, MSG_NOSIGNAL);
        if (sent < 0 && errno == EINTR)
            continue;
        if (sent < 0)
            return false;
        rest.iov_base = (char *)rest.iov_base + sent;
        rest.iov_len -= (size_t)sent;
        envelope.msg_control = NULL;
        envelope.msg_controllen = 0;
    }
    return true;
}

bool wire_send(int socket, const WireMessage *message)
{
    return wire_send_bytes(socket, message, sizeof *message, message->fds, message->fd_count) &&
           wire_send_bytes(socket, message->text, message->text_length, NULL, 0);
}

static void take_descriptors(struct msghdr *envelope, WireMessage *message)
{
    struct cmsghdr *header = CMSG_FIRSTHDR(envelope);
    if (!header || header->cmsg_type != SCM_RIGHTS)
        return;
    size_t size = header->cmsg_len - CMSG_LEN(0);
    memcpy(message->fds, CMSG_DATA(header), size);
    message->fd_count = (int)(size / sizeof(int));
    for (int i = 0; i < message->fd_count; i++)
        fcntl(message->fds[i], F_SETFD, FD_CLOEXEC);
}

static bool receive_bytes(int socket, void *bytes, size_t length, WireMessage *message)
{
    struct iovec rest = {.iov_base = bytes, .iov_len = length};
    while (rest.iov_len > 0) {
        Attachment attachment;
        struct msghdr envelope = {.msg_iov = &rest,
                                  .msg_iovlen = 1,
                                  .msg_control = attachment.bytes,
                                  .msg_controllen = sizeof attachment.bytes};
        ssize_t received = recvmsg(socket, &envelope, 0);
        if (received < 0 && errno == EINTR)
            continue;
        if (received <= 0)
            return false;
        take_descriptors(&envelope, message);
        rest.iov_base = (char *)rest.iov_base + received;
        rest.iov_len -= (size_t)received;
    }
    return true;
}

bool wire_receive(int socket, WireMessage *message)
{
    /* The sender's pointer and descriptor numbers mean nothing here, so they are not copied. */
    WireMessage sent;
    *message = (WireMessage){0};
    if (!receive_bytes(socket, &sent, sizeof sent, message) || sent.text_length > WIRE_MAX_TEXT)
        return false;
    message->type = sent.type;
    message->value = sent.value;
    message->niceness = sent.niceness;
    message->limits = sent.limits;
    message->text_length = sent.text_length;
    message->text = calloc(sent.text_length + 1, 1);
    return message->text && receive_bytes(socket, message->text, sent.text_length, message);
}

void wire_clear(WireMessage *message)
{
    for (int i = 0; i < message->fd_count; i++)
        if (message->fds[i] >= 0)
            close(message->fds[i]);
    free(message->text);
    *message = (WireMessage){0};
}
