/* Writing tables that a spreadsheet may open. */
#pragma once

#include <glib.h>

/* Adds a field in quotes. A spreadsheet runs one that starts like a formula, so that gets an
 * apostrophe before it; returns whether it did. */
gboolean csv_add_text(GString *table, const char *text);
