/* What the ids of concepts and the kinds of mistakes mean to a person. */
#pragma once

#include <glib.h>

/* "Two pointers" for "two-pointers". */
char *concept_title(const char *id);

/* "two pointers", for the middle of a sentence. */
char *concept_name(const char *id);

/* "Index error" for "python.index-error". */
char *mistake_title(const char *kind);

/* Whether making it again points to a misunderstanding. A typing slip does not, and nor does a kind
 * so broad that unrelated faults share it. */
gboolean mistake_is_telling(const char *kind);
