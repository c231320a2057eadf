#include "syntax/source.h"

static char *repeated(const char *head, const char *piece, guint count, const char *tail)
{
    GString *text = g_string_new(head);
    while (count-- > 0)
        g_string_append(text, piece);
    return g_string_free(g_string_append(text, tail), FALSE);
}

static void assert_local_names(Language language, const char *code, const char *expected)
{
    g_autoptr(GPtrArray) names = source_local_names(language, code);
    g_ptr_array_add(names, NULL);
    g_autofree char *joined = g_strjoinv(" ", (char **)names->pdata);
    g_assert_cmpstr(joined, ==, expected);
}

static void assert_main(const char *const *programs, gboolean expected)
{
    for (; *programs; programs++)
        for (Language language = LANGUAGE_C; language <= LANGUAGE_CPP; language++)
            if (source_defines_main(language, *programs) != expected)
                g_error("wrong about main in %s: %s", language_title(language), *programs);
}

static void main_is_found_in_every_spelling(void)
{
    assert_main(
        (const char *[]){
            "int main(void) { return 0; }",
            "int\nmain (int argc, char **argv)\n{\n}",
            "signed main() {}",
            "void main() {}",
            "main() { return 0; }",
            "int main(argc, argv) int argc; char **argv; { return 0; }",
            "#ifndef TEST\nint main() {}\n#endif\n",
            "#if 0\nint x;\n#else\nint main() {}\n#endif\n",
            NULL,
        },
        TRUE);
    g_assert_true(source_defines_main(LANGUAGE_CPP, "auto main() -> int {}"));
    g_assert_true(source_defines_main(LANGUAGE_CPP, "int main() try {} catch (...) {}"));
    g_assert_true(source_defines_main(LANGUAGE_CPP, "extern \"C\" { int main() {} }"));
}

static void main_is_found_in_a_program_with_mistakes(void)
{
    assert_main(
        (const char *[]){
            "int main() {\n  int x = 1\n  return x;\n",
            "int main( {\n  return 0;\n}",
            "int f() {\n  if (1) {\n  return 1;\n}\nint main() { return f(); }",
            "struct point { int x; }\nint main() {}",
            "int x = 1\nint main() {}",
            NULL,
        },
        TRUE);
}

static void other_things_named_main_do_not_count(void)
{
    assert_main(
        (const char *[]){
            "",
            "int domain(void) { return 0; }",
            "// int main() {}\n/* int main() {} */",
            "const char *text = \"int main() {}\";",
            "int main(void);\nint again(void) { return main(); }",
            "struct app { int main; };\nint f(int main) { return main; }",
            "#if 0\nint main() {}\n#endif\n",
            NULL,
        },
        FALSE);
    g_assert_false(source_defines_main(LANGUAGE_CPP, "struct App { int main() { return 0; } };"));
    g_assert_false(source_defines_main(LANGUAGE_CPP, "int App::main() { return 0; }"));
    g_assert_false(source_defines_main(LANGUAGE_CPP, "namespace app { int main() {} }"));
    g_assert_false(source_defines_main(LANGUAGE_PYTHON, "def main(): pass"));
}

static void quoted_includes_are_local(void)
{
    const char *code = "#include <stdio.h>\n#include \"u.h\"\n# include \"../lib/v.h\" // why\n"
                       "// #include \"no.h\"\n#if 0\n#include \"off.h\"\n#endif\n#include \"u.h\"";
    assert_local_names(LANGUAGE_C, code, "u.h ../lib/v.h");
    assert_local_names(LANGUAGE_CPP, code, "u.h ../lib/v.h");
}

static void imported_modules_are_local(void)
{
    assert_local_names(LANGUAGE_PYTHON, "import a, b.c as d\nimport a", "a b.c");
    assert_local_names(LANGUAGE_PYTHON, "from a import (b,  # why\n c as d)", "a a.b a.c");
    assert_local_names(LANGUAGE_PYTHON, "def f():\n    from a.b import *", "a.b");
    assert_local_names(LANGUAGE_PYTHON, "from . import a\nfrom ..b import c", "a b b.c");
    assert_local_names(LANGUAGE_PYTHON, "# import a\nprint('import b')", "");
}

static void characters_may_straddle_the_pieces_that_are_parsed(void)
{
    for (guint padding = 0; padding < 4; padding++) {
        g_autofree char *head = repeated("", "\n", padding, "x = '");
        g_autofree char *code = repeated(head, "🙂", 3000, "'\nimport größe");
        assert_local_names(LANGUAGE_PYTHON, code, "größe");
    }
}

static gpointer read_deep_nesting(gpointer unused G_GNUC_UNUSED)
{
    static const char *const pieces[] = {
        "(", "[",  "{",   "f(", "a.",  "f().", "lambda: ",
        "-", "a<", "(a)", "a*", "f'{", "\xff", "if (a) ",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(pieces); i++) {
        g_autofree char *code = repeated("int main() { x = ", pieces[i], 3000, "a; }");
        for (Language language = LANGUAGE_PYTHON; language <= LANGUAGE_CPP; language++) {
            gboolean whole;
            g_ptr_array_unref(source_uses(language, code, &whole));
        }
    }
    return NULL;
}

static void deep_nesting_is_survived(void)
{
    g_thread_join(g_thread_new("nesting", read_deep_nesting, NULL));
}

static void only_the_start_of_a_huge_program_is_read(void)
{
    static const char *const pieces[] = {"(", "[\n"};
    for (gsize i = 0; i < G_N_ELEMENTS(pieces); i++) {
        g_autofree char *code = repeated("import a\nx = ", pieces[i], 200000, "\nimport b");
        assert_local_names(LANGUAGE_PYTHON, code, "a");
    }
    g_autofree char *comments = repeated("int f();\n", "//\n", 200000, "int main() {}");
    g_assert_true(source_defines_main(LANGUAGE_C, comments));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
#define ADD(test) g_test_add_func("/syntax/" #test, test)
    ADD(main_is_found_in_every_spelling);
    ADD(main_is_found_in_a_program_with_mistakes);
    ADD(other_things_named_main_do_not_count);
    ADD(quoted_includes_are_local);
    ADD(imported_modules_are_local);
    ADD(characters_may_straddle_the_pieces_that_are_parsed);
    ADD(deep_nesting_is_survived);
    ADD(only_the_start_of_a_huge_program_is_read);
    return g_test_run();
}
