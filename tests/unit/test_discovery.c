/* Addresses, and the search among several of them. The servers here are on free ports. */
#include "model/discovery.h"
#include "model/endpoint.h"
#include "model/http.h"

#include <microhttpd.h>
#include <netinet/in.h>
#include <string.h>

static void test_pasted_addresses(void)
{
    static const char *const cases[][2] = {
        {"localhost:11434", "http://localhost:11434"},
        {" HTTP://LocalHost:1234/v1/ ", "http://localhost:1234"},
        {"https://example.org:443/Llm/v1/chat/completions", "https://example.org/Llm"},
        {"[::1]:8080//", "http://[::1]:8080"},
        {"http://v1", "http://v1"},
        {"http://"},
        {"file:///etc/passwd"},
        {"ftp://127.0.0.1"},
        {"http://127.0.0.1:99999"},
        {"http://127.0.0.1@example.org"},
        {"http://example.org#@127.0.0.1"},
        {"http://127.0.0.1/?key=secret"},
        {"two words"},
        {"http://\xFF"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *url = endpoint_parse(cases[i][0], "It", NULL);
        g_assert_cmpstr(url, ==, cases[i][1]);
    }
}

static void test_only_loopback_is_local(void)
{
    static const char *const local[] = {"http://127.9.0.1:1", "https://LOCALHOST", "http://[::1]"};
    static const char *const remote[] = {"http://127.0.0.1.example.org", "http://192.168.0.2",
                                         "http://localhost@example.org", "ftp://127.0.0.1"};
    for (gsize i = 0; i < G_N_ELEMENTS(local); i++)
        g_assert_true(http_is_loopback(local[i]));
    for (gsize i = 0; i < G_N_ELEMENTS(remote); i++)
        g_assert_false(http_is_loopback(remote[i]));
}

static void test_ollama_host(void)
{
    static const char *const cases[][2] = {
        {"box", "http://box:11434"},
        {"box:1", "http://box:1"},
        {":1", "http://127.0.0.1:1"},
        {" \"0.0.0.0\" ", "http://127.0.0.1:11434"},
        {"[::1]:1", "http://[::1]:1"},
        {"::", "http://[::1]:11434"},
        {"[::]:1", "http://[::1]:1"},
        {"http://box", "http://box"},
        {"'https://box/ollama/'", "https://box/ollama"},
        {" "},
        {"box:port"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *url = endpoint_from_ollama_host(cases[i][0]);
        g_assert_cmpstr(url, ==, cases[i][1]);
    }
}

static void test_default_addresses(void)
{
    g_auto(GStrv) all = endpoint_defaults("auto", NULL), one = endpoint_defaults("ollama", ":1");
    const char *const usual[] = {"http://127.0.0.1:8080", "http://127.0.0.1:11434",
                                 "http://127.0.0.1:1234", NULL};
    const char *const moved[] = {"http://127.0.0.1:1", NULL};
    g_assert_cmpstrv(all, usual);
    g_assert_cmpstrv(one, moved);
}

/* One listener stands for several servers, each under a path of its own. */
static const char *const pages[][2] = {
    {"/whisper/health", "{\"status\":\"ok\"}"},
    {"/llama/v1/models", "{\"data\":[{\"id\":\"one.gguf\",\"owned_by\":\"llamacpp\"}]}"},
    {"/bare/api/tags", "{\"models\":[]}"},
    {"/ollama/api/tags", "{\"models\":[{\"name\":\"two:latest\"}]}"},
};

static enum MHD_Result answer(void *data G_GNUC_UNUSED, struct MHD_Connection *connection,
                              const char *path, const char *method G_GNUC_UNUSED,
                              const char *version G_GNUC_UNUSED, const char *body G_GNUC_UNUSED,
                              size_t *length G_GNUC_UNUSED, void **state G_GNUC_UNUSED)
{
    const char *page = "";
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++)
        if (g_str_equal(pages[i][0], path))
            page = pages[i][1];
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(page), (void *)page, MHD_RESPMEM_PERSISTENT);
    enum MHD_Result result = MHD_queue_response(connection, *page ? 200 : 404, response);
    MHD_destroy_response(response);
    return result;
}

static void check_search(int port, const char *places, const char *wanted, const char *outcome)
{
    g_auto(GStrv) urls = g_strsplit(places, " ", -1);
    for (char **url = urls; *url; url++) {
        g_autofree char *place = *url;
        *url = g_strdup_printf("http://127.0.0.1:%d/%s", port, place);
    }
    const Settings settings = {.data_dir = "/nonexistent", .model_api = "auto"};
    g_autoptr(Models) models = models_new(&settings);
    const ModelChoice choice = {"auto", .model = (char *)wanted};
    g_autoptr(ModelStatus) status = discovery_search(models, &choice, (const char *const *)urls);
    const char *found = status->reachable ? status->name : status->problem;
    if (!strstr(found, outcome))
        g_error("Among %s, expected \"%s\" and found \"%s\"", places, outcome, found);
}

static void test_the_search_prefers_the_nearest_match(void)
{
    struct sockaddr_in any_port = {.sin_family = AF_INET,
                                   .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct MHD_Daemon *server =
        MHD_start_daemon(MHD_USE_INTERNAL_POLLING_THREAD, 0, NULL, NULL, answer, NULL,
                         MHD_OPTION_SOCK_ADDR, &any_port, MHD_OPTION_END);
    int port = MHD_get_daemon_info(server, MHD_DAEMON_INFO_BIND_PORT)->port;
    check_search(port, "llama ollama", NULL, "one.gguf");
    check_search(port, "whisper ollama", NULL, "two:latest");
    check_search(port, "bare llama", NULL, "one.gguf");
    check_search(port, "llama ollama", "two", "two:latest");
    check_search(port, "llama ollama", "three", "one.gguf");
    check_search(port, "whisper bare", NULL, "ollama pull");
    check_search(port, "whisper nothing", NULL, "No model server is answering at any of");
    MHD_stop_daemon(server);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/discovery/pasted-addresses", test_pasted_addresses);
    g_test_add_func("/discovery/loopback", test_only_loopback_is_local);
    g_test_add_func("/discovery/ollama-host", test_ollama_host);
    g_test_add_func("/discovery/default-addresses", test_default_addresses);
    g_test_add_func("/discovery/search", test_the_search_prefers_the_nearest_match);
    return g_test_run();
}
