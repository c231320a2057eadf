#include "homework/intake.h"

#include "handout/bundle.h"
#include "homework/checks.h"
#include "homework/handout.h"
#include "homework/places.h"
#include "homework/ticks.h"
#include "notebook/cells.h"
#include "notebook/files.h"

/* What a file came to. */
typedef struct {
    FileSet *files;      /* NULL unless it was a zip */
    HandoutFile handout; /* the file itself, or the one in the zip */
    Spec *spec;          /* NULL if there is none */
} Delivery;

static void delivery_clear(Delivery *delivery)
{
    g_clear_pointer(&delivery->files, file_set_free);
    g_clear_pointer(&delivery->spec, spec_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Delivery, delivery_clear)

/* A zip is of use even if what looked like its handout cannot be read. That stays among the files,
 * and adding it by itself gives the cause. */
static gboolean unwrap(Delivery *delivery, const HandoutFile *file, gboolean has_handout,
                       GError **error)
{
    delivery->handout = *file;
    if (!bundle_is_zip(file->bytes))
        return (delivery->spec = spec_read(file, error)) != NULL;
    if (!(delivery->files = bundle_unpack(file->name, file->bytes, error)))
        return FALSE;
    const FileEntry *found = has_handout ? NULL : bundle_find_handout(delivery->files);
    if (found) {
        delivery->handout.name = found->name;
        delivery->handout.bytes = found->content;
        delivery->spec = spec_read(&delivery->handout, NULL);
    }
    return TRUE;
}

/* What the old handout had and the new one lacks goes, unless the learner has taken it up. */
static void carry_items(Checklist *list, const GPtrArray *records, const Sheet *old,
                        const Sheet *sheet)
{
    g_autoptr(GPtrArray) deleted = checklist_load_deleted(list->transaction, list->session_id);
    for (guint i = list->items->len; i-- > 0;) {
        Item *item = list->items->pdata[i];
        if (item->place && !places_carry(old, sheet, &item->place, &item->quote) &&
            !checks_item_is_taken_up(records, item))
            g_ptr_array_add(deleted, checklist_take_out(list, item));
        else
            checklist_save_place(list, item);
    }
    for (guint i = 0; i < deleted->len; i++) {
        Item *item = deleted->pdata[i];
        places_carry(old, sheet, &item->place, &item->quote);
        checklist_save_place(list, item);
    }
}

/* Offers are made afresh. A check that the handout has withdrawn must prove nothing more. */
static void carry_checks(const Checklist *list, const GPtrArray *records, const Sheet *old,
                         const Sheet *sheet)
{
    for (guint i = 0; i < records->len; i++) {
        CheckRecord *record = records->pdata[i];
        if (record->state == CHECK_OFFERED) {
            check_record_deletion(list->transaction, record);
        } else if (record->place) {
            if (!places_carry(old, sheet, &record->place, &record->quote))
                record->state = CHECK_DISMISSED;
            check_record(list->transaction, record);
        }
    }
}

static void carry_over(Checklist *list, const Sheet *sheet)
{
    g_autoptr(Handout) handout = handout_load(list->transaction, list->session_id);
    g_autoptr(Sheet) old = handout ? handout_load_sheet(list->transaction, handout) : NULL;
    g_autoptr(GPtrArray) records = checks_load(list->transaction, list->session_id);
    if (old) {
        carry_checks(list, records, old, sheet);
        carry_items(list, records, old, sheet);
    }
}

/* Removes the item from `items`, which does not own it. */
static Item *take_item_at(GPtrArray *items, const json_t *place)
{
    for (guint i = 0; i < items->len; i++)
        if (places_overlap(((const Item *)items->pdata[i])->place, place))
            return g_ptr_array_remove_index(items, i);
    return NULL;
}

static GPtrArray *borrow_all(GPtrArray *items)
{
    GPtrArray *copy = g_ptr_array_new();
    g_ptr_array_extend(copy, items, NULL, NULL);
    return copy;
}

/* The new handout has added to its sentence. */
static void bring_up_to_date(Checklist *list, Item *item, const Item *draft)
{
    if (item->origin != ITEM_BY_HANDOUT || g_str_equal(item->text, draft->text))
        return;
    g_free(item->text);
    g_free(item->quote);
    json_decref(item->place);
    item->text = g_strdup(draft->text);
    item->quote = g_strdup(draft->quote);
    item->place = json_incref(draft->place);
    checklist_save_place(list, item);
    checklist_save(list, item);
}

/* Returns the item for each requirement, or NULL where the learner has deleted it or there was no
 * room. */
static GPtrArray *list_requirements(Checklist *list, const Spec *spec)
{
    g_autoptr(GPtrArray) deleted = checklist_load_deleted(list->transaction, list->session_id);
    g_autoptr(GPtrArray) kept = borrow_all(list->items), unwanted = borrow_all(deleted);
    GPtrArray *listed = g_ptr_array_new();
    int position = 0;
    for (guint i = 0; i < spec->requirements->len; i++) {
        const Requirement *requirement = spec->requirements->pdata[i];
        json_auto_t *place = span_to_json(spec->sheet, requirement->span);
        g_autofree char *quote = sheet_quote(spec->sheet, requirement->span);
        const Item draft = {.text = requirement->text,
                            .origin = ITEM_BY_HANDOUT,
                            .part = requirement->part,
                            .quote = quote,
                            .place = place};
        Item *item = take_item_at(kept, place);
        if (item && !json_equal(item->place, place))
            bring_up_to_date(list, item, &draft);
        if (!item && !take_item_at(unwanted, place) && list->items->len < CHECKLIST_MAX_ITEMS)
            item = checklist_insert(list, &draft, position);
        position = item ? item->position + 1 : position;
        g_ptr_array_add(listed, item);
    }
    return listed;
}

static gboolean is_known(const GPtrArray *records, const Check *check)
{
    json_auto_t *definition = check_to_json(check);
    for (guint i = 0; i < records->len; i++) {
        json_auto_t *other = check_to_json(((const CheckRecord *)records->pdata[i])->check);
        if (json_equal(definition, other))
            return TRUE;
    }
    return FALSE;
}

/* An empty function has the right name and does not call `sort`, but it does no task. */
static gboolean would_prove_too_much(const Offer *offer, const Spec *spec)
{
    const Requirement *requirement = spec->requirements->pdata[offer->requirement];
    if (offer->check->kind != CHECK_RULE)
        return FALSE;
    return offer->check->rule->subject == RULE_DEFINE
               ? requirement->kind != REQUIREMENT_NAME
               : requirement->kind == REQUIREMENT_TASK ||
                     requirement->kind == REQUIREMENT_DELIVERABLE;
}

/* An example that is an item itself, as in "`f([])` should return None", proves that item. */
static const Item *choose_item(const Offer *offer, const GPtrArray *listed, const json_t *place)
{
    if (offer->requirement < 0)
        return NULL;
    for (guint i = 0; offer->check->kind == CHECK_CALL && i < listed->len; i++)
        if (listed->pdata[i] && places_overlap(((const Item *)listed->pdata[i])->place, place))
            return listed->pdata[i];
    return listed->pdata[offer->requirement];
}

static void offer_checks(const Checklist *list, const Spec *spec, const GPtrArray *listed)
{
    g_autoptr(GPtrArray) known = checks_load(list->transaction, list->session_id);
    for (guint i = 0; i < spec->offers->len && known->len + i < CHECKS_MAX_COUNT; i++) {
        const Offer *offer = spec->offers->pdata[i];
        if (is_known(known, offer->check))
            continue;
        json_auto_t *place = span_to_json(spec->sheet, offer->span);
        const Item *item = choose_item(offer, listed, place);
        g_autofree char *quote = sheet_quote(spec->sheet, offer->span);
        CheckRecord record = {
            .session_id = list->session_id,
            .state = CHECK_OFFERED,
            .check = offer->check,
            .item_id = item ? item->id : NULL,
            .quote = quote,
            .place = place,
            .is_slight = !item || offer->is_partial || would_prove_too_much(offer, spec),
        };
        check_record(list->transaction, &record);
        g_free(record.id);
    }
}

static Words *record_delivery(Transaction *transaction, const char *session_id,
                              const Delivery *delivery)
{
    Words *skipped = files_record_added(transaction, session_id, delivery->files);
    if (delivery->spec) {
        g_autoptr(Checklist) list = checklist_open(transaction, session_id);
        carry_over(list, delivery->spec->sheet);
        handout_record(transaction, session_id, &delivery->handout, delivery->spec);
        g_autoptr(GPtrArray) listed = list_requirements(list, delivery->spec);
        offer_checks(list, delivery->spec, listed);
        ticks_record(transaction, session_id);
    }
    return skipped;
}

static Language language_of_work(const Delivery *delivery)
{
    Language language = delivery->spec ? delivery->spec->language : LANGUAGE_PYTHON;
    for (guint i = 0; !delivery->spec && i < file_set_count(delivery->files); i++)
        language_of_file(file_set_entry(delivery->files, i)->name, &language);
    return language;
}

Session *intake_start(Store *store, const HandoutFile *file, GError **error)
{
    g_auto(Delivery) delivery = {0};
    if (!unwrap(&delivery, file, FALSE, error))
        return NULL;
    g_autofree char *name = g_filename_display_basename(file->name);
    g_autofree char *title = g_strdup(delivery.spec ? delivery.spec->title : name);
    if (g_utf8_strlen(title, -1) > SESSION_MAX_TITLE_CHARACTERS)
        *g_utf8_offset_to_pointer(title, SESSION_MAX_TITLE_CHARACTERS) = '\0';

    g_autoptr(Transaction) transaction = store_begin(store);
    g_autofree char *id = session_record_new(transaction, title, NULL);
    g_ptr_array_unref(record_delivery(transaction, id, &delivery));
    CellChange empty = CELL_NO_CHANGE;
    empty.content = "";
    empty.language = (int)language_of_work(&delivery);
    cell_free(cell_record_new(transaction, id, &empty));
    gboolean is_stored = transaction_commit(transaction, error);
    g_clear_pointer(&transaction, transaction_free);
    return is_stored ? session_get(store, id, error) : NULL;
}

static gboolean may_add(Store *store, const char *session_id, gboolean *has_handout, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    session_require_no_exercise(transaction, session_id);
    g_autoptr(Handout) handout = handout_load(transaction, session_id);
    *has_handout = handout != NULL;
    return transaction_commit(transaction, error);
}

Words *intake_add(Store *store, const char *session_id, const HandoutFile *file, GError **error)
{
    g_auto(Delivery) delivery = {0};
    gboolean has_handout = FALSE;
    if (!may_add(store, session_id, &has_handout, error) ||
        !unwrap(&delivery, file, has_handout, error))
        return NULL;
    g_autoptr(Transaction) transaction = store_begin(store);
    g_autoptr(Words) skipped = record_delivery(transaction, session_id, &delivery);
    return transaction_commit(transaction, error) ? g_steal_pointer(&skipped) : NULL;
}
