/* Zip files: an assignment's starter files on the way in, and the learner's work on the way out. */
#pragma once

#include "run/file_set.h"

/* Whether it is a zip of files, as against a document that is packed as one. */
gboolean bundle_is_zip(GBytes *bytes);

/* Its regular files, within a FileSet's limits. What an operating system or an editor leaves behind
 * is left out, and so is a folder that holds all the rest, unless that is only data. Fails on a
 * name that would lead out. */
FileSet *bundle_unpack(const char *name, GBytes *bytes, GError **error);

/* The file that is most likely the assignment's handout, or NULL. */
const FileEntry *bundle_find_handout(const FileSet *files);

/* The same from names alone, for files that have yet to be sent. */
const char *bundle_guess_handout(const char *const *names);

/* Whether there is neither code nor a handout among them. Such a folder keeps its name, since a
 * program will open "data/tides.csv". */
gboolean bundle_is_data(const char *const *names);

GBytes *bundle_pack(const FileSet *files, GError **error);
