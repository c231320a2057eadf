#include "api/guard.h"

#include <string.h>

static gboolean names_us(const char *text, const char *scheme, int port)
{
    static const char *const hosts[] = {"127.0.0.1", "localhost"};
    for (gsize i = 0; text && i < G_N_ELEMENTS(hosts); i++) {
        /* Browsers leave out HTTP's default port. */
        g_autofree char *own = port == 80 ? g_strconcat(scheme, hosts[i], NULL)
                                          : g_strdup_printf("%s%s:%d", scheme, hosts[i], port);
        if (g_ascii_strcasecmp(text, own) == 0)
            return TRUE;
    }
    return FALSE;
}

gboolean guard_is_own_site(const char *host, const char *origin, int port)
{
    return names_us(host, "", port) && (!origin || names_us(origin, "http://", port));
}

gboolean guard_has_token(const char *authorization, const char *token)
{
    static const char scheme[] = "Bearer ";
    if (!authorization || g_ascii_strncasecmp(authorization, scheme, strlen(scheme)) != 0)
        return FALSE;
    const char *offered = authorization + strlen(scheme);
    gsize length = strlen(token);
    if (strlen(offered) != length)
        return FALSE;

    volatile unsigned difference = 0;
    for (gsize i = 0; i < length; i++)
        difference |= (guchar)offered[i] ^ (guchar)token[i];
    return difference == 0;
}
