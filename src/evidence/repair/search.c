#include "evidence/repair/search.h"

#include "evidence/repair/jury.h"
#include "grade/large.h"

#include <math.h>
#include <string.h>

/* How a line's suspicion is made up. Coverage counts 1. */
#define LEAST_SUSPICION 0.3
#define WARNING_WEIGHT 0.6
#define MISTAKE_WEIGHT 2.0
#define GAIN_WEIGHT 2.0

enum {
    MAX_EDITS_IN_A_ROW = 3,
    STEPS_FROM_EACH = 3, /* how many of a program's improvements are searched further */
};

/* The learner's program, or one that is some edits away from it. */
typedef struct Draft {
    const struct Draft *parent;
    const Edit *edit;
    char *code;
    double miss;
    int depth;
    GPtrArray *edits; /* that were proposed for it; NULL until it is searched */
} Draft;

typedef struct {
    Inquiry *inquiry;
    Jury *jury;
    const GPtrArray *diagnostics;
    GPtrArray *drafts;
    Suspects *guesses; /* of the learner's lines; only their accusations count */
    GArray *gains;     /* of double, by line: the most that an edit there has helped */
    double first_miss;
} Searcher;

static void draft_free(gpointer data)
{
    Draft *draft = data;
    g_free(draft->code);
    g_clear_pointer(&draft->edits, g_ptr_array_unref);
    g_free(draft);
}

static Draft *add_draft(const Searcher *self, const Draft *parent, const Improvement *step)
{
    Draft *draft = g_new(Draft, 1);
    *draft = (Draft){parent, step->edit, edit_apply(step->edit, parent->code), step->miss,
                     parent->depth + 1};
    g_ptr_array_add(self->drafts, draft);
    return draft;
}

/* Where a byte of the draft is in the learner's own code. */
static guint origin_of(const Draft *draft, guint offset)
{
    for (; draft->parent; draft = draft->parent)
        offset = edit_origin(draft->edit, offset);
    return offset;
}

static int own_line(const Searcher *self, const Draft *draft, const Splice *splice)
{
    return suspects_line_at(self->guesses, origin_of(draft, splice->place));
}

static double warning_at(const Searcher *self, int line)
{
    for (guint i = 0; i < self->diagnostics->len; i++) {
        const Diagnostic *diagnostic = self->diagnostics->pdata[i];
        if (!diagnostic->place.file && diagnostic->place.line == line &&
            diagnostic->severity != SEVERITY_NOTE)
            return g_str_has_prefix(diagnostic->id, "mistake.") ? MISTAKE_WEIGHT : WARNING_WEIGHT;
    }
    return 0;
}

/* Taking back one place of an edit that has several would leave that place blamed for nothing. */
static gboolean reopens_group(const Draft *draft, const Edit *edit)
{
    for (guint i = 0; i < edit->splices->len; i++) {
        guint offset = edit_splice(edit, i)->start;
        for (const Draft *step = draft; step->parent; step = step->parent) {
            if (step->edit->is_repeated && edit_wrote(step->edit, offset))
                return TRUE;
            offset = edit_origin(step->edit, offset);
        }
    }
    return FALSE;
}

/* 0 if the target never runs through the splice, so that it cannot be what mends that. */
static double suspicion_of(const Searcher *self, const Draft *draft, const Hearing *hearing,
                           const Splice *splice)
{
    int line = suspects_line_at(hearing->suspects, splice->place);
    int anchor = splice->anchor ? splice->anchor : line;
    if (!splice->is_told || (splice->anchor && !trace_visits(hearing->trace, anchor)))
        return 0;
    return LEAST_SUSPICION + suspects_coverage(hearing->suspects, anchor) +
           MAX(suspects_accusation(hearing->suspects, line),
               suspects_accusation(hearing->suspects, anchor)) +
           warning_at(self, own_line(self, draft, splice));
}

static int likeliest_first(gconstpointer left, gconstpointer right)
{
    const Edit *first = *(const Edit *const *)left, *second = *(const Edit *const *)right;
    return (first->rank < second->rank) - (first->rank > second->rank);
}

/* The kind of slip counts for more than its place, or a guard on the line that crashed would be
 * found before the wrong bound above it. */
static GPtrArray *propose_ranked(const Searcher *self, const Draft *draft, const Hearing *hearing)
{
    const Exercise *exercise = self->inquiry->exercise;
    const Source *reference = exercise_solution(exercise, self->inquiry->submission.language);
    const Clues clues = {exercise->kind == EXERCISE_PROGRAM, hearing->expected, hearing->actual,
                         reference ? reference->code : ""};
    GPtrArray *edits = propose_edits(self->inquiry->submission.language, draft->code, &clues);
    for (guint i = 0; i < edits->len; i++) {
        Edit *edit = edits->pdata[i];
        double suspicion = 0;
        for (guint j = 0; j < edit->splices->len; j++)
            suspicion = MAX(suspicion, suspicion_of(self, draft, hearing, edit_splice(edit, j)));
        edit->rank =
            reopens_group(draft, edit) ? 0 : edit->likelihood * edit->likelihood * suspicion;
    }
    g_ptr_array_sort(edits, likeliest_first);
    while (edits->len > 0 && ((const Edit *)edits->pdata[edits->len - 1])->rank == 0)
        g_ptr_array_remove_index(edits, edits->len - 1);
    return edits;
}

/* Only a line that has something to change is worth a guess. */
static void begin_guesses(Searcher *self, const Draft *first, const Hearing *hearing)
{
    self->first_miss = hearing->miss;
    for (guint i = 0; i < first->edits->len; i++) {
        const Edit *edit = first->edits->pdata[i];
        const Splice *splice = edit_splice(edit, 0);
        int line = own_line(self, first, splice);
        double suspicion = suspicion_of(self, first, hearing, splice);
        if (suspicion > 0 && suspects_accusation(self->guesses, line) == 0)
            suspects_accuse(self->guesses, line, suspicion * sqrt(MIN(edit->likelihood, 1)));
    }
}

static void note_gain(const Searcher *self, const Draft *draft, const Hearing *hearing,
                      const Improvement *step)
{
    double share = (hearing->miss - step->miss) / self->first_miss;
    for (guint i = 0; i < step->edit->splices->len; i++) {
        int line = own_line(self, draft, edit_splice(step->edit, i));
        double *best = &g_array_index(self->gains, double, line);
        double gain = GAIN_WEIGHT * share * MIN(step->edit->likelihood, 1);
        suspects_accuse(self->guesses, line, MAX(gain - *best, 0));
        *best = MAX(*best, gain);
    }
}

static int nearest_first(gconstpointer left, gconstpointer right)
{
    const Improvement *first = left, *second = right;
    return (first->miss > second->miss) - (first->miss < second->miss);
}

/* Of edits that miss by just as much, which most often do the same, the likeliest will do. */
static void add_drafts(const Searcher *self, const Draft *draft, GArray *steps)
{
    g_array_sort(steps, nearest_first);
    for (guint i = 0, added = 0; i < steps->len && added < STEPS_FROM_EACH; i++) {
        const Improvement *step = &g_array_index(steps, Improvement, i);
        if (i == 0 || step->miss != step[-1].miss) {
            add_draft(self, draft, step);
            added++;
        }
    }
}

/* Returns a draft that passes, or NULL. */
static const Draft *search_draft(Searcher *self, Draft *draft)
{
    g_autoptr(Hearing) hearing = jury_hear(self->jury, draft->code);
    draft->edits = hearing->target ? propose_ranked(self, draft, hearing) : g_ptr_array_new();
    if (!draft->parent)
        begin_guesses(self, draft, hearing);

    const ScreenClass *screen = jury_screen(self->jury);
    guint count = MIN(draft->edits->len, draft->parent ? screen->later_edits : screen->first_edits);
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Improvement));
    for (guint done = 0, noted = 0; done < count && inquiry_goes_on(self->inquiry);) {
        done += jury_try(self->jury, draft->code, hearing, (Edit **)draft->edits->pdata + done,
                         count - done, steps);
        for (; noted < steps->len; noted++) {
            const Improvement *step = &g_array_index(steps, Improvement, noted);
            if (step->miss == 0)
                return add_draft(self, draft, step);
            note_gain(self, draft, hearing, step);
        }
    }
    if (draft->depth + 1 < MAX_EDITS_IN_A_ROW)
        add_drafts(self, draft, steps);
    return NULL;
}

/* Of those not yet searched: the fewest edits away, and then the nearest to right. */
static Draft *next_draft(const Searcher *self)
{
    Draft *best = NULL;
    for (guint i = 0; i < self->drafts->len; i++) {
        Draft *draft = self->drafts->pdata[i];
        if (!draft->edits && (!best || draft->miss * draft->depth < best->miss * best->depth))
            best = draft;
    }
    return best;
}

static void fault_free(gpointer data)
{
    Fault *fault = data;
    g_free(fault->subject);
    g_array_unref(fault->offsets);
    g_free(fault);
}

/* The subject of a later edit may hold the text of an earlier one, which is private. */
static Fault *fault_of(const Draft *draft, const char *own_code)
{
    const Edit *edit = draft->edit;
    Fault *fault = g_new(Fault, 1);
    *fault = (Fault){edit->kind, .offsets = g_array_new(FALSE, FALSE, sizeof(guint))};
    for (guint i = 0; i < edit->splices->len; i++) {
        guint offset = origin_of(draft->parent, edit_splice(edit, i)->place);
        if (edit_splice(edit, i)->is_told)
            g_array_append_val(fault->offsets, offset);
    }
    if (strstr(own_code, edit->subject))
        fault->subject = g_strdup(edit->subject);
    return fault;
}

static int most_accused_first(gconstpointer left, gconstpointer right, gpointer suspects)
{
    double first = suspects_accusation(suspects, *(const int *)left);
    double second = suspects_accusation(suspects, *(const int *)right);
    return (first < second) - (first > second);
}

static void list_guesses(const Searcher *self, GArray *lines)
{
    for (int line = 1; line <= suspects_line_count(self->guesses); line++) {
        if (suspects_accusation(self->guesses, line) == 0)
            suspects_accuse(self->guesses, line, warning_at(self, line));
        if (suspects_accusation(self->guesses, line) > 0)
            g_array_append_val(lines, line);
    }
    g_array_sort_with_data(lines, most_accused_first, self->guesses);
}

static Verdict try_large_cases(Inquiry *inquiry, const Draft *mended)
{
    Submission edited = inquiry->submission;
    edited.code = mended->code;
    Verdict verdict = VERDICT_PASSED;
    if (!inquiry->error)
        large_try(inquiry->runner, inquiry->exercise, &edited, &verdict, &inquiry->error);
    return verdict;
}

Search *search_repair(Inquiry *inquiry, Failure failure, const GPtrArray *diagnostics)
{
    const char *code = inquiry->submission.code;
    g_autoptr(Jury) jury = jury_new(inquiry, failure);
    g_autoptr(GPtrArray) drafts = g_ptr_array_new_with_free_func(draft_free);
    g_autoptr(Suspects) guesses = suspects_new(code);
    g_autoptr(GArray) gains = g_array_new(FALSE, TRUE, sizeof(double));
    g_array_set_size(gains, (guint)suspects_line_count(guesses) + 1);
    Searcher self = {inquiry, jury, diagnostics, drafts, guesses, gains};
    g_ptr_array_add(drafts, g_memdup2(&(Draft){.code = g_strdup(code)}, sizeof(Draft)));

    const Draft *mended = NULL;
    inquiry_allow(inquiry, 1);
    for (guint i = 0; i < jury_screen(jury)->programs && !mended && next_draft(&self) &&
                      inquiry_goes_on(inquiry);
         i++)
        mended = search_draft(&self, next_draft(&self));

    Search *search = g_new(Search, 1);
    *search = (Search){g_ptr_array_new_with_free_func(fault_free), VERDICT_PASSED,
                       g_array_new(FALSE, FALSE, sizeof(int))};
    if (mended)
        search->on_large = try_large_cases(inquiry, mended);
    else
        list_guesses(&self, search->guesses);
    for (; mended && mended->parent; mended = mended->parent)
        g_ptr_array_insert(search->faults, 0, fault_of(mended, code));
    return search;
}

void search_free(Search *search)
{
    g_ptr_array_unref(search->faults);
    g_array_unref(search->guesses);
    g_free(search);
}
