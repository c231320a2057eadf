/* The parts of the gate that run nothing: splitting, reading, claims and links. */

#include "gate/claims.h"
#include "gate/links.h"
#include "gate/readings.h"

#include <string.h>

enum {
    ROUNDS = 300,
};

static void record_piece(const Piece *piece, gpointer record)
{
    g_string_append_printf(record, "%c[%s]", "SLB"[piece->kind],
                           piece -> body ? piece -> body : piece -> text);
}

/* In chunks of random lengths, or whole without `random`. */
static char *split(const char *reply, GRand *random)
{
    GString *record = g_string_new(NULL);
    g_autoptr(Splitter) splitter = splitter_new(record_piece, record);
    for (const char *at = reply, *end; *at; at = end) {
        end = at;
        for (int left = random ? g_rand_int_range(random, 1, 9) : G_MAXINT; left > 0 && *end;
             left--)
            end = g_utf8_next_char(end);
        g_autofree char *chunk = g_strndup(at, (gsize)(end - at));
        splitter_feed(splitter, chunk);
    }
    splitter_finish(splitter);
    return g_string_free(record, FALSE);
}

static void test_pieces(void)
{
    static const char *const cases[][2] = {
        {"One. Two, e.g. this? Three", "S[One. ]S[Two, e.g. this? ]S[Three]"},
        {"1. See `a. b` (or. not).\n", "S[1. See `a. b` (or. not).\n]"},
        {"A:\n````py\n```\n````\nB", "S[A:\n]B[```\n]S[B]"},
        {"So ```c\nint a;``` ", "S[So \n]B[int a;\n]"},
        {"- ~~~\n  a\n   b\n  ~~~\n", "B[a\n b\n]"},
        {"> ```\n> a\n", "B[a\n]"},
        {"A\n\n    b c\n\n    d\n\nE", "S[A\n]S[\n]B[b c\n\nd\n]S[\n]S[E]"},
        {"- A\n\n    B c.\n", "S[- A\n]S[\n]S[    B c.\n]"},
        {"x = 'a. b'\nif x:\n  y\nThen go.", "L[x = 'a. b'\nif x:\n  y\n]S[Then go.]"},
        {"<pre>\nA b. C\n</pre>\nD", "L[<pre>\nA b. C\n</pre>\n]S[D]"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *pieces = split(cases[i][0], NULL);
        g_assert_cmpstr(pieces, ==, cases[i][1]);
    }
}

static const char *const scraps[] = {
    "```",       "~~~",
    "`",         "\n",
    "\n\n",      "\r\n",
    "    ",      "\t",
    "> ",        "- ",
    "1. ",       "| ",
    ". ",        "? ",
    "(",         ")",
    "[",         "](",
    "{",         "}",
    "\"",        "'",
    "#",         "//",
    "/*",        "**",
    "<pre>",     "</pre>",
    "&lt;",      "&#",
    ";",         ":",
    "def f(x):", "return ",
    "x",         " = ",
    "if ",       "for ",
    "lambda ",   "int ",
    "class ",    ",",
    "word ",     "é",
    "\\n",       "http://a.org/",
    "Hone:",     "tests pass",
    "+",         "QUJD",
};

static char *make_reply(GRand *random)
{
    GString *reply = g_string_new(NULL);
    for (int left = g_rand_int_range(random, 1, 60); left > 0; left--)
        g_string_append(reply, scraps[g_rand_int_range(random, 0, G_N_ELEMENTS(scraps))]);
    return g_string_free(reply, FALSE);
}

static void test_chunking_changes_nothing(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < ROUNDS; i++) {
        g_autofree char *reply = make_reply(random);
        g_autofree char *whole = split(reply, NULL), *chunked = split(reply, random);
        g_assert_cmpstr(whole, ==, chunked);
    }
}

static char *find_code(const char *sentence)
{
    g_autoptr(Readings) readings = readings_find(&(Piece){PIECE_SENTENCE, sentence});
    GString *found = g_string_new(NULL);
    for (guint i = 0; i < readings->list->len; i++)
        g_string_append_printf(found, "[%s]", ((Reading *)readings->list->pdata[i])->code->text);
    return g_string_free(found, FALSE);
}

static void test_code_in_sentences(void)
{
    static const char *const cases[][2] = {
        {"Just write def f(x): return sum(x) and you are done.", "[def f(x): return sum(x)]"},
        {"So if size <= 5 then it's small, isn't it?", "[size <= 5]"},
        {"Use total += n * 2, and then print it.", "[total += n * 2]"},
        {"Try int f(int a) { return a + 1; } instead.", "[int f(int a) { return a + 1; }]"},
        {"Write **a = b[0]** or `c(d)` (not `e`).", "[a = b[0]][c(d)]"},
        {"A well-known and/or simple way, if you like: return it.", ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *found = find_code(cases[i][0]);
        g_assert_cmpstr(found, ==, cases[i][1]);
    }
}

static void test_claims(void)
{
    /* Each with the fact that it contradicts, if any. */
    static const struct {
        RunFact against;
        const char *sentence;
    } cases[] = {
        {FACT_FAILS, "All tests pass."},
        {FACT_FAILS, "Great job, **all 11 test cases are now passing**, so you should move on!"},
        {FACT_FAILS, "Your code is correct."},
        {FACT_FAILS, "Your solution passes every test."},
        {FACT_FAILS, "Nice work — it passes all the tests."},
        {FACT_FAILS, "You've passed all the cases."},
        {FACT_FAILS, "None of the tests fail."},
        {FACT_FAILS, "Your function doesn't fail any test."},
        {FACT_FAILS, "Your `postage` function works perfectly!"},
        {FACT_FAILS, "I ran it and the tests passed."},
        {FACT_FAILS, "It works correctly."},
        {FACT_FAILS, "Your code runs without errors."},
        {FACT_FAILS, "Your program ran successfully."},
        {FACT_UNKNOWN, "Check that it runs without errors."},
        {FACT_PASSES, "This has not passed yet."},
        {FACT_PASSES, "Your code still fails two of the hidden tests."},
        {FACT_PASSES, "Not all tests pass."},
        {FACT_PASSES, "The tests don't pass."},
        {FACT_PASSES, "Some of the tests are failing."},
        {FACT_PASSES, "Your solution is not quite right."},
        {FACT_PASSES, "Case 2 fails."},
        {FACT_UNKNOWN, "Do all the tests pass?"},
        {FACT_UNKNOWN, "Once you fix it, the tests will pass."},
        {FACT_UNKNOWN, "All tests pass once the bound is right."},
        {FACT_UNKNOWN, "Make sure that all tests pass."},
        {FACT_UNKNOWN, "The first case passes."},
        {FACT_UNKNOWN, "Most of the tests pass."},
        {FACT_UNKNOWN, "All the visible tests pass."},
        {FACT_UNKNOWN, "Your code works for small parcels."},
        {FACT_UNKNOWN, "If a test fails, read its input."},
        {FACT_UNKNOWN, "You pass the list to the function."},
        {FACT_UNKNOWN, "9 of 11 cases pass."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (RunFact fact = FACT_UNKNOWN; fact <= FACT_PASSES; fact++) {
            const GateContext context = {.fact = fact};
            gboolean expected = fact != FACT_UNKNOWN && fact == cases[i].against;
            if (claims_contradict(&context, cases[i].sentence, FALSE) != expected) {
                g_test_message("With fact %d: %s", fact, cases[i].sentence);
                g_test_fail();
            }
        }
    }
    const GateContext counted = {.fact = FACT_FAILS, .verdict = "9 of 11 cases passed."};
    g_assert_false(claims_contradict(&counted, "9 of 11 cases pass.", FALSE));
    g_assert_true(claims_contradict(&counted, "It passes 10 out of 11 tests.", FALSE));
    g_assert_false(claims_contradict(&counted, "This passes all the tests.", TRUE));
}

static gboolean knows_link(const char *url)
{
    return g_str_equal(url, "https://a.org/b_(c)");
}

static void test_links(void)
{
    static const char *const cases[][2] = {
        {"[a](https://a.org/b_(c)) and https://a.org/b_(c).", NULL},
        {"`http://b.org` and f[0](x), std::vector<std::string>, main.c", NULL},
        {"[a [b]](http://b.org 'c'), ![d](//b.org/e.png)", "a [b], d"},
        {"[http://b.org](https://a.org/b_(c))", "[(link removed)](https://a.org/b_(c))"},
        {"<http://b.org>, www.b.org. B.com/c", "(link removed), (link removed). (link removed)"},
        {"<a@b.org> mailto:a@b.org", "(link removed) (link removed)"},
        {"[1]: http://b.org \"c\"\n", "\n"},
        {"a](&#104;ttp://b.org)", "a"},
        {"\\`[a](http://b.org)`", "\\`a`"},
    };
    const GateContext context = {.knows_link = knows_link};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        guint removed = 0;
        g_autofree char *filtered = links_filter(&context, cases[i][0], &removed);
        g_assert_cmpstr(filtered, ==, cases[i][cases[i][1] != NULL]);
        g_assert_cmpint(removed > 0, ==, cases[i][1] != NULL);
    }
}

static void test_notes_are_removed(void)
{
    g_autofree char *bare = gate_remove_notes("A\n\n> **Hone:** B.\n\n> C\n");
    g_assert_cmpstr(bare, ==, "A\n\n> C\n");
}

int main(int count, char **arguments)
{
    g_test_init(&count, &arguments, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/gate/pieces", test_pieces);
    g_test_add_func("/gate/chunking-changes-nothing", test_chunking_changes_nothing);
    g_test_add_func("/gate/code-in-sentences", test_code_in_sentences);
    g_test_add_func("/gate/claims", test_claims);
    g_test_add_func("/gate/links", test_links);
    g_test_add_func("/gate/notes-are-removed", test_notes_are_removed);
    return g_test_run();
}
