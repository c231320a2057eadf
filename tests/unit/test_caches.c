#include "base/folder.h"
#include "run/build_cache.h"
#include "run/sources.h"

typedef struct {
    gsize size;
    int made;
} Maker;

static Build *make(gpointer data, GError **error G_GNUC_UNUSED)
{
    Maker *maker = data;
    maker->made++;
    Build *build = build_new();
    build->messages = g_strdup("");
    build->program = g_bytes_new_take(g_malloc0(maker->size), maker->size);
    return build;
}

static void use(BuildCache *cache, int key, Maker *maker)
{
    g_autofree char *text = g_strdup_printf("%d", key);
    build_unref(build_cache_get(cache, text, make, maker, NULL, NULL));
}

static void check_holds_only(int capacity, gsize size)
{
    BuildCache *cache = build_cache_new();
    Maker maker = {size};
    for (int key = 0; key < capacity; key++)
        use(cache, key, &maker);
    use(cache, 0, &maker);
    use(cache, capacity, &maker);
    use(cache, 0, &maker);
    g_assert_cmpint(maker.made, ==, capacity + 1);

    use(cache, 1, &maker); /* the one unused for longest has gone */
    g_assert_cmpint(maker.made, ==, capacity + 2);
    build_cache_free(cache);
}

static void test_builds_are_bounded_in_count_and_size(void)
{
    check_holds_only(BUILD_CACHE_MAX_COUNT, 1);
    check_holds_only(3, BUILD_CACHE_MAX_BYTES / 3);
}

static void test_a_folder_keeps_its_newest_files(void)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_auto(GStrv) paths = g_new0(char *, 5);
    for (int i = 0; i < 4; i++) {
        paths[i] = g_strdup_printf("%s/%d", folder, i);
        g_assert_true(g_file_set_contents(paths[i], "ten bytes!", -1, NULL));
        g_utime(paths[i], &(struct utimbuf){1000 + i, 1000 + i});
    }
    folder_keep_newest(folder, 3, 1000);
    g_assert_false(g_file_test(paths[0], G_FILE_TEST_EXISTS));
    g_assert_true(g_file_test(paths[1], G_FILE_TEST_EXISTS));
    folder_keep_newest(folder, 3, 29);
    g_assert_false(g_file_test(paths[1], G_FILE_TEST_EXISTS));
    g_assert_true(g_file_test(paths[2], G_FILE_TEST_EXISTS));
    folder_keep_newest(folder, 0, 0);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
}

static void test_only_includes_that_nothing_precedes_are_precompiled(void)
{
    static const char *const cases[][2] = {
        {"// a\r\n/* #include <set> */ #include<map> // b\r\n\r\n# include <a/b++.h>\nint x;",
         "#include <map>\n#include <a/b++.h>\n"},
        {"#include <map>\n#define NDEBUG\n#include <cassert>\n", "#include <map>\n"},
        {"#include \"own.h\"\n#include <map>\n", ""},
        {"#if 0\n#include <map>\n#endif\n", ""},
        {"// carried on \\\n#include <map>\n", ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *includes = sources_opening_includes(cases[i][0]);
        g_assert_cmpstr(includes, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/caches/builds", test_builds_are_bounded_in_count_and_size);
    g_test_add_func("/caches/folder", test_a_folder_keeps_its_newest_files);
    g_test_add_func("/caches/includes", test_only_includes_that_nothing_precedes_are_precompiled);
    return g_test_run();
}
