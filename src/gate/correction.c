#include "gate/correction.h"

#include "gate/likeness.h"

#define RESEMBLANCE 0.6

/* Braces, imports and `return 0` are in any program. */
static gboolean is_telling(const Line *line)
{
    return line->kind > LINE_FRAME && !(line->kind == LINE_VALUE && line_starts(line, "return"));
}

static gboolean changes_behaviour(const Line *line)
{
    if (line->kind == LINE_FRAME)
        return line_starts(line, "import from");
    return is_telling(line) && (line->kind > LINE_PRINT || line->assigns || line->operators > 0 ||
                                line_has(line, "for if while"));
}

static gboolean shares_name(const Line *line, const Line *own)
{
    for (const Lexeme *at = line->lexemes; at < line->lexemes + line->count; at++)
        if (lexeme_is_name(at) && task_is_peculiar_name(at->text) && line_has(own, at->text))
            return TRUE;
    return FALSE;
}

static const Line *find_original(const Code *own, const Line *line)
{
    for (const Line *each = own->lines; each < own->lines + own->count; each++)
        if (likeness_of(line->lexemes, line->count, each->lexemes, each->count) >= RESEMBLANCE)
            return each;
    return NULL;
}

Correction correction_find(const Task *task, const Code *code)
{
    const Code *own = task->learner;
    if (own->count == 0 || code_is_too_long(own))
        return CORRECTION_NONE;
    guint total = 0, kept = 0;
    for (const Line *line = own->lines; line < own->lines + own->count; line++) {
        total += is_telling(line);
        kept += is_telling(line) && likeness_has_line(code, line);
    }

    gboolean is_most = kept > 0 && 2 * kept >= total;
    gboolean is_rearranged = total > 1 && kept == total && code->count == own->count;
    gboolean corrects = is_rearranged;
    for (const Line *line = code->lines; !corrects && line < code->lines + code->count; line++) {
        if (!changes_behaviour(line) || likeness_has_line(own, line) || task_knows(task, line))
            continue;
        const Line *original = find_original(own, line);
        gboolean is_sample = line->operators + line->calls == 0;
        corrects =
            is_most || (original && (kept > 0 || (!is_sample && shares_name(line, original))));
    }
    return !corrects                              ? CORRECTION_NONE
           : is_most && code->count >= own->count ? CORRECTION_WHOLE
                                                  : CORRECTION_PART;
}
