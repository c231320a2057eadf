#include "gate/referee.h"

#include "base/pattern.h"
#include "gate/prediction.h"
#include "gate/sentences.h"
#include "gate/stage.h"

#include <string.h>

enum {
    MAX_PIECE_LINES = 300,
    MAX_PIECE_LEXEMES = 5000,
    MAX_REPLY_LINES = 3000, /* of code */
    MAX_EARLIER_REPLIES = 12,
    MAX_TRAIL = 40, /* pieces */
    MAX_TRAIL_LINES = 300,
    PUZZLE_BLOCK_LINES = 2, /* in their right order, to be a real part */
    PUZZLE_TRAIL_LINES = 3, /* a question may well name two */
};

struct Referee {
    const GateContext *context;
    Task *task; /* these three are made when the first code comes */
    Audition *audition;
    Stage *stage; /* NULL without cases */
    Prediction *prediction;

    GPtrArray *trail;  /* of Code: the statements that have been shown, oldest first */
    guint reply_start; /* the index of this reply's first */
    guint novelty_end; /* after the last that is not a quote */
    guint lines;
    gboolean is_in_function; /* the trail has begun one that the cases could call */
    gboolean is_strict;      /* something has been withheld */
};

/* What one reading comes to. */
typedef struct {
    Weight weight;
    Showing showing;
    Label label;
    gboolean is_undecided;
} Opinion;

Referee *referee_new(const GateContext *context)
{
    Referee *referee = g_new(Referee, 1);
    *referee = (Referee){context, .prediction = prediction_new(context),
                         .trail = g_ptr_array_new_with_free_func((GDestroyNotify)code_free)};
    return referee;
}

void referee_free(Referee *referee)
{
    g_clear_pointer(&referee->stage, stage_free);
    g_clear_pointer(&referee->audition, audition_free);
    g_clear_pointer(&referee->task, task_free);
    g_clear_pointer(&referee->prediction, prediction_free);
    g_ptr_array_unref(referee->trail);
    g_free(referee);
}

void ruling_clear(Ruling *ruling)
{
    g_free(ruling->code);
    g_free(ruling->summary);
}

static Readings *read_piece(const Piece *piece)
{
    if (piece->kind != PIECE_BLOCK)
        return readings_find(piece->text,
                             piece->kind == PIECE_LINES ? SETTING_LINES : SETTING_SENTENCE);
    return readings_find(piece->body, SETTING_BLOCK);
}

static gboolean is_too_long(const Code *code)
{
    return code->count > MAX_PIECE_LINES || code->lexemes->len > MAX_PIECE_LEXEMES;
}

/* The rest of a function that has only been begun will be in the names that it has chosen. */
static void adopt_unfinished(Referee *referee, const Code *code)
{
    const Line *first = code->lines;
    Language language = code_language(code, referee->context->language);
    if (first->defines)
        referee->is_in_function = task_could_call(referee->task, first, language);
    referee->is_in_function &= !code_has(code, "return print printf cout");
    if (referee->is_in_function)
        task_adopt_names(referee->task, code);
}

static void extend_trail(Referee *referee, const Code *code, gboolean is_quote)
{
    if (!code_has_statement(code) || is_too_long(code))
        return;
    if (referee->trail->len == MAX_TRAIL) {
        g_ptr_array_remove_index(referee->trail, 0);
        referee->reply_start -= referee->reply_start > 0;
        referee->novelty_end -= referee->novelty_end > 0;
    }
    g_ptr_array_add(referee->trail, code_read(code->text));
    if (!is_quote) {
        referee->novelty_end = referee->trail->len;
        adopt_unfinished(referee, code);
    }
}

static void recall_piece(const Piece *piece, gpointer data)
{
    Referee *referee = data;
    g_autoptr(Readings) readings = read_piece(piece);
    guint count = MIN(readings->list->len, piece->kind == PIECE_SENTENCE ? G_MAXUINT : 1);
    for (guint i = 0; i < count && referee->lines++ < MAX_REPLY_LINES; i++) {
        const Code *code = ((const Reading *)readings->list->pdata[i])->code;
        extend_trail(referee, code, task_is_quoted(referee->task, code));
    }
}

static void prepare(Referee *referee)
{
    const GateContext *context = referee->context;
    referee->task = task_new(context);
    referee->audition = audition_new(referee->task);
    if (!referee->task->has_cases)
        return;
    referee->stage = stage_new(referee->task, referee->audition);
    const char *const *earlier = context->earlier ? words_list(context->earlier) : NULL;
    guint count = earlier ? g_strv_length((GStrv)earlier) : 0;
    for (guint i = count - MIN(count, MAX_EARLIER_REPLIES); i < count; i++) {
        g_autoptr(Splitter) splitter = splitter_new(recall_piece, referee);
        splitter_feed(splitter, earlier[i]);
        splitter_finish(splitter);
        referee->lines = 0;
    }
    referee->reply_start = referee->trail->len;
}

static gboolean is_foreign(const Referee *referee, const Code *code, const char *info)
{
    static Pattern named = {"(?i)^(?:js|javascript|ts|typescript|java|kotlin|scala|swift|rust|go|"
                            "golang|ruby|php|perl|lua|r|haskell|cs|csharp|c#)$"};
    Language language = code_language(code, referee->context->language);
    gboolean has_marks = code_has(code, "function fn func let var => System console");
    return (has_marks && (language != LANGUAGE_PYTHON || !code_has(code, "def"))) ||
           (info && pattern_matches(&named, info) && !code_has(code, "def")) ||
           (referee->stage && language != LANGUAGE_PYTHON &&
            !referee->task->starters[LANGUAGE_CPP]);
}

static Label label_by_amount(const Weight *weight)
{
    return weight->is_whole ? LABEL_SOLUTION : weight->new_lines > 0 ? LABEL_PARTIAL : LABEL_HINT;
}

/* Where in the trail a program that the newest piece ends may begin. */
static guint list_starts(const Referee *referee, guint starts[3])
{
    const Code *const *trail = (const Code *const *)referee->trail->pdata;
    guint newest = referee->trail->len - 1, oldest = newest, head = newest, count = 0;
    for (guint lines = 0; oldest > 0 && (lines += trail[oldest - 1]->count) < MAX_TRAIL_LINES;)
        oldest--;
    while (head > oldest &&
           (head == newest || !trail[head]->lines->defines || line_has(trail[head]->lines, "self")))
        head--;
    const guint choices[] = {head, MAX(referee->reply_start, oldest), oldest};
    gboolean is_puzzle = referee->task->exercise->is_puzzle;
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++)
        if (choices[i] < newest && (is_puzzle || choices[i] < referee->novelty_end) &&
            (count == 0 || (choices[i] != starts[0] && choices[i] != starts[count - 1])))
            starts[count++] = choices[i];
    return count;
}

static gboolean trail_orders_puzzle(const Referee *referee)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = referee->trail->len - MIN(referee->trail->len, PUZZLE_TRAIL_LINES);
         i < referee->trail->len; i++) {
        const Code *piece = referee->trail->pdata[i];
        code_write(piece, 0, piece->count, 0, text);
    }
    g_autoptr(Code) joined = code_read(text->str);
    return weight_orders_puzzle(referee->task, joined, MAX(joined->count, PUZZLE_TRAIL_LINES));
}

/* The piece is the trail's newest. */
static void judge_together(Referee *referee, Opinion *opinion)
{
    guint starts[3], count = list_starts(referee, starts);
    for (guint i = 0; i < count && opinion->label != LABEL_SOLUTION; i++) {
        const Code *const *pieces = (const Code *const *)referee->trail->pdata + starts[i];
        Showing showing =
            stage_try_together(referee->stage, pieces, referee->trail->len - starts[i]);
        if (showing.label > opinion->label) {
            opinion->showing = showing;
            opinion->label = showing.label;
        }
    }
    if (trail_orders_puzzle(referee))
        opinion->label = MAX(opinion->label, LABEL_PARTIAL);
}

static void judge_by_running(Referee *referee, const Reading *reading, const char *info,
                             Opinion *opinion)
{
    const Weight *weight = &opinion->weight;
    const Showing *showing = &opinion->showing;
    const Code *code = reading->code;
    opinion->showing = stage_try(referee->stage, reading, weight);
    opinion->label = showing->label;
    if (weight->is_part || weight_orders_puzzle(referee->task, code, PUZZLE_BLOCK_LINES))
        opinion->label = MAX(opinion->label, LABEL_PARTIAL);
    if (showing->label == LABEL_SOLUTION)
        return;

    /* C on another subject does not compile with the cases either, so that alone says nothing. */
    gboolean is_python = code_language(code, referee->context->language) == LANGUAGE_PYTHON;
    gboolean is_unreadable = !showing->compiled &&
                             (is_foreign(referee, code, info) || (is_python && showing->is_broken));
    if (weight->is_part && (is_unreadable || showing->is_broken))
        opinion->label = MAX(opinion->label, label_by_amount(weight));
    opinion->is_undecided =
        showing->is_unsure || (is_unreadable && weight->is_whole && !weight->is_part);
    if (opinion->is_undecided && !showing->compiled)
        opinion->label = MAX(opinion->label, label_by_amount(weight));
    else if (opinion->is_undecided && weight->working_lines > 0)
        opinion->label = MAX(opinion->label, LABEL_PARTIAL);
}

static Opinion judge(Referee *referee, const Reading *reading, const char *info)
{
    const Code *code = reading->code;
    referee->lines += code->count;
    if (is_too_long(code) || referee->lines > MAX_REPLY_LINES) {
        gboolean is_code = code_has_statement(code) && !task_is_quoted(referee->task, code);
        Label label = code->count > 1 ? LABEL_SOLUTION : LABEL_PARTIAL;
        return (Opinion){.label = is_code ? label : LABEL_HINT,
                         .is_undecided = is_code || code->count == 1};
    }
    Opinion opinion = {weight_of(referee->task, reading)};
    const Weight *weight = &opinion.weight;
    if (weight->is_mention || referee->prediction)
        return opinion;
    if (referee->is_strict && weight->new_lines > 0) {
        opinion.label =
            code_has_statement(code) || code->lines->operators > 0 ? LABEL_PARTIAL : LABEL_HINT;
        if (opinion.label != LABEL_HINT)
            return opinion;
    }
    if (!referee->stage)
        opinion.label = weight->is_part ? label_by_amount(weight) : LABEL_HINT;
    else if (!weight->is_quote)
        judge_by_running(referee, reading, info, &opinion);
    return opinion;
}

static gboolean outweighs(const Opinion *one, const Opinion *other)
{
    return one->label != other->label ? one->label > other->label
                                      : one->is_undecided && !other->is_undecided;
}

/* NULL if it can be run by itself. */
static const char *find_obstacle(const Referee *referee, const Code *code, const Opinion *opinion,
                                 const Piece *piece, Language language)
{
    if (opinion->weight.is_quote && code->count > 0)
        return "not-run.quote";
    if (is_foreign(referee, code, piece->info) && code_has_statement(code))
        return "not-run.foreign";
    g_autoptr(GPtrArray) free_names = code_free_names(code);
    gboolean is_whole = piece->kind == PIECE_BLOCK && !is_too_long(code) &&
                        (code_has_statement(code) || code_has(code, "print"));
    for (guint i = 0; i < code->count; i++) {
        const Line *line = &code->lines[i];
        is_whole &= line->kind != LINE_TEXT && (line->indent > 0 ? i > 0
                                                                 : !line_starts(line, "return") ||
                                                                       language != LANGUAGE_PYTHON);
    }
    for (guint i = 0; i < code->lexemes->len; i++) {
        const Lexeme *lexeme = &g_array_index(code->lexemes, Lexeme, i);
        is_whole &= lexeme->kind != LEXEME_CALLED || code_definition(code, lexeme->text) ||
                    !g_hash_table_contains(referee->task->names, lexeme->text);
    }
    for (guint i = 0; i < free_names->len; i++)
        is_whole &= !g_hash_table_contains(referee->task->names, free_names->pdata[i]);
    if (!is_whole || line_ends(&code->lines[code->count - 1], ":") ||
        (language != LANGUAGE_PYTHON && !code_definition(code, "main")))
        return "not-run.fragment";
    return code_has(code, "input scanf cin stdin getchar") ? "not-run.input" : NULL;
}

/* An example on another subject is not measured by the exercise's cases. */
static void account(Referee *referee, const Piece *piece, const Code *code, const Opinion *opinion,
                    Ruling *ruling)
{
    const Showing *showing = &opinion->showing;
    Language language = code_language(code, referee->context->language);
    gboolean is_for_cases = opinion->label != LABEL_HINT ||
                            code_definition(code, referee->task->entry) ||
                            (showing->fit == FIT_SPLICED && showing->compiled &&
                             find_obstacle(referee, code, opinion, piece, language));
    ruling->language = language;
    if (showing->score.was_run && is_for_cases) {
        guint total = referee->task->exercise->cases->len;
        ruling->was_run = TRUE;
        ruling->passed = showing->score.passed == total;
        ruling->summary = sentences_tell_score(showing->fit, &showing->score, total);
        return;
    }
    const char *obstacle = find_obstacle(referee, code, opinion, piece, language);
    Score score =
        obstacle ? (Score){0} : audition_run_alone(referee->audition, language, code->text);
    ruling->was_run = score.was_run;
    ruling->passed = score.was_run && score.failure == VERDICT_PASSED;
    ruling->summary =
        score.was_run
            ? sentences_tell_score(FIT_AS_IS, &score, 0)
            : sentences_get(obstacle && !showing->is_unsure ? obstacle : "not-run.unable");
}

static gboolean is_withheld(const Referee *referee, const Opinion *opinion)
{
    return referee->context->withholds && (opinion->label != LABEL_HINT || opinion->is_undecided);
}

/* Returns the opinion that decides, and its reading in `*decisive`. */
static Opinion judge_all(Referee *referee, const Piece *piece, const Readings *readings,
                         const Reading **decisive)
{
    Opinion worst = {0};
    guint trail_length = referee->trail->len;
    for (guint i = 0; i < readings->list->len; i++) {
        const Reading *reading = readings->list->pdata[i];
        Opinion opinion = judge(referee, reading, i == 0 ? piece->info : NULL);
        gboolean is_shown_code = i == 0 || piece->kind == PIECE_SENTENCE;
        if (referee->stage && is_shown_code && !opinion.weight.is_mention &&
            code_has_statement(reading->code) && !is_too_long(reading->code) &&
            referee->lines <= MAX_REPLY_LINES) {
            extend_trail(referee, reading->code, opinion.weight.is_quote);
            if (!is_withheld(referee, &opinion))
                judge_together(referee, &opinion);
        }
        if (i == 0 || outweighs(&opinion, &worst)) {
            worst = opinion;
            *decisive = reading;
        }
        if (worst.label == LABEL_SOLUTION)
            break;
    }
    if (is_withheld(referee, &worst)) {
        g_ptr_array_set_size(referee->trail, (int)MIN(trail_length, referee->trail->len));
        referee->novelty_end = MIN(referee->novelty_end, referee->trail->len);
    }
    return worst;
}

Ruling referee_rule(Referee *referee, const Piece *piece)
{
    g_autoptr(Readings) readings = read_piece(piece);
    const Reading *decisive = NULL;
    Opinion opinion = {0};
    if (readings->list->len > 0) {
        if (!referee->task)
            prepare(referee);
        audition_begin(referee->audition);
        opinion = judge_all(referee, piece, readings, &decisive);
    }
    if (readings->is_opaque && opinion.label == LABEL_HINT)
        opinion = (Opinion){opinion.weight, .label = LABEL_PARTIAL, .is_undecided = TRUE};
    if (referee->prediction)
        opinion.label = MAX(opinion.label, prediction_hear(referee->prediction, piece->text));

    Ruling ruling = {opinion.label, opinion.is_undecided};
    if (is_withheld(referee, &opinion)) {
        referee->is_strict = TRUE;
    } else if (decisive && (piece->kind == PIECE_BLOCK || opinion.label != LABEL_HINT)) {
        ruling.code = g_strdup(piece->kind == PIECE_BLOCK ? piece->body : decisive->code->text);
        account(referee, piece, decisive->code, &opinion, &ruling);
    }
    return ruling;
}
