/* Bringing one file from the hub to its shelf. */
#pragma once

#include "base/cancel.h"
#include "model/depot/shelf.h"

/* Fails with HONE_ERROR_CONFLICT unless the disk can take `bytes` more, and still have room for the
 * learner's work. */
gboolean download_check_room(const Shelf *shelf, gint64 bytes, GError **error);

/* Goes on from what is on the shelf, whose lock must be held, until the file is whole and has the
 * right hash. What has come is kept after any failure but a wrong hash. `stock` is what the shelf
 * held, and is kept true. */
gboolean download_run(const Shelf *shelf, Stock *stock, const char *address, const Cancel *cancel,
                      GError **error);
