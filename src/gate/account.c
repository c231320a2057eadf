#include "gate/account.h"

#include "gate/sentences.h"

static Language language_of(const Task *task, const Code *code)
{
    return code_language(code, task->context->language);
}

Account account_of_showing(const Task *task, const Code *code, const Showing *showing)
{
    guint total = task->exercise->cases->len;
    return (Account){language_of(task, code), TRUE, showing->score.passed == total,
                     sentences_tell_score(showing->fit, &showing->score, total)};
}

Account account_not_run(const Task *task, const Code *code, const char *reason)
{
    return (Account){language_of(task, code), .summary = sentences_get(reason)};
}

/* It calls or reads what only the learner's program has. */
static gboolean needs_task(const Task *task, const Code *code)
{
    g_autoptr(GPtrArray) needed = code_free_names(code);
    for (guint i = 0; i < code->lexemes->len; i++) {
        const Lexeme *lexeme = &g_array_index(code->lexemes, Lexeme, i);
        if (lexeme->kind == LEXEME_CALLED && !code_definition(code, lexeme->text))
            g_ptr_array_add(needed, (gpointer)lexeme->text);
    }
    for (guint i = 0; i < needed->len; i++)
        if (g_hash_table_contains(task->names, needed->pdata[i]))
            return TRUE;
    return FALSE;
}

gboolean account_is_program(const Task *task, const Code *code)
{
    if (code_is_too_long(code) || !(code_has_statement(code) || code_has(code, "print")))
        return FALSE;
    if (language_of(task, code) != LANGUAGE_PYTHON)
        return code_definition(code, "main") && !needs_task(task, code);
    for (guint i = 0; i < code->count; i++) {
        const Line *line = &code->lines[i];
        if (line->kind == LINE_TEXT || (line->indent == 0 && line_starts(line, "return")))
            return FALSE;
    }
    return code->lines->indent == 0 && !line_starts(code->lines, "elif else except") &&
           !line_ends(&code->lines[code->count - 1], ":") && !needs_task(task, code);
}

Account account_of_example(const Task *task, Audition *audition, const Code *code)
{
    if (!account_is_program(task, code))
        return account_not_run(task, code, "not-run.fragment");
    if (code_has(code, "input scanf cin stdin getchar"))
        return account_not_run(task, code, "not-run.input");
    Language language = language_of(task, code);
    Score score = audition_run_alone(audition, language, code->text);
    if (!score.was_run)
        return account_not_run(task, code, "not-run.unable");
    return (Account){language, TRUE, score.failure == VERDICT_PASSED,
                     sentences_tell_score(FIT_AS_IS, &score, 0)};
}
