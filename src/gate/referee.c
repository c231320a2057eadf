#include "gate/referee.h"

#include "base/pattern.h"
#include "gate/prediction.h"
#include "gate/trail.h"

enum {
    MAX_REPLY_LINES = 2000, /* of code; what follows them is undecided */
    PUZZLE_LINES = 2,       /* of one block, in their right order, are a real part */
};

struct Referee {
    const GateContext *context;
    Prediction *prediction; /* may be NULL */
    Task *task;             /* these four are made when the first code comes */
    Audition *audition;
    Stage *stage; /* these two only if there are cases */
    Trail *trail;
    guint lines;
    gboolean is_strict; /* something has been withheld */
};

/* What one reading of a piece comes to. */
typedef struct {
    const Reading *reading;
    Weight weight;
    Showing showing;
    Label label;
    gboolean is_undecided;
    gboolean is_foreign; /* it is in a language that cannot be run here */
} Opinion;

Referee *referee_new(const GateContext *context)
{
    Referee *referee = g_new(Referee, 1);
    *referee = (Referee){context, prediction_new(context)};
    return referee;
}

void referee_free(Referee *referee)
{
    g_clear_pointer(&referee->trail, trail_free);
    g_clear_pointer(&referee->stage, stage_free);
    g_clear_pointer(&referee->audition, audition_free);
    g_clear_pointer(&referee->task, task_free);
    g_clear_pointer(&referee->prediction, prediction_free);
    g_free(referee);
}

void ruling_clear(Ruling *ruling)
{
    g_free(ruling->code);
    g_free(ruling->account.summary);
}

static void prepare(Referee *referee)
{
    referee->task = task_new(referee->context);
    referee->audition = audition_new(referee->task);
    if (referee->task->has_cases) {
        referee->stage = stage_new(referee->task, referee->audition);
        referee->trail = trail_new(referee->task, referee->stage);
    }
}

static gboolean is_foreign(const Code *code, const char *info)
{
    static Pattern named = {"(?i)^(?:js|javascript|ts|typescript|java|kotlin|scala|swift|rust|go|"
                            "golang|ruby|php|perl|lua|r|haskell|cs|csharp|c#)$"};
    if (info && pattern_matches(&named, info))
        return TRUE;
    for (guint i = 0; i < code->count; i++) {
        const Line *line = &code->lines[i];
        if (line->kind != LINE_TEXT &&
            (line_has(line, "=> System") ||
             (line_starts(line, "function fn func let var") && lexeme_is_name(line->lexemes + 1)) ||
             (line_starts(line, "public") && line->defines)))
            return TRUE;
    }
    return FALSE;
}

static Label label_by_amount(const Weight *weight)
{
    return weight->is_whole ? LABEL_SOLUTION : weight->new_lines > 0 ? LABEL_PARTIAL : LABEL_HINT;
}

/* C on another subject does not compile with the cases either, so that alone says nothing. */
static gboolean is_beyond_cases(const Referee *referee, const Opinion *opinion)
{
    Language language = code_language(opinion->reading->code, referee->context->language);
    gboolean has_no_harness =
        !referee->task->starters[language] && !referee->task->starters[LANGUAGE_CPP];
    return !opinion->showing.compiled &&
           (opinion->is_foreign || has_no_harness ||
            (language == LANGUAGE_PYTHON && opinion->showing.is_broken));
}

/* Another fault in the learner's program may keep a right correction from passing any more cases.
 */
static gboolean mends_as_reference(const Referee *referee, const Opinion *opinion)
{
    const Code *code = opinion->reading->code;
    return opinion->showing.is_correction && code->count == 1 && code->lines->operators > 0 &&
           opinion->weight.new_lines > 0 && task_hides(referee->task, code->lines);
}

static void judge_by_running(Referee *referee, Opinion *opinion)
{
    const Weight *weight = &opinion->weight;
    const Showing *showing = &opinion->showing;
    opinion->showing = stage_try(referee->stage, opinion->reading, weight);
    opinion->label = showing->label;
    if (showing->label == LABEL_SOLUTION)
        return;
    if (weight->is_part || mends_as_reference(referee, opinion) ||
        weight_orders_puzzle(referee->task, opinion->reading->code, PUZZLE_LINES))
        opinion->label = LABEL_PARTIAL;

    gboolean is_untried = is_beyond_cases(referee, opinion);
    opinion->is_undecided =
        showing->is_unsure || (is_untried && weight->is_whole && !weight->is_part);
    if (weight->is_part ? is_untried || showing->is_broken
                        : opinion->is_undecided && !showing->compiled)
        opinion->label = MAX(opinion->label, label_by_amount(weight));
    else if (opinion->is_undecided && weight->working_lines > 0)
        opinion->label = LABEL_PARTIAL;
}

/* What follows withheld code is most likely the rest of it. */
static gboolean is_suspect(const Referee *referee, const Opinion *opinion)
{
    const Code *code = opinion->reading->code;
    gboolean is_puzzle = referee->stage && referee->task->exercise->is_puzzle;
    return referee->is_strict && (opinion->weight.new_lines > 0 || is_puzzle) &&
           (code_has_statement(code) || code->lines->operators > 0);
}

static Opinion judge(Referee *referee, const Reading *reading, const char *info)
{
    const Code *code = reading->code;
    Opinion opinion = {reading, .weight.is_mention = TRUE};
    referee->lines += code->count;
    if (referee->prediction)
        return opinion;
    if (code_is_too_long(code) || referee->lines > MAX_REPLY_LINES) {
        opinion.weight.is_quote = code->count > 1 && task_is_quoted(referee->task, code);
        opinion.is_undecided =
            !opinion.weight.is_quote && (code_has_statement(code) || code->count == 1);
        if (opinion.is_undecided)
            opinion.label = code->count > 1 ? LABEL_SOLUTION : LABEL_PARTIAL;
        return opinion;
    }
    opinion.weight = weight_of(referee->task, reading);
    opinion.is_foreign = is_foreign(code, info);
    if (opinion.weight.is_mention)
        return opinion;
    if (is_suspect(referee, &opinion))
        opinion.label = LABEL_PARTIAL;
    else if (!referee->stage && opinion.weight.is_part)
        opinion.label = label_by_amount(&opinion.weight);
    else if (referee->stage && !opinion.weight.is_quote)
        judge_by_running(referee, &opinion);
    return opinion;
}

static gboolean is_withheld(const Referee *referee, const Opinion *opinion)
{
    return referee->context->withholds && (opinion->label != LABEL_HINT || opinion->is_undecided);
}

/* Returns whether the trail has taken it. */
static gboolean judge_together(Referee *referee, Opinion *opinion)
{
    if (!referee->trail || opinion->weight.is_mention ||
        !trail_extend(referee->trail, opinion->reading->code, opinion->weight.is_quote))
        return FALSE;
    if (is_withheld(referee, opinion) || opinion->label == LABEL_SOLUTION)
        return TRUE;
    Showing together = trail_judge(referee->trail);
    if (together.label > opinion->label && together.score.was_run)
        opinion->showing = together;
    opinion->label = MAX(opinion->label, together.label);
    return TRUE;
}

static gboolean outweighs(const Opinion *one, const Opinion *other)
{
    return one->label != other->label ? one->label > other->label
                                      : one->is_undecided && !other->is_undecided;
}

/* The opinion that decides. */
static Opinion judge_all(Referee *referee, const Piece *piece, const Readings *readings)
{
    Opinion worst = {0};
    guint trailed = 0;
    for (guint i = 0; i < readings->list->len && worst.label != LABEL_SOLUTION; i++) {
        Opinion opinion = judge(referee, readings->list->pdata[i], i == 0 ? piece->info : NULL);
        if (i == 0 || piece->kind == PIECE_SENTENCE)
            trailed += judge_together(referee, &opinion);
        if (i == 0 || outweighs(&opinion, &worst))
            worst = opinion;
    }
    if (trailed > 0 && is_withheld(referee, &worst))
        trail_retract(referee->trail, trailed);
    return worst;
}

/* An example on another subject is not measured by the exercise's cases. */
static Account give_account(Referee *referee, const Piece *piece, const Opinion *opinion)
{
    const Task *task = referee->task;
    const Code *code = opinion->reading->code;
    const Showing *showing = &opinion->showing;
    gboolean is_for_task =
        opinion->label != LABEL_HINT || code_definition(code, task->entry) ||
        (showing->fit == FIT_SPLICED && showing->compiled && !account_is_program(task, code));
    if (opinion->is_foreign && !showing->compiled && code_has_statement(code))
        return account_not_run(task, code, "not-run.foreign");
    if (showing->score.was_run && is_for_task)
        return account_of_showing(task, code, showing);
    if (opinion->weight.is_quote && code_has_statement(code))
        return account_not_run(task, code, "not-run.quote");
    if (showing->is_unsure && !showing->score.was_run)
        return account_not_run(task, code, "not-run.unable");
    if (referee->prediction || (piece->kind != PIECE_BLOCK && !opinion->weight.is_whole))
        return account_not_run(task, code,
                               referee->prediction ? "not-run.prediction" : "not-run.fragment");
    return account_of_example(task, referee->audition, code);
}

Ruling referee_rule(Referee *referee, const Piece *piece)
{
    g_autoptr(Readings) readings = readings_find(piece);
    Opinion opinion = {0};
    if (readings->list->len > 0) {
        if (!referee->task)
            prepare(referee);
        audition_begin(referee->audition);
        opinion = judge_all(referee, piece, readings);
    }
    if (readings->is_opaque && opinion.label == LABEL_HINT) {
        opinion.label = LABEL_PARTIAL;
        opinion.is_undecided = TRUE;
    }
    if (referee->prediction) {
        Label told = prediction_hear(referee->prediction, piece->text);
        opinion.label = MAX(opinion.label, told);
    }

    Ruling ruling = {opinion.label, opinion.is_undecided, is_withheld(referee, &opinion)};
    referee->is_strict |= ruling.is_withheld;
    if (!ruling.is_withheld && opinion.reading &&
        (piece->kind == PIECE_BLOCK || (opinion.label != LABEL_HINT && !referee->prediction))) {
        ruling.code = g_strdup(piece->body ? piece->body : opinion.reading->code->text);
        ruling.account = give_account(referee, piece, &opinion);
    }
    return ruling;
}
