#include "run/program.h"

#include "base/error.h"
#include "base/fd.h"
#include "base/folder.h"
#include "base/text.h"
#include "base/words.h"
#include "syntax/source.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

void program_free(Program *program)
{
    g_free(program->name);
    g_free(program->code);
    file_set_free(program->files);
    g_free(program);
}

/* A file outside the program's folder goes beside it. */
static char *name_within(const char *folder, const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    if (!folder_contains(folder, whole))
        return g_path_get_basename(whole);
    const char *rest = whole + strlen(folder);
    return g_strdup(rest + strspn(rest, "/"));
}

static gboolean add_file(Program *program, const char *name, const char *path, GError **error)
{
    g_autoptr(GBytes) content = fd_read_file(path, FILE_MAX_BYTES, error);
    if (!content || !file_set_admits(program->files, name, g_bytes_get_size(content), error))
        return FALSE;
    file_set_add(program->files, name, content);
    return TRUE;
}

/* Where the things that a file imports or includes would be. */
static Words *named_paths(const Program *program, const char *folder, const FileEntry *entry)
{
    Words *paths = words_new();
    g_autofree char *text = file_set_text(program->files, entry);
    g_autofree char *subfolder = g_path_get_dirname(entry->name);
    g_autoptr(GPtrArray) names = source_local_names(program->language, text);
    for (guint i = 0; i < names->len; i++) {
        char *name = names->pdata[i];
        if (program->language != LANGUAGE_PYTHON) {
            words_add_printf(paths, "%s/%s/%s", folder, subfolder, name);
            continue;
        }
        g_strdelimit(name, ".", '/');
        words_add_printf(paths, "%s/%s.py", folder, name);
        words_add_printf(paths, "%s/%s/%s.py", folder, subfolder, name);
        words_add_printf(paths, "%s/%s/__init__.py", folder, name);
    }
    return paths;
}

/* Never a file outside the folder, or behind a link that leads there: the program chooses these
 * names, and must not be able to ask for the user's other files. */
static void add_named_files(Program *program, const char *folder, const char *name)
{
    static const char *const source_endings[] = {".py",  ".h", ".hh", ".hpp", ".hxx", ".tpp",
                                                 ".inc", ".c", ".cc", ".cpp", NULL};
    g_autofree char *real_folder = folder_real_path(folder);
    g_autoptr(Words) paths = named_paths(program, folder, file_set_find(program->files, name));
    for (const char *const *path = words_list(paths); *path; path++) {
        g_autofree char *real = folder_real_path(*path);
        g_autofree char *found = name_within(folder, *path);
        const char *ending = strrchr(real, '.');
        if (ending && g_strv_contains(source_endings, ending) &&
            folder_contains(real_folder, real) && g_file_test(real, G_FILE_TEST_IS_REGULAR) &&
            !file_set_find(program->files, found) && add_file(program, found, real, NULL))
            add_named_files(program, folder, found);
    }
}

/* A pipe, as from the shell's <(…), can be read only once, so it is not looked into. */
static gboolean starts_program(const char *path, Language language)
{
    g_autoptr(GBytes) content =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fd_read_file(path, FILE_MAX_BYTES, NULL) : NULL;
    if (language == LANGUAGE_PYTHON || !content)
        return TRUE;
    g_autoptr(GString) code =
        text_from_bytes(g_bytes_get_data(content, NULL), g_bytes_get_size(content));
    return source_defines_main(language, code->str);
}

static const char *find_main(const char *const *paths, Language *language, GError **error)
{
    const char *main_path = NULL;
    gboolean has_start = FALSE;
    for (const char *const *path = paths; *path; path++) {
        Language found;
        if (!language_of_file(*path, &found))
            continue;
        /* Any C++ file makes it a C++ program. */
        if (!main_path || (*language == LANGUAGE_C && found == LANGUAGE_CPP))
            *language = found;
        gboolean starts = !has_start && starts_program(*path, found);
        main_path = starts || !main_path ? *path : main_path;
        has_start |= starts;
    }
    if (!main_path)
        error_set(error, HONE_ERROR_INVALID,
                  "Hone cannot tell the language of %s. A program's name ends in .py, .c or .cpp.",
                  paths[0]);
    return main_path;
}

static gboolean take_code(Program *program, const char *path, GError **error)
{
    GBytes *content = file_set_find(program->files, program->name)->content;
    g_autofree char *text =
        text_from_file(g_bytes_get_data(content, NULL), g_bytes_get_size(content), error);
    if (!text) {
        g_prefix_error(error, "%s: ", path);
        return FALSE;
    }
    program->code = g_string_free(text_with_newlines(text, strlen(text)), FALSE);
    return TRUE;
}

Program *program_load(const char *const *paths, GError **error)
{
    g_autoptr(Program) program = g_new0(Program, 1);
    program->files = file_set_new(NULL, NULL);
    const char *main_path = find_main(paths, &program->language, error);
    if (!main_path)
        return NULL;
    g_autofree char *whole = g_canonicalize_filename(main_path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole);
    program->name = g_path_get_basename(whole);

    for (const char *const *path = paths; *path; path++) {
        g_autofree char *name = name_within(folder, *path);
        Language unused;
        if (!add_file(program, name, *path, error))
            return NULL;
        if (language_of_file(name, &unused))
            add_named_files(program, folder, name);
    }
    return take_code(program, main_path, error) ? g_steal_pointer(&program) : NULL;
}
