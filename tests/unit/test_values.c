/* Seeded properties of generated inputs, and of values as text. */

#include "content/catalog.h"
#include "content/inputs.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
    ROUNDS = 300
};

static const char description[] =
    "signature: \"f(n: int, xs: list[int], i: int, grid: list[str], words: set[str], "
    "prices: dict[long, list[float]], pair: tuple[bool, str], chain: ListNode, tree: TreeNode) -> "
    "int\"\n"
    "cases: [{visible: [{args: [1, [0], 0, [], [], {}, [true, a], [], []], expect: 0}]}]\n"
    "inputs:\n"
    "  n: {range: [1, 9]}\n"
    "  xs: {length: n, each: {range: [-5, n + 5]}, sorted: true, distinct: true}\n"
    "  i: {range: [0, len(xs) - 1]}\n"
    "  grid: {same_length: true, each: {length: [0, 6], alphabet: \".#\"}}\n"
    "  words: {each: {alphabet: \"a'\\\"\\\\\\n\\té🙂\"}}\n"
    "  prices: {keys: {range: [-9223372036854775808, 9223372036854775807]}}\n"
    "  pair: {each: [{}, {one_of: [a, b]}]}\n"
    "  tree: {length: [0, 30], sorted: true, distinct: true}\n";

static Catalog *load_exercise(void)
{
    g_autofree char *folder = g_dir_make_tmp("hone-values-XXXXXX", NULL);
    g_autofree char *yaml = g_build_filename(folder, "exercise.yaml", NULL);
    g_autofree char *statement = g_build_filename(folder, "statement.md", NULL);
    g_file_set_contents(yaml, description, -1, NULL);
    g_file_set_contents(statement, "Do it.", -1, NULL);
    Catalog *catalog = catalog_load(folder, 0);
    g_remove(yaml);
    g_remove(statement);
    g_rmdir(folder);
    g_assert_cmpstr(catalog->problems->len ? catalog->problems->pdata[0] : "", ==, "");
    return catalog;
}

static Case *generate(const Exercise *exercise, guint seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GError) error = NULL;
    Case *test = inputs_generate(exercise, random, seed % 20, &error);
    g_assert_no_error(error);
    return test;
}

static Value *arguments_of(const Case *test)
{
    return g_array_index(test->calls, Call, 0).arguments;
}

static void test_generated_inputs_fit_their_description(void)
{
    g_autoptr(Catalog) catalog = load_exercise();
    const Exercise *exercise = catalog->exercises->pdata[0];
    guint at_last_index = 0;
    for (guint seed = 0; seed < ROUNDS; seed++) {
        g_autoptr(Case) test = generate(exercise, seed);
        g_autoptr(Case) again = generate(exercise, seed);
        g_assert_cmpint(value_order(arguments_of(test), arguments_of(again)), ==, 0);
        g_assert_true(inputs_admit(exercise, test, NULL));

        gint64 length = value_item(arguments_of(test), 1)->items->len;
        Value *index = value_item(arguments_of(test), 2);
        g_assert_cmpint(length, ==, value_item(arguments_of(test), 0)->integer);
        at_last_index += length > 1 && index->integer == length - 1;
        index->integer = length;
        g_assert_false(inputs_admit(exercise, test, NULL));
    }
    g_assert_cmpuint(at_last_index, >, 0);
}

static void test_a_ragged_grid_is_not_admitted(void)
{
    g_autoptr(Catalog) catalog = load_exercise();
    const Exercise *exercise = catalog->exercises->pdata[0];
    Value *grid = value_item(arguments_of(exercise->cases->pdata[0]), 3);
    value_add(grid, value_new_text(VALUE_STRING, "..", -1));
    value_add(grid, value_new_text(VALUE_STRING, "#.", -1));
    g_assert_true(inputs_admit(exercise, exercise->cases->pdata[0], NULL));
    value_add(grid, value_new_text(VALUE_STRING, "#", -1));
    g_assert_false(inputs_admit(exercise, exercise->cases->pdata[0], NULL));
}

static void test_values_read_back_and_their_beginnings_do_not(void)
{
    g_autoptr(Catalog) catalog = load_exercise();
    for (guint seed = 0; seed < ROUNDS; seed++) {
        g_autoptr(Case) test = generate(catalog->exercises->pdata[0], seed);
        g_autofree char *text = value_to_text(arguments_of(test));
        g_autoptr(Value) back = value_parse(text, strlen(text));
        g_assert_nonnull(back);
        g_assert_cmpint(value_order(back, arguments_of(test)), ==, 0);

        gsize length = 1 + seed * 7 % (strlen(text) - 1);
        g_autofree char *beginning = g_memdup2(text, length);
        g_assert_null(value_parse(beginning, length));
    }
}

static void test_nesting_is_limited(void)
{
    for (gsize depth = 50; depth <= 50000; depth *= 1000) {
        g_autofree char *opening = g_strnfill(depth, '['), *closing = g_strnfill(depth, ']');
        g_autofree char *text = g_strconcat(opening, closing, NULL);
        g_autoptr(Value) value = value_parse(text, 2 * depth);
        g_assert_cmpint(value != NULL, ==, depth < VALUE_MAX_DEPTH);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/inputs/generated", test_generated_inputs_fit_their_description);
    g_test_add_func("/inputs/ragged", test_a_ragged_grid_is_not_admitted);
    g_test_add_func("/value/text", test_values_read_back_and_their_beginnings_do_not);
    g_test_add_func("/value/nesting", test_nesting_is_limited);
    return g_test_run();
}
