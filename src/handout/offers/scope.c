#include "handout/offers/scope.h"

#include "handout/offers/literals.h"

#include <string.h>

enum {
    MOST_LINES_TO_NAME = 3,
    MOST_LINES_TO_HEADING = 200,
    MOST_LINES_OF_RULES = 8,
};

#define WHOLE_WORK "\\b(?:this|the|whole|entire) (?:assignment|lab|homework|project|problem set)\\b"

static Pattern this_function = {"(?i)\\b(?:this|the|your) (?:function|method)\\b"};

const Ask *scope_find_named(const Harvest *harvest, const Line *line)
{
    g_autofree char *text = g_strdelimit(g_strdup(line->text), "'\"#.", ' ');
    g_autoptr(Words) words = literals_names(text);
    for (const char *const *word = words_list(words); *word; word++) {
        const Ask *ask = g_hash_table_lookup(harvest->asks, *word);
        g_autofree char *code = g_strconcat("`", *word, NULL),
                        *call = g_strconcat(*word, "(", NULL);
        if (ask &&
            (ask->line == line || strchr(*word, '_') || strstr(text, code) || strstr(text, call)))
            return ask;
    }
    return NULL;
}

/* The nearest above the line within its problem; or else the problem's first line. */
static const Line *find_heading(const Problem *problem, const Line *line)
{
    const Line *at = line;
    while (at > problem->first && at->kind != BLOCK_HEADING && line - at < MOST_LINES_TO_HEADING)
        at--;
    return at;
}

/* Whether it stands in a closing section of rules for all of the work. */
static gboolean is_general(const Harvest *harvest, const Line *line)
{
    static Pattern general = {
        "(?i)rule|restriction|requirement|constraint|general|style|note|grading|submi"};
    const Problem *problem = harvest_problem(harvest, line);
    const Line *heading = find_heading(problem, line);
    return problem->end == harvest->end && heading > problem->first &&
           heading->kind == BLOCK_HEADING && line_says(heading, &general);
}

/* Whether a sentence since the last task has turned to all of the work. */
static gboolean follows_general(const Ask *latest, const Line *line)
{
    static Pattern general = {"(?i)" WHOLE_WORK};
    for (const Line *at = line - 1; at > latest->line && line - at <= MOST_LINES_OF_RULES; at--)
        if (at->kind != BLOCK_CODE && line_says(at, &general))
            return TRUE;
    return FALSE;
}

/* Whether it stands in the paragraph or the list entry that asks, or in a list under that. */
static gboolean shares_entry(const Harvest *harvest, const Ask *ask, const Line *line)
{
    int level = sheet_block(harvest->sheet, ask->line->span.block)->level;
    if (line->span.block - ask->line->span.block > MOST_LINES_TO_HEADING)
        return FALSE;
    for (guint i = ask->line->span.block + 1; i <= line->span.block; i++) {
        const Block *block = sheet_block(harvest->sheet, i);
        if (block->kind != BLOCK_CODE &&
            (block->kind == BLOCK_HEADING ||
             block->level - (block->kind == BLOCK_ITEM) < MAX(level, block->kind != BLOCK_ITEM)))
            return FALSE;
    }
    return TRUE;
}

/* Whether the line's part asks for the problem's function of that index, and for no other. */
static gboolean shares_part(const Problem *problem, guint index, const Line *line)
{
    const Ask *const *asks = (const Ask *const *)problem->asks->pdata;
    const Line *heading = find_heading(problem, line);
    return asks[index]->line >= heading && (index == 0 || asks[index - 1]->line < heading) &&
           (index + 1 == problem->asks->len || find_heading(problem, asks[index + 1]->line) > line);
}

/* The one function that a sentence is about although it does not name it, or NULL. */
static const Ask *find_implied(const Harvest *harvest, const Line *line, gboolean *is_guess)
{
    static Pattern sets_function = {"(?i)\\b(?:write|implement|define) an? (?:\\w+ )?function"};
    static Pattern work = {"(?i)\\byour (?:solution|code|program)\\b"};
    const Problem *problem = harvest_problem(harvest, line);
    const Ask *latest = harvest_latest_ask(harvest, line);
    if (line_says(line, &sets_function)) {
        const Ask *next =
            harvest_latest_ask(harvest, MIN(line + MOST_LINES_TO_NAME, problem->end - 1));
        return next && (next->line->span.block >= line->span.block ||
                        next->line->kind == BLOCK_HEADING)
                   ? next
                   : NULL;
    }
    guint index = 0;
    if (!latest || (g_ptr_array_find(problem->asks, latest, &index) && index > 0 &&
                    ((const Ask *)problem->asks->pdata[index - 1])->line == latest->line))
        return NULL; /* several may be asked for in one breath */
    gboolean has_next = index + 1 < problem->asks->len;
    gboolean has_others = g_hash_table_size(harvest->asks) > 1;
    if (latest->line->span.block == line->span.block || line_says(line, &this_function) ||
        (has_others && (has_next || !line_says(line, &work)) &&
         (shares_entry(harvest, latest, line) || shares_part(problem, index, line))))
        return latest;
    /* Between two tasks it is likely about the first, and would fail a right answer to the next. */
    *is_guess = has_next;
    return has_next ? latest : NULL;
}

GPtrArray *scope_find(const Harvest *harvest, const Line *line, gboolean *is_guess)
{
    static Pattern everywhere = {"(?i)" WHOLE_WORK
                                 "|\\b(?:anywhere|(?:any|all|each|none) of (?:the|these|your)|"
                                 "(?:all|any|every|your) (?:functions|problems|solutions))\\b"};
    GPtrArray *scope = g_ptr_array_new(), *asks = harvest_problem(harvest, line)->asks;
    const Ask *ask = scope_find_named(harvest, line), *latest = harvest_latest_ask(harvest, line);
    if (!ask && (line_says(line, &everywhere) || is_general(harvest, line) ||
                 (latest && !line_says(line, &this_function) && follows_general(latest, line))))
        return scope;
    if (ask || (ask = find_implied(harvest, line, is_guess)))
        g_ptr_array_add(scope, (gpointer)ask);
    else if (g_hash_table_size(harvest->asks) > asks->len)
        g_ptr_array_extend(scope, asks, NULL, NULL);
    return scope;
}
