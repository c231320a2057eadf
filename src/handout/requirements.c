/* One walk through the blocks. A sentence is an item if its force (wording/cues.h) reaches the bar
 * that is set by its section (wording/parts.h) and by the lead-in of the list that it is in. */
#include "handout/requirements.h"

#include "base/pattern.h"
#include "handout/wording/cues.h"
#include "handout/wording/parts.h"
#include "handout/wording/phrasing.h"

#include <string.h>

const char *const requirement_kind_names[] = {"task", "constraint",  "prohibition",
                                              "name", "deliverable", NULL};

/* What a sentence needs, by its section's Role. */
static const Force bars[] = {
    [ROLE_OPEN] = FORCE_ASKS, /* lower once something has been asked for */
    [ROLE_SPECIFIES] = FORCE_DESCRIBES, [ROLE_SUBMISSION] = FORCE_ASKS,
    [ROLE_BACKGROUND] = FORCE_INSISTS,  [ROLE_OBJECTIVES] = FORCE_INSISTS,
    [ROLE_EXAMPLE] = FORCE_INSISTS,     [ROLE_HINTS] = FORCE_INSISTS,
    [ROLE_GRADING] = FORCE_INSISTS,     [ROLE_POLICY] = FORCE_UNREACHED,
};

typedef enum {
    LEAD_NEUTRAL,   /* the entries speak for themselves */
    LEAD_DEMANDS,   /* each is asked for */
    LEAD_DISMISSES, /* they are hints, examples or things provided */
} LeadKind;

/* The sentence before a list or a table. */
typedef struct {
    int level;
    LeadKind kind;
    char *text; /* NULL unless the entries may need it */
    guint block;
} Lead;

typedef struct {
    const Sheet *sheet;
    const Parts *parts;
    gboolean is_foreign;
    GPtrArray *found;
    GHashTable *seen;

    /* Of the section that it is in. */
    const Standing *standing;
    GArray *leads;      /* of Lead, the outermost first */
    char *subject;      /* what "it" is, or NULL */
    gboolean has_asked; /* so a description that follows is of the work */
} Walk;

void requirement_free(Requirement *requirement)
{
    g_free(requirement->text);
    g_free(requirement->part);
    g_free(requirement);
}

static void clear_lead(Lead *lead)
{
    g_free(lead->text);
}

/* The lead-in that holds for a block at `level`, after those that do not have been dropped. */
static Lead find_lead(Walk *walk, int level)
{
    GArray *leads = walk->leads;
    while (leads->len > 0 && g_array_index(leads, Lead, leads->len - 1).level >= level)
        g_array_set_size(leads, leads->len - 1);
    return leads->len > 0 ? g_array_index(leads, Lead, leads->len - 1) : (Lead){0};
}

static const Block *block_after(const Walk *walk, guint index)
{
    const Sheet *sheet = walk->sheet;
    gboolean exists =
        index + 1 < sheet->blocks->len && walk->parts->standings[index + 1].start == 0;
    return exists ? sheet_block(sheet, index + 1) : NULL;
}

/* The same words are a new demand in another problem, or under another case of a list. */
static gboolean is_repeat(Walk *walk, const char *text)
{
    const Lead *lead =
        walk->leads->len ? &g_array_index(walk->leads, Lead, walk->leads->len - 1) : NULL;
    GString *key = g_string_new(NULL);
    g_string_printf(key, "%u %u ", walk->standing->problem,
                    lead && lead->level > 0 ? lead->block : 0);
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (!strchr(" `.,:;!", *at))
            g_string_append_unichar(key, g_unichar_tolower(g_utf8_get_char(at)));
    return !g_hash_table_add(walk->seen, g_string_free(key, FALSE));
}

static void add(Walk *walk, const char *words, Span span)
{
    g_autofree char *text = phrasing_finish(words);
    if (!*text || walk->found->len > REQUIREMENTS_MAX_COUNT || is_repeat(walk, text))
        return;
    g_autofree char *gist = sentence_gist(text);
    RequirementKind kind = cues_kind(gist);
    if (kind == REQUIREMENT_TASK && walk->standing->role == ROLE_SUBMISSION)
        kind = REQUIREMENT_DELIVERABLE;
    Requirement *requirement = g_new(Requirement, 1);
    *requirement =
        (Requirement){g_steal_pointer(&text), g_strdup(walk->standing->part), kind, span};
    g_ptr_array_add(walk->found, requirement);
}

/* A name is kept over the mere "The function" of a later sentence about it. */
static void note_subject(Walk *walk, const char *text)
{
    static Pattern same = {"^(?:The|This|Your) (?:function|method|class) "};
    g_autofree char *subject = phrasing_subject(text);
    if (!subject || (walk->subject && *subject != '`' && pattern_matches(&same, text)))
        return;
    g_free(walk->subject);
    walk->subject = g_steal_pointer(&subject);
}

static Force bar_for(const Walk *walk, const Lead *lead)
{
    Role role = walk->standing->role;
    if (lead->kind == LEAD_DISMISSES)
        return MAX(bars[role], FORCE_INSISTS);
    if (lead->kind == LEAD_DEMANDS || (role == ROLE_OPEN && walk->has_asked))
        return FORCE_DESCRIBES;
    return bars[role];
}

/* Whether its place in a list is enough to make an entry an item. */
static gboolean is_listed(const Walk *walk, const Lead *lead, const Sentence *entry)
{
    Role role = walk->standing->role;
    if (lead->kind != LEAD_NEUTRAL || !role_sets_work(role))
        return lead->kind == LEAD_DEMANDS;
    if (walk->is_foreign || cues_sound_foreign(entry->gist))
        return TRUE;
    if (role == ROLE_SUBMISSION)
        return g_str_has_prefix(entry->gist, "CODE ");
    return role == ROLE_SPECIFIES && !lead->text && gist_count_words(entry->gist) >= 3;
}

static gboolean leads_to_list(const Walk *walk, guint index)
{
    const Block *next = block_after(walk, index);
    return next && next->kind == BLOCK_ITEM && next->level > sheet_block(walk->sheet, index)->level;
}

static gboolean points_ahead(const Sentence *sentence)
{
    static Pattern pointer = {": $|\\b(?:following|follows|below|these) "};
    return pattern_matches(&pointer, sentence->gist) || phrasing_is_stem(sentence->text);
}

/* A sentence with the short listing or the prototype that it introduces. */
static char *with_listing(const Walk *walk, const Sentence *sentence, const char *text, Force force)
{
    guint index = sentence->span.block;
    const Block *next = block_after(walk, index);
    if (!next || next->kind != BLOCK_CODE ||
        sentence->span.end < sheet_block(walk->sheet, index)->text->len)
        return g_strdup(text);
    g_autoptr(GArray) prototypes = phrasing_prototypes(walk->sheet, index + 1);
    gboolean is_introduced = prototypes->len == 1
                                 ? force >= FORCE_ASKS
                                 : prototypes->len == 0 && !g_str_has_suffix(text, ".");
    g_autofree char *listing = is_introduced ? phrasing_listing(next) : NULL;
    return listing ? g_strjoin(" ", text, listing, NULL) : g_strdup(text);
}

/* A question that its paragraph goes on to answer is the teacher's own. */
static gboolean sets_question(const Walk *walk, const GPtrArray *sentences, guint i)
{
    const Sentence *sentence = sentences->pdata[i];
    if (!cues_question(sentence->gist) || !role_sets_work(walk->standing->role))
        return FALSE;
    const Sentence *next = i + 1 < sentences->len ? sentences->pdata[i + 1] : NULL;
    if (next && !g_str_has_suffix(next->gist, "? ") && cues_force(next->gist) == FORCE_NONE)
        return FALSE;
    return walk->standing->problem || g_ascii_isdigit(*walk->standing->part) ||
           sheet_block(walk->sheet, sentence->span.block)->level > 0;
}

static LeadKind classify_lead(const Walk *walk, const Lead *outer, const Sentence *sentence,
                              Force force, gboolean is_wanted)
{
    if (is_wanted && points_ahead(sentence))
        return LEAD_DEMANDS;
    if (outer->kind == LEAD_DISMISSES ||
        (points_ahead(sentence) && (force == FORCE_ASIDE || cues_dismiss_list(sentence->gist))))
        return LEAD_DISMISSES;
    if (!role_sets_work(walk->standing->role))
        return LEAD_NEUTRAL;
    return points_ahead(sentence) && cues_announce_list(sentence->gist) ? LEAD_DEMANDS
                                                                        : outer->kind;
}

/* An entry that is a whole demand needs no lead-in, unless that one turns its meaning. */
static char *word_entry(const Lead *lead, const char *text, const Sentence *entry, Force force)
{
    static Pattern has_subject = {"^(?:\\S+ ){1,8}?(?:must|should|shall|will) |^(?:if|when|you) "};
    if (lead->kind != LEAD_DEMANDS || !lead->text)
        return g_strdup(text);
    gboolean is_whole = phrasing_is_stem(lead->text)
                            ? pattern_matches(&has_subject, entry->gist) && g_ascii_isupper(*text)
                            : force >= FORCE_DESCRIBES || gist_count_words(entry->gist) > 8;
    g_autofree char *gist = sentence_gist(lead->text);
    if (is_whole && (cues_kind(gist) != REQUIREMENT_PROHIBITION || force == FORCE_INSISTS))
        return g_strdup(text);
    return phrasing_entry(lead->text, text);
}

static void read_prose(Walk *walk, guint index)
{
    const Block *block = sheet_block(walk->sheet, index);
    Lead lead = find_lead(walk, block->level);
    Lead own = {block->level, lead.kind, .block = index};
    g_autoptr(GPtrArray) sentences = sentences_split(walk->sheet, index, walk->standing->start);
    for (guint i = 0; i < sentences->len && walk->found->len <= REQUIREMENTS_MAX_COUNT; i++) {
        const Sentence *sentence = sentences->pdata[i];
        gboolean is_entry = i == 0 && block->kind == BLOCK_ITEM;
        if (cues_open_aside(sentence->gist)) {
            own.kind = LEAD_DISMISSES;
            break;
        }
        Force force = sets_question(walk, sentences, i) ? FORCE_ASKS : cues_force(sentence->gist);
        gboolean is_wanted = force >= bar_for(walk, &lead) ||
                             (is_entry && force > FORCE_ASIDE && is_listed(walk, &lead, sentence));
        g_autofree char *alone = phrasing_alone(sentence->text, walk->subject);
        g_autofree char *text =
            is_entry ? word_entry(&lead, alone, sentence, force) : g_strdup(alone);
        if (force > FORCE_ASIDE)
            note_subject(walk, sentence->text);
        walk->has_asked |= is_wanted && force >= FORCE_ASKS;

        if (i + 1 == sentences->len) {
            own.kind = classify_lead(walk, &lead, sentence, force, is_wanted);
            own.text = points_ahead(sentence) ? g_strdup(text) : NULL;
        }
        if (!is_wanted)
            continue;
        g_autofree char *item = own.text && leads_to_list(walk, index)
                                    ? phrasing_lead(text)
                                    : with_listing(walk, sentence, text, force);
        if (item)
            add(walk, item, sentence->span);
    }
    g_array_append_val(walk->leads, own);
}

/* A row that says what something does is an item. A table of figures or examples is not. */
static void read_row(Walk *walk, guint index)
{
    enum {
        MIN_WORDS = 4
    };
    const Block *row = sheet_block(walk->sheet, index);
    Lead lead = find_lead(walk, row->level + 1);
    gboolean is_header = index == 0 || sheet_block(walk->sheet, index - 1)->kind != BLOCK_ROW;
    g_auto(GStrv) cells = g_strsplit(row->text->str, "\t", -1);
    Force force = FORCE_ASIDE;
    for (char **cell = cells; *cell; cell++) {
        g_autofree char *gist = sentence_gist(*cell);
        Force own = gist_count_words(gist) >= MIN_WORDS ? cues_force(gist) : FORCE_ASIDE;
        force = MAX(force, own);
    }
    Force bar = bar_for(walk, &lead);
    if (bar == FORCE_DESCRIBES && !is_header &&
        (lead.kind == LEAD_DEMANDS || walk->standing->role == ROLE_SPECIFIES))
        bar = FORCE_NONE;
    if (force < (is_header ? MAX(bar, FORCE_SETS) : bar))
        return;

    g_autoptr(GString) text = g_string_new(NULL);
    guint start = 0;
    for (guint i = 0; cells[i] && text->len < REQUIREMENT_MAX_CHARACTERS && i < 20; i++) {
        guint end = start + (guint)strlen(cells[i]);
        g_autofree char *cell = sentence_text(walk->sheet, (Span){index, start, end});
        if (*cell)
            g_string_append_printf(text, "%s%s", !text->len ? "" : i == 1 ? ": " : "; ", cell);
        start = end + 1;
    }
    add(walk, text->str, (Span){index, 0, (guint)row->text->len});
}

/* Several prototypes under "Implement these:" are an item each. */
static void read_listing(Walk *walk, guint index)
{
    Lead lead = find_lead(walk, G_MAXINT);
    g_autoptr(GArray) prototypes = phrasing_prototypes(walk->sheet, index);
    for (guint i = 0; i < prototypes->len; i++) {
        Span span = g_array_index(prototypes, Span, i);
        g_autofree char *line = sheet_text(walk->sheet, span);
        g_autofree char *code = g_strdup_printf("`%s`", line);
        note_subject(walk, code);
        if (prototypes->len > 1 && lead.kind == LEAD_DEMANDS && lead.text) {
            g_autofree char *text = phrasing_entry(lead.text, code);
            add(walk, text, span);
        }
    }
}

static void enter_block(Walk *walk, guint index)
{
    const Standing *before = walk->standing, *standing = &walk->parts->standings[index];
    walk->standing = standing;
    if (before && before->section == standing->section)
        return;
    g_array_set_size(walk->leads, 0);
    if (before && before->part == standing->part)
        return;
    walk->has_asked = FALSE;
    g_clear_pointer(&walk->subject, g_free);
    g_autofree char *title = sentence_text(walk->sheet, (Span){index, 0, standing->start});
    note_subject(walk, title);
}

static gboolean is_foreign(const Sheet *sheet)
{
    g_autoptr(GString) prose = g_string_new(NULL);
    for (guint i = 0; i < sheet->blocks->len; i++)
        if (sheet_block(sheet, i)->kind != BLOCK_CODE)
            g_string_append_printf(prose, "%s ", sheet_block(sheet, i)->text->str);
    return cues_are_foreign(prose->str);
}

GPtrArray *requirements_find(const Sheet *sheet, gboolean *is_cut)
{
    g_autoptr(Parts) parts = parts_new(sheet);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) leads = g_array_new(FALSE, FALSE, sizeof(Lead));
    g_array_set_clear_func(leads, (GDestroyNotify)clear_lead);
    GPtrArray *found = g_ptr_array_new_with_free_func((GDestroyNotify)requirement_free);
    Walk walk = {sheet, parts, is_foreign(sheet), found, seen, .leads = leads};
    for (guint i = 0; i < sheet->blocks->len && found->len <= REQUIREMENTS_MAX_COUNT; i++) {
        const Block *block = sheet_block(sheet, i);
        enter_block(&walk, i);
        if (block->kind == BLOCK_CODE)
            read_listing(&walk, i);
        else if (block->kind == BLOCK_ROW)
            read_row(&walk, i);
        else if (walk.standing->start < block->text->len)
            read_prose(&walk, i);
    }
    g_free(walk.subject);
    *is_cut = found->len > REQUIREMENTS_MAX_COUNT;
    if (*is_cut)
        g_ptr_array_set_size(found, REQUIREMENTS_MAX_COUNT);
    return found;
}

char *requirements_title(const Sheet *sheet)
{
    return parts_title(sheet);
}

GPtrArray *requirements_parts(const Sheet *sheet)
{
    g_autoptr(Parts) parts = parts_new(sheet);
    GPtrArray *titles = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < sheet->blocks->len; i++) {
        const Standing *standing = &parts->standings[i];
        g_ptr_array_add(titles, role_sets_work(standing->role) ? g_strdup(standing->part) : NULL);
    }
    return titles;
}
