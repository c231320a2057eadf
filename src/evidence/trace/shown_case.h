/* From a case's input as it is shown back to a case. A failing input that Hone found is not stored,
 * so its text is what names it. */
#pragma once

#include "content/exercise.h"

/* The reverse of describe_input. It expects nothing. Fails unless the text calls the exercise's
 * function or methods with values of their types. */
Case *shown_case_read(const Exercise *exercise, const char *text, GError **error);
