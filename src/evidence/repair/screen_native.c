/* A build costs a hundred runs, so one program holds many edits, and is forked for each. The few
 * edits that no switch can hold are built one by one. */

#include "evidence/repair/screen.h"
#include "evidence/repair/switchboard.h"

#include <signal.h>

enum {
    EDITS_AT_ONCE = 250,
    BYTES_AT_ONCE = 24000,
    BYTES_FOR_A_BUILD = 6000, /* what an edit that is built alone counts as */
    MAX_BUILDS = 4,           /* of one load, as the edits that do not compile are taken out */
};

typedef struct {
    Inquiry *inquiry;
    Exercise exercise; /* a shallow copy with other flags */
    RunOptions options;
    const char *code;
    Edit *const *edits;
    GPtrArray *switched; /* each loaded edit, or NULL if the shared build does not have it */
    Trials *shared;      /* NULL if it does not compile */
    GHashTable *alone;   /* Trials by index; NULL until one is needed */
} Screen;

static void free_trials(gpointer trials)
{
    if (trials)
        trials_free(trials);
}

/* The line marks silence most warnings, but are themselves against the strictest flags. */
static gpointer create(Inquiry *inquiry)
{
    Screen *screen = g_new(Screen, 1);
    *screen = (Screen){inquiry, *inquiry->exercise, .switched = g_ptr_array_new(),
                       .alone = g_hash_table_new_full(NULL, NULL, NULL, free_trials)};
    const RunOptions *options = inquiry->exercise->options;
    if (options && options->flags && *options->flags) {
        screen->options = *options;
        screen->options.flags = g_strconcat(options->flags, " -w", NULL);
        screen->exercise.options = &screen->options;
    }
    return screen;
}

static void destroy(gpointer data)
{
    Screen *screen = data;
    free_trials(screen->shared);
    g_hash_table_unref(screen->alone);
    g_ptr_array_unref(screen->switched);
    g_free(screen->options.flags);
    g_free(screen);
}

static Trials *open_trials(const Screen *screen, const Switchboard *board, const GPtrArray *edits)
{
    g_autofree char *code = switchboard_write(board, edits);
    Submission submission = screen->inquiry->submission;
    submission.code = code;
    return trials_new(screen->inquiry->runner, &screen->exercise, &submission);
}

static void build_shared(Screen *screen, const Switchboard *board)
{
    Inquiry *inquiry = screen->inquiry;
    for (int builds = 0; builds < MAX_BUILDS && inquiry_goes_on(inquiry); builds++) {
        g_autoptr(Trials) trials = open_trials(screen, board, screen->switched);
        g_autoptr(RunResult) build = trials_build(trials, NULL);
        if (build && build->outcome == OUTCOME_OK)
            screen->shared = g_steal_pointer(&trials);
        if (!build || build->outcome != OUTCOME_COMPILE_ERROR ||
            !switchboard_drop_blamed(screen->switched, build->capture.error->str))
            return;
    }
}

static guint load(gpointer data, const char *code, Edit *const *edits, guint count)
{
    Screen *screen = data;
    screen->code = code;
    screen->edits = edits;
    g_clear_pointer(&screen->shared, trials_free);
    g_hash_table_remove_all(screen->alone);
    g_ptr_array_set_size(screen->switched, 0);

    g_autoptr(Switchboard) board = switchboard_new(screen->inquiry->submission.language, code);
    gsize bytes = 0;
    for (guint i = 0; i < MIN(count, EDITS_AT_ONCE) && bytes < BYTES_AT_ONCE; i++) {
        gsize cost = switchboard_cost(board, edits[i]);
        g_ptr_array_add(screen->switched, cost ? edits[i] : NULL);
        if (!cost)
            g_hash_table_insert(screen->alone, GUINT_TO_POINTER(i), NULL);
        bytes += cost ? cost : BYTES_FOR_A_BUILD;
    }
    build_shared(screen, board);
    return screen->switched->len;
}

/* NULL if the edit does not compile. */
static Trials *find_trials(Screen *screen, int index)
{
    gpointer trials = NULL;
    if (!g_hash_table_lookup_extended(screen->alone, GINT_TO_POINTER(index), NULL, &trials))
        return index == SCREEN_UNEDITED || screen->switched->pdata[index] ? screen->shared : NULL;
    if (!trials) {
        g_autofree char *code = edit_apply(screen->edits[index], screen->code);
        g_autoptr(Switchboard) board = switchboard_new(screen->inquiry->submission.language, code);
        g_autoptr(GPtrArray) none = g_ptr_array_new();
        trials = open_trials(screen, board, none);
        g_hash_table_insert(screen->alone, GINT_TO_POINTER(index), trials);
    }
    return trials;
}

static Answer *run_edit(Screen *screen, const Batch *batch, int index)
{
    Inquiry *inquiry = screen->inquiry;
    Trials *trials = find_trials(screen, index);
    g_autoptr(GBytes) input =
        trials ? trials_input(trials, batch->probe->test, &inquiry->error) : NULL;
    if (!input)
        return screen_answer_new(inquiry->submission.language, VERDICT_COMPILE_ERROR);

    const int orders[] = {index + 1, (int)batch->steps, (int)batch->marks};
    g_autoptr(GString) request = g_string_new_len((const char *)orders, sizeof orders);
    g_string_append_len(request, g_bytes_get_data(input, NULL), (gssize)g_bytes_get_size(input));
    Answer *answer =
        trials_feed(trials, &(Feed){TRIAL_NONE, slice_of_string(request)}, &inquiry->error);
    if (answer && answer->run->signal_number == SIGPROF)
        answer->verdict = VERDICT_TIME_LIMIT;
    return answer;
}

static void run(gpointer screen, const Batch *batch, GPtrArray *answers)
{
    for (guint i = 0; i < batch->edits->len && inquiry_goes_on(((Screen *)screen)->inquiry); i++) {
        Answer *answer = run_edit(screen, batch, g_array_index(batch->edits, int, i));
        if (answer)
            g_ptr_array_add(answers, answer);
    }
}

const ScreenClass native_screen = {
    create, destroy, load, run, .first_edits = 500, .later_edits = 200, .programs = 4,
};
