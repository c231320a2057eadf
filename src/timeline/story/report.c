#include "timeline/story/report.h"

#include "base/markdown.h"
#include "base/pattern.h"
#include "base/text.h"
#include "grade/shown.h"
#include "homework/desk.h"
#include "notebook/annotations.h"
#include "notebook/files.h"
#include "timeline/formats/jupyter_outputs.h"
#include "timeline/story/statement.h"
#include "timeline/story/summary.h"
#include "timeline/story/write_up.h"

enum {
    MAX_OUTPUT_BYTES = 10000
};

static void write_write_up(GString *markdown, const Story *story)
{
    const json_t *write_up = story_milestone(story, EVENT_SUMMARY_WRITTEN);
    const char *text = json_member_text(write_up, "text");
    if (!text || write_up_is_stale(story))
        return;
    markdown_say(markdown, "## ", "In a model's words");
    markdown_say(markdown, "",
                 "A language model wrote this from the summary above. Check it against that.");
    markdown_say(markdown, "> ", "%s", text);
}

static void write_checklist(GString *markdown, const Story *story)
{
    if (story->items->len > 0)
        markdown_say(markdown, "## ", "Checklist");
    const char *part = "";
    for (guint i = 0; i < story->items->len; i++) {
        const Item *item = story->items->pdata[i];
        if (!g_str_equal(item->part, part))
            markdown_say(markdown, "### ", "%s", *item->part ? item->part : "Other items");
        part = item->part;
        const char *standing = item->status == ITEM_IN_PROGRESS ? " (in progress)"
                               : item->status != ITEM_DONE      ? ""
                               : item->proved                   ? " (proved by a check)"
                                                                : " (ticked by hand)";
        markdown_say(markdown, item->status == ITEM_DONE ? "- [x] " : "- [ ] ", "%s%s%s",
                     item->text, standing,
                     item->origin == ITEM_BY_MODEL ? " (worded by a model)" : "");
    }
}

/* Without a terminal's escape sequences and other controls, and without its middle if it is long.
 */
static char *show_output(const json_t *output)
{
    static Pattern controls = {"\\x1b\\[[0-?]*+[ -/]*+[@-~]|[\\x00-\\x08\\x0b-\\x1f\\x7f]"};
    if (!json_is_string(output))
        return g_strdup("");
    g_autoptr(GString) lines =
        text_with_newlines(json_string_value(output), json_string_length(output));
    g_autofree char *plain = g_regex_replace_literal(pattern_regex(&controls), lines->str,
                                                     (gssize)lines->len, 0, "", 0, NULL);
    return text_shorten(plain ? plain : "", MAX_OUTPUT_BYTES);
}

static void write_run(GString *markdown, const Story *story, const Cell *cell)
{
    const json_t *run = cell->last_run;
    g_autoptr(GString) printed = jupyter_printed(run);
    json_auto_t *transcript = json_from_bytes(printed->str, printed->len);
    g_autofree char *output = show_output(transcript);
    g_autofree char *value = show_output(json_object_get(run, "value"));
    if (json_member_whole(run, "revision") != cell->revision)
        markdown_say(markdown, "", "The last run was of an earlier version.");
    if (!text_is_blank(output)) {
        markdown_say(markdown, "", "Output:");
        markdown_add_fenced(markdown, "text", output);
    }
    if (*value) {
        markdown_say(markdown, "", "Value:");
        markdown_add_fenced(markdown, "text", value);
    }
    gsize pictures = json_array_size(json_object_get(run, "images"));
    if (pictures > 0)
        markdown_say(markdown, "", "It drew %s, not shown here.",
                     phrase_count(story->phrases, (gint64)pictures, "picture"));
    const char *cause =
        json_member_text(json_array_get(json_object_get(run, "diagnostics"), 0), "title");
    if (run_has_failed(run))
        markdown_say(markdown, "", "It did not end well%s%s", cause ? ": " : "",
                     phrase_sentence(story->phrases, cause ? cause : ""));
}

static void write_cells(GString *markdown, const Story *story)
{
    if (story->cells->len > 0)
        markdown_say(markdown, "## ", "Notebook");
    for (guint i = 0; i < story->cells->len; i++) {
        const Cell *cell = story->cells->pdata[i];
        if (text_is_blank(cell->content))
            continue;
        markdown_say(markdown, "### ", "%s%s",
                     phrase_capital(story->phrases, story_name(story, cell->id, NULL)),
                     cell->origin == CELL_BY_MODEL ? ", from a model" : "");
        if (cell->kind == CELL_NOTE)
            markdown_add_foreign(markdown, cell->content);
        else
            markdown_add_fenced(markdown, language_names[cell->language], cell->content);
        if (cell->kind == CELL_CODE && cell->last_run)
            write_run(markdown, story, cell);
    }
}

/* Source files are shown, and the rest only named. */
static void write_files(GString *markdown, const Story *story, Transaction *transaction)
{
    g_autoptr(FileSet) files = files_load(NULL, transaction, story->session->id, LOG_LATEST);
    if (file_set_count(files) > 0)
        markdown_say(markdown, "## ", "Files");
    for (guint i = 0; i < file_set_count(files); i++) {
        const FileEntry *file = file_set_entry(files, i);
        g_autofree char *size = g_format_size(file->size);
        markdown_say(markdown, "- ", "%s, %s", story_name(story, NULL, file->name), size);
    }
    for (guint i = 0; i < file_set_count(files); i++) {
        const FileEntry *file = file_set_entry(files, i);
        Language language = LANGUAGE_CPP;
        if (!desk_takes_file(file, &language))
            continue;
        g_autoptr(GString) text = files_load_text(transaction, file);
        markdown_say(markdown, "### ", "%s", story_name(story, NULL, file->name));
        markdown_add_fenced(markdown, language_names[language], text->str);
    }
}

static void write_annotations(GString *markdown, const Story *story, Transaction *transaction)
{
    const char *id = story->session->id;
    json_auto_t *annotations = annotations_load(transaction, id, 1, LOG_LATEST);
    if (json_array_size(annotations) > 0)
        markdown_say(markdown, "## ", "Annotations");
    for (gsize i = 0; i < json_array_size(annotations); i++) {
        const json_t *annotation = json_array_get(annotations, i);
        markdown_say(
            markdown, "- ", "%s%s: %s",
            story_moment(story, instant_load(transaction, id, json_member_whole(annotation, "at"))),
            json_member_holds(annotation, "dictated") ? ", dictated" : "",
            json_member_text(annotation, "text"));
    }
}

GBytes *report_export(Store *store, const char *session_id, const char *task, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    g_autoptr(Story) story = story_load(transaction, session_id);
    g_autoptr(GString) markdown = g_string_new(NULL);
    if (story) {
        markdown_say(markdown, "# ", "%s", story->session->title);
        if (task) {
            markdown_say(markdown, "## ", "The exercise");
            markdown_add_foreign(markdown, task);
        }
        summary_write(markdown, story);
        write_write_up(markdown, story);
        write_checklist(markdown, story);
        write_cells(markdown, story);
        write_files(markdown, story, transaction);
        write_annotations(markdown, story, transaction);
        statement_write(markdown, story, STATEMENT_IN_REPORT);
    }
    return transaction_commit(transaction, error)
               ? g_string_free_to_bytes(g_steal_pointer(&markdown))
               : NULL;
}
