/* Writes one C or C++ program that holds many edits, each behind a switch that is set when it runs.
 * runtime/native/switch.h is the part that reads the switch. */
#pragma once

#include "base/language.h"
#include "evidence/repair/edit.h"

typedef struct Switchboard Switchboard;

/* Borrows `code`. */
Switchboard *switchboard_new(Language language, const char *code);
void switchboard_free(Switchboard *board);

/* How many bytes the edit would add. 0 if no switch can hold it, as none can outside a function. */
gsize switchboard_cost(const Switchboard *board, const Edit *edit);

/* `edits` holds Edits that have a cost, or NULL. Each one's switch is its index plus 1. */
char *switchboard_write(const Switchboard *board, const GPtrArray *edits);

/* Sets to NULL the edits that a compiler's messages blame, and returns whether there were any. */
gboolean switchboard_drop_blamed(GPtrArray *edits, const char *messages);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Switchboard, switchboard_free)
