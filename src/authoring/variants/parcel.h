/* A variant as the files of an ordinary exercise's folder. */
#pragma once

#include "authoring/variants/draft.h"

/* The draft must have a reference. `model` is the name of its author, or NULL. */
FileSet *parcel_pack(const Draft *draft, const char *model);

/* Writes the files into a folder that exists. */
gboolean parcel_unpack(const FileSet *files, const char *folder, GError **error);
