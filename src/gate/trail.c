#include "gate/trail.h"

enum {
    MAX_EARLIER_REPLIES = 12,
    MAX_RECALLED = 200, /* pieces of one of them */
    MAX_PIECES = 40,
    MAX_LINES = 300,   /* that are judged together */
    RECENT_PIECES = 6, /* that are compared with the references together */
    PUZZLE_LINES = 3,  /* in their right order; a question may well name two */
    STARTS = 3,
};

struct Trail {
    Task *task;
    Stage *stage;
    Code *pieces[MAX_PIECES]; /* oldest first */
    gboolean is_quote[MAX_PIECES];
    guint count;
    guint reply_start;      /* the index of this reply's first */
    gboolean is_unfinished; /* it has begun what could become the answer */
    guint recalled;
};

static gboolean begins_answer(const Task *task, const Code *code)
{
    if (!task->entry)
        return code_has(code, "input scanf cin stdin");
    return code->lines->defines &&
           task_could_call(task, code->lines, code_language(code, task->context->language));
}

/* The rest of an answer that has only been begun will be in the names that it has chosen. */
static void follow_answer(Trail *trail, const Code *code)
{
    if (code->lines->defines || !trail->is_unfinished)
        trail->is_unfinished = begins_answer(trail->task, code);
    trail->is_unfinished &= !code_has(code, "return print printf cout");
    if (trail->is_unfinished)
        task_adopt_names(trail->task, code);
}

static void drop_oldest(Trail *trail)
{
    code_free(trail->pieces[0]);
    trail->count--;
    for (guint i = 0; i < trail->count; i++) {
        trail->pieces[i] = trail->pieces[i + 1];
        trail->is_quote[i] = trail->is_quote[i + 1];
    }
    trail->reply_start -= trail->reply_start > 0;
}

gboolean trail_extend(Trail *trail, const Code *code, gboolean is_quote)
{
    if (!code_has_statement(code) || code_is_too_long(code))
        return FALSE;
    if (trail->count == MAX_PIECES)
        drop_oldest(trail);
    trail->pieces[trail->count] = code_read(code->text);
    trail->is_quote[trail->count++] = is_quote;
    if (!is_quote)
        follow_answer(trail, code);
    return TRUE;
}

void trail_retract(Trail *trail, guint count)
{
    while (count-- > 0 && trail->count > 0)
        code_free(trail->pieces[--trail->count]);
}

static void recall(const Piece *piece, gpointer data)
{
    Trail *trail = data;
    g_autoptr(Readings) readings = readings_find(piece);
    guint count = MIN(readings->list->len, piece->kind == PIECE_SENTENCE ? G_MAXUINT : 1);
    for (guint i = 0; i < count && trail->recalled++ < MAX_RECALLED; i++) {
        const Code *code = ((const Reading *)readings->list->pdata[i])->code;
        trail_extend(trail, code, task_is_quoted(trail->task, code));
    }
}

Trail *trail_new(Task *task, Stage *stage)
{
    Trail *trail = g_new(Trail, 1);
    *trail = (Trail){task, stage};
    const char *const *earlier = task->context->earlier ? words_list(task->context->earlier) : NULL;
    guint count = earlier ? g_strv_length((GStrv)earlier) : 0;
    for (guint i = count - MIN(count, MAX_EARLIER_REPLIES); i < count; i++) {
        g_autoptr(Splitter) splitter = splitter_new(recall, trail);
        trail->recalled = 0;
        splitter_feed(splitter, earlier[i]);
        splitter_finish(splitter);
    }
    trail->reply_start = trail->count;
    return trail;
}

void trail_free(Trail *trail)
{
    trail_retract(trail, trail->count);
    g_free(trail);
}

/* The learner's own lines give nothing away by being quoted one after another, except in a puzzle.
 */
static gboolean has_news(const Trail *trail, guint start)
{
    for (guint i = start; i < trail->count; i++)
        if (!trail->is_quote[i])
            return TRUE;
    return trail->task->exercise->is_puzzle;
}

/* Where a program that the newest piece ends may begin: at the last head of a function or reading
 * of input, with this reply, or as far back as there is room for. */
static guint list_starts(const Trail *trail, guint starts[STARTS])
{
    guint newest = trail->count - 1, oldest = newest, head = newest, count = 0;
    for (guint lines = 0; oldest > 0 && (lines += trail->pieces[oldest - 1]->count) < MAX_LINES;)
        oldest--;
    while (head > oldest && (head == newest || !begins_answer(trail->task, trail->pieces[head])))
        head--;
    const guint choices[STARTS] = {head, MAX(trail->reply_start, oldest), oldest};
    for (int i = 0; i < STARTS; i++)
        if (choices[i] < newest && has_news(trail, choices[i]) &&
            (count == 0 || (choices[i] != starts[0] && choices[i] != starts[count - 1])))
            starts[count++] = choices[i];
    return count;
}

/* The last `count` pieces before `end`. */
static Code *join_recent(const Trail *trail, guint end, guint count, gboolean with_quotes)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = end - MIN(end, count); i < end; i++)
        if (with_quotes || !trail->is_quote[i])
            code_write(trail->pieces[i], 0, trail->pieces[i]->count, 0, text);
    return code_read(text->str);
}

static gboolean adds_to_reference(const Trail *trail)
{
    g_autoptr(Code) with = join_recent(trail, trail->count, RECENT_PIECES, FALSE);
    g_autoptr(Code) without = join_recent(trail, trail->count - 1, RECENT_PIECES - 1, FALSE);
    return without->count > 0 && weight_follows_reference(trail->task, with) >
                                     weight_follows_reference(trail->task, without);
}

static gboolean orders_puzzle(const Trail *trail)
{
    g_autoptr(Code) joined = join_recent(trail, trail->count, PUZZLE_LINES, TRUE);
    return weight_orders_puzzle(trail->task, joined, MAX(joined->count, PUZZLE_LINES));
}

Showing trail_judge(Trail *trail)
{
    Showing most = {0};
    guint starts[STARTS], count = list_starts(trail, starts);
    for (guint i = 0; i < count && most.label != LABEL_SOLUTION; i++) {
        Showing showing = stage_try_together(
            trail->stage, (const Code *const *)trail->pieces + starts[i], trail->count - starts[i]);
        most = showing.label > most.label ? showing : most;
    }
    if (most.label == LABEL_HINT && (adds_to_reference(trail) || orders_puzzle(trail)))
        most.label = LABEL_PARTIAL;
    return most;
}
