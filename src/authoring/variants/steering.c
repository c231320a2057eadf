#include "authoring/variants/steering.h"

#include "base/json.h"
#include "base/text.h"
#include "grade/describe.h"
#include "learner/names.h"
#include "notebook/log.h"

enum {
    RECENT_CHECKS = 20
};

void steering_free(Steering *steering)
{
    g_free(steering->note);
    g_free(steering->code);
    g_free(steering->failure);
    g_free(steering->kind);
    g_free(steering);
}

static char *describe_failure(const json_t *grade)
{
    const json_t *examples = json_object_get(grade, "visible");
    GString *text = g_string_new(json_member_text(grade, "summary"));
    for (gsize i = 0; i < json_array_size(examples); i++) {
        const json_t *example = json_array_get(examples, i);
        const char *input = json_member_text(example, "input");
        const char *expected = json_member_text(example, "expected");
        const char *actual = json_member_text(example, "actual");
        if (!json_member_holds(example, "passed") && input && expected && actual && *actual) {
            g_string_append_printf(text, " On %s it gave %s, and not %s.", input, actual, expected);
            break;
        }
    }
    return g_string_free(text, FALSE);
}

/* An answer that got nowhere, as after a typing slip, shows no mistake to practise against. */
static gboolean shows_mistake(const json_t *grade)
{
    const char *kind = json_member_text(grade, "mistake_kind");
    json_int_t passed = json_member_whole(grade, "passed");
    return kind && passed < json_member_whole(grade, "total") &&
           (passed > 0 || mistake_is_telling(kind));
}

static void find_mistake(Steering *steering, Transaction *transaction, const Work *work)
{
    const char *session_id = work->answer->session_id;
    json_auto_t *checks = log_latest(transaction, session_id, EVENT_CHECKED, 0, RECENT_CHECKS);
    for (gsize i = json_array_size(checks); i-- > 0 && !steering->code;) {
        const json_t *check = json_array_get(checks, i), *grade = json_object_get(check, "grade");
        if (!shows_mistake(grade))
            continue;
        g_autoptr(Cell) cell = cell_load_at(transaction, session_id, work->answer->id,
                                            json_member_whole(check, "revision"));
        g_autofree char *starter = work->exercise->languages[cell->language]
                                       ? describe_starter(work->exercise, cell->language)
                                       : NULL;
        if (g_strcmp0(starter, cell->content) == 0)
            continue;
        steering->code = g_strdup(cell->content);
        steering->failure = describe_failure(grade);
        steering->kind = g_strdup(json_member_text(grade, "mistake_kind"));
    }
}

static char *copy_unless_blank(const char *text)
{
    return text && !text_is_blank(text) ? g_strdup(text) : NULL;
}

Steering *steering_find(const Practice *practice, const char *exercise_id, const char *session_id,
                        const char *note, GError **error)
{
    g_autoptr(Catalog) catalog = library_catalog(practice->library);
    const Exercise *exercise = catalog_find(catalog, exercise_id, error);
    if (!exercise)
        return NULL;
    g_autoptr(Transaction) transaction = store_begin_reading(practice->store);
    g_autoptr(Work) work = session_id ? work_load(transaction, catalog, session_id)
                                      : work_find(transaction, catalog, exercise, -1);
    g_autoptr(Steering) steering = g_new0(Steering, 1);
    steering->note = copy_unless_blank(note);
    if (work && work->exercise != exercise)
        transaction_fail(transaction, HONE_ERROR_INVALID, "That session is on another exercise.");
    else if (work)
        find_mistake(steering, transaction, work);
    if (work && !steering->note)
        steering->note = copy_unless_blank(json_member_text(work->reflection, "reflection"));
    return transaction_commit(transaction, error) ? g_steal_pointer(&steering) : NULL;
}
