#include "content/concepts.h"
#include "content/document.h"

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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/concepts/default", test_the_default_is_always_there_and_last);
    return g_test_run();
}
