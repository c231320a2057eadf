/* Undoes what Markdown, HTML and a model's habits wrap around code. */
#pragma once

#include <glib.h>

/* Without tags, entities and invisible characters, and with ASCII for what only looks like it. */
char *unwrap_characters(const char *text);

/* Without what stands before or around each line: quote and list markers, line numbers, prompts,
 * a diff's signs, bold marks and backticks. A table gives a line for each cell that may be code. */
char *unwrap_lines(const char *text);

/* A string literal's contents. */
char *unwrap_string(const char *literal);

/* Adds, as owned strings, the texts that are encoded in it. Returns FALSE if a long run could not
 * be decoded. */
gboolean unwrap_encodings(const char *text, GPtrArray *decoded);

/* Whether the line is nothing but base64 or hexadecimal digits. */
gboolean unwrap_is_opaque(const char *line);
