#include "model/endpoint.h"

#include "base/error.h"
#include "base/pattern.h"

#include <curl/curl.h>
#include <string.h>

#define OLLAMA_PORT "11434"

/* The parser must be the one that later connects, or the two could disagree about the host. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CURLU, curl_url_cleanup)

static char *url_part(CURLU *url, CURLUPart part)
{
    char *text = NULL;
    curl_url_get(url, part, &text, CURLU_NO_DEFAULT_PORT);
    char *copy = g_strdup(text);
    curl_free(text);
    return copy;
}

char *endpoint_parse(const char *text, const char *source, GError **error)
{
    static Pattern shape = {"(?i)^\\s*(https?://)?([^\\s/?#\\\\]*[^\\s/?#\\\\:](?:/[^\\s?#]*?)?\?)"
                            "(?:/v1(?:/chat/completions)?)?/*\\s*$"};
    gboolean is_text = strlen(text) <= ENDPOINT_MAX_CHARACTERS && g_utf8_validate(text, -1, NULL);
    g_auto(GStrv) parts = is_text ? pattern_groups(&shape, text) : NULL;
    g_autofree char *whole =
        parts ? g_strconcat(*parts[0] ? parts[0] : "http://", parts[1], NULL) : NULL;
    g_autoptr(CURLU) url = curl_url();
    if (!whole || curl_url_set(url, CURLUPART_URL, whole, 0) != CURLUE_OK) {
        error_set(error, HONE_ERROR_INVALID,
                  "%s must be an http or https address, such as http://127.0.0.1:11434.", source);
        return NULL;
    }

    g_autofree char *user = url_part(url, CURLUPART_USER),
                    *password = url_part(url, CURLUPART_PASSWORD);
    if (user || password) {
        error_set(error, HONE_ERROR_INVALID,
                  "%s must not hold a user name or password. Put the key in HONE_MODEL_KEY.",
                  source);
        return NULL;
    }
    g_autofree char *host = url_part(url, CURLUPART_HOST), *lower = g_ascii_strdown(host, -1);
    curl_url_set(url, CURLUPART_HOST, lower, 0);
    char *root = url_part(url, CURLUPART_URL);
    if (g_str_has_suffix(root, "/"))
        root[strlen(root) - 1] = '\0';
    return root;
}

char *endpoint_from_ollama_host(const char *value)
{
    static Pattern shape = {"^[\\s\"']*(?:(https?)://)?"
                            "(?:\\[([^]]*)]|([[:xdigit:]]*:[[:xdigit:]]*:[[:xdigit:]:]*)|"
                            "([^:/\\s\"']*))(?::(\\d+))?(/[^\\s\"']*)?[\\s\"']*$"};
    g_auto(GStrv) parts = pattern_groups(&shape, value);
    if (!parts)
        return NULL;
    const char *scheme = parts[0], *ipv6 = *parts[1] ? parts[1] : parts[2], *name = parts[3],
               *port = parts[4], *path = parts[5];
    if (!*ipv6 && !*name && !*port)
        return NULL;

    /* A server that listens on every interface is reached through loopback. */
    g_autofree char *host =
        *ipv6 ? g_strdup_printf("[%s]", g_str_equal(ipv6, "::") ? "::1" : ipv6)
              : g_strdup(!*name || g_str_equal(name, "0.0.0.0") ? "127.0.0.1" : name);
    if (!*port && !*scheme)
        port = OLLAMA_PORT;
    g_autofree char *url =
        g_strconcat(*scheme ? scheme : "http", "://", host, *port ? ":" : "", port, path, NULL);
    return endpoint_parse(url, "OLLAMA_HOST", NULL);
}

GStrv endpoint_defaults(const char *api, const char *ollama_host)
{
    g_autofree char *ollama = ollama_host ? endpoint_from_ollama_host(ollama_host) : NULL;
    const char *const places[][2] = {
        {"llama", "http://127.0.0.1:8080"},
        {"ollama", ollama ? ollama : "http://127.0.0.1:" OLLAMA_PORT},
        {"openai", "http://127.0.0.1:1234"},
    };
    g_autoptr(GStrvBuilder) urls = g_strv_builder_new();
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++)
        if (g_str_equal(api, "auto") || g_str_equal(api, places[i][0]))
            g_strv_builder_add(urls, places[i][1]);
    return g_strv_builder_end(urls);
}

char *endpoint_host(const char *url)
{
    g_autoptr(CURLU) parsed = curl_url();
    gboolean parses = curl_url_set(parsed, CURLUPART_URL, url, CURLU_DEFAULT_SCHEME) == CURLUE_OK;
    return parses ? url_part(parsed, CURLUPART_HOST) : g_strdup(url);
}
