#include "tutor/prompt.h"

#include "base/assets.h"
#include "base/json.h"
#include "base/text.h"
#include "tutor/briefing.h"
#include "tutor/markdown.h"

#include <string.h>

enum {
    MAX_OUTPUT_BYTES = 2000,
    MAX_DIAGNOSTICS = 3,
    MIN_PART_BYTES = 120,
};

typedef struct {
    gsize room;
    GString *left_out;
} Budget;

static void leave_out(Budget *budget, const char *what)
{
    g_string_append_printf(budget->left_out, "%s%s", budget->left_out->len ? "; " : "", what);
}

/* As much of `text` as `share` of the remaining room holds. */
static char *fit(Budget *budget, const char *text, double share, const char *what)
{
    gsize limit = MAX((gsize)((double)budget->room * share), MIN_PART_BYTES);
    if (strlen(text) > limit)
        leave_out(budget, what);
    char *fitted = text_shorten(text, limit);
    budget->room -= MIN(budget->room, strlen(fitted));
    return fitted;
}

static void append_diagnostic(GString *text, const Cell *cell, const json_t *diagnostic)
{
    int line = (int)json_integer_value(json_object_get(diagnostic, "line"));
    const char *file = json_member_text(diagnostic, "file");
    g_autofree char *code =
        file || prompt_run_is_stale(cell) ? NULL : text_line(cell->content, line);
    g_string_append(text, "- ");
    if (line > 0)
        g_string_append_printf(text, "Line %d%s%s", line, file ? " of " : "", file ? file : "");
    if (code)
        g_string_append_printf(text, " (%s)", g_strstrip(code));
    g_string_append_printf(text, "%s%s. %s\n", line > 0 ? ": " : "",
                           json_member_text(diagnostic, "title"),
                           json_member_text(diagnostic, "explanation"));
}

gboolean prompt_run_is_stale(const Cell *cell)
{
    return cell->last_run &&
           json_integer_value(json_object_get(cell->last_run, "revision")) != cell->revision;
}

static char *describe_run(const Cell *cell)
{
    if (!cell->last_run)
        return g_strdup("I have not run it yet.\n");

    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "The outcome of its last run%s was: %s.\n",
                           prompt_run_is_stale(cell) ? ", before my latest edit," : "",
                           json_member_text(cell->last_run, "outcome"));
    const json_t *diagnostics = json_object_get(cell->last_run, "diagnostics");
    for (gsize i = 0; i < MIN(json_array_size(diagnostics), MAX_DIAGNOSTICS); i++)
        append_diagnostic(text, cell, json_array_get(diagnostics, i));

    const char *output = json_member_text(cell->last_run, "output");
    g_autofree char *shown = text_shorten(output ? output : "", MAX_OUTPUT_BYTES);
    g_string_append(text, *shown ? "It printed:\n" : "It printed nothing.\n");
    if (*shown)
        markdown_append_fenced(text, "", shown);
    return g_string_free(text, FALSE);
}

static const char *mode_text(TutorMode mode, const char *suffix)
{
    g_autofree char *path = g_strconcat("content/prompts/", tutor_mode_names[mode], suffix, NULL);
    return assets_text(path);
}

/* What stays the same from one question to the next. */
static char *first_turn(const PromptParts *parts, Budget *budget)
{
    g_autofree char *rules = g_strjoin("\n", assets_text("content/prompts/tutor.md"),
                                       mode_text(parts->mode, ".md"), NULL);
    budget->room -= MIN(budget->room, strlen(rules));
    if (!parts->work)
        return g_steal_pointer(&rules);
    g_autofree char *exercise = briefing_exercise(parts->work->exercise);
    g_autofree char *fitted = fit(budget, exercise, 0.35, "the middle of the exercise");
    return g_strjoin("\n", rules, fitted, NULL);
}

/* Ends with a reminder of the mode, since a small model heeds what it read last. */
static char *last_turn(const PromptParts *parts, Budget *budget)
{
    const char *reminder = mode_text(parts->mode, "-reminder.md");
    budget->room -= MIN(budget->room, strlen(reminder));
    g_autofree char *question =
        fit(budget, parts->question, parts->cell ? 0.5 : 0.9, "the middle of your question");
    g_autofree char *clue = parts->work ? briefing_clue(parts->work) : g_strdup("");
    g_autofree char *fitted_clue = fit(budget, clue, 0.25, "part of the failing input");
    g_autofree char *check = parts->work ? briefing_last_check(parts->work) : g_strdup("");
    g_autofree char *fitted_check = fit(budget, check, 0.35, "part of the last check");
    GString *turn = g_string_new(NULL);
    if (parts->cell) {
        const Cell *cell = parts->cell;
        gboolean is_code = cell->kind == CELL_CODE;
        gboolean is_checked = *fitted_check && g_str_equal(cell->id, parts->work->answer->id);
        gboolean tells_of_run = is_code && (cell->last_run || !is_checked);
        g_autofree char *run = tells_of_run ? describe_run(cell) : g_strdup("");
        g_autofree char *fitted_run = fit(budget, run, 0.4, "part of the last run's output");
        g_autofree char *code = fit(budget, cell->content, 0.9, "the middle of your code");
        g_string_printf(turn, "My %s:\n", is_code ? "code" : "note");
        markdown_append_fenced(turn, is_code ? language_names[cell->language] : "", code);
        g_string_append_printf(turn, "%s%s%s\nMy question: ", fitted_run, fitted_check,
                               fitted_clue);
    }
    g_string_append_printf(turn, "%s\n\n%s", question, reminder);
    return g_string_free(turn, FALSE);
}

static void insert_message(Prompt *prompt, guint index, const char *role, char *content)
{
    ChatMessage message = {role, content};
    g_array_insert_val(prompt->messages, index, message);
    prompt->bytes += strlen(content);
}

/* Whole exchanges only, newest first, since some chat templates refuse roles that do not alternate.
 * Earlier questions go without their code, so the start of the prompt stays the same from one
 * question to the next and the server can reuse it. */
static void insert_history(Prompt *prompt, const GPtrArray *history, Budget *budget)
{
    for (guint i = history->len; i >= 2; i -= 2) {
        const GString *asked = ((const Message *)history->pdata[i - 2])->content;
        const GString *reply = ((const Message *)history->pdata[i - 1])->content;
        if (reply->len == 0)
            continue;
        if (asked->len + reply->len > budget->room) {
            leave_out(budget, "the earlier part of this conversation");
            return;
        }
        budget->room -= asked->len + reply->len;
        insert_message(prompt, 1, "assistant", g_strdup(reply->str));
        insert_message(prompt, 1, "user", g_strdup(asked->str));
    }
}

static void message_clear(gpointer message)
{
    g_free(((ChatMessage *)message)->content);
}

Prompt *prompt_build(const PromptParts *parts, gsize budget_bytes)
{
    Prompt *prompt = g_new0(Prompt, 1);
    prompt->messages = g_array_new(FALSE, FALSE, sizeof(ChatMessage));
    g_array_set_clear_func(prompt->messages, message_clear);

    g_autoptr(GString) left_out = g_string_new(NULL);
    Budget budget = {budget_bytes, left_out};
    insert_message(prompt, 0, "system", first_turn(parts, &budget));
    insert_message(prompt, 1, "user", last_turn(parts, &budget));
    insert_history(prompt, parts->history, &budget);
    if (left_out->len > 0)
        prompt->left_out =
            g_strdup_printf("To fit the model's window, this was left out: %s.", left_out->str);
    return prompt;
}

void prompt_free(Prompt *prompt)
{
    g_array_unref(prompt->messages);
    g_free(prompt->left_out);
    g_free(prompt);
}
