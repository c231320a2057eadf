/* Starter code in C and C++: the function or class to fill in, and a `main` that tries it on a
 * visible case. */
#pragma once

#include "content/exercise.h"

char *c_starter(const Exercise *exercise);
char *cpp_starter(const Exercise *exercise);

/* The rest is what those two share. */

/* The first visible case that is short and plain enough to be written as code, or NULL. */
const Case *starter_example(const Exercise *exercise);

/* How a language makes a node: `open`, the fields, `close`. */
typedef struct {
    const char *list_open, *tree_open, *close;
    const char *null;
} NodeSpelling;

/* Appends an initialiser. A NULL `value` gives the type's zero or empty one. */
void starter_append_literal(GString *text, const Type *type, const Value *value,
                            const NodeSpelling *nodes);

/* Appends a name to a type, with a space unless the type ends in `*` or `&`. */
void starter_append_name(GString *text, const char *name);

/* Appends `(void)name;` on a line, if the exercise's flags make an unused parameter an error. */
void starter_excuse_unused(GString *text, const Exercise *exercise, const char *indent,
                           const char *name);

/* `wanted`, with underscores after it until it names neither the function nor a parameter. */
char *starter_fresh_name(const Signature *signature, const char *wanted);

/* Whether one of the exercise's compiler flags matches a regular expression. */
gboolean starter_has_flag(const Exercise *exercise, const char *pattern);
