/* Asking questions on the terminal, or on whatever standard input is. */
#pragma once

#include "base/cancel.h"

/* Prints the prompt and returns the next line as valid UTF-8, without its end. NULL at the end of
 * the input, or once `cancel` is requested. */
char *keyboard_ask(const char *prompt, const Cancel *cancel);

/* Opens the file with $VISUAL or $EDITOR, and waits. */
gboolean keyboard_edit(const char *path, GError **error);
