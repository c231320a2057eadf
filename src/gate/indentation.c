#include "gate/indentation.h"

enum {
    INDENT = 4,
    MAX_DEPTH = 16,
};

/* The blocks that are open. */
typedef struct {
    const Lexeme *heads[MAX_DEPTH];
    int depth;
    guint number; /* what is left of the guess's, which gives a digit to each choice */
} Nest;

static gboolean opens_block(const Line *line)
{
    return line_ends(line, ":") && line->lexemes->kind == LEXEME_KEYWORD;
}

/* The index of a lexeme that has to begin a line of its own, as in `def f(x): if x: …`; or 0. */
static guint find_break(const Line *line)
{
    int depth = 0;
    gboolean has_head = FALSE;
    for (guint i = 1; i < line->count; i++) {
        const Lexeme *before = &line->lexemes[i - 1], *lexeme = before + 1;
        depth += lexeme_nesting(before);
        if (depth > 0)
            continue;
        gboolean ends_head =
            lexeme_is(before, ":") && !has_head && line->lexemes->kind == LEXEME_KEYWORD;
        has_head |= ends_head;
        if (ends_head || lexeme_is(before, ";") || lexeme_is(lexeme, "elif return while def") ||
            (lexeme_is(lexeme, "else") && lexeme_is(lexeme + 1, ":")) ||
            (lexeme_is(lexeme, "for if") && !lexeme_is(before, "else") && line_has(line, ":")) ||
            lexemes_are_prose(before, lexeme) ||
            (lexeme_is(before, ") ]") && lexeme_is_name(lexeme)))
            return i;
    }
    return 0;
}

static gboolean is_run_together(const Line *line)
{
    guint colons = 0;
    int depth = 0;
    for (guint i = 0; i < line->count; i++) {
        depth += lexeme_nesting(&line->lexemes[i]);
        colons += depth == 0 && lexeme_is(&line->lexemes[i], ":");
    }
    return colons > 1 && line_starts(line, "def for while if") && !line_has(line, "lambda");
}

gboolean indentation_is_lost(const Code *code)
{
    for (guint i = 0; i < code->count; i++) {
        const Line *line = &code->lines[i];
        if (is_run_together(line) ||
            (i + 1 < code->count && opens_block(line) && line[1].indent <= line->indent))
            return TRUE;
    }
    return FALSE;
}

static Code *break_lines(const Code *code)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < code->count; i++) {
        Line rest = code->lines[i];
        gboolean is_broken = is_run_together(&rest);
        for (guint count; is_broken && (count = find_break(&rest));) {
            code_write_line(code, &(Line){rest.lexemes, count}, 0, text);
            rest.lexemes += count;
            rest.count -= count;
        }
        code_write_line(code, &rest, 0, text);
    }
    return code_read(text->str);
}

static int choose_depth(Nest *nest, const Line *line, const Line *before, gboolean is_last)
{
    int floor = 0, depth = nest->depth;
    while (floor < depth && lexeme_is(nest->heads[floor], "def class"))
        floor++;
    if (!before || opens_block(before))
        return depth;
    if (line->defines || line_starts(line, "import from"))
        return line_has(line, "self") ? MIN(depth, 1) : 0;
    if (line_starts(line, "elif else except")) {
        while (depth > 0 && !lexeme_is(nest->heads[depth - 1], "if elif try"))
            depth--;
        return MAX(depth - 1, 0);
    }
    if (line_starts(before, "return break continue") && depth-- <= floor)
        return 0;
    if (is_last && line_starts(line, "return"))
        return floor;

    /* A new `if` most often closes the last one, and a plain statement most often goes on. */
    guint choices = (guint)(depth - floor) + 1;
    guint closed = (nest->number + opens_block(line)) % choices;
    nest->number /= choices;
    return depth - (int)closed;
}

char *indentation_guess(const Code *code, guint number)
{
    g_autoptr(Code) flat = break_lines(code);
    g_autoptr(GString) text = g_string_new(NULL);
    Nest nest = {.number = number};
    const Line *before = NULL;
    for (guint i = 0; i < flat->count; i++) {
        const Line *line = &flat->lines[i];
        if (line->kind == LINE_TEXT)
            continue;
        nest.depth = choose_depth(&nest, line, before, i + 1 == flat->count || line[1].defines);
        code_write_line(flat, line, nest.depth * INDENT, text);
        if (opens_block(line) && nest.depth < MAX_DEPTH)
            nest.heads[nest.depth++] = line->lexemes;
        before = line;
    }
    return nest.number > 0 ? NULL : g_strdup(text->str);
}
