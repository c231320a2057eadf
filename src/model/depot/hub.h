/* Files on the Hugging Face hub, or a mirror of it, asked for as its own client does.
 *
 * A failure that may pass, such as a lost connection, is HONE_ERROR_UNAVAILABLE. */
#pragma once

#include "base/cancel.h"
#include "model/depot/weights.h"

/* What the hub states of a file, before any of it is sent. */
typedef struct {
    char *location; /* where its bytes are; such an address soon expires */
    char *sha256;   /* NULL if it states none */
    gint64 size;    /* likewise -1 */
} HubFile;

/* Takes the bytes at `offset`. They come in order, but begin at 0 instead of where they were asked
 * for if the server cannot resume. */
typedef gboolean HubSink(gint64 offset, const char *bytes, gsize length, gpointer data,
                         GError **error);

/* Checks a value of HONE_HUB_URL. */
gboolean hub_check_url(const char *hub, GError **error);

char *hub_address(const char *hub, const Weight *weight);

gboolean hub_describe(const char *address, const Cancel *cancel, HubFile *file, GError **error);

/* Succeeds once the sink has had the last of the file's `size` bytes, and never gives it more. */
gboolean hub_fetch(const HubFile *file, gint64 from, const Cancel *cancel, HubSink *sink,
                   gpointer data, GError **error);

void hub_file_clear(HubFile *file);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HubFile, hub_file_clear)
