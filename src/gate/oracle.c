#include "gate/oracle.h"

enum {
    INDENT = 4
};

/* The closing bracket of a call whose arguments are all plain names; otherwise NULL. */
static const Lexeme *end_of_call(const Lexeme *called)
{
    const Lexeme *at = called + 2;
    while (lexeme_is_name(at) && lexeme_is(at + 1, ","))
        at += 2;
    return lexeme_is_name(at) && lexeme_is(at + 1, ")") ? at + 1 : NULL;
}

/* The side of the comparison that the call is not on, without the assertion's message. */
static Line other_side(const Line *line, const Lexeme *called, const Lexeme *closing)
{
    if (called > line->lexemes + 2 && lexeme_is(called - 1, "== !="))
        return (Line){line->lexemes + 1, (guint)(called - line->lexemes) - 2};
    if (!lexeme_is(closing + 1, "== != ,"))
        return (Line){0};
    const Lexeme *first = closing + 2, *at = first;
    for (int depth = 0; at < line->lexemes + line->count; at++) {
        depth += lexeme_nesting(at);
        if (depth < 0 || (depth == 0 && lexeme_is(at, ", :")))
            break;
    }
    return (Line){first, (guint)(at - first)};
}

static gboolean binds_argument(const Line *line, const Lexeme *called, const Lexeme *closing)
{
    for (const Lexeme *at = line->lexemes; at < line->lexemes + line->count; at++)
        for (const Lexeme *argument = called + 2; argument < closing; argument += 2)
            if (at->kind == LEXEME_BOUND && g_str_equal(at->text, argument->text))
                return TRUE;
    return FALSE;
}

/* The body is what stands between the making of the arguments and the comparison. */
static char *write_function(const Code *code, guint index, const Lexeme *called)
{
    const Line *line = &code->lines[index];
    const Lexeme *closing = end_of_call(called);
    Line expected = closing ? other_side(line, called, closing) : (Line){0};
    if (expected.count == 0)
        return NULL;
    guint first = index;
    while (first > 0 && code->lines[first - 1].indent >= line->indent &&
           !binds_argument(&code->lines[first - 1], called, closing))
        first--;

    GString *text = g_string_new("def ");
    g_string_append_len(text, code->text + called->start, closing->end - called->start);
    code_write(code, first, index, INDENT, g_string_append(text, ":\n"));
    code_write_line(code, &expected, 0, g_string_append(text, "    return "));
    return g_string_free(text, FALSE);
}

char *oracle_extract(const Code *code, const char *entry)
{
    char *text = NULL;
    for (guint i = 0; !text && i < code->count; i++) {
        const Line *line = &code->lines[i];
        for (const Lexeme *at = line->lexemes; !text && at < line->lexemes + line->count; at++)
            if (at->kind == LEXEME_CALLED && g_str_equal(at->text, entry))
                text = write_function(code, i, at);
    }
    return text;
}
