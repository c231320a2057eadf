/* Writing Markdown in which a learner's text stays text. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* With a fence that nothing in `text` can close. */
void markdown_append_fenced(GString *markdown, const char *language, const char *text);

/* Goes on from a word: " `value`" and then `after`, or a block if the value is long or has several
 * lines. */
void markdown_append_value(GString *markdown, const char *value, const char *after);

/* One of the API's diagnostics, as one paragraph. Its line is quoted unless `code` is NULL. */
void markdown_append_diagnostic(GString *markdown, const json_t *diagnostic, const char *code);

/* Ends what is there with an empty line, and adds a paragraph. NULL only ends it. */
void markdown_add_paragraph(GString *markdown, const char *text);

/* A numbered list. */
void markdown_add_steps(GString *markdown, const char *const *steps);

/* The text of the last fenced block, or NULL. */
char *markdown_last_fenced(const char *markdown);
