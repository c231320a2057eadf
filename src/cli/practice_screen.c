#include "cli/practice_screen.h"

#include "base/text.h"
#include "cli/report.h"
#include "grade/describe.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_EXAMPLES = 3,
    MAX_EXAMPLE_BYTES = 600,
};

static GStrv split_lines(const char *text)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(text));
    return g_strsplit(trimmed, "\n", -1);
}

/* The label starts the first line, and the others are indented as far. */
static void print_block(const char *label, const char *text)
{
    g_auto(GStrv) lines = split_lines(text);
    report_print("%s%s\n", label, lines[0] ? lines[0] : "");
    for (guint i = 1; lines[0] && lines[i]; i++)
        report_print("%*s%s\n", *lines[i] ? (int)strlen(label) : 0, "", lines[i]);
}

void screen_numbered(const char *lines)
{
    g_auto(GStrv) list = split_lines(lines);
    for (guint i = 0; list[i]; i++)
        report_print("%4u  %s\n", i + 1, list[i]);
}

static void print_examples(const Exercise *exercise)
{
    for (guint i = 0; i < MIN(exercise->cases->len, MAX_EXAMPLES); i++) {
        const Case *test = exercise->cases->pdata[i];
        if (test->hidden)
            break;
        g_autofree char *input = describe_input(exercise, test);
        g_autofree char *expected = describe_expected(exercise, test);
        g_autofree char *short_input = text_shorten(input, MAX_EXAMPLE_BYTES);
        g_autofree char *short_expected = text_shorten(expected, MAX_EXAMPLE_BYTES);
        print_block("  Example:  ", short_input);
        if (*expected)
            print_block("  Expected: ", short_expected);
        putchar('\n');
    }
}

void screen_checklist(const Work *work)
{
    for (guint i = 0; i < work->checklist->len; i++) {
        const Item *item = work->checklist->pdata[i];
        print_block(item->status == ITEM_DONE ? "  [x] " : "  [ ] ", item->text);
    }
}

void screen_hint(const Work *work, guint index)
{
    g_autofree char *label = g_strdup_printf(
        "Hint %u of %u: ", index + 1, MAX(g_strv_length(work->exercise->hints), work->hints->len));
    print_block(label, work->hints->pdata[index]);
}

static void print_paragraphs(const char *text)
{
    print_block("", text);
    putchar('\n');
}

void screen_exercise(const Work *work, const char *reason)
{
    const Exercise *exercise = work->exercise;
    report_print("\n== %s (%s, %s, %s) ==\n", exercise->title, exercise->id,
                 difficulty_names[exercise->difficulty], language_title(work_language(work)));
    if (reason)
        report_print("Why this one: %s\n", reason);
    putchar('\n');
    if (exercise->lesson)
        print_paragraphs(exercise->lesson);
    print_paragraphs(exercise->statement);
    if (exercise->kind == EXERCISE_PREDICT) {
        screen_numbered(exercise->program.code);
        putchar('\n');
    } else {
        print_examples(exercise);
    }
    if (exercise->is_puzzle) {
        screen_numbered(work->answer->content);
        putchar('\n');
    }
    screen_checklist(work);
    for (guint i = 0; i < work->hints->len; i++)
        screen_hint(work, i);
    if (work->pass)
        puts("You have passed this one. `--fresh` starts it again from the beginning.");
}

void screen_pass(const json_t *after_pass)
{
    report_print("%s\n", json_member_text(after_pass, "note"));
    const json_t *changes = json_object_get(after_pass, "mastery");
    for (gsize i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);
        g_autofree char *before =
            g_strdelimit(g_strdup(json_member_text(change, "before")), "_", ' ');
        g_autofree char *after =
            g_strdelimit(g_strdup(json_member_text(change, "after")), "_", ' ');
        if (g_str_equal(before, after))
            report_print("  %s: %s\n", json_member_text(change, "title"), after);
        else
            report_print("  %s: %s -> %s\n", json_member_text(change, "title"), before, after);
    }
    const char *solution = json_member_text(json_object_get(after_pass, "solution"), "code");
    if (solution) {
        puts("\nThe reference solution, to compare with yours:\n");
        print_block("    ", solution);
    }
    const json_t *stretch = json_object_get(after_pass, "stretch");
    if (json_is_object(stretch))
        report_print("\nFor a stretch, try “%s”: hone practice %s\n",
                     json_member_text(stretch, "title"), json_member_text(stretch, "exercise_id"));
}
