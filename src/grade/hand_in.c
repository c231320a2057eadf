#include "grade/hand_in.h"

#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"
#include "content/files.h"
#include "run/program.h"
#include "syntax/source.h"

#include <string.h>

Grade *hand_in_grade_files(Grader *grader, const Exercise *exercise, const char *const *paths,
                           const Cancel *cancel, GError **error)
{
    if (exercise->kind == EXERCISE_PREDICT) {
        g_autofree char *text = content_file_read_text(paths[0], error);
        const Submission prediction = {exercise_language(exercise), text};
        return text ? grader_grade(grader, exercise, &prediction, error) : NULL;
    }
    g_autoptr(Program) program = program_load(paths, error);
    if (!program)
        return NULL;
    const Submission submission = {program->language, program->code,    program->name,
                                   program->files,    .link_all = TRUE, .cancel = cancel};
    return grader_grade(grader, exercise, &submission, error);
}

static void hand_in_free(gpointer data)
{
    HandIn *hand_in = data;
    g_free(hand_in->path);
    g_free(hand_in->name);
    g_clear_pointer(&hand_in->grade, grade_free);
    g_clear_error(&hand_in->error);
    g_free(hand_in);
}

static void add_hand_in(GPtrArray *hand_ins, const char *path, const char *name)
{
    HandIn *hand_in = g_new(HandIn, 1);
    *hand_in = (HandIn){g_strdup(path), g_utf8_make_valid(name, -1)};
    g_ptr_array_add(hand_ins, hand_in);
}

static Words *list_files(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Words) files = content_list(folder, problems, NULL);
    if (problems->len > 0 && !*words_list(files)) {
        error_set(error, HONE_ERROR_INVALID, "%s", (const char *)problems->pdata[0]);
        return NULL;
    }
    return g_steal_pointer(&files);
}

/* An empty folder is a hand-in too: its owner should be in the list of marks. */
static gboolean add_class(GPtrArray *hand_ins, const char *folder, gboolean alone, GError **error)
{
    static Pattern no_hand_in = {"(?i)\\.(csv|h|hh|hpp)\\z"};
    g_autoptr(Words) names = content_list_names(folder, error);
    for (const char *const *name = names ? words_list(names) : NULL; name && *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (!pattern_matches(&no_hand_in, *name))
            add_hand_in(hand_ins, path, alone ? *name : path);
    }
    return names != NULL;
}

GPtrArray *hand_ins_find(const char *const *paths, GError **error)
{
    g_autoptr(GPtrArray) hand_ins = g_ptr_array_new_with_free_func(hand_in_free);
    for (const char *const *path = paths; *path; path++) {
        if (g_file_test(*path, G_FILE_TEST_IS_REGULAR))
            add_hand_in(hand_ins, *path, *path);
        else if (!add_class(hand_ins, *path, !paths[1], error))
            return NULL;
    }
    if (hand_ins->len == 0) {
        error_set(error, HONE_ERROR_INVALID, "There are no submissions in %s.", paths[0]);
        return NULL;
    }
    return g_steal_pointer(&hand_ins);
}

/* Lower case and without separators, so that count_above.py goes with count-above. */
static char *bare_name(const char *name)
{
    GString *bare = g_string_new(NULL);
    for (; *name; name++)
        if (!strchr("-_ ", *name))
            g_string_append_c(bare, g_ascii_tolower(*name));
    return g_string_free(bare, FALSE);
}

static gboolean is_named(const char *path, const char *name)
{
    g_autofree char *stem = g_path_get_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    g_autofree char *left = bare_name(stem), *right = bare_name(name);
    return g_str_equal(left, right);
}

static gboolean has_main(const char *path)
{
    Language language;
    g_autofree char *code = language_of_file(path, &language) && language != LANGUAGE_PYTHON
                                ? content_file_read_text(path, NULL)
                                : NULL;
    return code && source_defines_main(language, code);
}

/* How surely a file of a learner's folder is the answer; 0 if it cannot be. */
static int likelihood(const Exercise *exercise, const char *path)
{
    Language language;
    gboolean is_source = language_of_file(path, &language);
    if (exercise->kind != EXERCISE_PREDICT && !is_source)
        return 0;
    const Signature *signature = exercise->signatures->len ? exercise->signatures->pdata[0] : NULL;
    if (is_named(path, exercise->id) || (signature && is_named(path, signature->name)))
        return 4;
    if (is_named(path, "solution") || is_named(path, "answer"))
        return 3;
    /* Beside a function, a `main` is the learner's own test of it. */
    gboolean starts = is_named(path, "main") || has_main(path);
    return starts == (exercise->kind == EXERCISE_PROGRAM) ? 2 : 1;
}

static const char *choose_answer(const Exercise *exercise, const char *const *files, GError **error)
{
    const char *answer = NULL, *rival = NULL;
    int best = 0;
    for (const char *const *path = files; *path; path++) {
        int score = likelihood(exercise, *path);
        rival = score > best ? NULL : score == best && answer ? *path : rival;
        answer = score > best ? *path : answer;
        best = MAX(best, score);
    }
    if (!answer)
        error_set(error, HONE_ERROR_INVALID, "The folder holds no .py, .c or .cpp file.");
    else if (rival)
        error_set(error, HONE_ERROR_INVALID,
                  "Both %s and %s could be the answer. Name one of them \"solution\".",
                  strrchr(answer, '/') + 1, strrchr(rival, '/') + 1);
    return rival ? NULL : answer;
}

/* The answer, and for C and C++ the other parts of its program. Modules and headers are found
 * when it is loaded. */
static Words *choose_files(const Exercise *exercise, const char *folder, GError **error)
{
    g_autoptr(Words) files = list_files(folder, error);
    const char *answer = files ? choose_answer(exercise, words_list(files), error) : NULL;
    if (!answer)
        return NULL;
    Words *chosen = words_new();
    words_add(chosen, answer);
    Language language = LANGUAGE_PYTHON, other;
    language_of_file(answer, &language);
    for (const char *const *path = words_list(files); *path; path++)
        if (*path != answer && language != LANGUAGE_PYTHON && language_of_file(*path, &other) &&
            other == language && !has_main(*path))
            words_add(chosen, *path);
    return chosen;
}

void hand_in_grade(HandIn *hand_in, Grader *grader, const Exercise *exercise, const Cancel *cancel)
{
    gboolean is_folder = g_file_test(hand_in->path, G_FILE_TEST_IS_DIR);
    g_autoptr(Words) files =
        is_folder ? choose_files(exercise, hand_in->path, &hand_in->error) : words_new();
    if (!is_folder)
        words_add(files, hand_in->path);
    if (files && !cancel_requested(cancel))
        hand_in->grade =
            hand_in_grade_files(grader, exercise, words_list(files), cancel, &hand_in->error);
    else if (files)
        error_set(&hand_in->error, HONE_ERROR_CANCELLED, "Grading was stopped.");
}
