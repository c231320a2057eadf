/* The readers of the formats in docs/authoring.md. For the rest of this folder. Each fills an
 * exercise that has its path and a default id; after a failure the exercise is only fit to free. */
#pragma once

#include "content/document.h"
#include "content/exercise.h"
#include "content/files.h"

/* Hone's own, and a folder of pairs, which is the same with no exercise.yaml. */
gboolean format_is_folder(const Folder *folder);
const char *format_find_description(const Folder *folder);
gboolean format_read_folder(Exercise *exercise, const Folder *folder, GError **error);

/* The same, but only as far as an outline goes: see catalog.h. For files that are known to be
 * sound, with each key of exercise.yaml at the margin. */
gboolean format_read_outline(Exercise *exercise, const Folder *folder, GError **error);

/* Parts of exercise.yaml. */
void format_read_signatures(Exercise *exercise, Document *document);
void format_read_cases(Exercise *exercise, Document *document);
void format_read_rubric(Exercise *exercise, Document *document);
void format_read_inputs(Exercise *exercise, Document *document);

typedef enum {
    PAIR_NONE, /* the file is no case */
    PAIR_VISIBLE,
    PAIR_HIDDEN,
} PairKind;

/* Judges a file by its name within the folder, in lower case. */
typedef PairKind PairFinder(const char *name);

/* Adds a case for each input that `find` accepts. */
gboolean format_read_pairs(Exercise *exercise, const Folder *folder, PairFinder *find,
                           GError **error);
gboolean format_has_pairs(const Folder *folder, PairFinder *find);

/* Reads a program whose name gives its language. */
gboolean format_read_source(Source *source, const char *path, GError **error);

gboolean format_is_kattis(const Folder *folder);
gboolean format_read_kattis(Exercise *exercise, const Folder *folder, GError **error);

gboolean format_read_json(Exercise *exercise, GError **error);

/* Fills in how `test->statement` is to be checked. Returns why it is no test at all, or NULL. */
const char *format_split_statement(Case *test);

/* Lower case, with one hyphen for each run of what is not a letter or digit. */
char *format_slug(const char *text);

/* Slugs without repeats. A text may hold several, with commas between them. */
GStrv format_concepts(const char *const *texts);

/* Why the text cannot be an id, or an address to link to; NULL if it can. */
const char *format_fault_of_id(const char *id);
const char *format_fault_of_reference(const char *address);
