/* Quoting the learner's text in a prompt. */
#pragma once

#include <glib.h>

/* In a fence longer than any run of backticks inside, so that the text cannot close it. */
void markdown_append_fenced(GString *prompt, const char *language, const char *text);
