/* Python compiles quickly, so each edit is sent as a whole program; runtime/python/screen.py runs
 * them, and writes what each did to its standard output. */

#include "evidence/repair/screen.h"
#include "grade/marshal.h"

#include <stdlib.h>
#include <string.h>

enum {
    EDITS_AT_ONCE = 48,
    MAX_REPLY_BYTES = 8 << 20,
};

typedef struct {
    Inquiry *inquiry;
    Trials *trials;
    const char *code;
    Edit *const *edits;
} Screen;

static gpointer create(Inquiry *inquiry)
{
    Screen *screen = g_new(Screen, 1);
    *screen =
        (Screen){inquiry, trials_new(inquiry->runner, inquiry->exercise, &inquiry->submission)};
    return screen;
}

static void destroy(gpointer screen)
{
    trials_free(((Screen *)screen)->trials);
    g_free(screen);
}

static guint load(gpointer data, const char *code, Edit *const *edits, guint count)
{
    Screen *screen = data;
    screen->code = code;
    screen->edits = edits;
    return MIN(count, EDITS_AT_ONCE);
}

static GString *write_request(const Screen *screen, const Batch *batch, guint first, GBytes *input)
{
    GString *request = g_string_new(NULL);
    marshal_tuple(request, 5);
    marshal_integer(request, screen->inquiry->exercise->kind == EXERCISE_PROGRAM);
    marshal_bytes(request, input);
    marshal_integer(request, batch->steps);
    marshal_integer(request, batch->marks);
    marshal_tuple(request, batch->edits->len - first);
    for (guint i = first; i < batch->edits->len; i++) {
        int index = g_array_index(batch->edits, int, i);
        g_autofree char *code =
            edit_apply(index == SCREEN_UNEDITED ? NULL : screen->edits[index], screen->code);
        marshal_text(request, code);
    }
    return request;
}

/* "ENDING VALUE_LENGTH OUTPUT_LENGTH\n", the value and the output. NULL if that is not all there.
 */
static Answer *read_answer(const Screen *screen, Slice *reply)
{
    const char *line_end = memchr(reply->bytes, '\n', reply->length);
    if (!line_end)
        return NULL;
    char *next = NULL;
    gsize value_length = strtoul(reply->bytes + 1, &next, 10),
          output_length = strtoul(next, &next, 10);
    const char *value = line_end + 1, *end = reply->bytes + reply->length;
    if (next != line_end || value_length > (gsize)(end - value) ||
        output_length > (gsize)(end - value) - value_length)
        return NULL;

    char ending = *reply->bytes;
    Answer *answer = screen_answer_new(LANGUAGE_PYTHON, ending == 'r'   ? VERDICT_PASSED
                                                        : ending == 't' ? VERDICT_TIME_LIMIT
                                                                        : VERDICT_ERROR);
    g_string_append_len(answer->run->capture.out, value + value_length, (gssize)output_length);
    if (answer->verdict == VERDICT_PASSED && screen->inquiry->exercise->kind != EXERCISE_PROGRAM) {
        answer->value = value_parse(value, value_length);
        answer->verdict = answer->value ? VERDICT_PASSED : VERDICT_NO_RESULT;
    }
    const char *rest = value + value_length + output_length;
    *reply = (Slice){rest, (gsize)(end - rest)};
    return answer;
}

/* A program that takes the interpreter down with it fails, and the rest start again. */
static void run(gpointer data, const Batch *batch, GPtrArray *answers)
{
    Screen *screen = data;
    Inquiry *inquiry = screen->inquiry;
    g_autoptr(GBytes) input =
        inquiry->error ? NULL : trials_input(screen->trials, batch->probe->test, &inquiry->error);
    while (answers->len < batch->edits->len && inquiry_goes_on(inquiry)) {
        g_autoptr(GString) request = write_request(screen, batch, answers->len, input);
        g_autoptr(Answer) all = trials_feed(
            screen->trials, &(Feed){TRIAL_SCREEN, slice_of_string(request), MAX_REPLY_BYTES},
            &inquiry->error);
        Slice reply = all ? slice_of_string(all->run->capture.out) : slice_of_text("");
        for (Answer *answer;
             answers->len < batch->edits->len && (answer = read_answer(screen, &reply));)
            g_ptr_array_add(answers, answer);
        if (answers->len < batch->edits->len)
            g_ptr_array_add(answers, screen_answer_new(LANGUAGE_PYTHON, VERDICT_CRASHED));
    }
}

const ScreenClass python_screen = {
    create, destroy, load, run, .first_edits = 1500, .later_edits = 400, .programs = 8,
};
