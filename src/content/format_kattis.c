/* Kattis problem packages: pass-fail problems with the default output validator. */

#include "base/pattern.h"
#include "content/formats.h"
#include "content/latex.h"

#include <string.h>

/* The format derives a missing limit from the accepted submissions, which we do not run to load. */
#define DEFAULT_TIME_LIMIT 5.0

#define REFUSAL                                                                                    \
    "Hone cannot grade %s. It takes pass-fail problems with the default output validator."

static const Comparison default_validator = {OUTPUT_TOKENS, .ignore_case = TRUE,
                                             .absolute_tolerance = -1, .relative_tolerance = -1};

gboolean format_is_kattis(const Folder *folder)
{
    return folder_find(folder, "problem.yaml") || folder_find_prefix(folder, "data/secret/");
}

/* A list of words, or words in one text. */
static GStrv read_words(Document *document, const Part *part)
{
    g_auto(GStrv) texts = document_texts(document, part);
    g_autofree char *joined = g_strjoinv(" ", texts);
    return g_regex_split_simple("\\s+", g_strstrip(joined), 0, 0);
}

static void refuse_other_types(Document *document)
{
    for (const char *const *key = KEYS("type", "validation"); *key; key++) {
        const Part *part = part_get(document->root, *key);
        g_auto(GStrv) words = read_words(document, part);
        for (char **word = words; *word; word++) {
            g_autofree char *what = g_str_equal(*word, "custom")
                                        ? g_strdup("a problem with a custom output validator")
                                        : g_strdup_printf("a problem of the type \"%s\"", *word);
            gboolean says_more = g_str_equal(*word, "custom") && word[1];
            if (!g_strv_contains(KEYS("pass-fail", "default"), *word) && !says_more)
                document_fail(document, part, REFUSAL, what);
        }
    }
}

static gboolean refuse_other_parts(const Folder *folder, const Document *document, GError **error)
{
    static struct {
        Pattern name;
        const char *what;
    } parts[] = {
        {{"^output_validators?/"}, "a problem with a custom output validator"},
        {{"^static_validator/"}, "a problem with a static validator"},
        {{"^include/"}, "a problem with included files"},
        {{"^data/(?:sample|secret)/.*\\.files/"}, "a case with files of its own"},
    };
    /* In the legacy format a validator counts only if `validation` asks for it. */
    const Part *version = part_get(document->root, "problem_format_version");
    gboolean is_legacy =
        !version || version->kind != PART_SCALAR || g_str_has_prefix(version->text->str, "legacy");
    for (gsize i = is_legacy ? 1 : 0; i < G_N_ELEMENTS(parts); i++)
        for (guint j = 0; j < folder->count; j++)
            if (pattern_matches(&parts[i].name, folder_name_of(folder, j)))
                return content_fail(error, folder->files[j], 0, REFUSAL, parts[i].what);
    return TRUE;
}

static void apply_flags(Comparison *comparison, Document *document, const Part *part)
{
    g_auto(GStrv) flags = read_words(document, part);
    for (char **flag = flags; *flag; flag++) {
        gboolean both = g_str_equal(*flag, "float_tolerance");
        gboolean absolute = both || g_str_equal(*flag, "float_absolute_tolerance");
        gboolean relative = both || g_str_equal(*flag, "float_relative_tolerance");
        if ((absolute || relative) && flag[1]) {
            g_autoptr(GString) text = g_string_new(*++flag);
            double tolerance = document_number(document, &(Part){PART_SCALAR, part->line, text}, 0,
                                               G_MAXDOUBLE, 0);
            comparison->absolute_tolerance = absolute ? tolerance : comparison->absolute_tolerance;
            comparison->relative_tolerance = relative ? tolerance : comparison->relative_tolerance;
        } else if (g_str_equal(*flag, "case_sensitive")) {
            comparison->ignore_case = FALSE;
        } else if (g_str_equal(*flag, "space_change_sensitive")) {
            comparison->spaces_count = TRUE;
        } else {
            document_fail(document, part, "\"%s\" is not a whole flag of the default validator.",
                          *flag);
        }
    }
}

/* The files that may configure a case, the nearest first. */
static Words *configurations_of(const Folder *folder, const char *input)
{
    Words *paths = words_new();
    g_autofree char *path = g_strdup(input);
    *strrchr(path, '.') = '\0';
    words_add_printf(paths, "%s.yaml", path);
    for (char *slash;
         (slash = strrchr(path, '/')) && (gsize)(slash - path) > strlen(folder->path);) {
        *slash = '\0';
        words_add_printf(paths, "%s/test_group.yaml", path);
        words_add_printf(paths, "%s/testdata.yaml", path);
    }
    return paths;
}

static gboolean configure_case(const Exercise *exercise, Case *test, const Folder *folder,
                               GHashTable *present, GError **error)
{
    g_autoptr(Words) paths = configurations_of(folder, test->input.path);
    for (const char *const *path = words_list(paths); *path; path++) {
        g_autoptr(Document) document = document_load(g_hash_table_lookup(present, *path));
        const Part *flags = part_get(document->root, "output_validator_args");
        const Part *arguments = part_get(document->root, "args");
        flags = flags ? flags : part_get(document->root, "output_validator_flags");
        if (document_count(document, arguments) > 0)
            document_fail(document, arguments, REFUSAL, "a case with command-line arguments");
        if (flags && !test->comparison) {
            test->comparison = g_memdup2(&exercise->comparison, sizeof(Comparison));
            apply_flags(test->comparison, document, flags);
        }
        if (!document_check(document, error))
            return FALSE;
    }
    return TRUE;
}

static PairKind find_pair(const char *name)
{
    return g_str_has_prefix(name, "data/sample/")   ? PAIR_VISIBLE
           : g_str_has_prefix(name, "data/secret/") ? PAIR_HIDDEN
                                                    : PAIR_NONE;
}

static gboolean read_cases(Exercise *exercise, const Folder *folder, GError **error)
{
    g_autoptr(GHashTable) present = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < folder->count; i++)
        g_hash_table_add(present, (gpointer)folder->files[i]);
    if (!format_read_pairs(exercise, folder, find_pair, error))
        return FALSE;
    for (guint i = 0; i < exercise->cases->len; i++)
        if (!configure_case(exercise, exercise->cases->pdata[i], folder, present, error))
            return FALSE;
    return TRUE;
}

/* In English if there is one, and in Markdown before LaTeX. */
static gboolean read_statement(Exercise *exercise, const Folder *folder, GError **error)
{
    static Pattern form = {"^(?:problem_)?statement/problem(\\.[\\w-]+)?\\.(md|tex)\\z"};
    static Pattern name = {"\\\\problemname\\{([^{}]*)\\}"};
    const char *path = NULL;
    int best = -1;
    for (guint i = 0; i < folder->count; i++) {
        g_auto(GStrv) groups = pattern_groups(&form, folder_name_of(folder, i));
        int score =
            groups ? 2 * g_strv_contains(KEYS("", ".en"), groups[0]) + (*groups[1] == 'm') : -1;
        path = score > best ? folder->files[i] : path;
        best = MAX(best, score);
    }
    g_autofree char *text = path ? content_file_read_text(path, error)
                                 : g_strdup("This package has no statement in Markdown or LaTeX.");
    if (!text)
        return FALSE;
    g_auto(GStrv) title = pattern_groups(&name, text);
    if (!exercise->title)
        exercise->title = title ? g_strdup(title[0]) : g_filename_display_basename(folder->path);
    exercise->statement =
        path && g_str_has_suffix(path, ".tex") ? latex_to_markdown(text) : g_steal_pointer(&text);
    return TRUE;
}

/* Those of one file, in a language of ours. Python 2 is known by its first line. */
static void read_submissions(Exercise *exercise, const Folder *folder)
{
    static Pattern form = {"^submissions/(accepted|rejected|wrong_answer|time_limit_exceeded|"
                           "run_time_error|brute_force)/[^/]+\\z"};
    static Pattern python2 = {"^#!.*python2"};
    for (guint i = 0; i < folder->count; i++) {
        g_auto(GStrv) groups = pattern_groups(&form, folder_name_of(folder, i));
        Source source = {0};
        if (!groups || !format_read_source(&source, folder->files[i], NULL) ||
            pattern_matches(&python2, source.code)) {
            g_free(source.file);
            g_free(source.code);
        } else if (g_str_equal(groups[0], "accepted") &&
                   !exercise->solutions[source.language].code) {
            exercise->solutions[source.language] = source;
        } else {
            g_ptr_array_add(exercise->samples,
                            g_memdup2(&(Sample){source, g_strdup(groups[0])}, sizeof(Sample)));
        }
    }
}

static void read_description(Exercise *exercise, Document *document)
{
    const Part *root = document->root, *name = part_get(root, "name"),
               *limits = part_get(root, "limits");
    if (name && name->kind == PART_MAP && name->items->len > 0)
        name = part_get(name, "en") ? part_get(name, "en") : part_item(name, 1);
    exercise->title = g_strdup(document_text(document, name, NULL));
    exercise->time_limit =
        document_number(document, part_get(limits, "time_limit"), 0.001, 3600, DEFAULT_TIME_LIMIT);
    exercise->memory_mb = (int)document_number(document, part_get(limits, "memory"), 1, 1 << 20, 0);
    exercise->comparison = default_validator;
    apply_flags(&exercise->comparison, document, part_get(root, "validator_flags"));

    g_auto(GStrv) keywords = document_texts(document, part_get(root, "keywords"));
    g_strfreev(exercise->concepts);
    exercise->concepts = format_concepts((const char *const *)keywords);
}

gboolean format_read_kattis(Exercise *exercise, const Folder *folder, GError **error)
{
    g_autoptr(Document) document = document_load(folder_find(folder, "problem.yaml"));
    refuse_other_types(document);
    if (!document_check(document, error) || !refuse_other_parts(folder, document, error))
        return FALSE;

    json_auto_t *options = json_pack("{s:s}", "flags", "-O2");
    run_options_update(exercise->options, options, NULL);
    exercise->kind = EXERCISE_PROGRAM;
    exercise->sanitizers = FALSE;
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        exercise->languages[i] = TRUE;
    read_description(exercise, document);
    read_submissions(exercise, folder);
    return document_check(document, error) && read_statement(exercise, folder, error) &&
           read_cases(exercise, folder, error);
}
