#include "references/address.h"
#include "references/references.h"

static void test_a_link_is_known_by_its_page(void)
{
    g_assert_true(references_know_link("https://docs.python.org/3/library/stdtypes.html"));
    g_assert_true(references_know_link("https://DOCS.python.org/3/howto/sorting.html#anything"));
    g_assert_false(references_know_link("https://docs.python.org/3/howto/sorting"));
    g_assert_false(references_know_link("https://docs.python.org/3/howto/sorting.html?x=1"));
    g_assert_false(references_know_link("https://docs.python.org/3/library/invented.html"));
    g_assert_false(references_know_link("https://docs.python.org.evil.test/3/howto/sorting.html"));
    g_assert_false(references_know_link(""));
}

static void test_only_the_web_is_allowed(void)
{
    g_assert_true(address_is_allowed("http://a.test:8000/x", "b.test,A.test"));
    g_assert_true(address_is_allowed("http://[::1]/", "::1"));
    g_assert_false(address_is_allowed("ftp://a.test/x", "a.test"));
    g_assert_false(address_is_allowed("javascript://a.test/%0Aalert(1)", "a.test"));
    g_assert_false(address_is_allowed("file:///etc/passwd", "a.test, "));
    g_assert_false(address_is_allowed("https://a.test/\nb", "a.test"));
    g_assert_false(address_is_allowed("https://a.test:99999/", "a.test"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/references/known-link", test_a_link_is_known_by_its_page);
    g_test_add_func("/references/only-the-web", test_only_the_web_is_allowed);
    return g_test_run();
}
