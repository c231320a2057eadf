#include "timeline/story/borrowing.h"

#include "base/markdown.h"
#include "base/pattern.h"
#include "base/text.h"
#include "gate/code.h"
#include "gate/gate.h"
#include "homework/desk.h"
#include "notebook/cell_text.h"
#include "notebook/files.h"

#include <string.h>

typedef struct {
    Transaction *transaction;
    const char *session_id;
    const GPtrArray *cells;
    Phrases *phrases;
    GHashTable *texts; /* see cell_texts_new */
    GPtrArray *found;
} Tracing;

/* The next line that counts, without its blanks. FALSE at the end of the text. */
static gboolean next_line(const char **text, GString *line)
{
    while (**text) {
        gboolean counts = FALSE;
        g_string_truncate(line, 0);
        for (; **text && **text != '\n'; ++*text) {
            counts |= g_ascii_isalnum(**text);
            if (!g_ascii_isspace(**text))
                g_string_append_c(line, **text);
        }
        *text += **text == '\n';
        if (counts)
            return TRUE;
    }
    return FALSE;
}

/* Anybody would write `else:`, `total = 0` or the head of the function that was asked for, so that
 * shows nothing by itself. */
static gboolean is_commonplace(const char *written, const char *line)
{
    static Pattern usual = {"^(?:pass|break|continue|return(?:-?[01]|[Tt]rue|[Ff]alse|None)?|"
                            "\\w+=(?:0|\\[\\]|\\{\\}|\"\"|''));?$"};
    g_autoptr(Code) code = code_read(written);
    return pattern_matches(&usual, line) || (code->count == 1 && code->lines[0].kind == LINE_FRAME);
}

/* Each has whether it is telling, as against commonplace. */
static GHashTable *gather_lines(const char *text)
{
    GHashTable *lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) line = g_string_new(NULL);
    for (const char *start = text; next_line(&text, line); start = text) {
        g_autofree char *written = g_strndup(start, (gsize)(text - start));
        g_hash_table_insert(lines, g_strdup(line->str),
                            GINT_TO_POINTER(!is_commonplace(written, line->str)));
    }
    return lines;
}

static gboolean is_telling(gpointer line G_GNUC_UNUSED, gpointer value, gpointer data G_GNUC_UNUSED)
{
    return GPOINTER_TO_INT(value);
}

/* Takes out of `lines` those that `text` has, and returns how many that was. If all of them are
 * commonplace it takes none, unless `takes_any`. */
static int take_lines(GHashTable *lines, const char *text, gboolean takes_any)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (const char *rest = text; !takes_any && next_line(&rest, line);)
        takes_any = g_hash_table_lookup(lines, line->str) != NULL;
    int count = 0;
    while (takes_any && next_line(&text, line))
        count += g_hash_table_remove(lines, line->str);
    return count;
}

/* `names` gains those of the files that had any. */
static int take_lines_of_files(const Tracing *tracing, GHashTable *lines, gboolean takes_any,
                               Words *names)
{
    g_autoptr(FileSet) files =
        files_load(NULL, tracing->transaction, tracing->session_id, LOG_LATEST);
    int count = 0;
    for (guint i = 0; i < file_set_count(files); i++) {
        const FileEntry *file = file_set_entry(files, i);
        Language language;
        if (!desk_takes_file(file, &language))
            continue;
        g_autoptr(GString) text = files_load_text(tracing->transaction, file);
        int taken = take_lines(lines, text->str, takes_any);
        if (taken > 0)
            words_add(names, file->name);
        count += taken;
    }
    return count;
}

/* `debuts` has, for each line that was given, the first event at which the learner had it. */
static void note_debuts(const char *text, gint64 seq, gpointer debuts)
{
    g_autoptr(GString) line = g_string_new(NULL);
    while (next_line(&text, line)) {
        gint64 *debut = g_hash_table_lookup(debuts, line->str);
        if (debut)
            *debut = MIN(*debut, seq);
    }
}

static void note_debuts_in_files(const Tracing *tracing, GHashTable *debuts, gint64 end)
{
    g_autoptr(Rows) rows = transaction_query(
        tracing->transaction,
        "SELECT name, hash, size, min(seq) FROM file_versions "
        "WHERE session_id = ? AND seq < ? AND hash IS NOT NULL GROUP BY name, hash",
        "ti", tracing->session_id, end);
    while (rows_next(rows)) {
        const FileEntry file = {.name = (char *)rows_text(rows, 0),
                                .hash = (char *)rows_text(rows, 1),
                                .size = (gsize)rows_integer(rows, 2)};
        Language language;
        if (!desk_takes_file(&file, &language))
            continue;
        g_autoptr(GString) text = files_load_text(tracing->transaction, &file);
        note_debuts(text->str, rows_integer(rows, 3), debuts);
    }
}

/* In one pass over the history, however many pieces there are. What the learner pasted into a
 * question is theirs too. */
static GHashTable *find_debuts(const Tracing *tracing, const GArray *taken)
{
    GHashTable *debuts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    gint64 end = 0;
    for (guint i = 0; i < tracing->found->len; i++) {
        const Borrowing *borrowing = tracing->found->pdata[i];
        g_autofree gpointer *lines = g_hash_table_get_keys_as_array(borrowing->lines, NULL);
        for (gpointer *line = lines; *line; line++)
            g_hash_table_insert(debuts, g_strdup(*line),
                                g_memdup2(&(gint64){LOG_LATEST}, sizeof(gint64)));
        end = borrowing->help->at.seq;
    }
    for (guint i = 0; i < taken->len; i++) {
        const Help *help = &g_array_index(taken, Help, i);
        if (help->question)
            note_debuts(help->question->content->str, help->at.seq - 1, debuts);
    }
    g_autoptr(Rows) cells =
        transaction_query(tracing->transaction, "SELECT id FROM cells WHERE session_id = ?", "t",
                          tracing->session_id);
    while (rows_next(cells))
        cell_text_walk(tracing->transaction, rows_text(cells, 0), end, note_debuts, debuts);
    note_debuts_in_files(tracing, debuts, end);
    return debuts;
}

static void find_in_present(const Tracing *tracing, Borrowing *borrowing, GHashTable *lines)
{
    gboolean takes_any = !g_hash_table_find(lines, is_telling, NULL);
    for (guint i = 0; i < tracing->cells->len; i++) {
        Cell *cell = tracing->cells->pdata[i];
        int taken = take_lines(lines, cell->content, takes_any);
        if (taken > 0)
            g_ptr_array_add(borrowing->cells, cell);
        borrowing->kept_lines += taken;
    }
    borrowing->kept_lines += take_lines_of_files(tracing, lines, takes_any, borrowing->files);
}

static void borrowing_free(gpointer data)
{
    Borrowing *borrowing = data;
    g_hash_table_unref(borrowing->lines);
    g_ptr_array_unref(borrowing->cells);
    g_ptr_array_unref(borrowing->files);
    g_free(borrowing);
}

static void trace(const Tracing *tracing, Borrowing draft)
{
    draft.lines = gather_lines(draft.code);
    draft.code = phrase_keep(tracing->phrases, draft.code);
    draft.cells = g_ptr_array_new();
    draft.files = words_new();
    g_ptr_array_add(tracing->found, g_memdup2(&draft, sizeof draft));
}

/* Returns whether it gave anything. Code with no new line can still do the task, by order or
 * indentation; its label says so. */
static gboolean measure(const Tracing *tracing, Borrowing *borrowing, GHashTable *debuts)
{
    GHashTableIter lines;
    g_hash_table_iter_init(&lines, borrowing->lines);
    for (gpointer line; g_hash_table_iter_next(&lines, &line, NULL);)
        if (*(const gint64 *)g_hash_table_lookup(debuts, line) < borrowing->help->at.seq)
            g_hash_table_iter_remove(&lines);
    borrowing->new_lines = (int)g_hash_table_size(borrowing->lines);
    if (borrowing->new_lines > 0)
        find_in_present(tracing, borrowing, borrowing->lines);
    return borrowing->new_lines > 0 || borrowing->label;
}

static gboolean is_same_code(const char *left, const char *right)
{
    g_autoptr(GString) one = g_string_new(NULL), other = g_string_new(NULL);
    while (next_line(&left, one))
        if (!next_line(&right, other) || !g_string_equal(one, other))
            return FALSE;
    return !next_line(&right, other);
}

/* Whether a line of it is of that kind or above, as against prose or a bare value. */
static gboolean reaches(const char *text, LineKind least)
{
    g_autoptr(Code) code = code_read(text);
    for (guint i = 0; i < code->count; i++) {
        const Line *line = &code->lines[i];
        if (line->kind >= least && (line->kind != LINE_VALUE || line->calls > 0 || line->assigns))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_snippet(const Message *reply, const char *code)
{
    for (gsize i = 0; i < json_array_size(reply->snippets); i++) {
        const char *known = json_member_text(json_array_get(reply->snippets, i), "code");
        if (known && (strstr(known, code) || is_same_code(known, code)))
            return TRUE;
    }
    return FALSE;
}

static void trace_snippet(const Tracing *tracing, const Help *help, const json_t *snippet)
{
    const char *code = json_member_text(snippet, "code"),
               *label = json_member_text(snippet, "label");
    const char *language = json_member_text(snippet, "language");
    gboolean does_task = text_is_among(label, "partial solution");
    gboolean is_known = !help->by_model ||
                        (snippet_met_cases(snippet) &&
                         (json_member_holds(snippet, "passed") || text_is_among(label, "partial")));
    if (code && (does_task || reaches(code, LINE_FRAME)))
        trace(tracing,
              (Borrowing){help, code, text_is_among(language, "python c cpp") ? language : "",
                          does_task && is_known ? label : NULL});
}

/* The gate's snippets miss a harmless statement within a sentence, and old replies have none. */
static void trace_reply(const Tracing *tracing, const Help *help)
{
    const Message *reply = help->reply;
    for (gsize i = 0; i < json_array_size(reply->snippets); i++)
        trace_snippet(tracing, help, json_array_get(reply->snippets, i));
    if (!help->by_model)
        return;
    g_autoptr(Words) blocks = words_new();
    g_autofree char *said = gate_remove_notes(reply->content->str);
    g_autofree char *prose = markdown_to_prose(said, blocks);
    for (const char *const *block = words_list(blocks); *block; block++)
        if (!is_snippet(reply, *block) && reaches(*block, LINE_FRAME))
            trace(tracing, (Borrowing){help, *block, ""});
    g_auto(GStrv) parts = g_strsplit(prose, "`", -1);
    for (char **part = parts; part[0] && part[1] && part[2]; part += 2)
        if (!is_snippet(reply, part[1]) && reaches(part[1], LINE_STATEMENT))
            trace(tracing, (Borrowing){help, part[1], ""});
}

/* If no reply here held it, it came from the tutor on another page, or in a notebook. */
static void trace_cell(const Tracing *tracing, const Help *help)
{
    const Cell *cell =
        cell_texts_get(tracing->texts, tracing->transaction, help->cell_id, help->at.seq);
    for (guint i = tracing->found->len; i-- > 0;) {
        Borrowing *given = tracing->found->pdata[i];
        if (given->help->by_model && is_same_code(given->code, cell->content)) {
            given->cell_id = help->cell_id;
            return;
        }
    }
    trace(tracing, (Borrowing){help, phrase_keep(tracing->phrases, cell->content),
                               language_names[cell->language], .cell_id = help->cell_id});
}

GPtrArray *borrowings_find(Transaction *transaction, const char *session_id, const HelpRecord *help,
                           const GPtrArray *cells, Phrases *phrases)
{
    g_autoptr(GHashTable) texts = cell_texts_new();
    const Tracing tracing = {transaction, session_id,
                             cells,       phrases,
                             texts,       g_ptr_array_new_with_free_func(borrowing_free)};
    for (guint i = 0; i < help->taken->len; i++) {
        const Help *taken = &g_array_index(help->taken, Help, i);
        if (taken->kind == HELP_CODE)
            trace_cell(&tracing, taken);
        else if (taken->reply)
            trace_reply(&tracing, taken);
    }
    g_autoptr(GHashTable) debuts = find_debuts(&tracing, help->taken);
    for (guint i = tracing.found->len; i-- > 0;)
        if (!measure(&tracing, tracing.found->pdata[i], debuts))
            g_ptr_array_remove_index(tracing.found, i);
    return tracing.found;
}
