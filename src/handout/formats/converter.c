#include "handout/formats/converter.h"

#include "base/error.h"
#include "base/words.h"

#include <string.h>
#include <sys/wait.h>

#ifdef __APPLE__
#define GET_POPPLER "brew install poppler"
#define GET_TESSERACT "brew install tesseract"
#else
#define GET_POPPLER "sudo apt install poppler-utils"
#define GET_TESSERACT "sudo apt install tesseract-ocr"
#endif

enum {
    MAX_SECONDS = 120,
    MAX_OUTPUT_BYTES = 64 << 20,
    EXIT_CANNOT_START = 127, /* the loader's, for a library that it cannot find */
};

/* What a converter says when the fault is not damage to the file. */
static const struct {
    const char *complaint;
    HoneError code;
    const char *cause;
} complaints[] = {
    {"Incorrect password", HONE_ERROR_INVALID,
     "is encrypted, and needs a password. Open it in a PDF viewer, and save or print a copy "
     "without one."},
    {"security handler", HONE_ERROR_INVALID,
     "is encrypted. Open it in a PDF viewer, and save or print a copy that is not."},
    {"Invalid page count 0", HONE_ERROR_INVALID, "is empty: it has no pages."},
    {"Failed loading language", HONE_ERROR_UNAVAILABLE,
     "is a scan, and tesseract lacks the English data that it needs to read one. Install it with "
     "`" GET_TESSERACT "`."},
};

gboolean converter_is_installed(const char *program)
{
    g_autofree char *path = g_find_program_in_path(program);
    return path != NULL;
}

gboolean converter_refuse_damage(const HandoutFile *file, GError **error)
{
    return error_set(error, HONE_ERROR_INVALID,
                     "\"%s\" is damaged or cut short, and cannot be read. Download it again.",
                     file->name);
}

static GBytes *refuse_missing(const HandoutFile *file, const char *program, GError **error)
{
    if (g_str_equal(program, "tesseract"))
        error_set(error, HONE_ERROR_UNAVAILABLE,
                  "\"%s\" is a scan: it holds pictures of text, and Hone needs tesseract to read "
                  "those. Install it with `" GET_TESSERACT "`, or paste the text.",
                  file->name);
    else
        error_set(error, HONE_ERROR_UNAVAILABLE,
                  "\"%s\" is a PDF, and Hone needs poppler's %s to read one. Install it with "
                  "`" GET_POPPLER "`, or paste the text.",
                  file->name, program);
    return NULL;
}

static gboolean check_end(const HandoutFile *file, const char *program, const ToolResult *result,
                          GError **error)
{
    if (result->limit != LIMIT_NONE)
        return error_set(error, HONE_ERROR_TOO_LARGE,
                         "\"%s\" takes too much %s to read. Keep only the assignment's pages, or "
                         "paste the text.",
                         file->name,
                         result->limit == LIMIT_CPU || result->limit == LIMIT_WALL ? "time"
                                                                                   : "memory");
    if (result->status == 0)
        return TRUE;
    for (gsize i = 0; i < G_N_ELEMENTS(complaints); i++)
        if (strstr(result->capture.error->str, complaints[i].complaint))
            return error_set(error, complaints[i].code, "\"%s\" %s", file->name,
                             complaints[i].cause);
    if (WIFEXITED(result->status) && WEXITSTATUS(result->status) == EXIT_CANNOT_START)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "\"%s\" cannot be read, because %s does not start in the sandbox. "
                         "Install your system's own package of it.",
                         file->name, program);
    return converter_refuse_damage(file, error);
}

GBytes *converter_run(const HandoutFile *file, GBytes *input, const char *const *argv,
                      GError **error)
{
    g_autofree char *found = g_find_program_in_path(argv[0]);
    if (!found)
        return refuse_missing(file, argv[0], error);
    g_autofree char *program = g_canonicalize_filename(found, NULL);
    g_autoptr(Words) command = words_new();
    words_add(command, program);
    words_add_list(command, argv + 1);

    /* Tesseract's threads spin while they wait, which on a busy machine makes it far slower. */
    const char *const environment[] = {"LC_ALL=C", "OMP_THREAD_LIMIT=1", NULL};
    const ToolRequest request = {words_list(command), environment,      input,
                                 MAX_SECONDS,         MAX_OUTPUT_BYTES, file->cancel};
    g_auto(ToolResult) result = {0};
    if (!tool_run(file->runner, &request, &result, error) ||
        !check_end(file, argv[0], &result, error))
        return NULL;
    return g_bytes_new(result.capture.out->str, result.capture.out->len);
}

char *converter_text(const HandoutFile *file, GBytes *input, const char *const *argv,
                     GError **error)
{
    g_autoptr(GBytes) output = converter_run(file, input, argv, error);
    if (!output)
        return NULL;
    gsize size = 0;
    const char *bytes = g_bytes_get_data(output, &size);
    return g_utf8_make_valid(size ? bytes : "", (gssize)size);
}
