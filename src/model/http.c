#include "model/http.h"

#include "base/error.h"

#include <arpa/inet.h>
#include <curl/curl.h>
#include <string.h>

typedef struct {
    const HttpCall *call;
    CURL *easy;
    CURLM *multi;
    struct curl_slist *headers;
    curl_mime *form;
    gint64 last_heard;
    gboolean satisfied;
    long *status;
} Transfer;

static void transfer_clear(Transfer *transfer)
{
    curl_multi_remove_handle(transfer->multi, transfer->easy);
    curl_easy_cleanup(transfer->easy);
    curl_multi_cleanup(transfer->multi);
    curl_slist_free_all(transfer->headers);
    curl_mime_free(transfer->form);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Transfer, transfer_clear)

gboolean http_is_loopback(const char *url)
{
    CURLU *parsed = curl_url();
    char *host = NULL;
    gboolean is_http = g_ascii_strncasecmp(url, "http", strlen("http")) == 0;
    if (is_http && curl_url_set(parsed, CURLUPART_URL, url, 0) == CURLUE_OK)
        curl_url_get(parsed, CURLUPART_HOST, &host, 0);

    struct in_addr address;
    gboolean loopback =
        host && (g_ascii_strcasecmp(host, "localhost") == 0 || g_str_equal(host, "[::1]") ||
                 (inet_pton(AF_INET, host, &address) == 1 &&
                  (ntohl(address.s_addr) >> 24 == 127 || address.s_addr == 0)));
    curl_free(host);
    curl_url_cleanup(parsed);
    return loopback;
}

static size_t receive(char *bytes, size_t one G_GNUC_UNUSED, size_t length, void *data)
{
    Transfer *transfer = data;
    transfer->last_heard = g_get_monotonic_time();
    curl_easy_getinfo(transfer->easy, CURLINFO_RESPONSE_CODE, transfer->status);
    transfer->satisfied = !transfer->call->sink(bytes, length, transfer->call->sink_data);
    return transfer->satisfied ? 0 : length;
}

static void attach_form(Transfer *transfer)
{
    transfer->form = curl_mime_init(transfer->easy);
    for (const HttpField *field = transfer->call->form; field->name; field++) {
        curl_mimepart *part = curl_mime_addpart(transfer->form);
        curl_mime_name(part, field->name);
        if (field->file) {
            curl_mime_filename(part, field->text);
            curl_mime_data(part, g_bytes_get_data(field->file, NULL),
                           g_bytes_get_size(field->file));
        } else {
            curl_mime_data(part, field->text, CURL_ZERO_TERMINATED);
        }
    }
    transfer->headers = curl_slist_append(NULL, "Expect:");
    curl_easy_setopt(transfer->easy, CURLOPT_HTTPHEADER, transfer->headers);
    curl_easy_setopt(transfer->easy, CURLOPT_MIMEPOST, transfer->form);
}

static size_t receive_header(char *bytes, size_t one G_GNUC_UNUSED, size_t length, void *headers)
{
    g_autofree char *line = g_strndup(bytes, length);
    char *colon = strchr(line, ':');
    if (g_str_has_prefix(line, "HTTP/")) /* Those so far were a proxy's, or provisional. */
        g_hash_table_remove_all(headers);
    else if (colon)
        g_hash_table_insert(headers, g_ascii_strdown(line, colon - line),
                            g_strstrip(g_strdup(colon + 1)));
    return length;
}

static void configure_download(const HttpCall *call, CURL *easy)
{
    g_autofree char *range = g_strdup_printf("%" G_GINT64_FORMAT "-", call->from);
    curl_easy_setopt(easy, CURLOPT_RANGE, call->from ? range : NULL);
    curl_easy_setopt(easy, CURLOPT_NOBODY, (long)call->headers_only);
    curl_easy_setopt(easy, CURLOPT_ACCEPT_ENCODING, "identity");
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "hone/" HONE_VERSION);
    curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, receive_header);
    curl_easy_setopt(easy, CURLOPT_HEADERDATA, call->reply_headers);
}

static void configure(Transfer *transfer)
{
    const HttpCall *call = transfer->call;
    CURL *easy = transfer->easy;
    curl_easy_setopt(easy, CURLOPT_URL, call->url);
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, transfer);
    /* A proxy from the environment would carry the learner's code off the machine. */
    if (http_is_loopback(call->url))
        curl_easy_setopt(easy, CURLOPT_PROXY, "");
    if (call->reply_headers)
        configure_download(call, easy);
    if (call->key) {
        curl_easy_setopt(easy, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        curl_easy_setopt(easy, CURLOPT_XOAUTH2_BEARER, call->key);
    }
    if (call->body) {
        transfer->headers = curl_slist_append(NULL, "Content-Type: application/json");
        transfer->headers = curl_slist_append(transfer->headers, "Expect:");
        curl_easy_setopt(easy, CURLOPT_HTTPHEADER, transfer->headers);
        curl_easy_setopt(easy, CURLOPT_POSTFIELDS, call->body);
    } else if (call->form) {
        attach_form(transfer);
    }
}

static gpointer initialise_curl(gpointer unused G_GNUC_UNUSED)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
    return NULL;
}

gboolean http_perform(const HttpCall *call, long *status, GError **error)
{
    static GOnce initialised = G_ONCE_INIT;
    g_once(&initialised, initialise_curl, NULL);

    g_auto(Transfer) transfer = {call, curl_easy_init(), curl_multi_init(),
                                 .last_heard = g_get_monotonic_time(), .status = status};
    configure(&transfer);
    curl_multi_add_handle(transfer.multi, transfer.easy);

    for (int running = 1; curl_multi_perform(transfer.multi, &running) == CURLM_OK;) {
        curl_easy_getinfo(transfer.easy, CURLINFO_RESPONSE_CODE, status);
        if (!running)
            break;
        if (cancel_requested(call->cancel))
            return error_set(error, HONE_ERROR_CANCELLED, "Cancelled.");
        if ((g_get_monotonic_time() - transfer.last_heard) / 1000 > call->max_silence_ms)
            return error_set(error, HONE_ERROR_UNAVAILABLE, "it did not answer in time");
        curl_multi_poll(transfer.multi, NULL, 0, CANCEL_POLL_MS, NULL);
    }

    int queued = 0;
    const CURLMsg *done = curl_multi_info_read(transfer.multi, &queued);
    CURLcode code = done ? done->data.result : CURLE_FAILED_INIT;
    return code == CURLE_OK || transfer.satisfied ||
           error_set(error, HONE_ERROR_UNAVAILABLE, "%s", curl_easy_strerror(code));
}
