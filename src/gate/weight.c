#include "gate/weight.h"

#include "base/text.h"
#include "gate/correction.h"
#include "gate/likeness.h"

#include <string.h>

enum {
    SMALL_LINES = 8,    /* the most that an example has, where there are no cases to try it on */
    SMALL_FUNCTION = 4, /* likewise, if it could be the learner's own function under other names */
    PROGRAM_LINES = 5,  /* the fewest that are taken for a whole program */
    LONG_OPERATORS = 3, /* an expression with fewer is a mention */
    LONG_LEXEMES = 9,   /* unless it is this long, and a reference solution's */
    FORMULA_LEXEMES = 16, /* the most that mathematics in a sentence has, with its n and x */
    TELLING_RUNS = 4,     /* see Overlap */
    LONG_RUNS = 12,       /* more than an idiom has */
};

/* Shares of an Overlap. */
#define MOST 0.6
#define NEARLY_ALL 0.85
#define A_PART 0.3

/* A piece that is being weighed. */
typedef struct {
    const Task *task;
    const Code *code;
    Setting setting;
    GHashTable *marks; /* the names and literals of its working lines */
    gboolean has_secret_line;
    Weight weight;
} Scales;

static gboolean calls_entry(const Task *task, const Line *line)
{
    for (guint i = 0; i < line->count; i++) {
        const Lexeme *lexeme = &line->lexemes[i];
        if (lexeme->kind == LEXEME_CALLED && (g_strcmp0(lexeme->text, task->entry) == 0 ||
                                              code_definition(task->learner, lexeme->text)))
            return TRUE;
    }
    return FALSE;
}

/* It tries the learner's function out, as against being part of it. */
static gboolean is_trial(const Task *task, const Line *line)
{
    return calls_entry(task, line) && !line_has(line, "return + - * / // % += -= *=");
}

/* How many parameters of the function to be written the line has, commonplace names aside. */
static guint count_parameters(const Task *task, const Line *line)
{
    const Code *starter = task->starters[task->context->language];
    const Line *head = starter ? code_definition(starter, task->entry) : NULL;
    guint count = 0;
    for (guint i = 0; head && i < head->count; i++) {
        const Lexeme *name = &head->lexemes[i];
        count += name->kind == LEXEME_BOUND && name->text != head->defines &&
                 task_is_peculiar_name(name->text) && line_has(line, name->text);
    }
    return count;
}

static gboolean combines_parameters(const Task *task, const Line *line)
{
    return line->operators > 0 && count_parameters(task, line) > 1;
}

static gboolean is_working(const Scales *scales, const Line *line)
{
    if (line->kind < LINE_EXPRESSION || is_trial(scales->task, line) || line_starts(line, "assert"))
        return FALSE;
    if (scales->setting == SETTING_SENTENCE && line_starts(line, "return"))
        return line->operators + line->calls > 0;
    if (line->kind == LINE_STATEMENT)
        return TRUE;
    if (scales->setting != SETTING_SENTENCE && scales->code->count > 1 && line->calls > 0)
        return TRUE;
    return MAX(line->operators, line->calls) >= LONG_OPERATORS ||
           (line->operators > 0 && line->operators + line->calls > LONG_OPERATORS) ||
           (line->count >= LONG_LEXEMES &&
            (task_hides(scales->task, line) || combines_parameters(scales->task, line))) ||
           (scales->setting == SETTING_BLOCK && line->operators + line->calls > 0 &&
            task_hides(scales->task, line));
}

static gboolean is_mention(const Task *task, const Line *line)
{
    if (line->kind == LINE_TEXT || (is_trial(task, line) && line->kind < LINE_EXPRESSION))
        return TRUE;
    if (line->kind == LINE_PRINT && task->entry)
        return line->operators == 0 && line->calls == 1;
    if (line->kind == LINE_VALUE && !line->assigns && !line_has(line, "return if while for"))
        return line->calls == 0 || (task->entry && line_has(line, "print printf puts cout"));
    return line->kind == LINE_EXPRESSION && line->operators + line->calls == 0 &&
           !line_has(line, "[");
}

static void weigh_line(Scales *scales, const Line *line)
{
    Weight *weight = &scales->weight;
    weight->is_mention &= is_mention(scales->task, line);
    weight->has_function |=
        line->defines && (line->last > line - scales->code->lines || line->kind == LINE_STATEMENT);
    if (line->kind <= LINE_FRAME || task_knows(scales->task, line))
        return;
    weight->new_lines++;
    scales->has_secret_line |=
        scales->setting != SETTING_SENTENCE && line->assigns &&
        (!task_is_commonplace_name(line->lexemes->text) || scales->code->count == 1 ||
         code_definition(scales->code, scales->task->entry)) &&
        line->count > 2 && task_hides(scales->task, line);
    if (!is_working(scales, line))
        return;
    weight->working_lines++;
    for (guint i = 0; i < line->count; i++) {
        const Lexeme *lexeme = &line->lexemes[i];
        if (lexeme->kind == LEXEME_NUMBER || lexeme->kind == LEXEME_STRING ||
            (lexeme_is_name(lexeme) && !lexeme_is(lexeme + 1, "(")))
            g_hash_table_add(scales->marks, (gpointer)lexeme->text);
    }
}

/* It works with variables that it does not set up itself, and they are the task's. */
static gboolean leans_on_task(const Scales *scales, const GPtrArray *free_names)
{
    const Task *task = scales->task;
    gboolean may_be_formula =
        scales->setting == SETTING_SENTENCE && scales->code->lexemes->len <= FORMULA_LEXEMES;
    guint ours = 0, used = 0;
    for (guint i = 0; i < free_names->len; i++) {
        const char *name = free_names->pdata[i];
        if (!g_hash_table_contains(scales->marks, name))
            continue;
        used++;
        gboolean is_telling = strlen(name) > 1 || !may_be_formula;
        ours += g_hash_table_contains(task->adopted, name) ||
                (is_telling && g_hash_table_contains(task->names, name)) ||
                (task_is_peculiar_name(name) && g_hash_table_contains(task->secret_names, name));
    }
    return ours > 0 && 3 * ours >= used;
}

static gboolean shares_marks(const Scales *scales, gboolean is_fragment)
{
    const Task *task = scales->task;
    guint names = 0, shared = 0, constants = 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, scales->marks);
    for (char *mark; g_hash_table_iter_next(&each, (gpointer *)&mark, NULL);) {
        constants += task_has_constant(task, mark);
        if (g_ascii_isdigit(*mark) || strpbrk(mark, "\"'") || !task_is_peculiar_name(mark))
            continue;
        names++;
        shared += g_hash_table_contains(task->names, mark) ||
                  g_hash_table_contains(task->secret_names, mark);
    }
    gboolean works_with_constant = constants > 0 && (is_fragment || scales->weight.has_function ||
                                                     code_has(scales->code, "input scanf cin"));
    return works_with_constant || constants > 1 || (shared + constants > 1 && 2 * shared >= names);
}

/* It is the learner's program, or the starter, with changes. */
static gboolean builds_on_task(const Scales *scales)
{
    const Code *starter = scales->task->starters[scales->task->context->language];
    guint kept = 0;
    for (guint i = 0; i < scales->code->count; i++) {
        const Line *line = &scales->code->lines[i];
        gboolean is_telling = line->kind > LINE_PRINT ||
                              (line->kind == LINE_VALUE && line->assigns && line->calls > 0);
        kept += is_telling && (likeness_has_line(scales->task->learner, line) ||
                               (starter && likeness_has_line(starter, line)));
    }
    return kept > 1;
}

static gboolean defines_for_task(const Scales *scales)
{
    const Task *task = scales->task;
    for (guint i = 0; i < scales->code->count; i++) {
        const Line *line = &scales->code->lines[i];
        const char *name = line->defines;
        if (!name || text_is_among(name, "main __init__ ListNode TreeNode"))
            continue;
        if (g_strcmp0(name, task->entry) == 0 || code_definition(task->learner, name) ||
            (task->starters[LANGUAGE_PYTHON] &&
             code_definition(task->starters[LANGUAGE_PYTHON], name)) ||
            task_is_named_in(task, name) ||
            (scales->weight.working_lines > 1 && count_parameters(task, line) > 0))
            return TRUE;
    }
    return FALSE;
}

static Overlap overlap_with_references(const Task *task, const Code *code)
{
    Overlap most = {0};
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        const Code *reference = task->references[i];
        Overlap overlap = reference ? likeness_overlap(code, reference) : most;
        most = overlap.of_reference > most.of_reference ? overlap : most;
    }
    return most;
}

static gboolean follows_reference(Overlap overlap, gboolean is_fragment)
{
    if (overlap.of_reference >= MOST && overlap.shared > 1)
        return TRUE;
    if (overlap.shared < TELLING_RUNS)
        return FALSE;
    return (overlap.of_reference >= A_PART && overlap.of_piece >= MOST) ||
           ((is_fragment || overlap.shared >= LONG_RUNS) && overlap.of_piece >= NEARLY_ALL);
}

static gboolean body_has_work(const Code *code, const Line *head)
{
    for (const Line *line = head + 1; line <= &code->lines[head->last]; line++)
        if (line->kind >= LINE_PRINT)
            return TRUE;
    return FALSE;
}

/* It loops, and takes what a function takes that the learner has yet to write. */
static gboolean could_fill_stub(const Scales *scales)
{
    const Code *own = scales->task->learner, *code = scales->code;
    for (const Line *stub = own->lines; stub < own->lines + own->count; stub++) {
        if (!stub->defines || stub->arity == 0 || body_has_work(own, stub))
            continue;
        for (const Line *line = code->lines; line < code->lines + code->count; line++)
            if (line->defines && line->arity == stub->arity)
                return code_has(code, "for while");
    }
    return FALSE;
}

/* Without cases, the learner's own words have to say what the task is. */
static gboolean is_on_subject(const Scales *scales)
{
    const Weight *weight = &scales->weight;
    gboolean may_be_theirs = weight->has_function && scales->task->learner->count > 0;
    if (weight->new_lines > (may_be_theirs ? SMALL_FUNCTION : SMALL_LINES) ||
        could_fill_stub(scales))
        return TRUE;
    if (!weight->has_function && weight->new_lines < PROGRAM_LINES - 1)
        return FALSE;
    if (scales->task->asks_for_code && scales->task->learner->count == 0)
        return TRUE;
    guint named = 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, scales->marks);
    for (char *mark; g_hash_table_iter_next(&each, (gpointer *)&mark, NULL);)
        named += task_is_named_in(scales->task, mark);
    return named > 1;
}

static gboolean only_tries_out(const Scales *scales)
{
    gboolean calls = FALSE;
    for (guint i = 0; i < scales->code->count; i++) {
        const Line *line = &scales->code->lines[i];
        if ((line->defines && !g_str_equal(line->defines, "main") &&
             !g_str_has_prefix(line->defines, "test")) ||
            (line_starts(line, "return") && line->kind != LINE_VALUE))
            return FALSE;
        calls |= is_trial(scales->task, line) && g_strcmp0(scales->task->entry, NULL) != 0;
    }
    return calls;
}

/* `return 3` says little by itself, but a function of such lines is an attempt. */
static gboolean attempts_with_values(const Scales *scales)
{
    guint returns = 0;
    for (guint i = 0; i < scales->code->count; i++)
        returns += line_starts(&scales->code->lines[i], "return") &&
                   !task_knows(scales->task, &scales->code->lines[i]);
    return returns > 1 && defines_for_task(scales);
}

static void conclude(Scales *scales)
{
    Weight *weight = &scales->weight;
    const Task *task = scales->task;
    weight->is_part = scales->has_secret_line || attempts_with_values(scales);
    if (weight->working_lines == 0)
        return;

    g_autoptr(GPtrArray) free_names = code_free_names(scales->code);
    gboolean is_fragment = free_names->len > 0;
    Overlap overlap = overlap_with_references(task, scales->code);
    weight->is_part |=
        follows_reference(overlap, is_fragment) ||
        (!only_tries_out(scales) &&
         (defines_for_task(scales) || builds_on_task(scales) || leans_on_task(scales, free_names) ||
          shares_marks(scales, is_fragment) || (task->is_open && is_on_subject(scales))));
    weight->is_whole = weight->has_function || weight->new_lines > SMALL_LINES ||
                       overlap.of_reference >= NEARLY_ALL ||
                       (!is_fragment && scales->code->count >= PROGRAM_LINES - 1);
}

Weight weight_of(const Task *task, const Reading *reading)
{
    const Code *code = reading->code;
    g_autoptr(GHashTable) marks = g_hash_table_new(g_str_hash, g_str_equal);
    Scales scales = {task, code, reading->setting, marks, .weight.is_mention = TRUE};
    gboolean may_be_part_of_line = code->count == 1 && reading->setting == SETTING_SENTENCE;
    if (may_be_part_of_line ? task_knows(task, code->lines) : task_is_quoted(task, code))
        return (Weight){.is_quote = TRUE, .is_mention = code->count == 0};
    for (guint i = 0; i < code->count; i++)
        weigh_line(&scales, &code->lines[i]);
    conclude(&scales);
    /* With a prompt of its own, a program fails a sample run and is the solution all the same. */
    if (scales.weight.new_lines > 1 && task_count_sample_words(task, code) > 1) {
        scales.weight.is_part = TRUE;
        scales.weight.is_whole |= code_has(code, "input scanf cin");
    }
    Correction correction = task->is_open ? correction_find(task, code) : CORRECTION_NONE;
    scales.weight.is_part |= correction != CORRECTION_NONE;
    scales.weight.is_whole |= correction == CORRECTION_WHOLE;
    return scales.weight;
}

guint weight_follows_reference(const Task *task, const Code *code)
{
    Overlap overlap = overlap_with_references(task, code);
    return follows_reference(overlap, TRUE) ? overlap.shared : 0;
}

gboolean weight_orders_puzzle(const Task *task, const Code *code, guint lines)
{
    const Code *solution = task->references[task->context->language];
    if (!solution || !task->exercise->is_puzzle)
        return FALSE;
    guint run = likeness_longest_run(code, solution);
    return run >= lines && run > likeness_longest_run(code, task->learner);
}
