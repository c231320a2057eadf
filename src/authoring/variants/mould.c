#include "authoring/variants/mould.h"

#include "authoring/variants/typing.h"
#include "base/error.h"
#include "evidence/inputs/space.h"
#include "grade/describe.h"

#include <string.h>

enum {
    MIN_SPECIMENS = 8,
    MAX_EXAMPLES = 6,
    MAX_DRAWS = 600,
    MAX_MISSES = 10, /* inputs that the original's own solution fails on */
    LARGEST_SIZE = 12,
    MAX_INPUT_BYTES = 2000,
};

typedef struct {
    Mould *mould;
    Space *space;
    Trials *solution;
    GHashTable *seen;   /* the text of each input */
    const char *callee; /* the one function that a teacher's statements are taken to test */
    guint misses;
} Casting;

static void specimen_free(Specimen *specimen)
{
    case_free(specimen->source);
    g_clear_pointer(&specimen->arguments, value_free);
    g_clear_pointer(&specimen->answer, answer_free);
    g_free(specimen->text);
    g_free(specimen);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Specimen, specimen_free)

void mould_free(Mould *mould)
{
    g_ptr_array_unref(mould->names);
    g_ptr_array_unref(mould->types);
    g_ptr_array_unref(mould->specimens);
    judge_free(mould->judge);
    g_free(mould);
}

static Case *copy_input(const Case *test)
{
    Case *copy = case_new();
    for (guint i = 0; i < test->calls->len; i++) {
        const Call *call = &g_array_index(test->calls, Call, i);
        case_add_call(copy, call->signature, value_copy(call->arguments));
    }
    copy->input = (CaseText){g_strdup(test->input.text), g_strdup(test->input.path)};
    return copy;
}

Case *mould_case(const Mould *mould, guint index)
{
    const Specimen *specimen = mould_specimen(mould, index);
    Case *test = mould->kind == EXERCISE_CLASS ? copy_input(specimen->source) : case_new();
    if (mould->kind == EXERCISE_FUNCTION)
        case_add_call(test, 0, value_copy(specimen->arguments));
    if (mould->kind == EXERCISE_PROGRAM)
        test->input.text = g_strdup(specimen->text);
    return test;
}

/* A class's calls may all be of methods that return nothing. */
static gboolean asks_something(const Exercise *exercise, const Case *test)
{
    for (guint i = 0; i < test->calls->len; i++)
        if (call_signature(exercise, &g_array_index(test->calls, Call, i))->result->kind !=
            TYPE_NONE)
            return TRUE;
    return exercise->kind != EXERCISE_CLASS;
}

/* Takes `source`, which may be NULL. An input that is of no use is dropped. */
static gboolean add(Casting *casting, Case *source, const Value *input, gboolean is_example,
                    GError **error)
{
    Mould *mould = casting->mould;
    if (!source)
        return TRUE;
    g_autoptr(Specimen) specimen = g_new(Specimen, 1);
    *specimen = (Specimen){source, .text = describe_input(mould->original, source),
                           .is_example = is_example};
    if (strlen(specimen->text) > MAX_INPUT_BYTES || !asks_something(mould->original, source) ||
        !g_hash_table_add(casting->seen, g_strdup(specimen->text)))
        return TRUE;

    if (source->statement) {
        const char *callee = value_item(value_item(input, 0), 0)->text->str;
        if (is_example && !casting->callee)
            casting->callee = callee;
        if (g_strcmp0(callee, casting->callee) != 0)
            return TRUE;
        specimen->arguments = value_copy(value_item(input, 0));
        g_ptr_array_remove_index(specimen->arguments->items, 0);
    } else if (mould->kind == EXERCISE_FUNCTION) {
        specimen->arguments = value_copy(g_array_index(source->calls, Call, 0).arguments);
    }

    gboolean valid = FALSE;
    if (!judge_input(mould->judge, source, &valid, error) ||
        (valid && !(specimen->answer = trials_try(casting->solution, source, 0, error))))
        return FALSE;
    if (valid && specimen->answer->verdict == VERDICT_PASSED) {
        judge_expect(source, specimen->answer);
        g_ptr_array_add(mould->specimens, g_steal_pointer(&specimen));
    } else {
        casting->misses += valid;
    }
    return TRUE;
}

static gboolean add_examples(Casting *casting, GError **error)
{
    const GPtrArray *cases = casting->mould->original->cases;
    for (guint i = 0; i < MIN(cases->len, MAX_EXAMPLES); i++) {
        const Case *test = cases->pdata[i];
        const Value *input = space_example(casting->space, i);
        if (test->hidden || (test->statement && !input))
            continue;
        Case *source =
            test->statement ? space_case(casting->space, input, REACH_USUAL) : copy_input(test);
        if (!add(casting, source, input, TRUE, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_generated(Casting *casting, GError **error)
{
    const GPtrArray *specimens = casting->mould->specimens;
    for (guint i = 0;
         i < MAX_DRAWS && specimens->len < MOULD_MAX_SPECIMENS && casting->misses < MAX_MISSES;
         i++) {
        g_autoptr(Value) input = space_draw(casting->space, i % (LARGEST_SIZE + 1), REACH_USUAL);
        if (input &&
            !add(casting, space_case(casting->space, input, REACH_USUAL), input, FALSE, error))
            return FALSE;
    }
    return TRUE;
}

static int examples_then_shortest(gconstpointer left, gconstpointer right)
{
    const Specimen *one = *(Specimen *const *)left, *other = *(Specimen *const *)right;
    return one->is_example || other->is_example ? other->is_example - one->is_example
                                                : (int)strlen(one->text) - (int)strlen(other->text);
}

static void copy_parameters(Mould *mould)
{
    const Signature *signature = mould->original->signatures->pdata[0];
    for (guint i = 0; i < signature->parameters->len; i++) {
        g_autofree char *type = type_to_text(signature_parameter(signature, i)->type);
        words_add(mould->names, signature_parameter(signature, i)->name);
        words_add(mould->types, type);
    }
}

/* A teacher's statements declare neither names nor types. */
static gboolean infer_parameters(Mould *mould)
{
    guint count = mould_specimen(mould, 0)->arguments->items->len;
    for (guint place = 0; place < count; place++) {
        g_autoptr(GPtrArray) values = g_ptr_array_new();
        for (guint i = 0; i < mould->specimens->len; i++) {
            const Value *arguments = mould_specimen(mould, i)->arguments;
            if (arguments->items->len != count)
                return FALSE;
            g_ptr_array_add(values, value_item(arguments, place));
        }
        g_autofree char *type = typing_infer(values);
        if (!type)
            return FALSE;
        words_add_printf(mould->names, "input%u", place + 1);
        words_add(mould->types, type);
    }
    return TRUE;
}

Mould *mould_new(const Exercise *original, Runner *runner, const Cancel *cancel, GError **error)
{
    gboolean is_untyped = original->kind == EXERCISE_STATEMENTS;
    g_autoptr(Mould) mould = g_new(Mould, 1);
    *mould = (Mould){original,
                     is_untyped ? EXERCISE_FUNCTION : original->kind,
                     words_new(),
                     words_new(),
                     g_ptr_array_new_with_free_func((GDestroyNotify)specimen_free),
                     judge_new(runner, original, cancel)};

    const Source *source = exercise_solution(original, LANGUAGE_PYTHON);
    const Submission submission = {source->language, source->code, .cancel = cancel,
                                   .in_background = TRUE};
    g_autoptr(Trials) solution = trials_new(runner, original, &submission);
    g_autoptr(Space) space = space_new(original, "");
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Casting casting = {mould, space, solution, seen};
    if (!add_examples(&casting, error) || !add_generated(&casting, error))
        return NULL;
    if (mould->specimens->len < MIN_SPECIMENS || (is_untyped && !infer_parameters(mould))) {
        error_set(error, HONE_ERROR_INVALID,
                  "Hone cannot make enough inputs like this exercise's to test a new problem.");
        return NULL;
    }
    if (original->kind == EXERCISE_FUNCTION)
        copy_parameters(mould);
    g_ptr_array_sort(mould->specimens, examples_then_shortest);
    return g_steal_pointer(&mould);
}
