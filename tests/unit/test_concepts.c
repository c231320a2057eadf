#include "content/catalog.h"
#include "content/concepts.h"
#include "content/document.h"

#include <glib/gstdio.h>

static void assert_finds(const char *const *keys, Language language, const char *expected)
{
    g_autoptr(GPtrArray) cards = concept_cards_find(keys, language);
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < cards->len; i++) {
        const ConceptCard *card = cards->pdata[i];
        g_string_append_printf(ids, "%s%s", i ? " " : "", card->id);
    }
    g_assert_cmpstr(ids->str, ==, expected);
}

static void test_the_default_is_always_there_and_last(void)
{
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        assert_finds(KEYS(NULL), language, "tracing");
        assert_finds(KEYS("", ".", "edit.", "no.such.key", "\xff"), language, "tracing");
        assert_finds(KEYS("wrong_answer", "off-by-one"), language, "off-by-one tracing");
    }
}

static void test_cards_come_in_the_order_of_their_keys_and_once_each(void)
{
    assert_finds(KEYS("boundary", "aliasing", "shared-data", "boundary"), LANGUAGE_PYTHON,
                 "limits sharing tracing");
    assert_finds(KEYS("Aliasing", "BOUNDARY"), LANGUAGE_C, "sharing limits tracing");
}

static void test_a_dotted_key_matches_by_its_leading_parts(void)
{
    assert_finds(KEYS("python.index-error.range-too-far"), LANGUAGE_PYTHON,
                 "off-by-one indexes error-messages tracing");
    assert_finds(KEYS("python.index-errors"), LANGUAGE_PYTHON, "error-messages tracing");
    assert_finds(KEYS("edit.boundary"), LANGUAGE_CPP, "limits tracing");
}

static void test_a_card_needs_an_example_in_the_language(void)
{
    const char *const *keys = KEYS("pointers", "dictionaries", "none");
    assert_finds(keys, LANGUAGE_PYTHON, "dictionaries none tracing");
    assert_finds(keys, LANGUAGE_C, "pointers tracing");
    assert_finds(keys, LANGUAGE_CPP, "pointers dictionaries tracing");
}

static const ConceptCard *first_card(const char *key)
{
    g_autoptr(GPtrArray) cards = concept_cards_find(KEYS(key), LANGUAGE_CPP);
    return cards->pdata[0];
}

static void test_c_serves_for_cpp_unless_that_has_its_own_example(void)
{
    const ConceptCard *shared = first_card("aliasing"), *own = first_card("classes");
    g_assert_cmpstr(shared->examples[LANGUAGE_CPP], ==, shared->examples[LANGUAGE_C]);
    g_assert_cmpstr(shared->outputs[LANGUAGE_CPP], ==, shared->outputs[LANGUAGE_C]);
    g_assert_cmpstr(shared->outputs[LANGUAGE_CPP], !=, shared->outputs[LANGUAGE_PYTHON]);
    g_assert_cmpstr(own->examples[LANGUAGE_CPP], !=, own->examples[LANGUAGE_C]);
    g_assert_cmpstr(own->outputs[LANGUAGE_CPP], ==, own->outputs[LANGUAGE_PYTHON]);
}

static void test_built_in_exercises_come_with_their_steps(void)
{
    g_autoptr(Catalog) catalog = catalog_load(NULL, CATALOG_BUILT_IN);
    g_assert_cmpuint(catalog->exercises->len, >, 0);
    for (guint i = 0; i < catalog->exercises->len; i++) {
        const Exercise *exercise = catalog->exercises->pdata[i];
        g_assert_cmpuint(g_strv_length(exercise->steps), >=, 3);
    }
}

static void assert_simple_file_gives(const char *members, const char *const *hints,
                                     const char *const *steps)
{
    g_autofree char *text = g_strdup_printf("{\"id\": \"a\", \"title\": \"T\", \"section\": \"S\", "
                                            "\"prompt\": \"P\", \"starter_code\": \"\"%s}",
                                            members);
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("hone-XXXXXX.json", &path, NULL), NULL);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    g_autoptr(Catalog) catalog = catalog_load(path, 0);
    g_unlink(path);

    const Exercise *exercise = catalog_find(catalog, "a", NULL);
    g_assert_nonnull(exercise);
    g_assert_cmpstrv(exercise->hints, hints);
    g_assert_cmpstrv(exercise->steps, steps);
}

static void test_a_simple_file_may_have_hints_and_steps(void)
{
    assert_simple_file_gives("", KEYS(NULL), KEYS(NULL));
    assert_simple_file_gives(", \"hints\": [\"Why?\"], \"steps\": [\" One. \", \"\", \"Two.\"]",
                             KEYS("Why?"), KEYS("One.", "Two."));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/concepts/default", test_the_default_is_always_there_and_last);
    g_test_add_func("/concepts/order", test_cards_come_in_the_order_of_their_keys_and_once_each);
    g_test_add_func("/concepts/dotted", test_a_dotted_key_matches_by_its_leading_parts);
    g_test_add_func("/concepts/language", test_a_card_needs_an_example_in_the_language);
    g_test_add_func("/concepts/cpp", test_c_serves_for_cpp_unless_that_has_its_own_example);
    g_test_add_func("/steps/built-in", test_built_in_exercises_come_with_their_steps);
    g_test_add_func("/steps/simple-file", test_a_simple_file_may_have_hints_and_steps);
    return g_test_run();
}
