/* Documentation that is installed as files: copies of the map's sites, and the manual's pages. The
 * folders in HONE_DOCS_DIRS come before the usual ones. No path that is returned leads out of its
 * folder, even by a link. */
#pragma once

#include "base/settings.h"

/* The real path of the copy of a page, or NULL. The anchor plays no part. */
char *local_find_html(const Settings *settings, const char *url);

/* The real path of a page such as "printf.3", in section 2 or 3, which may be compressed. NULL if
 * there is none, or no program to typeset it. */
char *local_find_man(const Settings *settings, const char *page);

/* Fails for a file that is too large to be a page. */
GBytes *local_read(const char *path, GError **error);

/* Whether the file can be read and has that anchor, which may be "". */
gboolean local_has_anchor(const char *path, const char *anchor);
