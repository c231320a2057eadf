/* The versions of a cell's text, stored as the cell_versions table describes. For the rest of this
 * folder. */
#pragma once

#include "notebook/cells.h"
#include "notebook/log.h"

/* Sets the content, language, kind and revision of `cell` to what they were at `at`. It is quicker
 * if the cell holds a version from just before. */
void cell_text_load(Transaction *transaction, Cell *cell, gint64 at);

/* Stores those of `cell`. `before` is the content of the version that it follows. */
void cell_text_save(Transaction *transaction, const Cell *cell, const char *before);

/* Hears, for each version before event `end`, whole lines that include all those that it changed.
 */
typedef void (*LinesListener)(const char *lines, gint64 seq, gpointer data);
void cell_text_walk(Transaction *transaction, const char *cell_id, gint64 end, LinesListener hear,
                    gpointer data);
