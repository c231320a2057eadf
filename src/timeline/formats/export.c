#include "base/markdown.h"
#include "base/text.h"
#include "notebook/sessions.h"
#include "timeline/archive.h"
#include "timeline/formats/flashcards.h"
#include "timeline/formats/jupyter.h"
#include "timeline/formats/progsnap.h"
#include "timeline/formats/transfer.h"
#include "timeline/replay_page.h"
#include "timeline/story/report.h"
#include "timeline/story/statement.h"

enum {
    MAX_STEM_BYTES = 100
};

const ExportFormat export_formats[] = {
    {"archive", "Everything, to import again", ".hone.json", archive_export, TRUE},
    {"report", "The summary, the code and its outputs, in Markdown", ".report.md",
     .write_with_task = report_export},
    {"statement", "The AI-use statement, in Markdown", ".ai-use.md", statement_export},
    {"replay", "The timeline, as one page that opens without Hone", ".html",
     .write_with_task = replay_page_export},
    {"notebook", "The cells and their outputs, for Jupyter", ".ipynb", jupyter_export},
    {"progsnap2", "The event log, for research", ".progsnap2.zip", progsnap_export, TRUE},
    {"flashcards", "Recurring mistakes, for Anki", ".anki.txt", flashcards_export, TRUE},
    {NULL},
};

static const ExportFormat *find_format(const char *name, gboolean of_all, GError **error)
{
    g_autoptr(Words) names = words_new();
    for (const ExportFormat *format = export_formats; format->name; format++) {
        gboolean fits = format->takes_all || !of_all;
        if (fits && g_str_equal(format->name, name))
            return format;
        if (g_str_equal(format->name, name)) {
            error_set(error, HONE_ERROR_INVALID, "A %s is of one session. Say which.", name);
            return NULL;
        }
        if (fits)
            words_add(names, format->name);
    }
    g_autofree char *choices = text_list_choices(words_list(names));
    error_set(error, HONE_ERROR_NOT_FOUND, "%s can be exported as %s, but not as \"%s\".",
              of_all ? "All sessions together" : "A session", choices, name);
    return NULL;
}

/* The title's words with hyphens between them, so that it is no path, option or hidden file. */
static GString *make_stem(const char *title)
{
    GString *stem = g_string_new(NULL);
    gboolean in_word = FALSE;
    for (; *title && stem->len < MAX_STEM_BYTES; title = g_utf8_next_char(title)) {
        gunichar each = g_utf8_get_char(title);
        gboolean belongs =
            g_unichar_isalnum(each) || (in_word && (g_unichar_ismark(each) || each == '+'));
        if (belongs && !in_word && stem->len > 0)
            g_string_append_c(stem, '-');
        if (belongs)
            g_string_append_unichar(stem, each);
        in_word = belongs;
    }
    /* Windows keeps these names for devices, whatever ending follows. */
    if (stem->len == 0 ||
        g_regex_match_simple("^(con|prn|aux|nul|(com|lpt)\\d)$", stem->str, G_REGEX_CASELESS, 0))
        g_string_append(stem, stem->len ? "-session" : "session");
    return stem;
}

static char *name_file(Store *store, const char *session_id, const char *ending, GError **error)
{
    if (!session_id) {
        g_autoptr(GDateTime) now = g_date_time_new_now_local();
        g_autofree char *day = g_date_time_format(now, "%F");
        return g_strconcat("hone-", day, ending, NULL);
    }
    g_autoptr(Session) session = session_get(store, session_id, error);
    return session ? g_string_free(g_string_append(make_stem(session->title), ending), FALSE)
                   : NULL;
}

/* The statement, and the program whose output is to be predicted. NULL if the session has no
 * exercise, or this Hone lacks it. */
static char *find_task(Store *store, Library *library, const char *session_id)
{
    g_autoptr(Session) session = session_get(store, session_id, NULL);
    if (!session || !session->exercise_id)
        return NULL;
    g_autoptr(Catalog) catalog = library_catalog(library);
    const Exercise *exercise = catalog_find(catalog, session->exercise_id, NULL);
    if (!exercise)
        return NULL;
    GString *task = g_string_new(exercise->statement);
    if (exercise->kind == EXERCISE_PREDICT)
        markdown_add_fenced(task, language_names[exercise_language(exercise)],
                            exercise->program.code);
    return g_string_free(task, FALSE);
}

GBytes *transfer_export(Store *store, Library *library, const char *format, const char *session_id,
                        char **file_name, GError **error)
{
    const ExportFormat *found = find_format(format, !session_id, error);
    *file_name = found ? name_file(store, session_id, found->ending, error) : NULL;
    if (!*file_name)
        return NULL;
    if (found->write)
        return found->write(store, session_id, error);
    g_autofree char *task = find_task(store, library, session_id);
    return found->write_with_task(store, session_id, task, error);
}
