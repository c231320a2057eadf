#include "model/chat_stream.h"

#include <string.h>

#define DELTA(text) "data: {\"choices\":[{\"delta\":{\"content\":\"" text "\"}}]}\n\n"
#define FINISH(reason) "data: {\"choices\":[{\"delta\":{},\"finish_reason\":\"" reason "\"}]}\n\n"

static const struct {
    const char *name, *wire, *text, *failure;
    gboolean finished, cut_short;
} cases[] = {
    {"plain", DELTA("Gr") DELTA("öße 🙂") FINISH("stop"), "Größe 🙂", NULL, TRUE},
    {"comments-and-crlf",
     ": ping\r\n\r\ndata:{\"choices\":[{\"delta\":{\"content\":\"a\"}}]}\r\n\r\ndata: [DONE]\r\n",
     "a", NULL, TRUE},
    {"null-content-and-no-choices",
     "data: {\"choices\":[{\"delta\":{\"content\":null}}]}\n\ndata: {\"choices\":[]}\n\n" DELTA(
         "a"),
     "a"},
    {"reasoning",
     DELTA("\\n<thi") DELTA("nk>a secret</th") DELTA("ink>\\n") DELTA(" Yes") DELTA(" <think>"),
     "Yes <think>"},
    {"unfinished-reasoning", DELTA("<think>still going") FINISH("length"), "", NULL, TRUE, TRUE},
    {"only-looks-like-reasoning", DELTA("<th") FINISH("stop"), "<th", NULL, TRUE},
    {"error-midway", DELTA("a") "data: {\"error\":{\"message\":\"gone\",\"type\":\"x\"}}\n\n", "a",
     "gone (x)"},
    {"error-as-body", "{\n  \"error\": \"bad \xFF byte\"\n}", "", "bad \uFFFD byte"},
    {"not-json", "Bad Gateway\n", "", "Bad Gateway"},
};

static void collect(const char *text, gpointer whole)
{
    g_assert_true(g_utf8_validate(text, -1, NULL));
    g_string_append(whole, text);
}

static void test_any_chunking_gives_the_same_reply(gconstpointer index)
{
    const char *wire = cases[GPOINTER_TO_INT(index)].wire;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int longest = 1; longest < 200; longest++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_auto(ChatStream) stream;
        chat_stream_init(&stream, collect, text);
        for (gsize at = 0, length; at < strlen(wire); at += length) {
            length = (gsize)g_rand_int_range(random, 1, longest + 1);
            length = MIN(length, strlen(wire) - at);
            chat_stream_feed(&stream, wire + at, length);
        }
        chat_stream_end(&stream);

        g_assert_cmpstr(text->str, ==, cases[GPOINTER_TO_INT(index)].text);
        g_assert_cmpstr(stream.failure, ==, cases[GPOINTER_TO_INT(index)].failure);
        g_assert_cmpint(stream.finished, ==, cases[GPOINTER_TO_INT(index)].finished);
        g_assert_cmpint(stream.cut_short, ==, cases[GPOINTER_TO_INT(index)].cut_short);
    }
}

static void test_an_endless_line_is_refused(void)
{
    g_auto(ChatStream) stream;
    chat_stream_init(&stream, collect, NULL);
    g_autofree char *line = g_strnfill(CHAT_MAX_LINE_BYTES, 'x');
    g_assert_true(chat_stream_feed(&stream, line, CHAT_MAX_LINE_BYTES));
    g_assert_false(chat_stream_feed(&stream, line, 1));
    g_assert_cmpstr(stream.failure, ==, "a line of its reply was too long");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int i = 0; i < (int)G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/chat-stream/chunking/", cases[i].name, NULL);
        g_test_add_data_func(path, GINT_TO_POINTER(i), test_any_chunking_gives_the_same_reply);
    }
    g_test_add_func("/chat-stream/endless-line", test_an_endless_line_is_refused);
    return g_test_run();
}
