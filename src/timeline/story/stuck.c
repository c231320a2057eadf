#include "timeline/story/stuck.h"

#include "base/text.h"
#include "grade/headway.h"
#include "notebook/cells.h"
#include "notebook/files.h"

#include <string.h>

#define LONG_ENOUGH (10 * G_TIME_SPAN_MINUTE) /* for one setback to be a stretch */
#define TIME_TO_WRITE (5 * G_TIME_SPAN_MINUTE)

enum {
    MAX_EDIT_LINES = 12,
    MAX_EDIT_BYTES = 1500,
};

typedef struct {
    Transaction *transaction;
    const char *session_id;
    const Attempts *attempts;
    const GArray *help;
    Phrases *phrases;
    GArray *stretches;
} Search;

static GStrv load_lines(const Search *search, const Strand *strand, gint64 at)
{
    g_autoptr(GString) text = NULL;
    if (strand->cell_id) {
        g_autoptr(GHashTable) texts = cell_texts_new();
        text =
            g_string_new(cell_texts_get(texts, search->transaction, strand->cell_id, at)->content);
    } else {
        g_autoptr(FileSet) files = files_load(NULL, search->transaction, search->session_id, at);
        text = files_load_text(search->transaction, file_set_find(files, strand->file));
    }
    g_autoptr(GString) lines = text_with_newlines(text->str, text->len);
    return g_strsplit(g_strchomp(lines->str), "\n", -1);
}

/* The lines from `first`, counted from 0, that differ between two versions. */
typedef struct {
    int first, removed, added;
} Change;

static Change find_change(GStrv before, GStrv after)
{
    Change change = {0, (int)g_strv_length(before), (int)g_strv_length(after)};
    while (change.removed > 0 && change.added > 0 &&
           g_str_equal(before[change.first], after[change.first]))
        change = (Change){change.first + 1, change.removed - 1, change.added - 1};
    while (change.removed > 0 && change.added > 0 &&
           g_str_equal(before[change.first + change.removed - 1],
                       after[change.first + change.added - 1]))
        change = (Change){change.first, change.removed - 1, change.added - 1};
    return change;
}

static const char *name_change(Phrases *phrases, Change change)
{
    const char *verb = change.removed == 0 ? "added" : change.added == 0 ? "removed" : "changed";
    int count = change.added > 0 ? change.added : change.removed;
    return count == 1 ? phrase_format(phrases, "Line %d was %s", change.first + 1, verb)
                      : phrase_format(phrases, "Lines %d %s %d were %s", change.first + 1,
                                      count == 2 ? "and" : "to", change.first + count, verb);
}

static const char *show_change(Phrases *phrases, Change change, GStrv before, GStrv after)
{
    if (change.removed + change.added > MAX_EDIT_LINES)
        return NULL;
    g_autoptr(GString) diff = g_string_new(NULL);
    for (int i = 0; i < change.removed; i++)
        g_string_append_printf(diff, "- %s\n", before[change.first + i]);
    for (int i = 0; i < change.added; i++)
        g_string_append_printf(diff, "+ %s\n", after[change.first + i]);
    return diff->len > 0 && diff->len <= MAX_EDIT_BYTES ? phrase_keep(phrases, diff->str) : NULL;
}

static const char *name_result(Phrases *phrases, const Attempt *exit, gboolean is_graded)
{
    if (!is_graded)
        return exit->problem ? "It then got as far as another error" : "It then ran to its end";
    return phrase_format(phrases, "%s %s", exit->problem ? "That got further:" : "Then",
                         marks_phrase(phrases, exit->marks));
}

/* The log shows what came before the way out, not what led to it, so this says only "after". */
static void explain(const Search *search, Stretch *stretch, const Attempt *failure,
                    const Attempt *exit, gboolean is_graded)
{
    Phrases *phrases = search->phrases;
    g_auto(GStrv) before = load_lines(search, stretch->strand, failure->revision);
    g_auto(GStrv) after = load_lines(search, stretch->strand, exit->revision);
    json_auto_t *edit = log_payload(search->transaction, search->session_id, exit->revision);
    Change change = find_change(before, after);
    const char *what = name_change(phrases, change);
    if (change.removed + change.added == 0)
        what =
            stretch->strand->is_graded && failure->marks.total != exit->marks.total
                ? "The checks were changed, not the code"
                : "Something outside this code changed, such as its input, a file or another cell";
    else if (json_object_get(edit, "restored_from"))
        what = "An earlier version was restored";
    const char *help = help_tally_phrase(phrases, &stretch->help);
    stretch->edit = show_change(phrases, change, before, after);
    stretch->way_out =
        phrase_format(phrases, "%s, %s%s. %s.", what, *help ? "after " : "with no help from Hone",
                      help, name_result(phrases, exit, is_graded));
}

/* Runs that were left failing have been got past once the same cell passes its checks. */
static const Attempt *find_later_pass(const Search *search, const Strand *runs)
{
    for (guint i = 0; i < search->attempts->strands->len && !runs->is_graded; i++) {
        const Strand *checks = search->attempts->strands->pdata[i];
        for (guint j = 0; checks->cell_id == runs->cell_id && j < checks->attempts->len; j++) {
            const Attempt *attempt = strand_attempt(checks, j);
            if (!attempt->problem && attempt->revision > strand_last(runs)->revision)
                return attempt;
        }
    }
    return NULL;
}

/* Tallies the help from `*next` on, up to the event `end`, and has the stretch last until then.
 * Returns how much there was. */
static int gather_help(const Search *search, Stretch *stretch, guint *next, gint64 end)
{
    const char *cell_id = stretch->strand->cell_id;
    int count = 0;
    for (; *next < search->help->len; ++*next) {
        const Help *help = &g_array_index(search->help, Help, *next);
        if (help->at.seq > end)
            break;
        gboolean is_about_it = help->cell_id ? !cell_id || g_str_equal(help->cell_id, cell_id)
                                             : stretch->strand->is_graded;
        if (help->at.seq < stretch->from.seq || help->kind > HELP_REVEAL || !is_about_it)
            continue;
        stretch->help.of_kind[help->kind]++;
        stretch->to = help->at.seq > stretch->to.seq ? help->at : stretch->to;
        count++;
    }
    return count;
}

/* Of the failures from `first` up to `end`, none of which got further than the first. */
static void judge(const Search *search, const Strand *strand, guint first, guint end,
                  guint *next_help)
{
    const Attempt *start = strand_attempt(strand, first),
                  *failure = strand_attempt(strand, end - 1);
    gboolean is_last = end == strand->attempts->len;
    const Attempt *exit = is_last ? find_later_pass(search, strand) : strand_attempt(strand, end);
    const Attempt *last = exit ? exit : failure;
    Stretch stretch = {
        strand, start->at, last->at, last->spent - start->spent, (int)(end - first), start->marks};
    int setbacks = 0;
    for (guint i = first; i < end; i++) {
        const Attempt *attempt = strand_attempt(strand, i);
        setbacks += attempt->is_setback;
        if (attempt->marks.total != stretch.best.total ||
            attempt->marks.passed > stretch.best.passed)
            stretch.best = attempt->marks;
    }
    int helps = gather_help(search, &stretch, next_help, exit ? exit->at.seq : LOG_LATEST);
    stretch.active += pace_active(search->transaction, search->session_id, last->at, stretch.to);
    /* Homework is checked unasked, and fails for as long as it takes to write. */
    if (strand->is_homework && stretch.active < TIME_TO_WRITE)
        setbacks = 0;
    if (setbacks + helps < HEADWAY_STUCK_SETBACKS &&
        (setbacks == 0 || stretch.active < LONG_ENOUGH))
        return;
    g_autoptr(GArray) problems = strand_problems(strand, first, end);
    stretch.problem = g_array_index(problems, Problem, 0);
    if (exit)
        explain(search, &stretch, failure, exit, strand->is_graded || is_last);
    g_array_append_val(search->stretches, stretch);
}

static void search_strand(const Search *search, const Strand *strand)
{
    guint count = strand->attempts->len, next_help = 0;
    for (guint first = 0, end = 1; first < count; first = end++) {
        if (!strand_attempt(strand, first)->problem)
            continue;
        while (end < count && strand_attempt(strand, end)->problem &&
               !strand_attempt(strand, end)->is_fresh)
            end++;
        judge(search, strand, first, end, &next_help);
    }
}

static int compare_starts(gconstpointer left, gconstpointer right)
{
    gint64 lead = ((const Stretch *)left)->from.seq - ((const Stretch *)right)->from.seq;
    return (lead > 0) - (lead < 0);
}

/* Code that fails its runs and its checks at one time is stuck once, and the checks say more. */
static gboolean is_told_by_checks(const GArray *stretches, const Stretch *runs)
{
    for (guint i = 0; i < stretches->len && !runs->strand->is_graded; i++) {
        const Stretch *checks = &g_array_index(stretches, Stretch, i);
        if (checks->strand->is_graded && checks->strand->cell_id == runs->strand->cell_id &&
            checks->from.seq < runs->to.seq &&
            (!checks->way_out || runs->from.seq < checks->to.seq))
            return TRUE;
    }
    return FALSE;
}

GArray *stuck_find(Transaction *transaction, const char *session_id, const Attempts *attempts,
                   const HelpRecord *help, Phrases *phrases)
{
    GArray *stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
    const Search search = {transaction, session_id, attempts, help->taken, phrases, stretches};
    for (guint i = 0; i < attempts->strands->len; i++)
        search_strand(&search, attempts->strands->pdata[i]);
    for (guint i = stretches->len; i-- > 0;)
        if (is_told_by_checks(stretches, &g_array_index(stretches, Stretch, i)))
            g_array_remove_index(stretches, i);
    g_array_sort(stretches, compare_starts);
    return stretches;
}

json_t *stuck_to_json(const GArray *stretches)
{
    json_t *list = json_array();
    for (guint i = 0; i < stretches->len; i++) {
        const Stretch *stretch = &g_array_index(stretches, Stretch, i);
        json_array_append_new(
            list, json_pack("{s:I, s:I, s:o, s:o, s:I, s:i, s:s?, s:o, s:b, s:o}", "from",
                            (json_int_t)stretch->from.seq, "to", (json_int_t)stretch->to.seq,
                            "started", instant_time_to_json(stretch->from), "ended",
                            instant_time_to_json(stretch->to), "active_ms",
                            (json_int_t)(stretch->active / G_TIME_SPAN_MILLISECOND), "attempts",
                            stretch->attempts, "cell_id", stretch->strand->cell_id, "problem",
                            json_from_text(stretch->problem.text), "resolved",
                            stretch->way_out != NULL, "way_out", json_from_text(stretch->way_out)));
    }
    return list;
}
