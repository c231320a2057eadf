/* The wording of prompts: the files of content/prompts/, or a teacher's of the same names. */
#pragma once

#include <glib.h>

enum {
    TEMPLATE_MAX_BYTES = 16 << 10
};

typedef struct Templates Templates;

/* `folder` may be NULL. Fails if it holds a Markdown file that stands in for none of ours. */
Templates *templates_load(const char *folder, GError **error);
void templates_free(Templates *templates);

/* By the file's name without ".md", which must be one of ours. Without blanks at its ends. */
const char *templates_get(const Templates *templates, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Templates, templates_free)
