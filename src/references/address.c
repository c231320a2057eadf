#include "references/address.h"

#include "base/pattern.h"
#include "references/map.h"

#include <string.h>

char *address_normalise(const char *url)
{
    static Pattern plain = {"(?i)^(https?://(?:[a-z0-9.-]+|\\[[0-9a-f:]+\\])(?::\\d{1,5})?)"
                            "((?:[/?#][!-\\[\\]-~]{0,2000})?)\\z"};
    g_auto(GStrv) parts = pattern_groups(&plain, url);
    if (!parts)
        return NULL;
    g_autofree char *origin = g_ascii_strdown(parts[0], -1);
    g_autofree char *whole = g_strconcat(origin, parts[1], NULL);
    return g_uri_resolve_relative(origin, whole, G_URI_FLAGS_ENCODED, NULL);
}

char *address_page(const char *url)
{
    return g_strndup(url, strcspn(url, "#"));
}

const char *address_anchor(const char *url)
{
    const char *mark = strchr(url, '#');
    return mark ? mark + 1 : "";
}

char *address_host(const char *url)
{
    g_autofree char *normal = address_normalise(url);
    char *host = NULL;
    if (normal)
        g_uri_split_network(normal, G_URI_FLAGS_ENCODED, NULL, &host, NULL, NULL);
    return host;
}

static gboolean is_a_sites_host(const char *host)
{
    g_autofree char *origin = g_strdup_printf("https://%s/", host);
    const GPtrArray *sites = map_sites();
    for (guint i = 0; i < sites->len; i++)
        if (g_str_has_prefix(((const Site *)sites->pdata[i])->url, origin))
            return TRUE;
    return FALSE;
}

gboolean address_is_allowed(const char *url, const char *allowlist)
{
    g_autofree char *host = address_host(url);
    if (!host || !allowlist)
        return host && is_a_sites_host(host);
    g_autofree char *lower = g_ascii_strdown(allowlist, -1);
    g_auto(GStrv) hosts = g_strsplit_set(lower, ", \t\n", -1);
    return g_strv_contains((const char *const *)hosts, host);
}
