/* The installed programs that open PDFs and pictures. They are large parsers that a stranger's file
 * drives, so they only ever run in the sandbox. */
#pragma once

#include "handout/read.h"
#include "run/tool.h"

gboolean converter_is_installed(const char *program);

/* Runs `argv`, which names the program by itself and `input` as TOOL_INPUT, and returns its output.
 * The error says what is not installed, or that the file is encrypted, damaged or too much work. */
GBytes *converter_run(const HandoutFile *file, GBytes *input, const char *const *argv,
                      GError **error);

/* The same for output that is text, as valid UTF-8. */
char *converter_text(const HandoutFile *file, GBytes *input, const char *const *argv,
                     GError **error);

/* Sets the error for a damaged file, and returns FALSE. */
gboolean converter_refuse_damage(const HandoutFile *file, GError **error);
