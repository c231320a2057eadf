/* The versions of a cell's text, stored as the cell_versions table describes. For the rest of this
 * folder. */
#pragma once

#include "notebook/cells.h"
#include "notebook/log.h"

/* Sets the content, language, kind and revision of `cell` to what they were at `at`. */
void cell_text_load(Transaction *transaction, Cell *cell, gint64 at);

/* Stores those of `cell` as the version of event `seq`. */
void cell_text_save(Transaction *transaction, const Cell *cell, gint64 seq);
