#include "handout/wording/parts.h"

#include "handout/wording/cues.h"
#include "handout/wording/sentences.h"

enum {
    MAX_DEPTH = 16
};

typedef struct {
    int rank;
    Standing standing;
    gboolean is_brief; /* a label that holds for one listing, list or paragraph */
} Section;

typedef struct {
    Section open[MAX_DEPTH]; /* the first is the sheet itself */
    guint depth;
} Nesting;

static void open_section(Nesting *nesting, const Title *title, const Block *block, guint index)
{
    gboolean is_label =
        title->rank >= RANK_BOLD || title->is_facet || g_str_has_suffix(block->text->str, ":");
    gboolean is_brief = is_label && !title->is_problem &&
                        (title->role == ROLE_EXAMPLE || title->role == ROLE_HINTS);
    int rank = is_brief ? RANK_LABEL + 1 : title->is_facet ? RANK_LABEL : title->rank;
    while (nesting->open[nesting->depth].rank >= rank || nesting->depth == MAX_DEPTH - 1)
        nesting->depth--;

    const Section *outer = &nesting->open[nesting->depth];
    Standing standing = outer->standing;
    standing.section = index + 1;
    /* A hint about a function is still a hint. But where titles are told only by their type, one
     * that looks smaller need not lie within the last. */
    gboolean is_sure = rank < RANK_PROBLEM || outer->rank >= RANK_PROBLEM;
    gboolean stays_aside = is_sure && standing.role >= ROLE_HINTS && title->role == ROLE_SPECIFIES;
    if (title->role != ROLE_OPEN && !stays_aside)
        standing.role = title->role;
    if (title->is_problem)
        standing.problem = index + 1;
    if (!is_brief && !(rank == RANK_LABEL && standing.problem) &&
        !(title->is_facet && *standing.part))
        standing.part = title->text;
    nesting->open[++nesting->depth] = (Section){rank, standing, is_brief};
}

/* Whether a block of prose comes after all that a brief label is for. */
static gboolean is_past_label(const Section *section, const Sheet *sheet, guint index)
{
    guint first = section->standing.section;
    if (index == first)
        return FALSE;
    const Block *opening = sheet_block(sheet, first);
    if (opening->kind == BLOCK_ITEM)
        return sheet_block(sheet, index)->level < opening->level;
    return section->standing.role == ROLE_HINTS ||
           sheet_block(sheet, index - 1)->kind != BLOCK_PARAGRAPH;
}

static gboolean sets_task(const Sheet *sheet, guint index)
{
    g_autoptr(GPtrArray) sentences = sentences_split(sheet, index, 0);
    for (guint i = 0; i < sentences->len; i++)
        if (cues_force(((const Sentence *)sentences->pdata[i])->gist) == FORCE_SETS)
            return TRUE;
    return FALSE;
}

/* Nothing marks the end of a section, and work is often set after the story or an example. */
static void follow_prose(Nesting *nesting, const Sheet *sheet, guint index)
{
    Section *section = &nesting->open[nesting->depth];
    Role role = section->standing.role;
    if (section->is_brief && is_past_label(section, sheet, index))
        nesting->depth--;
    else if (sheet_block(sheet, index)->kind == BLOCK_PARAGRAPH && !role_sets_work(role) &&
             role <= ROLE_EXAMPLE && sets_task(sheet, index))
        section->standing.role = ROLE_OPEN;
}

Parts *parts_new(const Sheet *sheet)
{
    Parts *parts = g_new(Parts, 1);
    *parts = (Parts){g_new(Standing, sheet->blocks->len), titles_find(sheet)};
    Nesting nesting = {.open = {{.standing = {""}}}};
    int name = titles_find_name(sheet);
    for (guint i = 0; i < sheet->blocks->len; i++) {
        const Title *title = &g_array_index(parts->titles, Title, i);
        const Block *block = sheet_block(sheet, i);
        if (title->rank > 0 && (int)i > name)
            open_section(&nesting, title, block, i);
        else if (block->kind == BLOCK_PARAGRAPH || block->kind == BLOCK_ITEM)
            follow_prose(&nesting, sheet, i);
        parts->standings[i] = nesting.open[nesting.depth].standing;
        parts->standings[i].start = (int)i == name ? (guint)block->text->len : title->length;
    }
    return parts;
}

void parts_free(Parts *parts)
{
    g_free(parts->standings);
    g_array_unref(parts->titles);
    g_free(parts);
}
