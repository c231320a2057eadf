/* Web addresses, and the list of hosts that Hone may cite or connect to. */
#pragma once

#include <glib.h>

/* The address with its scheme and host in lower case and its path without dot segments. NULL unless
 * it is plain http or https that every parser reads alike: printable ASCII, with no user name,
 * backslash or escape in its host. */
char *address_normalise(const char *url);

/* Without its fragment. */
char *address_page(const char *url);

/* What follows the `#`, or "". Borrowed from `url`. */
const char *address_anchor(const char *url);

/* NULL for an address that address_normalise refuses. */
char *address_host(const char *url);

/* `allowlist` is hosts between commas or blanks; NULL for those of the curated map. A host must be
 * on it exactly: one that is listed does not admit those beneath it. */
gboolean address_is_allowed(const char *url, const char *allowlist);
