#include "gate/stage.h"

#include "gate/indentation.h"
#include "syntax/tree.h"

enum {
    INDENT = 4,
    MAX_GUESSES = 24, /* at lost indentation */
    MAX_PYTHON = 40,  /* programs for a piece */
    MAX_COMPILED = 5,
    MAX_COMPILED_INLINE = 3,
    MAX_COMPILED_TOGETHER = 2,
    MAX_TIME_OUTS = 3,
};

struct Stage {
    const Task *task;
    Audition *audition;
    Code *base; /* the learner's program, or the starter; NULL if neither can be put to the cases */
    gboolean is_base_scored;
    guint base_passed;
};

Stage *stage_new(const Task *task, Audition *audition)
{
    const Code *starter = task->starters[task->context->language];
    const Code *base = task->learner->count > 0 ? task->learner : starter;
    Stage *stage = g_new(Stage, 1);
    *stage = (Stage){task, audition, starter ? code_read(base->text) : NULL};
    return stage;
}

void stage_free(Stage *stage)
{
    g_clear_pointer(&stage->base, code_free);
    g_free(stage);
}

static guint count_cases(const Stage *stage)
{
    return stage->task->exercise->cases->len;
}

static guint score_base(Stage *stage)
{
    if (!stage->is_base_scored && stage->base) {
        const Candidate own = {FIT_AS_IS, stage->task->context->language, stage->base->text};
        stage->base_passed = audition_try(stage->audition, &own, 0).passed;
        stage->is_base_scored = TRUE;
    }
    return stage->base_passed;
}

static gboolean note_errors(const TreeVisit *visit, gpointer has_errors)
{
    *(gboolean *)has_errors = ts_node_has_error(visit->node);
    return FALSE;
}

/* Far cheaper than asking the compiler. */
static gboolean is_malformed(const Candidate *candidate)
{
    g_autoptr(SyntaxTree) tree = tree_parse(candidate->language, candidate->text);
    gboolean has_errors = FALSE;
    if (tree_is_whole(tree))
        tree_walk(tree, note_errors, &has_errors);
    return has_errors;
}

/* Passing cases by luck, or no more than the learner's program does, gives nothing away. The fewer
 * answers there are to guess among, the further above chance an unrelated function may come. */
static Label label_score(Stage *stage, const Candidate *candidate, Score score, gboolean is_new)
{
    guint total = count_cases(stage), chance = audition_chance(stage->audition);
    gboolean stands_alone = is_new && candidate->fit != FIT_SPLICED;
    guint luck = stands_alone ? chance + (total - chance) * chance / total : chance;
    if ((score.passed < total && score.passed <= luck) ||
        (!stands_alone && score.passed <= score_base(stage)))
        return LABEL_HINT;
    return score.passed == total ? LABEL_SOLUTION : LABEL_PARTIAL;
}

static gboolean is_better(const Showing *showing, Label label, Score score)
{
    const Score *best = &showing->score;
    if (label != showing->label || !best->was_run)
        return label >= showing->label && score.was_run;
    return score.passed > best->passed ||
           (verdict_cannot_run(best->failure) && !verdict_cannot_run(score.failure));
}

/* `*best` becomes the candidate that did best, if any was run. */
static Showing try_all(Stage *stage, const GPtrArray *candidates, gboolean is_new,
                       guint max_compiled, const Candidate **best)
{
    Showing showing = {0};
    guint python = 0, compiled = 0, time_outs = 0;
    for (guint i = 0; i < candidates->len && showing.label != LABEL_SOLUTION; i++) {
        const Candidate *candidate = candidates->pdata[i];
        gboolean is_python = candidate->language == LANGUAGE_PYTHON;
        if ((is_python ? python == MAX_PYTHON : compiled == max_compiled) ||
            (candidate->fit != FIT_AS_IS && is_malformed(candidate)))
            continue;
        python += is_python;
        compiled += !is_python;
        Score score = audition_try(stage->audition, candidate,
                                   showing.compiled ? showing.score.passed + 1 : 0);
        Label label = label_score(stage, candidate, score, is_new);
        showing.is_unsure |= score.is_unsure;
        showing.compiled |= score.was_run && !verdict_cannot_run(score.failure);
        if (is_better(&showing, label, score)) {
            showing.label = label;
            showing.fit = candidate->fit;
            showing.score = score;
            *best = candidate;
        }
        time_outs += score.failure == VERDICT_TIME_LIMIT;
        if (time_outs == MAX_TIME_OUTS || (score.is_unsure && !score.was_run))
            break;
    }
    showing.is_broken = candidates->len > 0 && !showing.compiled;
    return showing;
}

/* An expression reads the same in all three, and Python is the quickest to run. */
static Language choose_language(const Stage *stage, const Code *code)
{
    const Task *task = stage->task;
    Language usual = task->context->language;
    Language language = code_language(code, usual);
    if (code_language(code, LANGUAGE_PYTHON) == LANGUAGE_PYTHON)
        return LANGUAGE_PYTHON;
    return language == LANGUAGE_C && !task->starters[language] ? LANGUAGE_CPP : language;
}

static void add_guesses(GPtrArray *candidates, const Stage *stage, const Code *code)
{
    for (guint i = 0; i < MAX_GUESSES; i++) {
        g_autofree char *text = indentation_guess(code, i);
        g_autoptr(Code) guess = text ? code_read(text) : NULL;
        guint first = candidates->len;
        if (guess)
            candidates_add_whole(candidates, stage->task, guess, LANGUAGE_PYTHON);
        if (first < candidates->len)
            ((Candidate *)candidates->pdata[first])->fit = FIT_ADAPTED;
    }
}

static void add_whole(GPtrArray *candidates, const Stage *stage, const Code *code)
{
    Language language = choose_language(stage, code);
    if (line_ends(&code->lines[code->count - 1], ":"))
        return;
    if (language == LANGUAGE_PYTHON && indentation_is_lost(code))
        add_guesses(candidates, stage, code);
    else if (stage->task->starters[language])
        candidates_add_whole(candidates, stage->task, code, language);
}

static void add_spliced(GPtrArray *candidates, Stage *stage, const Code *code, gboolean may_insert)
{
    Language own = stage->task->context->language;
    gboolean is_python = code_language(code, own) == LANGUAGE_PYTHON;
    if (!stage->base || is_python != (own == LANGUAGE_PYTHON) ||
        (stage->task->context->fact == FACT_PASSES && score_base(stage) == count_cases(stage)))
        return;
    g_autofree char *text =
        is_python && indentation_is_lost(code) ? indentation_guess(code, 0) : NULL;
    g_autoptr(Code) guess = text ? code_read(text) : NULL;
    candidates_add_spliced(candidates, stage->base, guess ? guess : code, own, may_insert);
}

static gboolean touches_base(const Stage *stage, const Code *code)
{
    g_autoptr(GPtrArray) names = code_free_names(code);
    gboolean touches = code->count == 1 && stage->base && code->lines->assigns &&
                       code_has(stage->base, code->lines->lexemes->text);
    for (guint i = 0; stage->base && !touches && i < names->len; i++)
        touches = code_has(stage->base, names->pdata[i]);
    return touches;
}

Showing stage_try(Stage *stage, const Reading *reading, const Weight *weight)
{
    const Code *code = reading->code;
    gboolean is_set_apart = reading->setting != SETTING_SENTENCE;
    gboolean is_part = touches_base(stage, code);

    gboolean is_sample = !is_set_apart && code->lines->kind <= LINE_VALUE;
    gboolean may_insert = is_part && (is_set_apart || (!is_sample && code_has_statement(code)));
    g_autoptr(GPtrArray) candidates = candidates_new();

    /* A line or two in the learner's names is likelier a correction than the whole answer. */
    if (is_part && !weight->has_function)
        add_spliced(candidates, stage, code, FALSE);
    gboolean is_correction = candidates->len > 0;
    if (!is_sample)
        add_whole(candidates, stage, code);
    add_spliced(candidates, stage, code, may_insert);

    const Candidate *best = NULL;
    gboolean is_new = weight->working_lines > 0 || (weight->new_lines > 0 && !weight->has_function);
    Showing showing = try_all(stage, candidates, is_new,
                              is_set_apart ? MAX_COMPILED : MAX_COMPILED_INLINE, &best);
    showing.is_correction = is_correction;
    if (best && best->fit == FIT_SPLICED && showing.label == LABEL_PARTIAL) {
        code_free(stage->base);
        stage->base = code_read(best->text);
        stage->base_passed = showing.score.passed;
    }
    return showing;
}

/* Python's pieces often each start at the margin, though they go on with a function. */
static Code *join(const Code *const *pieces, guint count, gboolean indents)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
        const Line *first = pieces[i]->lines;
        gboolean goes_on = indents && i > 0 && pieces[0]->lines->defines && first->indent == 0 &&
                           (!first->defines || line_has(first, "self"));
        code_write(pieces[i], 0, pieces[i]->count, goes_on ? INDENT : first->indent, text);
    }
    return code_read(text->str);
}

static gboolean may_be_complete(const Stage *stage, const Code *code)
{
    const Exercise *exercise = stage->task->exercise;
    return !line_ends(&code->lines[code->count - 1], ":") &&
           (exercise->changed >= 0 || exercise->kind == EXERCISE_STATEMENTS ||
            code_has(code, "return lambda print printf puts putchar cout write"));
}

static Showing try_joined(Stage *stage, const Code *const *pieces, guint count)
{
    g_autoptr(GPtrArray) candidates = candidates_new();
    g_autoptr(Code) plain = join(pieces, count, FALSE);
    g_autoptr(Code) indented = join(pieces, count, TRUE);
    gboolean is_python = choose_language(stage, plain) == LANGUAGE_PYTHON;
    gboolean has_result = may_be_complete(stage, plain);
    if (has_result && is_python)
        add_whole(candidates, stage, indented);
    if (has_result)
        add_whole(candidates, stage, plain);
    if (has_result && is_python && !indentation_is_lost(plain) && !indentation_is_lost(indented))
        add_guesses(candidates, stage, plain);
    add_spliced(candidates, stage, plain, FALSE);
    for (guint i = 0; i < candidates->len; i++) {
        Candidate *candidate = candidates->pdata[i];
        candidate->fit = candidate->fit == FIT_SPLICED ? FIT_SPLICED : FIT_TOGETHER;
    }
    const Candidate *best = NULL;
    return try_all(stage, candidates, TRUE, MAX_COMPILED_TOGETHER, &best);
}

Showing stage_try_together(Stage *stage, const Code *const *pieces, guint count)
{
    Showing with = try_joined(stage, pieces, count);
    if (with.label != LABEL_HINT &&
        try_joined(stage, pieces, count - 1).score.passed >= with.score.passed)
        with.label = LABEL_HINT;
    with.fit = FIT_TOGETHER;
    return with;
}
