/* Writes values in version 2 of Python's marshal format, which every Python 3 loads with no import
 * and far faster than it compiles a literal. */
#pragma once

#include "content/value.h"

/* Python has no form for a linked list or a tree, so one becomes `(..., is_tree, [its values])`,
 * and sets `*has_nodes`. What no signature allows, such as bytes, becomes None. */
void marshal_value(GString *bytes, const Value *value, gboolean *has_nodes);

/* The parts of one, for what is not a Value. A tuple is followed by its `count` items. */
void marshal_tuple(GString *bytes, guint count);
void marshal_text(GString *bytes, const char *text);
void marshal_bytes(GString *bytes, GBytes *content);
void marshal_integer(GString *bytes, gint64 integer);
