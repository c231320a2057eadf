#include "run/options.h"

#include "base/error.h"
#include "base/fields.h"

enum {
    MAX_CHARACTERS = 2000
};

/* The GNU dialects are what gcc and clang use when told nothing: they declare strdup and M_PI.
 * The newest go by the draft names, which older compilers know too. */
static const char *const c_standards[] = {"c89", "c99", "c11", "c17", "c23", NULL};
static const char *const c_flags[] = {"-std=gnu89", "-std=gnu99", "-std=gnu11", "-std=gnu17",
                                      "-std=gnu2x"};
static const char *const cpp_standards[] = {"c++11", "c++14", "c++17", "c++20", "c++23", NULL};
static const char *const cpp_flags[] = {"-std=gnu++11", "-std=gnu++14", "-std=gnu++17",
                                        "-std=gnu++20", "-std=gnu++2b"};

/* As plain `gcc` and `g++` have it, so that what compiles here compiles for the teacher. */
static const RunOptions defaults = {.c_standard = 3, .cpp_standard = 2};

/* Flags that change what is built. Left out are those that change where it goes (-o, -c, -E), and
 * those that make the compiler run something (-fplugin, -B, -wrapper, @file, -Wl,…). */
#define USABLE_FLAG                                                                                \
    "^-(?:[DUIl].+|O[0-3sgz]?|Ofast|g\\w*|w|W[\\w+=-]*|m[\\w=.-]+|std(?:lib)?=[\\w+]+|ansi|"       \
    "pedantic(?:-errors)?|pthread|f(?!plugin|pass-plugin|use-ld|syntax-only)[\\w+=,-]+)$"

RunOptions *run_options_new(void)
{
    return g_memdup2(&defaults, sizeof defaults);
}

void run_options_free(RunOptions *options)
{
    g_free(options->flags);
    g_free(options->arguments);
    g_free(options);
}

static GStrv split(const char *key, const char *text, GError **error)
{
    GStrv words = NULL;
    g_autoptr(GError) cause = NULL;
    if (text && g_shell_parse_argv(text, NULL, &words, &cause))
        return words;
    if (!cause || g_error_matches(cause, G_SHELL_ERROR, G_SHELL_ERROR_EMPTY_STRING))
        return g_new0(char *, 1);
    error_set(error, HONE_ERROR_INVALID,
              "A quotation mark or backslash in \"%s\" is left open. Close or remove it.", key);
    return NULL;
}

static gboolean check_flags(const char *text, GError **error)
{
    g_auto(GStrv) flags = split("flags", text, error);
    for (char **flag = flags; flags && *flag; flag++)
        if (!g_regex_match_simple(USABLE_FLAG, *flag, G_REGEX_DOLLAR_ENDONLY, 0))
            return error_set(error, HONE_ERROR_INVALID,
                             "Hone cannot pass \"%s\" to the compiler. Use flags such as -O2, "
                             "-Werror, -pedantic, -DNAME=1 or -lm; Hone names the files itself.",
                             *flag);
    return flags != NULL;
}

static void replace(char **field, const char *text)
{
    if (text) {
        g_free(*field);
        *field = g_strdup(text);
    }
}

gboolean run_options_update(RunOptions *options, const json_t *json, GError **error)
{
    const char *flags = NULL, *arguments = NULL;
    if (!field_choice(json, "c_standard", c_standards, &options->c_standard, error) ||
        !field_choice(json, "cpp_standard", cpp_standards, &options->cpp_standard, error) ||
        !field_text(json, "flags", MAX_CHARACTERS, &flags, error) ||
        !field_text(json, "arguments", MAX_CHARACTERS, &arguments, error) ||
        !check_flags(flags, error))
        return FALSE;
    g_auto(GStrv) words = split("arguments", arguments, error);
    if (!words)
        return FALSE;
    replace(&options->flags, flags);
    replace(&options->arguments, arguments);
    return TRUE;
}

json_t *run_options_to_json(const RunOptions *options)
{
    return json_pack("{s:s, s:s, s:s, s:s}", "c_standard", c_standards[options->c_standard],
                     "cpp_standard", cpp_standards[options->cpp_standard], "flags",
                     options->flags ? options->flags : "", "arguments",
                     options->arguments ? options->arguments : "");
}

const char *run_options_standard_flag(const RunOptions *options, Language language)
{
    options = options ? options : &defaults;
    return language == LANGUAGE_C ? c_flags[options->c_standard] : cpp_flags[options->cpp_standard];
}

GStrv run_options_flags(const RunOptions *options)
{
    return split("flags", options ? options->flags : NULL, NULL);
}

GStrv run_options_arguments(const RunOptions *options)
{
    return split("arguments", options ? options->arguments : NULL, NULL);
}
