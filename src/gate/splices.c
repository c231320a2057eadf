/* candidates_add_spliced. */

#include "gate/candidates.h"
#include "gate/likeness.h"
#include "gate/preamble.h"

#include <string.h>

enum {
    MAX_BASE_LINES = 1000,
    MAX_BASE_LEXEMES = 10000,
    MAX_CORRECTIONS = 20, /* lines that are each given a place of their own */
    PLACES_IN_LINE = 2,
    MAX_PLACES = 6,      /* that are tried for each kind of replacement */
    MAX_INSERTIONS = 12, /* beyond the likeliest */
    MAX_PHRASE_LEXEMES = 40,
    PHRASE_SLACK = 4, /* how much longer what a phrase replaces may be */
};

/* A likeness below which one thing is no version of another. */
#define RESEMBLES 0.45

typedef struct {
    GPtrArray *candidates;
    const Code *base, *code;
    Language language;
} Splicing;

/* Lines or bytes of the base, from `from` up to `to`. */
typedef struct {
    guint from, to;
    double likeness;
} Place;

typedef struct {
    Place best[MAX_PLACES];
    guint count;
} Places;

static void consider(Places *places, Place place)
{
    guint rank = 0;
    for (guint i = 0; i < places->count; i++) {
        if (places->best[i].from == place.from && places->best[i].to == place.to)
            return;
        rank += places->best[i].likeness >= place.likeness;
    }
    if (rank == MAX_PLACES || place.likeness <= 0)
        return;
    places->count = MIN(places->count + 1, MAX_PLACES);
    memmove(&places->best[rank + 1], &places->best[rank],
            (places->count - rank - 1) * sizeof place);
    places->best[rank] = place;
}

static void keep(const Code *code, guint from, guint to, GString *out)
{
    if (from < to)
        code_write(code, from, to, code->lines[from].indent, out);
}

static void add(const Splicing *splicing, const char *text)
{
    g_autofree char *preamble = preamble_for(splicing->code, splicing->language);
    candidates_add(splicing->candidates, FIT_SPLICED, splicing->language,
                   g_strconcat(preamble, text, NULL));
}

/* A C statement is often quoted without its semicolon. */
static void write_piece(const Splicing *splicing, guint from, guint to, int indent, GString *out)
{
    const Line *last = &splicing->code->lines[to - 1];
    code_write(splicing->code, from, to, indent, out);
    if (splicing->language != LANGUAGE_PYTHON && !line_ends(last, "; { }") &&
        !line_starts(last, "if else for while #"))
        g_string_append(out, ";\n");
}

static void replace_lines(const Splicing *splicing, guint from, guint to, int indent)
{
    g_autoptr(GString) text = g_string_new(NULL);
    keep(splicing->base, 0, from, text);
    write_piece(splicing, 0, splicing->code->count, indent, text);
    keep(splicing->base, to, splicing->base->count, text);
    add(splicing, text->str);
}

/* Each function of the piece takes the place of its namesake, or else goes before the rest. */
static void replace_definitions(const Splicing *splicing)
{
    const Code *base = splicing->base, *code = splicing->code;
    g_autoptr(GString) text = g_string_new(NULL), added = g_string_new(NULL);
    gboolean fits = FALSE;
    for (guint i = 0; i < code->count; i = code->lines[i].last + 1) {
        const char *name = code->lines[i].defines;
        fits |= name && code_has(base, name) && !g_str_equal(name, "main");
        if (name && !code_definition(base, name))
            code_write(code, i, code->lines[i].last + 1, 0, added);
    }
    for (guint i = 0; fits && i < base->count; i++) {
        const Line *line = &base->lines[i], *newer = code_definition(code, line->defines);
        if (line->defines && added->len > 0) {
            g_string_append(text, added->str);
            g_string_truncate(added, 0);
        }
        if (newer)
            code_write(code, (guint)(newer - code->lines), newer->last + 1, line->indent, text);
        else
            keep(base, i, i + 1, text);
        i = newer ? line->last : i;
    }
    if (fits)
        add(splicing, g_string_prepend(text, added->str)->str);
}

static guint count_lexemes(const Code *code, guint from, guint to)
{
    return (guint)(code->lines[to - 1].lexemes - code->lines[from].lexemes) +
           code->lines[to - 1].count;
}

/* A line that begins alike is likelier to be meant, and a value only replaces a value. */
static double liken_lines(const Line *old, const Line *new)
{
    gboolean begins_alike = g_str_equal(old->lexemes->text, new->lexemes->text);
    double likeness = likeness_of(old->lexemes, old->count, new->lexemes, new->count);
    if (new->kind == LINE_VALUE && !begins_alike && !line_has(old, new->lexemes->text))
        return 0;
    return begins_alike ? (1 + 2 * likeness) / 3 : likeness;
}

static Places find_lines_like(const Code *base, const Line *line)
{
    Places places = {0};
    for (guint i = 0; i < base->count; i++) {
        double likeness = liken_lines(&base->lines[i], line);
        if (likeness >= RESEMBLES)
            consider(&places, (Place){i, i + 1, likeness});
    }
    return places;
}

/* After the statement at that line, with its `else` branches. */
static guint statement_end(const Code *base, guint first)
{
    guint end = base->lines[first].last + 1;
    while (end < base->count && base->lines[end].indent == base->lines[first].indent &&
           line_starts(&base->lines[end], "elif else except"))
        end = base->lines[end].last + 1;
    return end;
}

static void replace_block(const Splicing *splicing)
{
    const Code *base = splicing->base, *code = splicing->code;
    const Line *last = &code->lines[code->count - 1];
    Places starts = find_lines_like(base, code->lines), ends = find_lines_like(base, last);
    Places blocks = {0};
    for (guint i = 0; i < starts.count; i++) {
        guint from = starts.best[i].from;
        guint tos[] = {from + code->count, statement_end(base, from), from + 1,
                       ends.best[0].to,    ends.best[1].to,           ends.best[2].to};
        for (gsize j = 0; j < (code->count > 1 ? G_N_ELEMENTS(tos) : 1); j++)
            if (tos[j] > from && tos[j] <= base->count)
                consider(&blocks, (Place){from, tos[j],
                                          likeness_of(base->lines[from].lexemes,
                                                      count_lexemes(base, from, tos[j]),
                                                      code->lines->lexemes,
                                                      count_lexemes(code, 0, code->count))});
    }
    if (code->count > 1 && ends.count > 0)
        consider(&blocks, (Place){ends.best->from, ends.best->to, ends.best->likeness * RESEMBLES});
    for (guint i = 0; i < blocks.count; i++) {
        Place block = blocks.best[i];
        replace_lines(splicing, block.from, block.to, base->lines[block.from].indent);
    }
    if (blocks.count > 0 && splicing->language == LANGUAGE_PYTHON && code->lines->indent > 0)
        replace_lines(splicing, blocks.best->from, blocks.best->to, code->lines->indent);
}

static gboolean is_phrase(const Line *line, guint from, guint to)
{
    const Lexeme *first = &line->lexemes[from], *last = &line->lexemes[to - 1];
    int depth = 0;
    for (const Lexeme *at = first; at <= last && depth >= 0; at++)
        depth += lexeme_nesting(at);
    return depth == 0 && (first->kind != LEXEME_SIGN || lexeme_is(first, "( [ { - ! *")) &&
           (first->kind != LEXEME_KEYWORD || lexeme_is(first, "not")) &&
           (last->kind == LEXEME_SIGN ? lexeme_is(last, ") ] } ++ --")
                                      : last->kind != LEXEME_KEYWORD) &&
           !(from > 0 && lexeme_is(first - 1, ". -> ::")) &&
           !(to < line->count && lexeme_is(last + 1, "( [ . -> ::"));
}

/* Little is left of `prices[item]` in `prices.get(item, 0)`, but it begins with the same name. */
static double liken_phrases(const Lexeme *old, guint count, const Line *phrase)
{
    double likeness = likeness_of(old, count, phrase->lexemes, phrase->count);
    const Lexeme *start = phrase->lexemes + lexeme_is(phrase->lexemes, "(");
    gboolean begins_alike = lexeme_is_name(old) && lexeme_is(start, old->text);
    return begins_alike && likeness < 1 ? (1 + 2 * likeness) / 3 : likeness;
}

/* In bytes. */
static Places find_phrases_in(const Line *line, const Line *phrase)
{
    Places places = {0};
    for (guint from = 0; from < line->count; from++) {
        guint limit = MIN(line->count, from + phrase->count + PHRASE_SLACK);
        for (guint to = from + 1; to <= limit; to++) {
            double likeness = is_phrase(line, from, to)
                                  ? liken_phrases(line->lexemes + from, to - from, phrase)
                                  : 0;
            if (likeness >= RESEMBLES)
                consider(&places,
                         (Place){line->lexemes[from].start, line->lexemes[to - 1].end, likeness});
        }
    }
    return places;
}

/* None if the program has the phrase already. */
static Places find_phrases_like(const Code *base, const Line *phrase)
{
    Places places = {0};
    for (guint i = 0; i < base->count && phrase->count <= MAX_PHRASE_LEXEMES; i++) {
        const Line *line = &base->lines[i];
        if (line->kind <= LINE_FRAME ||
            likeness_of(line->lexemes, line->count, phrase->lexemes, phrase->count) == 0)
            continue;
        Places own = find_phrases_in(line, phrase);
        for (guint j = 0; j < MIN(own.count, PLACES_IN_LINE); j++)
            consider(&places, own.best[j]);
    }
    return places.best->likeness == 1 ? (Places){0} : places;
}

/* The line without the keyword and the colon or brace of a head. */
static Line phrase_of(const Line *line)
{
    Line phrase = *line;
    guint is_head = line->count > 2 && line_starts(line, "if elif while");
    phrase.count -= is_head + (line->count > 2 && line_ends(line, ": { ;"));
    phrase.lexemes += is_head;
    return phrase;
}

static char *replace_bytes(const char *text, Place place, const Code *code, const Line *phrase)
{
    guint start = phrase->lexemes->start, end = phrase->lexemes[phrase->count - 1].end;
    return g_strdup_printf("%.*s%.*s%s", (int)place.from, text, (int)(end - start),
                           code->text + start, text + place.to);
}

/* In one place, and wherever else the same text stands. */
static void replace_phrase(const Splicing *splicing, const Line *line)
{
    const Code *base = splicing->base;
    Line phrase = phrase_of(line);
    Places places = find_phrases_like(base, &phrase);
    guint start = phrase.lexemes->start, end = phrase.lexemes[phrase.count - 1].end;
    g_autofree char *new = g_strndup(splicing->code->text + start, end - start);
    for (const Place *place = places.best; place < places.best + places.count; place++) {
        g_autofree char *once = replace_bytes(base->text, *place, splicing->code, &phrase);
        g_autofree char *old = g_strndup(base->text + place->from, place->to - place->from);
        g_autoptr(GString) everywhere = g_string_new(base->text);
        add(splicing, once);
        if (strpbrk(old, " ([.") && g_string_replace(everywhere, old, new, MAX_PLACES) > 1)
            add(splicing, everywhere->str);
    }
}

/* The bytes that the line is a correction of; none if the program has it already. */
static Place find_corrected(const Code *base, const Line *line)
{
    if (line->kind == LINE_EXPRESSION)
        return find_phrases_like(base, line).best[0];
    Place place = find_lines_like(base, line).best[0];
    if (line->kind <= LINE_FRAME || place.to == 0 || place.likeness == 1)
        return (Place){0};
    const Line *old = &base->lines[place.from];
    return (Place){old->lexemes->start, old->lexemes[old->count - 1].end};
}

/* For corrections to lines that lie apart. They are made from the end, so that places stay put. */
static void replace_each_line(const Splicing *splicing)
{
    const Code *code = splicing->code;
    Place places[MAX_CORRECTIONS];
    for (guint i = 0; i < code->count; i++)
        places[i] = find_corrected(splicing->base, &code->lines[i]);

    g_autofree char *text = g_strdup(splicing->base->text);
    for (guint untouched = G_MAXUINT;;) {
        const Place *last = NULL;
        for (const Place *place = places; place < places + code->count; place++)
            if (place->to > 0 && place->to <= untouched && (!last || place->from > last->from))
                last = place;
        if (!last)
            break;
        g_autofree char *before = text;
        text = replace_bytes(before, *last, code, &code->lines[last - places]);
        untouched = last->from;
    }
    if (!g_str_equal(text, splicing->base->text))
        add(splicing, text);
}

static guint count_shared_names(const Splicing *splicing, guint from, guint to)
{
    g_autoptr(GPtrArray) names = code_free_names(splicing->code);
    guint shared = 0;
    for (guint i = 0; i < names->len; i++) {
        gboolean found = FALSE;
        for (guint j = from; !found && j < to; j++)
            found = line_has(&splicing->base->lines[j], names->pdata[i]);
        shared += found;
    }
    return shared;
}

/* The insides of the functions that have most of the piece's names; or else all the lines. */
static Places find_homes(const Splicing *splicing)
{
    const Code *base = splicing->base;
    gboolean is_native = splicing->language != LANGUAGE_PYTHON;
    Places homes = {0};
    for (guint i = 0; i < base->count; i++) {
        const Line *line = &base->lines[i];
        if (!line->defines || line->is_class || line->last == i)
            continue;
        consider(&homes, (Place){i + 1 + line_starts(line + 1, "{"), line->last + !is_native,
                                 count_shared_names(splicing, i, line->last + 1) + is_native});
        i = line->last;
    }
    while (homes.count > 1 && homes.best[homes.count - 1].likeness < homes.best->likeness)
        homes.count--;
    return homes.count > 0 ? homes : (Places){{{0, base->count}}, 1};
}

/* At its end and its start and, if it is to be `thorough`, between its lines. */
static void insert(const Splicing *splicing, Place home, gboolean thorough)
{
    const Code *base = splicing->base;

    if (home.from >= home.to) {
        replace_lines(splicing, home.to, home.to, 0);
        return;
    }
    const Code *code = splicing->code;
    const Line *last = &code->lines[code->count - 1];
    gboolean returns = line_starts(last, "return") && last->indent <= code->lines->indent;
    int indent = base->lines[home.from].indent;
    guint end = home.to - line_starts(&base->lines[home.to - 1], "return pass ...");
    replace_lines(splicing, end, returns ? home.to : end, indent);
    replace_lines(splicing, home.from, home.from, indent);
    for (guint at = home.to; thorough && at > home.from && home.to - at < MAX_INSERTIONS; at--) {
        const Line *before = &base->lines[at - 1];
        if (!line_ends(before, ":"))
            replace_lines(splicing, at, at, before->indent);
        replace_lines(splicing, at, at, at < home.to ? base->lines[at].indent : indent);
    }
}

static gboolean is_expression(const Line *line)
{
    return line->kind != LINE_TEXT && !line->assigns && !line->defines &&
           (line->lexemes->kind != LEXEME_KEYWORD || line_starts(line, "not"));
}

void candidates_add_spliced(GPtrArray *candidates, const Code *base, const Code *code,
                            Language language, gboolean may_insert)
{
    const Splicing splicing = {candidates, base, code, language};
    if (base->count == 0 || base->count > MAX_BASE_LINES || base->lexemes->len > MAX_BASE_LEXEMES ||
        code->count == 0)
        return;
    const Line *first = code->lines;
    gboolean is_fragment = !first->defines && !line_starts(first, "#");
    gboolean is_bare_head = line_starts(first, "if elif while") && !line_ends(first, ":");
    replace_definitions(&splicing);
    if (code->count == 1 && (is_expression(first) || is_bare_head))
        replace_phrase(&splicing, first);
    if (is_fragment && (code->count > 1 || !is_expression(first) || first->calls > 0))
        replace_block(&splicing);
    if (code->count > 1 && code->count <= MAX_CORRECTIONS) {
        replace_each_line(&splicing);
        for (const Line *line = first; is_fragment && line < first + code->count; line++)
            if (line->kind == LINE_EXPRESSION)
                replace_phrase(&splicing, line);
    }
    Places homes = is_fragment && may_insert ? find_homes(&splicing) : (Places){0};
    for (guint i = 0; i < homes.count; i++)
        insert(&splicing, homes.best[i], i + 1 == homes.count);
}
