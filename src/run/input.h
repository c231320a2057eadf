/* A program's standard input: one thread adds what is given or typed, and the run takes it. */
#pragma once

#include <glib.h>

enum {
    INPUT_MAX_BYTES = 16 << 20
};

typedef struct Input Input;

Input *input_new(void);
void input_free(Input *input);

/* Fails once the input has ended, or if more than INPUT_MAX_BYTES would be waiting. */
gboolean input_add(Input *input, const char *bytes, gsize length, GError **error);
void input_end(Input *input);

/* Copies up to `size` of the waiting bytes without taking them. `*ended` says that there are none
 * and never will be, which is always so of a NULL input. */
gsize input_peek(Input *input, char *bytes, gsize size, gboolean *ended);
void input_skip(Input *input, gsize length);

/* An input that has ended, with all that this one was given. NULL if that was too much to keep. */
Input *input_repeat(Input *input);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Input, input_free)
