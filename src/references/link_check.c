#include "references/link_check.h"

#include "model/http.h"
#include "references/address.h"
#include "references/memo.h"

#include <curl/curl.h>

enum {
    MAX_CONNECTIONS = 8,
    MAX_REDIRECTS = 5,
    MAX_BODY_BYTES = 16 << 10,
    GOOD_SECONDS = 60 * 60,
    BAD_SECONDS = 60, /* long enough that a machine with no network does not wait for each reply */
};

static const char too_slow[] = "the site did not answer in time";

struct LinkCheck {
    const Settings *settings;
    Memo *verdicts;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CURL, curl_easy_cleanup)

/* Some servers refuse HEAD, so the request is a GET whose body is dropped. A short one is read to
 * its end, since libcurl tells where a redirect leads only then. */
static size_t drop_body(char *bytes G_GNUC_UNUSED, size_t one G_GNUC_UNUSED, size_t length,
                        void *data)
{
    size_t *dropped = data;
    *dropped += length;
    return *dropped > MAX_BODY_BYTES ? 0 : length;
}

static int give_up(void *cancel, curl_off_t to_receive G_GNUC_UNUSED,
                   curl_off_t received G_GNUC_UNUSED, curl_off_t to_send G_GNUC_UNUSED,
                   curl_off_t sent G_GNUC_UNUSED)
{
    return cancel_requested(cancel);
}

/* Returns the verdict; or NULL, with `*url` moved on, for a redirect. */
static char *ask(char **url, gint64 deadline, const Cancel *cancel)
{
    g_autoptr(CURL) easy = curl_easy_init();
    size_t dropped = 0;
    long left_ms = (long)((deadline - g_get_monotonic_time()) / G_TIME_SPAN_MILLISECOND);
    curl_easy_setopt(easy, CURLOPT_URL, *url);
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "Hone");
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, MAX(left_ms, 1L));
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, drop_body);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, &dropped);
    curl_easy_setopt(easy, CURLOPT_XFERINFOFUNCTION, give_up);
    curl_easy_setopt(easy, CURLOPT_XFERINFODATA, cancel);
    curl_easy_setopt(easy, CURLOPT_NOPROGRESS, 0L);
    if (http_is_loopback(*url))
        curl_easy_setopt(easy, CURLOPT_PROXY, "");
    CURLcode code = curl_easy_perform(easy);

    long status = 0;
    const char *next = NULL;
    curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(easy, CURLINFO_REDIRECT_URL, &next);
    if (status == 0)
        return g_strdup(code == CURLE_OPERATION_TIMEDOUT ? too_slow : "the site cannot be reached");
    if (status / 100 != 3 || !next)
        return status / 100 == 2 ? g_strdup("") : g_strdup_printf("the site answered %ld", status);
    g_free(*url);
    *url = g_strdup(next);
    return NULL;
}

static gint64 deadline_from_now(const Settings *settings)
{
    return g_get_monotonic_time() + (gint64)(settings->docs_timeout * G_TIME_SPAN_SECOND);
}

/* Redirects are followed here and not by libcurl, so that each host is checked first. */
static char *follow(const Settings *settings, const char *start, const Cancel *cancel)
{
    gint64 deadline = deadline_from_now(settings);
    g_autofree char *url = g_strdup(start);
    for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
        if (!address_is_allowed(url, settings->docs_allowlist))
            return g_strdup("it leads to a host that is not on the allowlist");
        char *verdict = ask(&url, deadline, cancel);
        if (verdict)
            return verdict;
    }
    return g_strdup("it redirects too many times");
}

static char *judge(const char *url, const Cancel *cancel, int *seconds, gpointer data)
{
    const LinkCheck *check = data;
    char *verdict = follow(check->settings, url, cancel);
    *seconds = *verdict ? BAD_SECONDS : GOOD_SECONDS;
    return verdict;
}

LinkCheck *link_check_new(const Settings *settings)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
    LinkCheck *check = g_new(LinkCheck, 1);
    *check = (LinkCheck){settings, memo_new(judge, check, MAX_CONNECTIONS)};
    return check;
}

void link_check_free(LinkCheck *check)
{
    memo_free(check->verdicts);
    g_free(check);
}

/* The deadline is kept here as well as by libcurl, which cannot abandon a stalled name lookup. */
Words *link_check_all(LinkCheck *check, const Words *urls, const Cancel *cancel)
{
    gint64 deadline = deadline_from_now(check->settings);
    for (const char *const *url = words_list(urls); *url; url++) {
        g_autofree char *page = address_page(*url);
        memo_request(check->verdicts, page);
    }
    Words *verdicts = words_new();
    for (const char *const *url = words_list(urls); *url; url++) {
        g_autofree char *page = address_page(*url);
        g_autofree char *verdict = memo_await(check->verdicts, page, deadline, cancel);
        words_add(verdicts, verdict ? verdict : too_slow);
    }
    return verdicts;
}
