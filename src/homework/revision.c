#include "homework/revision.h"

#include "handout/wording/cues.h"
#include "handout/wording/sentences.h"
#include "homework/checks.h"
#include "homework/fidelity.h"
#include "homework/handout.h"
#include "homework/places.h"
#include "notebook/log.h"

#include <string.h>

static void amendment_clear(gpointer amendment)
{
    g_free(((Amendment *)amendment)->text);
}

GArray *amendments_new(void)
{
    GArray *amendments = g_array_new(FALSE, FALSE, sizeof(Amendment));
    g_array_set_clear_func(amendments, amendment_clear);
    return amendments;
}

typedef struct {
    Checklist *list;
    const Sheet *sheet;
    GPtrArray *parts;   /* as from requirements_parts */
    GPtrArray *checks;  /* of CheckRecord */
    GPtrArray *deleted; /* of Item */
    Revision *revision;
} Reviser;

static gboolean is_at(const Reviser *reviser, const Amendment *amendment, const Item *item)
{
    if (!item->place || json_member_whole(item->place, "block") != amendment->span.block)
        return FALSE;
    json_auto_t *place = span_to_json(reviser->sheet, amendment->span);
    return places_overlap(place, item->place);
}

static guint count_items_at(const Reviser *reviser, const Amendment *amendment,
                            const GPtrArray *items)
{
    guint count = 0;
    for (guint i = 0; i < items->len; i++)
        count += is_at(reviser, amendment, items->pdata[i]);
    return count;
}

static void insert(const Reviser *reviser, const Amendment *amendment, const char *part,
                   int position)
{
    json_auto_t *place = span_to_json(reviser->sheet, amendment->span);
    g_autofree char *quote = sheet_quote(reviser->sheet, amendment->span);
    const Item draft = {.text = amendment->text,
                        .origin = ITEM_BY_MODEL,
                        .part = (char *)part,
                        .quote = quote,
                        .place = place};
    checklist_insert(reviser->list, &draft, position);
    reviser->revision->added++;
}

/* Of Amendment, borrowed: those that are about this item alone, each at a place of its own. */
static GPtrArray *find_versions(const Reviser *reviser, const GArray *amendments, const Item *item)
{
    GPtrArray *versions = g_ptr_array_new();
    guint reached = 0;
    for (guint i = 0; i < amendments->len; i++) {
        Amendment *amendment = &g_array_index(amendments, Amendment, i);
        if (!is_at(reviser, amendment, item) || amendment->span.start < reached ||
            count_items_at(reviser, amendment, reviser->list->items) > 1)
            continue;
        if (fidelity_adds_nothing(amendment->text, item->text)) {
            g_ptr_array_add(versions, amendment);
            reached = amendment->span.end;
        }
    }
    return versions;
}

static gboolean can_stand_for(const GPtrArray *versions, const Item *item)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < versions->len; i++)
        g_string_append_printf(all, "%s%s", i ? " " : "",
                               ((const Amendment *)versions->pdata[i])->text);
    /* A single one has to be an improvement, and brevity is the only kind that can be measured. */
    gboolean is_gain = versions->len > 1 || all->len * 4 <= strlen(item->text) * 3;
    return versions->len > 0 && is_gain && fidelity_loses_nothing(all->str, item->text);
}

/* An item with checks is not split, since they could end up proving the wrong half. */
static void reword(const Reviser *reviser, const GArray *amendments, Item *item)
{
    if (item->origin != ITEM_BY_HANDOUT || checks_item_is_taken_up(reviser->checks, item))
        return;
    g_autoptr(GPtrArray) versions = find_versions(reviser, amendments, item);
    gboolean may_split = !checks_any_on_item(reviser->checks, item, CHECK_OFFERED) &&
                         reviser->list->items->len + versions->len <= CHECKLIST_MAX_ITEMS;
    if ((versions->len > 1 && !may_split) || !can_stand_for(versions, item))
        return;
    g_free(item->text);
    item->text = g_strdup(((const Amendment *)versions->pdata[0])->text);
    item->origin = ITEM_BY_MODEL;
    checklist_save(reviser->list, item);
    reviser->revision->reworded++;
    for (guint i = 1; i < versions->len; i++)
        insert(reviser, versions->pdata[i], item->part, item->position + (int)i);
}

/* The sentence in which the span starts. NULL if that is worded as policy, advice or a chore, all
 * of which a small model takes for requirements. */
static Sentence *find_statement(const Sheet *sheet, Span span)
{
    g_autoptr(GPtrArray) sentences = sentences_split(sheet, span.block, 0);
    for (guint i = 0; i < sentences->len; i++) {
        const Sentence *sentence = sentences->pdata[i];
        if (sentence->span.end > span.start)
            return cues_force(sentence->gist) >= FORCE_NONE &&
                           strlen(sentence->text) <= REQUIREMENT_MAX_CHARACTERS
                       ? g_ptr_array_steal_index(sentences, i)
                       : NULL;
    }
    return NULL;
}

/* What the learner has deleted does not come back. */
static gboolean is_vacant(const Reviser *reviser, const Amendment *amendment)
{
    return count_items_at(reviser, amendment, reviser->list->items) == 0 &&
           count_items_at(reviser, amendment, reviser->deleted) == 0;
}

static void add_if_new(const Reviser *reviser, const Amendment *amendment)
{
    const GPtrArray *items = reviser->list->items;
    g_autoptr(Sentence) stated = items->len < CHECKLIST_MAX_ITEMS && is_vacant(reviser, amendment)
                                     ? find_statement(reviser->sheet, amendment->span)
                                     : NULL;
    if (!stated || !is_vacant(reviser, &(Amendment){.span = stated->span}))
        return;
    gboolean is_faithful = fidelity_adds_nothing(amendment->text, stated->text) &&
                           fidelity_loses_nothing(amendment->text, stated->text);
    json_auto_t *place = span_to_json(reviser->sheet, stated->span);
    const Item *before = places_item_before(items, place);
    insert(reviser, &(Amendment){is_faithful ? amendment->text : stated->text, stated->span},
           reviser->parts->pdata[stated->span.block], before ? before->position + 1 : 0);
}

static void revise(Transaction *transaction, const char *session_id, const Sheet *sheet,
                   const GArray *amendments, Revision *revision)
{
    g_autoptr(Checklist) list = checklist_open(transaction, session_id);
    g_autoptr(GPtrArray) parts = requirements_parts(sheet);
    g_autoptr(GPtrArray) checks = checks_load(transaction, session_id);
    g_autoptr(GPtrArray) deleted = checklist_load_deleted(transaction, session_id);
    const Reviser reviser = {list, sheet, parts, checks, deleted, revision};
    for (guint i = 0; i < list->items->len; i++)
        reword(&reviser, amendments, list->items->pdata[i]);
    for (guint i = 0; i < amendments->len; i++)
        add_if_new(&reviser, &g_array_index(amendments, Amendment, i));
    log_append(transaction, session_id, "checklist_refined",
               json_pack("{s:i, s:i}", "added", revision->added, "reworded", revision->reworded));
}

gboolean revision_apply(Store *store, const char *session_id, const char *sheet_hash,
                        const GArray *amendments, Revision *revision, GError **error)
{
    *revision = (Revision){0};
    g_autoptr(Transaction) transaction = store_begin(store);
    g_autoptr(Handout) handout = handout_load(transaction, session_id);
    if (!handout || !g_str_equal(handout->sheet_hash, sheet_hash))
        transaction_fail(transaction, HONE_ERROR_CONFLICT, "The handout has been replaced.");
    g_autoptr(Sheet) sheet = handout ? handout_load_sheet(transaction, handout) : NULL;
    if (sheet)
        revise(transaction, session_id, sheet, amendments, revision);
    return transaction_commit(transaction, error);
}
