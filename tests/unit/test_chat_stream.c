#include "model/adapter.h"

#include <string.h>

#define DELTA(text) "data: {\"choices\":[{\"delta\":{\"content\":\"" text "\"}}]}\n\n"
#define FINISH(reason) "data: {\"choices\":[{\"delta\":{},\"finish_reason\":\"" reason "\"}]}\n\n"
#define LINE(message) "{\"message\":{" message "},\"done\":false}\n"

typedef struct {
    const char *name, *wire, *text, *failure;
    gboolean finished, cut_short;
    int thinkings, prompt_tokens, cached_tokens;
    gboolean expect_only_closing_tag;
    const Adapter *adapter; /* llama-server's, if NULL */
} Case;

static const Case cases[] = {
    {"plain", DELTA("Gr") DELTA("öße 🙂") FINISH("stop"), "Größe 🙂", NULL, TRUE},
    {"comments-and-crlf",
     ": ping\r\n\r\ndata:{\"choices\":[{\"delta\":{\"content\":\"a\"}}]}\r\n\r\ndata: [DONE]\r\n",
     "a", NULL, TRUE},
    {"null-content-and-no-choices",
     "data: {\"choices\":[{\"delta\":{\"content\":null}}]}\n\ndata: {\"choices\":[]}\n\n" DELTA(
         "a"),
     "a"},
    {"not-streamed", "{\"choices\":[{\"message\":{\"content\":\"a\"},\"finish_reason\":\"stop\"}]}",
     "a", NULL, TRUE},

    {"reasoning",
     DELTA("\\n<thi") DELTA("nk>a secret</th") DELTA("ink>\\n") DELTA(" Yes") DELTA(" <think>"),
     "Yes <think>", .thinkings = 1},
    {"other-tags", DELTA("<|channel>th") DELTA("ought\\nhm<chan") DELTA("nel|>Yes"), "Yes",
     .thinkings = 1},
    {"unfinished-reasoning", DELTA("<think>still going") FINISH("length"), "", NULL, TRUE, TRUE, 1},
    {"only-looks-like-reasoning", DELTA("<th") FINISH("stop"), "<th", NULL, TRUE},
    {"only-looks-like-a-closing-tag", DELTA("a </") DELTA("td> <"), "a </td> <"},
    {"unexpected-closing-tag", DELTA("hm</th") DELTA("ink>\\n") DELTA("Yes"), "hmYes",
     .thinkings = 1},
    {"writes-about-tags", DELTA("Use `") DELTA("</think>` last"), "Use `</think>` last"},
    {"expected-closing-tag", DELTA("hm, ") DELTA("so</th") DELTA("ink>\\n") DELTA("Yes"), "Yes",
     .thinkings = 1, .expect_only_closing_tag = TRUE},
    {"expected-tag-never-comes", DELTA("Yes") FINISH("stop"), "Yes", NULL, TRUE, .thinkings = 1,
     .expect_only_closing_tag = TRUE},
    {"expected-tag-cut-off", DELTA("hm") FINISH("length"), "", NULL, TRUE, TRUE, 1,
     .expect_only_closing_tag = TRUE},

    {"usage",
     DELTA("a") FINISH("stop") "data: {\"choices\":[],\"usage\":{\"prompt_tokens\":90,"
                               "\"prompt_tokens_details\":{\"cached_tokens\":80}}}\n\n",
     "a", NULL, TRUE, .prompt_tokens = 90, .cached_tokens = 80, .adapter = &openai_adapter},
    {"timings", DELTA("a") "data: {\"timings\":{\"cache_n\":70,\"prompt_n\":5}}\n\n", "a",
     .prompt_tokens = 75, .cached_tokens = 70},
    {"lines",
     LINE("\"thinking\":\"hm\"") LINE("\"content\":\"a\"") "{\"done\":true,\"done_reason\":"
                                                           "\"length\",\"prompt_eval_count\":18}\n",
     "a", NULL, TRUE, TRUE, 1, 18, .adapter = &ollama_adapter},

    {"error-midway", DELTA("a") "data: {\"error\":{\"message\":\"gone\",\"type\":\"x\"}}\n\n", "a",
     "gone (x)"},
    {"error-as-line", LINE("\"content\":\"a\"") "{\"error\":\"gone\"}\n", "a", "gone",
     .adapter = &ollama_adapter},
    {"error-as-named-event", "event: error\ndata: {\"error\":{\"message\":\"gone\"}}\n\n", "",
     "gone"},
    {"error-as-body", "{\n  \"error\": \"bad \xFF byte\"\n}", "", "bad \uFFFD byte"},
    {"error-as-detail", "{\"detail\":[{\"loc\":\"x\"}]}", "", "[{\"loc\":\"x\"}]"},
    {"not-json", "Bad Gateway\n", "", "Bad Gateway"},
};

typedef struct {
    GString *text;
    int thinkings;
} Heard;

static void collect(const char *text, gpointer heard)
{
    g_assert_true(*text && g_utf8_validate(text, -1, NULL));
    g_string_append(((Heard *)heard)->text, text);
}

static void count_thinking(gpointer heard)
{
    ((Heard *)heard)->thinkings++;
}

static void test_any_chunking_gives_the_same_reply(gconstpointer data)
{
    const Case *known = data;
    const Adapter *adapter = known->adapter ? known->adapter : &llama_adapter;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int longest = 1; longest < 100; longest++) {
        g_autoptr(GString) text = g_string_new(NULL);
        Heard heard = {text};
        g_auto(ChatStream) stream;
        chat_stream_init(&stream, &(ChatStreamOptions){adapter->read, collect, count_thinking,
                                                       &heard, known->expect_only_closing_tag});
        for (gsize at = 0, length; at < strlen(known->wire); at += length) {
            length = (gsize)g_rand_int_range(random, 1, longest + 1);
            length = MIN(length, strlen(known->wire) - at);
            chat_stream_feed(&stream, known->wire + at, length);
        }
        chat_stream_end(&stream);

        g_assert_cmpstr(text->str, ==, known->text);
        g_assert_cmpstr(stream.failure, ==, known->failure);
        g_assert_cmpint(stream.finished, ==, known->finished);
        g_assert_cmpint(stream.cut_short, ==, known->cut_short);
        g_assert_cmpint(heard.thinkings, ==, known->thinkings);
        g_assert_cmpint(stream.prompt_tokens, ==, known->prompt_tokens ? known->prompt_tokens : -1);
        g_assert_cmpint(stream.cached_tokens, ==, known->cached_tokens ? known->cached_tokens : -1);
    }
}

static void test_an_endless_line_is_refused(void)
{
    g_auto(ChatStream) stream;
    chat_stream_init(&stream, &(ChatStreamOptions){llama_adapter.read, collect});
    g_autofree char *line = g_strnfill(CHAT_MAX_LINE_BYTES, 'x');
    g_assert_true(chat_stream_feed(&stream, line, CHAT_MAX_LINE_BYTES));
    g_assert_false(chat_stream_feed(&stream, line, 1));
    g_assert_cmpstr(stream.failure, ==, "a line of its reply was too long");
}

static void test_endless_reasoning_is_cut_off(void)
{
    g_auto(ChatStream) stream;
    chat_stream_init(&stream, &(ChatStreamOptions){ollama_adapter.read, collect});
    g_autofree char *thought = g_strnfill(CHAT_MAX_REPLY_BYTES, 'x');
    g_autofree char *line = g_strdup_printf(LINE("\"thinking\":\"%s\""), thought);
    g_assert_true(chat_stream_feed(&stream, line, strlen(line)));
    g_assert_false(chat_stream_feed(&stream, line, strlen(line)));
    g_assert_true(stream.cut_short);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int i = 0; i < (int)G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/chat-stream/chunking/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_any_chunking_gives_the_same_reply);
    }
    g_test_add_func("/chat-stream/endless-line", test_an_endless_line_is_refused);
    g_test_add_func("/chat-stream/endless-reasoning", test_endless_reasoning_is_cut_off);
    return g_test_run();
}
