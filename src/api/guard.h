/* This API runs code, and any web page that the user opens can send requests to loopback. So a
 * request must be addressed to us by name, which defeats DNS rebinding; must not come from another
 * origin; and, for the API, must carry the token. */
#pragma once

#include <glib.h>

/* `origin` may be NULL: programs send none. */
gboolean guard_is_own_site(const char *host, const char *origin, int port);

/* `authorization` is the header, or NULL. Takes the same time wherever the two differ. */
gboolean guard_has_token(const char *authorization, const char *token);
