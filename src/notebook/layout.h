/* The order of a session's cells, at any point of its history. For the rest of this folder. */
#pragma once

#include "notebook/log.h"

/* Cell ids, which the array frees. */
GPtrArray *layout_load(Transaction *transaction, const char *session_id, gint64 at);

void layout_save(Transaction *transaction, const char *session_id, gint64 seq,
                 const GPtrArray *layout);

/* -1 if the cell is not there. */
int layout_position(GPtrArray *layout, const char *cell_id);

/* Puts the cell at `position`, or last if that is negative or past the end, taking it from where it
 * was. Returns where it went. */
int layout_place(GPtrArray *layout, const char *cell_id, gint64 position);
