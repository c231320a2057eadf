#include "evidence/quotes.h"

static void test_only_quotes_that_delimit_are_straightened(void)
{
    static const struct {
        Language language;
        const char *code, *fixed;
        int line, column;
    } cases[] = {
        {LANGUAGE_PYTHON, "print(“ok”)", "print(\"ok\")", 1, 7},
        {LANGUAGE_PYTHON, "a = 1\nö = ‘x’ + “it’s”", "a = 1\nö = 'x' + \"it’s\"", 2, 5},
        {LANGUAGE_PYTHON, "f(\"“kept”\", “x\")  # “kept”", "f(\"“kept”\", \"x\")  # “kept”", 1, 13},
        {LANGUAGE_PYTHON, "'''\n“kept”\n''' + “open\nb", "'''\n“kept”\n''' + \"open\nb", 3, 7},
        {LANGUAGE_C, "/* “kept” */ puts(“a\\n”);", "/* “kept” */ puts(\"a\\n\");", 1, 19},
        {LANGUAGE_PYTHON, "print(\"she said “hi”\"", NULL},
        {LANGUAGE_CPP, "char c = '\\''; // it’s", NULL},
        {LANGUAGE_C, "\"ends with a backslash\\", NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        int line = 0, column = 0;
        g_autofree char *fixed =
            quotes_straighten(cases[i].language, cases[i].code, &line, &column);
        g_assert_cmpstr(fixed, ==, cases[i].fixed);
        g_assert_cmpint(line, ==, cases[i].line);
        g_assert_cmpint(column, ==, cases[i].column);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/quotes/straighten", test_only_quotes_that_delimit_are_straightened);
    return g_test_run();
}
